# Translation and the choice of language.
translation.missing_text:
  when: translat*|locali[sz]*|i18n|(users?|shoppers?|visitors?|readers?|customers?|their) language + partial*|incomplete|not (all|everything|every)|only (\w+ ){0,2}(percent|half|some|part)|so far|in progress|still (working|being|coming)|missing|untranslated|behind|volunteers?
  speaks: fall* ?back|(show|use|serve|display|in|to|get) (the )?(english|default|original|source)|hide|hidden|leave (it |them )?out|machine|auto translat*|deepl|blank|the key|fail the build|404
  type: string_localization
  wrong: 0.35
  cost: medium
  ask: What should people see where the {text|article|description|page|label|lesson} has not been translated yet?
  readings:
    The default language: Untranslated text is shown in the default language.
    Nothing: Untranslated content is hidden in that language.
    A machine translation: Untranslated text is translated by machine.
  pairs:
    - [
        "serve help articles in the reader's language, the polish and turkish sets are still being written",
        "serve help articles in the reader's language, and hide any that don't exist in it yet",
      ]
    - [
        "Turn on the Korean translation in the app. Volunteers have done about two thirds of the strings.",
        "Turn on the Korean translation in the app. Volunteers have done most strings, so fall back for the rest.",
      ]
    - [
        "show localized recipe text from the cms on the italian site, not all of them are done",
        "show localized recipe text from the cms, not all of them are done so run the gaps through deepl",
      ]
  unrelated: ["list the keys that are missing from the german translation file"]
language.chosen_by:
  when: (add|support|offer|hook up|wire up|enable|launch|make) (\w+ ){0,4}(spanish|french|german|italian|portuguese|dutch|japanese|polish|welsh|korean|multilingual|bilingual|i18n|second language) + site|website|app|pages?|ui|interface|portal|shop|store|kiosk|translations?|version
  speaks: picker|switch*|selector|dropdown|toggle|browser|accept language|(device|system|os|phone) (language|locale|setting)|url|path|prefix|sub ?domain|domain|profile|preference|settings?|flag|cookie|geo*|detect*
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: What decides which language someone gets in the {app|site|website|portal|shop}?
  readings:
    Their device setting: The language follows the browser or device setting.
    They choose it: People choose a language, and the choice is remembered.
    The address: Each language has its own path or domain.
  pairs:
    - [
        "add spanish to the clinic website, the translated copy is in a google doc and it's an astro site",
        "add spanish to the clinic website under an /es path prefix, it's an astro site",
      ]
    - [
        "Make the tenant portal bilingual, English and French. I already have both sets of strings.",
        "Make the tenant portal bilingual, English and French, with a toggle in the header that is remembered.",
      ]
    - [
        "wire up the german translations in the flutter app, the arb file came back this morning",
        "wire up the german translations in the flutter app, just follow the device language",
      ]
  unrelated: ["add the french flag svg to the app assets folder"]
language.regional_variant:
  when: (translat*|locali[sz]*|add|support|version|launch) (\w+ ){0,4}(chinese|portuguese|norwegian|serbian)|(chinese|portuguese|norwegian|serbian) (translations?|version|locale|language)
  speaks: simplified|traditional|zh ?(cn|tw|hk|hans|hant)|mainland|taiwan*|hong kong|brazil*|portugal|european|pt ?(br|pt)|bokm*|nynorsk|nb|cyrillic|latin|both
  type: terminology
  wrong: 0.35
  cost: medium
  ask: Which written form of {the language|Chinese|Portuguese|Norwegian|Serbian} do your readers use?
  readings:
    The most widely used: The most widely used form is added, such as Simplified Chinese or Brazilian Portuguese.
    The other form: The other form is added, such as Traditional Chinese or European Portuguese.
    Both: Both forms are added as separate locales.
  pairs:
    - [
        "translate the onboarding screens into chinese and add the locale to the ios project",
        "translate the onboarding screens into traditional chinese and add the locale to the ios project",
      ]
    - [
        "We need a Portuguese version of the checkout strings. Please draft it from en.json.",
        "We need a Portuguese version of the checkout strings for Brazil. Please draft it from en.json.",
      ]
    - [
        "add serbian to the museum audio guide menus, same structure as the other language folders",
        "add serbian in latin script to the museum audio guide menus, same structure as the others",
      ]
  unrelated: ["the chinese translation overflows the save button, let it wrap"]
