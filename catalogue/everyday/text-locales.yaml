# Scripts, encodings and regional formats.
format.whose_locale:
  when: (format*|display*|show*|print*) (\w+ ){0,3}(dates?|numbers?|money|prices?|amounts?|currency|totals?|figures) + countries|international*|abroad|europe*|worldwide|global|markets|germany|france|india|switzerland|spain|brazil|overseas|(us|uk) and
  speaks: locales?|intl|browser|device|(one|same|single|fixed) (style|format)|everyone|iso|yyyy|dd|mm|(us|uk|german|french|european|american|british) (style|format)|their (own )?(country|region|language)|commas?|en (us|gb)
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: Should {numbers|dates|prices|amounts|totals} be written in each reader's local style, or in one style for everyone?
  readings:
    One style for everyone: Every reader sees the same format.
    Each reader's local style: The format follows the locale of the reader.
  pairs:
    - [
        "format the amounts on the quote pdf properly, we send these to customers all over europe",
        "format the amounts on the quote pdf using the locale saved on each customer, they're all over europe",
      ]
    - [
        "Show the dates in the project timeline in a readable way. Our teams are in the US and Spain.",
        "Show the dates in the project timeline as 4 Mar 2025 for everyone, in the US and Spain alike.",
      ]
    - [
        "display big numbers with separators on the stats page, a lot of our traffic is from india",
        "display big numbers with separators on the stats page, follow the browser so india gets lakhs",
      ]
  unrelated: ["show the number of countries we ship to on the about page"]
sort.alphabet:
  when: sort*|alphabeti*|a to z|a z|order* .. by name + swed*|danish|norw*|finnish|german|czech|polish|turkish|spanish|hungarian|iceland*|nordic|umlauts?|accent*|diacritics|(many|several|different|mixed) languages|international names
  speaks: collat*|locale*|icu|(swedish|danish|german|czech|polish|turkish|spanish|finnish|viewers?|users?) (alphabet|rules|order|language)|(ignor*|strip*|fold*) (the )?(accents|diacritics|umlauts)|after z|(plain|base) letters?|code ?points?|same as
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: When sorting the {list|names|titles|cities|members|products}, do accented letters go with their plain letters or follow one language's alphabet?
  readings:
    With their plain letters: An accented letter sorts next to the letter without its accent.
    One language's alphabet: The order follows the alphabet of the content's language for everyone.
    Each viewer's alphabet: The order follows the alphabet of the viewer's language.
  pairs:
    - [
        "sort the member directory by surname, it's a swedish choir so plenty of Åberg and Öhman",
        "sort the member directory by surname in swedish alphabet order, so Åberg and Öhman come after z",
      ]
    - [
        "The city dropdown should be alphabetical. It has Czech, Polish and German places in it.",
        "The city dropdown should be alphabetical, ignoring accents. It has Czech, Polish and German places in it.",
      ]
    - [
        "list the authors a to z on the library page, lots of them have accents in their names",
        "list the authors a to z on the library page, accents handled by Intl.Collator with the visitor's locale",
      ]
  unrelated: ["add the german label for the sort dropdown"]
price.local_currency:
  when: (show*|display*|see|offer*|support*|add) (\w+ ){0,4}(local|their|own|multiple|other|visitors?|customers?) currenc*|currency (switcher|selector|picker|dropdown)|prices? in (euros?|pounds|dollars|yen|eur|gbp|cad|aud) (too|as well|for)
  speaks: charg*|settle*|billed|pay* in|display only|only (for )?(display|show)|estimate*|approximate*|indicative|price (lists?|books?)|(set|fixed|own) prices?|by hand
  type: scope
  wrong: 0.45
  cost: high
  ask: Should {customers|visitors|shoppers|users} also be charged in their own currency, or only see an estimate in it?
  readings:
    Only an estimate: Converted prices are for display, and payment stays in the base currency.
    Charged, at a converted price: Payment is taken in the customer's currency at the current exchange rate.
    Charged, at set prices: Payment is taken in the customer's currency from its own price list.
  pairs:
    - [
        "add a currency switcher to the store header, we get a lot of visitors from canada and the uk",
        "add a currency switcher to the store header, display only, checkout stays in us dollars",
      ]
    - [
        "Customers should see the plans in their local currency on the pricing page, starting with euros and yen.",
        "Customers should see the plans in their local currency and pay in it, from price lists that we maintain.",
      ]
    - [
        "support multiple currencies on the tour pages, right now everything is in thai baht",
        "support multiple currencies on the tour pages and charge the converted amount at the day's rate",
      ]
  unrelated: ["the currency picker closes when I scroll, can you fix it"]
