# Cleaning, matching and limiting text and names.
special_characters.meaning:
  when: (strip*|remov*|clean*|block*|disallow*|reject*|no|ban|filter*|saniti[sz]*|dont allow|get rid of) (\w+ ){0,3}(special|weird|odd|funny|strange|non alphanumeric) (characters?|chars|symbols)|(only|just) (allow )?(letters|alphanumerics?)
  unless: passwords?|regex escap*|sql|shell
  speaks: accent*|diacritic*|unicode|ascii|a z|umlauts?|any (language|script|alphabet)|non latin|apostrophes?|hyphens?|control char*|emojis?|english letters
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Should accented and non-Latin letters be kept in the {text|name|title|field|description|address}?
  readings:
    No, only A to Z: Only the letters A to Z count as letters.
    Yes, keep them: Letters of every alphabet are kept, with their accents.
    Turn them into plain letters: Accented letters become the matching letters from A to Z.
  pairs:
    - [
        "don't allow special characters in the name field on the signup form, we're getting a lot of junk",
        "don't allow special characters in the name field, but letters from any alphabet, hyphens and apostrophes are fine",
      ]
    - [
        "Remove weird symbols from the listing titles before they go to the marketplace feed each night.",
        "Remove weird symbols from the listing titles for the marketplace feed, and turn accented letters into plain ones.",
      ]
    - [
        "team names should be only letters and spaces, add the validation to the league registration api",
        "team names should be only letters and spaces, a-z that is, add the validation to the api",
      ]
  unrelated: ["why does the log viewer show no special characters on windows?"]
length.bytes_or_characters:
  when: (truncat*|cut|cap|trim|limit|shorten|clip|max*) (\w+ ){0,5}\d+ + text|messages?|descriptions?|names?|titles?|notes?|comments?|fields?|strings?|subjects?|body|bios? + emojis?|unicode|japanese|chinese|korean|arabic|cyrillic|russian|thai|hindi|multi ?byte|accents|utf ?8
  speaks: bytes?|graphemes?|code ?(points?|units?)|runes?|(visible|perceived|displayed) characters?|counts? as (one|1)|utf ?16|kb|words|lines|px|pixels
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the limit of {number} counted in characters as people see them, or in bytes?
  readings:
    Characters: The limit counts characters as a reader sees them.
    Bytes: The limit counts UTF-8 bytes, and no character is cut in half.
  pairs:
    - [
        "trim the push message to 178 before handing it to the gateway, people put loads of emoji in them",
        "trim the push message to 178 bytes before handing it to the gateway, without breaking an emoji",
      ]
    - [
        "Limit the profile bio to 160 on both the client and the server. Many users write in Hindi.",
        "Limit the profile bio to 160 graphemes on both the client and the server. Many users write in Hindi.",
      ]
    - [
        "cut item names at 40 for the erp sync, half the catalogue is in korean",
        "cut item names at 40 for the erp sync, each korean syllable counts as one",
      ]
  unrelated: ["limit the emoji picker to 8 columns in the comment box"]
text.over_limit:
  when: (only (takes|accepts|allows|holds|fits)|limited to|limit (of|is)|max(imum)?( of| is)?|capped at|varchar) \d+ ?(characters|chars)?|\d+ (character|char) (limit|max*) + characters?|chars?|varchar + send*|sync*|export*|import*|post*|push*|cop*|load*|forward*|pass*|writ*
  speaks: truncat*|cut*|trim*|shorten*|clip*|ellipsis|split*|thread|several (messages|parts)|reject*|refus*|error|skip*|fail*|overflow*|spill*|abbreviat*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should happen to {text|messages|notes|names|addresses|descriptions|posts} longer than the limit of {number}?
  readings:
    Cut it short: Text over the limit is cut to fit.
    Split it up: Text over the limit continues in further messages or fields.
    Refuse it: Text over the limit is refused and reported.
  pairs:
    - [
        "forward the support replies to the customer by sms, the provider has a 160 character limit",
        "forward the support replies by sms, there's a 160 character limit so split long ones into several",
      ]
    - [
        "Send the street address to the carrier's API. Their address line only takes 35 characters.",
        "Send the street address to the carrier. The line only takes 35 characters, so reject longer ones for review.",
      ]
    - [
        "sync our call notes into the crm's comment field, which is limited to 500 chars",
        "sync our call notes into the crm's comment field, limited to 500 chars, just cut them with an ellipsis",
      ]
  unrelated: ["write a test that the title is limited to 80 characters"]