translation.reach:
  when: (translate|locali[sz]e|internationali[sz]e) (the |our |my |this )?(whole |entire )?(\w+ )?(app|site|website|shop|store|platform|portal|product|marketplace)(?! (names?|titles?|descriptions?|bar|store))|make (the |our |my )?(\w+ ){1,2}(multilingual|multi language|translatable)
  speaks: only|just|ui (strings|text|labels)|interface|labels|static|content|database|cms|descriptions|emails?|user generated|everything|as well|too
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should only the {app|site|shop|store|portal|platform}'s fixed text be translated, or its stored content as well?
  readings:
    Only the fixed text: Menus, labels and messages are translated, and stored content is not.
    Stored content too: Content kept in the database also gets a version in each language.
  pairs:
    - [
        "localize the shop for sweden and finland, it's a solidus store with around 900 products",
        "localize the shop for sweden and finland, including the product descriptions in the database",
      ]
    - [
        "Make our course platform multilingual. We are starting with Spanish and will add more next year.",
        "Make our course platform multilingual, interface only. Lessons stay in whatever language they were written in.",
      ]
    - [
        "can you translate the site to dutch, it's wagtail with a blog and a few forms",
        "can you translate the site to dutch, just the menus and buttons, the blog stays english",
      ]
  unrelated: ["which library would you use to localize the app?"]
message.whose_language:
  when: invit*|emails?|notifications?|receipts?|invoices?|sms|reminders?|pdfs? + locali[sz]*|translat*|(right|correct|proper) language|multilingual|(several|multiple|different|three|four|five) languages + send*|sent|go out|goes out|generat*
  unless: api|error messages?
  speaks: (recipient|sender|inviter|invitee|customer|user|client|guest|company|workspace|org|account|store|team)s? (own |saved |preferred |default |profile )?(language|locale)|language (of|they|on|from)|preferred|both languages|by country
  type: target
  wrong: 0.4
  cost: medium
  ask: Whose language should the {message|email|invitation|invite|invoice|receipt|notification} be written in?
  readings:
    The recipient's: It uses the recipient's saved language, or the default when there is none.
    The sender's: It uses the language of the person who triggers it.
    The organization's: It uses the language set for the organization or store.
  pairs:
    - [
        "send team invites in the right language, the templates exist in en, de and fr now",
        "send team invites in the right language, meaning the inviter's locale, templates exist in en, de and fr",
      ]
    - [
        "Localize the invoices that our freelancers generate. Many of them have clients in other countries.",
        "Localize the invoices that our freelancers generate, using the client's preferred language from the contact record.",
      ]
    - [
        "shift reminders should go out translated, we support four languages in the app already",
        "shift reminders should go out translated into the workspace language, whatever each person uses in the app",
      ]
  unrelated: ["send me the list of email templates that were translated"]
rtl.layout:
  when: (add|support|enable|launch|ship|translat*|locali[sz]*|hook up|wire up|need) (\w+ ){0,5}(arabic|hebrew|persian|farsi|urdu)|(arabic|hebrew|persian|farsi|urdu) (translations?|version|locale|strings|support)
  unless: numerals?|ocr|tokeni*|corpus|dataset|fonts?
  speaks: rtl|ltr|right to left|left to right|mirror*|flip*|direction|dir|(text|strings) only|only the (text|strings)|layout|right align*
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: Should the whole layout be mirrored for {the language|Arabic|Hebrew|Persian|Farsi|Urdu}, or only the text run right to left?
  readings:
    Mirror everything: Navigation, columns and arrows are mirrored along with the text.
    Only the text: Text runs right to left, and the layout stays as it is.
  pairs:
    - [
        "add hebrew to the booking widget, he.json is in the repo and the other six languages work fine",
        "add hebrew to the booking widget and flip the whole thing, sidebar and arrows included",
      ]
    - [
        "We are launching in Dubai, so the Android app needs an Arabic version by the end of the month.",
        "The Android app needs an Arabic version for Dubai. Keep the layout as it is and right align the text.",
      ]
    - [
        "hook up the farsi strings in the patient portal, tailwind and next-intl, translator just finished",
        "hook up the farsi strings in the patient portal with full rtl, tailwind and next-intl",
      ]
  unrelated: ["fix the spelling of one word in the arabic strings file"]
translation.formality:
  when: (translat*|locali[sz]e|draft|write) (\w+ ){0,6}(to|into|in) (german|french|spanish|dutch|italian|polish|russian|turkish|czech|japanese|korean) + strings|copy|emails?|onboarding|ui|messages|texts?|screens|labels|app|site
  speaks: formal*|informal*|casual*|polite*|du|sie|tu|vous|usted|jij|keigo|tone|register|friendly|like the (existing|rest|other)|style guide
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: Should the {translated|German|French|Spanish|Dutch|Italian|Polish} text address the reader formally or informally?
  readings:
    Formally: The text uses the formal form of address, such as Sie or vous.
    Informally: The text uses the informal form of address, such as du or tu.
  pairs:
    - [
        "translate the onboarding strings into german and save them as de.json beside the english file",
        "translate the onboarding strings into german, using du throughout, and save them as de.json",
      ]
    - [
        "Please translate our order and shipping emails to French. The templates are in MJML.",
        "Please translate our order and shipping emails to French, keeping it formal. The templates are in MJML.",
      ]
    - [
        "draft the app's error messages in spanish, a native speaker will skim them later",
        "draft the app's error messages in spanish, casual since the users are mostly teenagers",
      ]
  unrelated: ["how many of the ui strings did we translate into german so far?"]