encoding.of_source:
  when: (convert*|re ?encod*|transcod*|normali[sz]*|import*|read*|load*|fix*) + to utf ?8|garbled|mojibake|(weird|strange|broken|wrong|mangled) (characters|accents|umlauts)|(legacy|old|wrong|different) encodings? + files?|exports?|csvs?|dumps?|subtitles|txt|feeds?
  speaks: (windows|cp) ?(\d+)|latin ?\d|iso 8859|utf ?16|shift ?jis|sjis|gbk|gb ?\d+|big5|euc|koi8|mac ?roman|ebcdic|detect*|chardet|sniff*|bom
  type: string_localization
  wrong: 0.45
  cost: medium
  knows: 0.8
  ask: Which encoding are the {files|exports|dumps|subtitles|feeds} in now?
  readings:
    Windows-1252: The files are read as Windows-1252.
    Mixed, detect each: The encoding of each file is detected, and doubtful files are reported.
    UTF-16: The files are read as UTF-16.
  pairs:
    - [
        "convert my folder of subtitles to utf-8, they're from all over and some show junk in the player",
        "convert my folder of subtitles to utf-8, detect the encoding of each and list any you're unsure of",
      ]
    - [
        "The supplier CSV comes in with garbled accents. Fix the import so that the names are right.",
        "The supplier CSV comes in with garbled accents. Fix the import by reading it as Latin-1.",
      ]
    - [
        "re-encode the member dumps from the old access system to utf8 before we load them",
        "re-encode the member dumps from the old access system to utf8, they're cp1251 at the moment",
      ]
  unrelated: ["set the editorconfig so new files default to utf-8"]
charset.unsupported_letters:
  when: (only|just) (\w+ ){0,2}(ascii|latin ?1?|gsm|basic latin|a z)|(ascii|latin ?1|gsm) only|(cant|cannot|doesnt|does not|wont) (\w+ ){1,2}(unicode|utf ?8|accents|non ascii|umlauts) + names?|address*|labels?|export*|send*|print*|files?|messages?|text
  speaks: translit*|romani[sz]*|unidecode|closest|nearest|fold*|strip*|drop*|remov*|replac*|question marks?|reject*|refus*|becomes?|ask (them|the)|error
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: What should happen to characters in the {text|name|address|message|label} that the other side cannot take?
  readings:
    Use the closest letters: Unsupported characters are transliterated to the closest supported ones.
    Leave them out: Unsupported characters are removed.
    Refuse the text: Text with unsupported characters is refused, so that a person can correct it.
  pairs:
    - [
        "send the recipient address to the courier's label api, it only accepts ascii and we ship to greece",
        "send the recipient address to the courier's label api, it only accepts ascii so transliterate greek ones",
      ]
    - [
        "Write payee names into the bank transfer file. The bank's system cannot handle Unicode at all.",
        "Write payee names into the bank file. It cannot handle Unicode, so reject those rows for manual review.",
      ]
    - [
        "print the order note on the kitchen printer, it's ascii only and customers love emoji",
        "print the order note on the kitchen printer, it's ascii only so drop anything else",
      ]
  unrelated: ["is it true that header names are ascii only?"]
number.decimal_separator:
  when: (pars*|import*|read*|accept*|typ*|enter*|input|convert*|paste*) (\w+ ){0,4}(amounts?|prices?|numbers?|quantit*|weights?|values) + german*|french|france|europe*|dutch|brazil*|spain|spanish|ital*|countries|international|commas? (and|or) (dots?|periods?|points?)
  unless: (phone|vat|order|tracking|house) numbers?
  speaks: decimal (comma|point|separator|mark)|(comma|dot|period|point)s? (is|as|are|means?|for) (always )?(the |a )?(decimals?|thousands?)|thousands? separators?|locale|last separator|either|reject*|digits only
  type: string_localization
  wrong: 0.45
  cost: high
  ask: In the {numbers|amounts|prices|quantities|weights} that come in, is a comma the decimal mark or a thousands separator?
  readings:
    A thousands separator: A comma groups thousands, and a point marks decimals.
    The decimal mark: A comma marks decimals, and a point groups thousands.
    It depends on the source: Each user or source has a locale that decides how its numbers are read.
  pairs:
    - [
        "import the prices from our suppliers' sheets, they're text cells and the suppliers are in five countries",
        "import the prices from our suppliers' sheets in five countries, go by the locale set on each supplier",
      ]
    - [
        "Let users type the amount freely in the transfer form. We just opened sign-ups in Germany.",
        "Let users type the amount freely in the transfer form for Germany, where the comma is the decimal.",
      ]
    - [
        "parse the weights out of the emailed delivery notes, some come from the italian depot",
        "parse the weights out of the emailed delivery notes, even the italian depot uses a decimal point",
      ]
  unrelated: ["add the french label to the input for amounts"]