search.accents:
  when: search*|filter*|look ?up|autocomplete|typeahead|find|match* + accents?|accented|umlauts?|diacritics?|french|spanish|portuguese|vietnamese|german|polish|czech|turkish|brazil*|romanian|\w+[à-ž]\w+ + names?|cit*|titles?|products?|customers?|contacts?|words?|towns?|streets?|recipes?|artists?
  speaks: (ignor*|strip*|fold*|without|regardless of|remov*|respect*|keep*) (\w+ ){0,3}(accents?|diacritics?|umlauts?|tone marks)|(accent|diacritic) (in)?sensitive|unaccent|exact*|(accents?|diacritics?|umlauts?) (must|matter|count|dont|shouldnt)|should (also )?(find|match)|as typed
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Should a {search|filter|lookup} typed without accents also find words that have them?
  readings:
    No, accents must match: A letter with an accent matches only that same letter.
    Yes, ignore accents: Letters match with or without their accents.
  pairs:
    - [
        "add a search box over customer names in the admin, most of our clients are portuguese",
        "add a search box over customer names in the admin, portuguese mostly, so joao should find João",
      ]
    - [
        "Build the word lookup for the Vietnamese flashcard app. The entries are in a SQLite file.",
        "Build the word lookup for the Vietnamese flashcard app. Diacritics matter, since they change the meaning.",
      ]
    - [
        "autocomplete for town names in the delivery form, the list is all the polish municipalities",
        "autocomplete for town names in the delivery form, polish municipalities, make it accent insensitive",
      ]
  unrelated: ["add the spanish placeholder text to the product search box"]
search.match_position:
  when: (add|build|implement|need|let|want) (\w+ ){0,5}(search|look ?up|filter|find) (\w+ ){0,3}by (\w+ )?(name|title|sku|number|email|code|surname|plate|reference)
  speaks: exact*|partial*|prefix|start* with|begin* with|contain*|substring|anywhere|fuzzy|typos?|misspel*|full text|i?like(?= quer| percent)|whole|last (4|four|few)|trigram|part of
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: How closely must what is typed match the {name|title|number|code|email|SKU|reference}?
  readings:
    Any part of it: A record matches when it contains the typed text anywhere.
    The whole of it: A record matches only when the whole value is typed.
    Roughly, allowing typos: A record also matches when the typed text is slightly misspelled.
  pairs:
    - [
        "let reception search patients by surname, a single box at the top of the day list",
        "let reception search patients by surname, fuzzy since they only hear the name over the phone",
      ]
    - [
        "Add a way to look up a parcel by tracking number on the public help page.",
        "Add a way to look up a parcel by tracking number on the public page, exact matches only.",
      ]
    - [
        "need to filter the parts list by sku in the warehouse app, there's about 30k rows",
        "need to filter the parts list by sku in the warehouse app, matching anywhere in the code",
      ]
  unrelated: ["add a test for the existing search by name endpoint"]
typed_answer.tolerance:
  when: (check*|mark*|grad*|compar*|scor*|validat*|accept*) (\w+ ){0,4}(answers?|guess*|responses?) + typ(e|es|ed|ing)|free text|short answer|fill in|text (box|field|input)|blanks?|spelling + quiz*|flash ?cards?|trivia|vocab*|exercises?|learners?|students?|players?|riddles?|puzzles?
  speaks: exact*|case|typos?|fuzzy|levenshtein|edit distance|accents?|ignor*|lenient*|strict*|forgiv*|synonyms?|close enough|near miss*|normali[sz]*|one letter
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: How close must a typed {answer|guess|response} be to count as right?
  readings:
    Exact, apart from case: An answer must match, apart from letter case and outer spaces.
    Accents and punctuation aside: An answer must match, apart from case, accents and punctuation.
    Small typos allowed: An answer with a small spelling mistake still counts as right.
  pairs:
    - [
        "check the answer the learner types against the back of the flashcard and show green or red",
        "check the answer the learner types against the flashcard, ignoring accents and punctuation",
      ]
    - [
        "Score the free text answers in the pub trivia app automatically when each round closes.",
        "Score the free text answers in the pub trivia app automatically, and forgive a typo or two.",
      ]
    - [
        "auto mark fill in the blank responses for the grammar exercises, the key is in the json",
        "auto mark fill in the blank responses for the grammar exercises, exact spelling but any case",
      ]
  unrelated: ["make the check answer button on the typed quiz respond to enter"]
