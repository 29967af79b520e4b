# Durations, limits, rates and amounts that come with no unit.
duration.bare_lifetime:
  when: (expir*|valid|lasts?|snooze*|cool ?down|grace period|ban|mute|hold|lock|remind*|auto (close|archive|cancel)|time limit) (\w+ ){0,6}(after|for|of|to|in) \d+(?= ;|$| (and|so|or|because|since|like|as|that|this|there|our|a|an|some\w{0,4}|any\w{0,5}|right|otherwise|then|if|by|in|on|for|unless|when|the|its|we|they|i|it|theres|please|with|but)\b)
  unless: sessions?|log ?out|idle
  speaks: $seconds|weeks?|months?|years?|hrs?|\d+ ?(d|w)|uses|attempts|tries
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the {number} in minutes, hours or days?
  readings:
    Minutes: The duration is in minutes.
    Hours: The duration is in hours.
    Days: The duration is in days.
  pairs:
    - [
        "make the download links expire after 24, the column for it is already on the shares table",
        "make the download links expire after 24 hours, the column for it is already on the shares table",
      ]
    - [
        "Unpaid reservations should auto cancel after 30. Put the number in config so that we can tune it.",
        "Unpaid reservations should auto cancel after 30 minutes. Put the number in config so we can tune it.",
      ]
    - [
        "mute anyone who trips the spam filter for 10 and post a note in the mod channel",
        "mute anyone who trips the spam filter for 10 days and post a note in the mod channel",
      ]
  unrelated: ["the certificate expires in 2027, add a note about it to the runbook"]
interval.bare_number:
  when: (every|interval (of|to|at|is)|frequency (of|to)|refresh rate (of|to)) \d+(?= ;|$| (and|so|or|because|since|like|as|that|this|there|our|a|an|some\w{0,4}|any\w{0,5}|right|otherwise|then|if|by|in|on|for|unless|when|the|its|we|they|i|it|theres|please|with|but|from|while|instead)\b) + poll*|refresh*|check*|sync*|ping*|run|runs|sav*|autosav*|send*|updat*|rotat*|fetch*|sampl*|reload*
  speaks: $seconds|hz|hertz|hrs?|\d+ (rows|steps|frames|items|records|requests|epochs|ticks|messages)|times a
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the interval of {number} in seconds, minutes or milliseconds?
  readings:
    Seconds: The interval is in seconds.
    Minutes: The interval is in minutes.
    Milliseconds: The interval is in milliseconds.
  pairs:
    - [
        "have the lobby screen refresh the departures every 15, it's a raspberry pi in kiosk mode",
        "have the lobby screen refresh the departures every 15 seconds, it's a raspberry pi in kiosk mode",
      ]
    - [
        "Check the shared mailbox for new orders every 5 and create a ticket for each one.",
        "Check the shared mailbox for new orders every 5 minutes and create a ticket for each one.",
      ]
    - [
        "set the polling interval to 500 for the job status widget, it's hardcoded nowhere yet",
        "set the polling interval to 500ms for the job status widget, it's hardcoded nowhere yet",
      ]
  unrelated: ["check why every 404 is logged twice"]
history.count_or_age:
  when: (keep*|retain*|show*|stor*|remember*|only) (\w+ ){0,3}(last|latest|past|recent) \d+(?= ;|$| (and|so|or|because|since|like|as|that|this|there|our|a|an|some\w{0,4}|any\w{0,5}|right|otherwise|then|in|on|for|of|the|its|we|they|i|it|please|with|but|per|around)\b)|(retention|history) (\w+ )?(of|to|at|is) \d+(?= ;|$| (and|so|or|because|since|like|as|that|this|there|our|a|an|some\w{0,4}|any\w{0,5}|right|otherwise|in|on|for|the|its|we)\b)
  unless: backups?|snapshots?|digits|card
  speaks: days?|weeks?|months?|hours?|years?|\d+ ?d|\d+ (\w+ )?(entries|items|versions|revisions|records|rows|messages|runs|files|events|edits)|by count|however old|newest \d+
  type: units
  wrong: 0.4
  cost: high
  ask: Is the {number} a count of {entries|versions|revisions|messages|notifications|reports|runs} or a number of days?
  readings:
    A count: That many of the newest entries are kept, however old they are.
    Days: Everything from that many days is kept, however much it is.
  pairs:
    - [
        "the document history is getting huge, keep the last 30 and clear out the rest every night",
        "the document history is getting huge, keep the last 30 versions of each and clear out the rest",
      ]
    - [
        "Set notification retention to 90 for every account. The cleanup task does not exist yet.",
        "Set notification retention to 90 days for every account. The cleanup task does not exist yet.",
      ]
    - [
        "generated reports pile up in the portal, only store the latest 14 per customer",
        "generated reports pile up in the portal, only store the latest 14 days of them per customer",
      ]
  unrelated: ["show only the last 4 of the card on the receipt"]