phone.assumed_country:
  when: (phone|mobile|cell|whatsapp|sms) numbers?|phones + e ?164|normali[sz]*|international format|standardi[sz]*|clean* up|country codes?|twilio
  speaks: assum*|default* (to|country|region)|(treat*|read*) (\w+ ){0,3}as|(their|customers?|users?|contacts?|billing|address) country|country (column|field|picker|dropdown|of|from|on)|reject*|flag*|skip*|(all|theyre|are) (us|uk|german|french|indian|australian|canadian)|requir*
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: Which country does a {phone|mobile} number belong to when it has no country code?
  readings:
    Our home country: A number with no country code belongs to the country of the business.
    The person's own country: A number with no country code takes the country from that person's record.
    None, flag it: A number with no country code is flagged and left as it is.
  pairs:
    - [
        "normalize the phone numbers in the contacts table to e164, they were typed in by hand over ten years",
        "normalize the phone numbers in the contacts table to e164, assume the uk when there's no prefix",
      ]
    - [
        "Clean up guests' mobile numbers before we pass them to Twilio. About a third of guests are foreign.",
        "Clean up guests' mobile numbers for Twilio, taking any missing code from the country on their address.",
      ]
    - [
        "standardize whatsapp numbers on the lead import, some have a plus and some start with 0",
        "standardize whatsapp numbers on the lead import, flag the ones without a plus instead of guessing",
      ]
  unrelated: ["mock twilio in the tests for the phone number screen"]
address.country_rules:
  when: (add|build|create|make|validat*|need|collect*) (\w+ ){0,4}(address (form|fields?|step|validation)|(shipping|delivery|postal|mailing|billing) address(es)?|(zip|postal|post) ?codes?)
  unless: email address|ip address|autocomplete|index
  speaks: us (only|address*|zip*|states?)|(the|only) us|(uk|usa|domestic|canada|canadian|german|germany|australia|india)|international*|worldwide|(any|every|all|each|per|by|one|single) countr*|abroad|free (form|text)|\d+ digits?|five digits?
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: Must the {address|postcode|zip code|postal code} work for one country or for any country?
  readings:
    One country: The fields and checks follow the address rules of one country.
    Any country, loosely: One loose form takes any address, with the region and postcode optional.
    Each country's own rules: The fields and checks change with the chosen country.
  pairs:
    - [
        "add a shipping address form to the print shop checkout, react hook form and zod like the others",
        "add a shipping address form to the print shop checkout, we only deliver within australia",
      ]
    - [
        "Validate the postal code on the donor details page. We keep getting letters returned to us.",
        "Validate the postal code on the donor details page, using the right pattern for each country.",
      ]
    - [
        "collect a mailing address from conference speakers so we can post them a thank you gift",
        "collect a mailing address from conference speakers, they're worldwide so keep it loose with few required fields",
      ]
  unrelated: ["make the shipping address heading the same size as the others"]
word_count.unspaced_scripts:
  when: word counts?|count* (the )?words|reading time|per word|\d+ words|words per + chinese|japanese|thai|cjk|khmer|lao|burmese|asian|mandarin
  speaks: segment*|tokeni[sz]*|icu|jieba|mecab|word break*|(count*|by|per|each|use) (\w+ ){0,2}characters?|characters? (count|as|instead)|white ?space|split* on|\d+ characters
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: How should words be counted in {text|Chinese|Japanese|Thai} written without spaces?
  readings:
    With a word segmenter: Text without spaces is split into words by a segmenter.
    By characters: Each character of such text counts as one unit.
  pairs:
    - [
        "show an estimated reading time on each post, we publish in english and japanese",
        "show an estimated reading time on each post, for japanese go by 500 characters a minute",
      ]
    - [
        "Quote translation jobs per word from the uploaded document. Sources are often Chinese or Thai.",
        "Quote translation jobs per word, running Chinese and Thai sources through the ICU word breaker.",
      ]
    - [
        "add a live word count under the essay box, many of the students write in mandarin",
        "add a live word count under the essay box, for mandarin count each character as one",
      ]
  unrelated: ["translate the word count label into japanese"]
slug.other_scripts:
  when: slugs?|permalinks?|(pretty|readable|friendly|seo) urls? + russian|cyrillic|greek|arabic|hebrew|chinese|japanese|korean|thai|hindi|ukrainian|non latin|any language|all languages
  speaks: translit*|romani[sz]*|pinyin|romaji|(keep*|leave|preserve) (\w+ ){0,2}(script|letters|characters|unicode|cyrillic|greek)|unicode|percent encod*|ascii|latin letters|(the|an|numeric|random) id|english title
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: What should the {slug|permalink|URL} look like for a title that is not in Latin letters?
  readings:
    Spelled in Latin letters: The title is transliterated into Latin letters.
    In its own script: The slug keeps the title's own letters.
    An id instead: Such a title gets an id in place of a slug.
  pairs:
    - [
        "generate slugs from the article headline on save, the newsroom writes in ukrainian and english",
        "generate slugs from the article headline on save, transliterating the ukrainian ones",
      ]
    - [
        "Give forum threads readable URLs based on their titles. Most of the community posts in Korean.",
        "Give forum threads readable URLs based on their titles, and keep the Korean characters as they are.",
      ]
    - [
        "listings need permalinks made from the name, sellers can write in any language",
        "listings need permalinks made from the name, for non latin names just use the id",
      ]
  unrelated: ["redirect the old greek landing page slug to the home page"]