name.sort_key:
  when: (sort*|order*|alphabeti*|list*) (\w+ ){0,4}(by name|alphabetical*|a to z|a z)|alphabeti[sz]e + students?|pupils?|employees?|staff|members?|guests?|attendees?|patients?|contacts?|people|authors?|speakers?|roster|players?
  speaks: (first|last|given|family|display|full|fore|sur) ?names?|as (shown|displayed|written)|username
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Should the {people|students|employees|members|guests|attendees|patients|contacts|authors} be sorted by first name or by surname?
  readings:
    By first name: People are sorted by the name as it is shown, first name first.
    By surname: People are sorted by surname, and then by first name.
  pairs:
    - [
        "sort the students alphabetically on the printed class register, now they're in enrolment order",
        "sort the students alphabetically by surname on the printed class register, now they're in enrolment order",
      ]
    - [
        "The check-in desk wants the attendees listed A to Z so that badges are quick to find.",
        "The check-in desk wants the attendees listed A to Z by first name, which is how badges are laid out.",
      ]
    - [
        "order the staff page by name instead of by id, it's a hugo template over a data file",
        "order the staff page by name instead of by id, family name then given name",
      ]
  unrelated: ["sort the imports alphabetically in the members module"]
name.letter_case:
  when: (fix*|clean*|normali[sz]*|correct*|tidy|proper|title|capitali[sz]*|standardi[sz]*) (\w+ ){0,3}(names?|surnames?) + caps|upper ?case|lower ?case|capital*|casing|title case|proper case|shout* + customers?|contacts?|members?|people|donors?|patients?|guests?|users?|employees?|subscribers?
  unless: (file|variable|column|function|class|table|field) names?
  speaks: mc\w{0,12}|van|von|particles?|prefix*|mixed case|only (\w+ ){0,4}(all|entirely|fully)|leave|untouched|exceptions?|every word|each word|display only|only (for|on) display
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: Should names that already mix capitals, such as McDonald or van der Berg, be changed too?
  readings:
    Yes, change them all: Every word of every name gets one leading capital.
    No, leave those: Only names that are wholly in upper or lower case are changed.
  pairs:
    - [
        "fix the donor names before the mail merge, a load of them were entered in all caps",
        "fix the donor names that are in all caps before the mail merge, leave the rest alone",
      ]
    - [
        "Capitalize customer names when they are saved. People type them in lowercase on their phones.",
        "Capitalize customer names when they are saved, simply the first letter of every word with no special rules.",
      ]
    - [
        "one off script to title case the surnames in the members table, the casing is all over the place",
        "one off script to title case the surnames in the members table, mixed case ones stay as typed",
      ]
  unrelated: ["normalize the column names in the customers csv to lowercase"]
name.fields:
  when: (add|need|collect|ask for|build|create|require|store) (\w+ ){0,5}(names?|name fields?) + sign ?up|regist*|form|profile|checkout|application + international*|worldwide|countries|all over|global*|indonesia*|abroad|overseas|cultures
  speaks: (one|single|two|separate|a) (\w+ ){0,2}(fields?|box|boxes|inputs?|columns?)|full name|(first|given) (name )?and (last|family)|optional|mononym*|as (on|in) (the |their )?passport|preferred name
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: Should the {form|profile|checkout|application} take a person's name in one field, or as a given name and a family name?
  readings:
    Two required fields: A given name and a family name are both required.
    One full name: The whole name is entered in one field, as the person writes it.
    Two, with one optional: There are two fields, and the family name may be left empty.
  pairs:
    - [
        "collect the applicant's name on the scholarship form, we get entries from about sixty countries",
        "collect the applicant's name on the scholarship form in a single field, entries come from sixty countries",
      ]
    - [
        "Add the rider's name to sign-up. We are launching in Indonesia and Malaysia next quarter.",
        "Add the rider's name to sign-up for Indonesia, as given and family name with the second optional.",
      ]
    - [
        "need to store guest names at checkout for the hostel, they come from all over",
        "need to store guest names at checkout for the hostel, first and last both required, they come from all over",
      ]
  unrelated: ["add the country names to the international signup form dropdown"]
markup.in_user_text:
  when: (saniti[sz]*|clean*|handle|deal with|secure) (\w+ ){0,4}(html|markup|tags)|saniti[sz]* (\w+ ){0,3}(comments?|descriptions?|bios?|posts?|reviews?|messages?|notes?)
  unless: commit|log messages?|git tags
  speaks: escap*|strip* (\w+ )?(all|every|tags)|plain text|allow*|white ?list*|keep* (\w+ ){0,2}(bold|links|formatting|lists)|bold|italics?|literal*|as typed|text only|remove (all|every)
  type: behavior
  wrong: 0.5
  cost: medium
  ask: What should become of HTML in the {text|comments|descriptions|bios|posts|reviews|messages}?
  readings:
    Keep safe formatting: Harmless formatting is kept, and everything else is removed.
    Remove all tags: Every tag is removed, and only the text is kept.
    Show it as typed: Tags are escaped, so that readers see them as text.
  pairs:
    - [
        "sanitize the product descriptions that sellers paste in, a lot of it comes straight from word",
        "sanitize the product descriptions that sellers paste in, keeping bold, lists and links",
      ]
    - [
        "Handle HTML in forum comments properly. It is a programming forum, so people post all sorts.",
        "Handle HTML in forum comments by escaping it, since people post code and want it shown.",
      ]
    - [
        "clean up the markup in imported event blurbs before they go in the app's list view",
        "clean up the markup in imported event blurbs, plain text is all the list view needs",
      ]
  unrelated: ["clean up the html indentation in the footer partial"]