size_limit.bare_number:
  when: (limit*|cap*|max|maximum|quota|no (more|bigger|larger) than|up to|over|above|allowance) (\w+ ){0,5}\d+(?= ;|$| (and|so|or|because|since|like|as|that|this|there|our|a|an|some\w{0,4}|any\w{0,5}|right|otherwise|then|in|on|for|of|the|its|we|they|i|it|please|with|but|per|each)\b) + uploads?|attachments?|storage|file size|downloads?|photos?|videos?|media
  speaks: (k|m|g|t)i?b|\d+[kmgt]i?b?|bytes?|(kilo|mega|giga)bytes?|megs?|gigs?|\d+ (files|photos|videos|images|uploads|attachments|documents|items|downloads|px|pixels)|$seconds|number of
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the limit of {number} a number of {files|photos|videos|attachments} or a size in megabytes?
  readings:
    Megabytes for each: The limit is the size of each file, in megabytes.
    A number of files: The limit is how many files there may be.
    Megabytes in total: The limit is the size of all the files together, in megabytes.
  pairs:
    - [
        "limit attachments to 25 on the contact form, somebody sent us a whole wedding album",
        "limit attachments to 25 MB altogether on the contact form, somebody sent us a whole wedding album",
      ]
    - [
        "Sellers on the basic plan get a maximum of 20 for photos. Enforce that in the listing editor.",
        "Sellers on the basic plan get a maximum of 20 photos. Enforce that in the listing editor.",
      ]
    - [
        "reject homework uploads over 50, with a friendly message for the students",
        "reject homework uploads over 50mb each, with a friendly message for the students",
      ]
  unrelated: ["the uploads test fails with a max of 3 and I can't see why"]
limit.per_period:
  when: (limit*|cap*|throttl*|allow*|max|maximum|quota|at most|no more than|only gets?) (\w+ ){0,5}\d+ (\w+ )?(requests|calls|messages|emails|texts|sms|invites|invitations|exports|searches|posts|downloads|lookups|generations|reqs?)
  unless: concurren*|at (a time|once)|in flight|parallel|simultaneous*|batch*|per page
  speaks: (per|a|an|each|every|in|any) (\w+ ){0,2}(second|sec|minute|min|hour|day|week|month|year|cycle|period)s?|hourly|daily|weekly|monthly|rps|rpm|qps|total|lifetime|ever|\d+ \w+ (s|min|hr|h|day|sec|month)|window
  type: units
  wrong: 0.55
  cost: medium
  ask: Over what period does the limit of {number} {requests|calls|messages|emails|invites|exports|searches|downloads} apply?
  readings:
    Each minute: The limit applies to each minute.
    Each day: The limit applies to each day.
    Each month: The limit applies to each month.
  pairs:
    - [
        "cap trial accounts at 200 emails, we had a spammer get through over the weekend",
        "cap trial accounts at 200 emails a day, we had a spammer get through over the weekend",
      ]
    - [
        "Partners should be allowed 1000 API calls on the starter tier, with a 429 beyond that.",
        "Partners should be allowed 1000 API calls per month on the starter tier, with a 429 beyond that.",
      ]
    - [
        "throttle each visitor to 30 searches, the scraper traffic is hurting the database",
        "throttle each visitor to 30 searches a minute, the scraper traffic is hurting the database",
      ]
  unrelated: ["why did the limit test send 101 requests?"]
rate.time_basis:
  when: interest|growth|inflation|depreciat*|yield|management fee|appreciat* + \d+ percent + add|appl*|charg*|calculat*|accru*|project*|assum*|pay*|earn*|model*
  speaks: annual*|yearly|per (annum|year|month|day|week|quarter|period)|(a|each|every) (year|month|day|week|quarter)|monthly (rate|interest|growth)|percent (monthly|daily|weekly)|apr|apy|aer|p a|one (off|time)|flat|over the (whole )?term
  type: units
  wrong: 0.4
  cost: high
  ask: Is the {rate|interest|growth|fee|yield} of {number} percent for a year or for a month?
  readings:
    A year: The rate is for a year and is scaled down for shorter periods.
    A month: The rate is for one month.
  pairs:
    - [
        "charge 2% interest on the balance of staff loans, it should show on the payslip as its own line",
        "charge 2% interest per month on the balance of staff loans, as its own line on the payslip",
      ]
    - [
        "Project subscriber numbers for the next 24 months, assuming 5% growth, and chart them for the pitch.",
        "Project subscriber numbers for the next 24 months, assuming 5% growth a year, and chart them.",
      ]
    - [
        "the kids' pocket money app should pay 3% interest on savings, credited on the first",
        "the kids' pocket money app should pay 3% interest on savings, annual rate, credited on the first",
      ]
  unrelated: ["add a line saying 40% of visitors showed interest to the slide"]
amount.minor_units:
  when: (amount|price|total|balance|fee|cost)s? (\w+ ){0,4}(as an? |is an? )?(integer|int|number|bigint|numeric field)|(integer|int|numeric) (amount|price|total)s?|(amount|price) (of |is |like |to )?\d\d\d+ + api|payload|webhook|endpoint|json|gateway|provider|partner|feed|request|event
  unless: (order|phone|account|invoice|page) number|number of
  speaks: cents?|pence|pennies|paise|(minor|major|smallest|whole) (currency )?units?|dollars|euros|pounds|rupees|decimals?|(times|by) 100|micros
  type: units
  wrong: 0.4
  cost: high
  ask: Is the {amount|price|total|balance|fee} in whole currency units or in cents?
  readings:
    Cents: The number is in the currency's smallest unit, such as cents.
    Whole units: The number is in whole units, such as dollars or euros.
  pairs:
    - [
        "the partner's webhook sends amount as an integer, credit it to the user's wallet when it arrives",
        "the partner's webhook sends amount as an integer in cents, credit it to the user's wallet",
      ]
    - [
        "Add a top-up endpoint that takes a numeric amount and a card token. The mobile team will call it.",
        "Add a top-up endpoint that takes a numeric amount in whole euros and a card token.",
      ]
    - [
        "the supplier feed has things like price 1500 per item, load those into our catalogue",
        "the supplier feed has things like price 1500 per item, that's pence, load those into our catalogue",
      ]
  unrelated: ["fix the api docs where total is listed as a number but returned as a string"]
tolerance.absolute_or_relative:
  when: (tolerance|margin|variance|threshold|leeway|deviation) (of|to|is|at) \d+(?! (ms|seconds|minutes|hours|days|weeks|pixels|characters|lines|rows|errors|failures|standard|sigma)\b)|(differs?|deviates?|off|out|varies|vary|changes?|drops?|rises?|jumps?|moves?) by (more than |over |at least )?\d+(?! (ms|seconds|minutes|hours|days|weeks|pixels|characters|lines|rows|errors|failures|standard|sigma)\b) + flag*|alert*|warn*|match*|accept*|reject*|allow*|notif*|highlight*|fail*
  unless: css|px|off by (1|one)
  speaks: percent*|relative|absolute|dollars?|euros?|pounds|cents?|units|points|pieces|kg|grams|degrees|ratio|in (the )?same unit
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the {difference|tolerance|margin|threshold|variance} of {number} a fixed amount or a percentage?
  readings:
    A fixed amount: The difference is measured in the same unit as the values.
    A percentage: The difference is measured as a percentage of the expected value.
  pairs:
    - [
        "flag supplier invoices that differ by more than 5 from the purchase order, in the approvals list",
        "flag supplier invoices that differ by more than 5% from the purchase order, in the approvals list",
      ]
    - [
        "Notify watchers when the price of a saved item drops by 10 or more. We check hourly.",
        "Notify watchers when the price of a saved item drops by 10 dollars or more. We check hourly.",
      ]
    - [
        "accept stock counts with a tolerance of 2, anything else goes to a supervisor for a recount",
        "accept stock counts with a tolerance of 2 pieces, anything else goes to a supervisor for a recount",
      ]
  unrelated: ["give the warning banner a margin of 16 in the css"]