replace.word_forms:
  when: (replac*|chang*|renam*|swap*|reword*) (\w+ ){0,2}(word|term|wording|mentions?|references?|occurrences?)|(call*|say) (them |it )?\w+ (instead|now|from now) + copy|ui|docs|site|app|text|strings|emails|labels|pages|articles|everywhere
  speaks: plurals?|capitali*|case|forms?|variants?|variations?|exact*|whole words?|possessives?|inflect*|grammar|a an
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Should other forms of the {word|term}, such as plurals and capitalized ones, be replaced as well?
  readings:
    Yes, every form: Plural and capitalized forms are replaced with the matching form of the new word.
    No, only as written: Only exact matches of the word are replaced.
  pairs:
    - [
        "replace the word client with customer across the help articles, there's about 200 markdown files",
        "replace the word client with customer across the help articles, plurals and capitalized ones too",
      ]
    - [
        "Legal wants us to swap the term guarantee for promise in all of the marketing copy.",
        "Legal wants us to swap the term guarantee for promise in the marketing copy, that exact word only.",
      ]
    - [
        "change all mentions of project to workspace in the ui strings, product decided on friday",
        "change all mentions of project to workspace in the ui strings, every form of it, matching the case",
      ]
  unrelated: ["change the word wrap setting for the docs site code blocks"]
list_text.separator:
  when: (paste*|type|enter*|input|accept*) (\w+ ){0,3}(list|several|multiple|bunch|many) (of )?(\w+ )?(names|tags|emails|addresses|keywords|items|skus|codes|ingredients|guests) + box|field|text ?area|input|paste*
  speaks: commas?|semicolons?|new ?lines?|line breaks?|(per|each|own) line|spaces?|white ?space|separat*|delimit*|tabs?|enter key|press* enter|chips?
  type: behavior
  wrong: 0.4
  cost: medium
  ask: What separates the {entries|names|tags|emails|addresses|keywords|codes} in the text that people enter?
  readings:
    Commas or new lines: Both a comma and a new line end an entry.
    Only new lines: Each line is one entry, and it may contain commas.
    Spaces as well: Commas, new lines and spaces all end an entry.
  pairs:
    - [
        "let organizers paste a list of names into a textarea to add guests in bulk, often straight from a spreadsheet",
        "let organizers paste a list of names into a textarea, one per line since some are written Surname, First",
      ]
    - [
        "The keyword field should accept multiple keywords, so that editors can track several topics at once.",
        "The keyword field should accept multiple keywords, split on commas or line breaks so that phrases survive.",
      ]
    - [
        "buyers want to paste a bunch of skus in the quick order box and get them all in the cart",
        "buyers want to paste a bunch of skus in the quick order box, any whitespace or comma splits them",
      ]
  unrelated: ["the field where you enter multiple tags has no focus ring"]
code.typed_leniency:
  when: (enter*|typ*|redeem*|key* in|input) (\w+ ){0,4}(codes?|references?|serials?|licen[sc]e keys?|plates?|voucher numbers?) + promo*|coupon|voucher|gift|invite|booking|room|join|licen[sc]e|serial|plates?|redeem*|activation
  unless: source code|qr|(zip|postal|country|status|error|exit) codes?|typescript
  speaks: case|upper ?cas*|lower ?cas*|exact*|ignor*|normali[sz]*|spaces|dashes|hyphens|trim*|strip*|strict*|as printed
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Must a typed {code|reference|key|serial|plate} match exactly, or should case, spaces and dashes be ignored?
  readings:
    Match exactly: The typed text must match character for character.
    Ignore case and separators: Letter case, spaces and dashes are ignored.
  pairs:
    - [
        "guests enter their booking reference at the kiosk to check in, they look like KX7-92B",
        "guests enter their booking reference at the kiosk to check in, ignore case and the dash",
      ]
    - [
        "Add a page where customers redeem the code that is printed inside the product box.",
        "Add a page where customers redeem the code from the box. It has to match exactly as printed.",
      ]
    - [
        "drivers type in their number plate on the parking machine and we find their session",
        "drivers type in their number plate on the parking machine, uppercase it and drop spaces before the lookup",
      ]
  unrelated: ["make the enter promo code link less prominent"]