price.per_what:
  when: (rate|price|cost|charge|fee|rent|costs|pay) (\w+ ){0,4}(is|of|at|to) \d+(?! (percent|decimals?)\b) + rentals?|hire|rooms?|desks?|studios?|parking|tutors?|sitters?|cleaners?|courts?|bikes?|kayaks?|equipment + total|calculat*|comput*|quotes?|work out|checkout|bill*
  speaks: (per|an?|each|every|by the) (\w+ )?(hour|day|night|week|month|session|booking|person|visit|lesson|rental|head)|hourly|daily|nightly|weekly|monthly|flat|however long
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the price of {number} for an hour, a day or the whole {booking|rental|hire|session}?
  readings:
    An hour: The price is for each hour.
    A day: The price is for each day.
    The whole booking: The price is for the whole booking, however long it is.
  pairs:
    - [
        "the kayak rate is 25, calculate the total on the rental form from the start and end they pick",
        "the kayak rate is 25 an hour, calculate the total on the rental form from their start and end",
      ]
    - [
        "Set the price of the podcast studio to 80 and show a quote before people confirm.",
        "Set the price of the podcast studio to 80 flat, and show a quote before people confirm.",
      ]
    - [
        "visitor parking has a fee of 6, work out what they owe when they leave",
        "visitor parking has a fee of 6 per day, work out what they owe when they leave",
      ]
  unrelated: ["the rental total test expects a price of 40 and gets undefined"]
hours.decimal_or_clock:
  when: (hours|time|durations?) (worked|spent|logged|tracked|column|field|totals?)|(total|billable|logged|tracked|worked|flight) (hours|time) + export*|csv|report|invoice|payroll|sheet|enter*|type|input|show*
  unless: function|helper|latency|build time|cpu
  speaks: decimal*|hh ?mm|h mm|hours and minutes|\d+ \d+ (means|is|for)|\d+h ?\d+m?|colon|fraction*|in (minutes|seconds)|tenths?|quarter hours?
  type: output_format
  wrong: 0.45
  cost: medium
  ask: Should an hour and a half be written as 1.5 or as 1:30 in the {report|export|invoice|timesheet|field}?
  readings:
    As decimal hours: Time is written in decimal hours, so an hour and a half is 1.5.
    As hours and minutes: Time is written in hours and minutes, so an hour and a half is 1:30.
  pairs:
    - [
        "add a billable hours column to the csv we give the bookkeeper, durations are in the entries table",
        "add a billable hours column to the csv we give the bookkeeper, as decimals with two places",
      ]
    - [
        "Let volunteers enter their time spent on each activity, in a single box on the weekly form.",
        "Let volunteers enter their time spent on each activity, in a single box as hours and minutes.",
      ]
    - [
        "show total flight time at the bottom of each logbook page in the pilot app",
        "show total flight time at the bottom of each logbook page in the pilot app as hh:mm",
      ]
  unrelated: ["right align the total hours cell in the report"]
quantity.pack_or_unit:
  when: quantit*|qty|order*|stock|reorder*|count* + (cases?|packs?|boxes|cartons?|crates?|pallets?|trays?) of \d+|(sold|comes?|bought|buy|delivered|ships?|supplied) (\w+ )?(in|by the) (cases?|packs?|boxes|box|cartons?|crates?|trays?)
  speaks: (in|as|counts?|means|number of|counted in|is) (single|individual|whole|full) \w+|(quantity|qty|number|count) (\w+ ){0,2}(is|means|in|of) (cases|packs|boxes|cartons|crates|trays|units|bottles|pieces|cans)|eaches|per (unit|piece|bottle|case)|multipl*|pack size
  type: units
  wrong: 0.45
  cost: high
  ask: Does the quantity count single items or whole {packs|cases|boxes|cartons|crates|trays}?
  readings:
    Single items: A quantity is a number of single items.
    Whole packs: A quantity is a number of whole packs.
  pairs:
    - [
        "add a quantity field to the trade order form, the wine comes in cases of 6",
        "add a quantity field to the trade order form, wine comes in cases of 6 and the number means cases",
      ]
    - [
        "Add the delivered quantity to stock from the supplier's dispatch note. Gloves are supplied in boxes.",
        "Add the delivered quantity to stock. Gloves are supplied in boxes, but the note counts individual gloves.",
      ]
    - [
        "auto reorder 24 when the cola runs low, the wholesaler sells trays of 12",
        "auto reorder 24 when the cola runs low, counted in single cans, the wholesaler sells trays of 12",
      ]
  unrelated: ["add test cases of 0 and negative quantity to the order spec"]
