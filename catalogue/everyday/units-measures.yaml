# Numbers that come with no unit, or with a unit that has two meanings.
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
weight.bare_number:
  when: weigh*|heav*|overweight|payload|baggage|luggage + (over|above|under|below|than|max|maximum|limit (of|is|to)|up to|exceeds?|at|to) \d+(?! (percent|dollars|euros|items|parcels|boxes|bags|days|hours|cm|inches)\b) + parcels?|packages?|items?|ship*|bags?|pallets?|orders?|pets?|dogs?|freight|loads?|riders?|boxes|luggage|baggage
  unless: font|loss|class weights?|edges?|model
  speaks: kgs?|kilo*|lbs?|pounds?|grams?|ounces?|oz|tons?|tonnes?|stone|\d+ ?(kg|g|lb|lbs|oz|t)|metric|imperial
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the weight of {number} in kilograms or pounds?
  readings:
    Kilograms: The weight is in kilograms.
    Pounds: The weight is in pounds.
  pairs:
    - [
        "parcels heavier than 30 should go by freight instead of the courier, add it to the carrier picker",
        "parcels heavier than 30 kg should go by freight instead of the courier, add it to the carrier picker",
      ]
    - [
        "Dogs that weigh over 50 need the large grooming slot. Add the rule to the booking form.",
        "Dogs that weigh over 50 pounds need the large grooming slot. Add the rule to the booking form.",
      ]
    - [
        "flag bags as overweight above 23 on the check in screen, we fly between miami and bogota",
        "flag bags as overweight above 23kg on the check in screen, we fly between miami and bogota",
      ]
  unrelated: ["set the font weight to 600 on the order items"]
speed.bare_number:
  when: speed*|faster than|wind|gusts? + (over|above|under|below|than|exceeds?|limit (of|is|to)|max|to|at|hits?|reach*) \d+(?! (seconds|minutes|hours|ms|times|vehicles|drivers|cars)\b) + vehicles?|drivers?|trucks?|vans?|scooters?|bikes?|boats?|fleet|wind|gusts?|cars?|drones?|gps|cranes?
  speaks: km ?h|kph|kmph|mph|knots?|kts?|m s|(miles|kilomet*|met(er|re)s) (per|an|a)|\d+ ?(kmh|kph|mph|km|kt)|beaufort|percent|rpm
  type: units
  wrong: 0.45
  cost: medium
  ask: In which unit is the speed of {number}?
  readings:
    Kilometres an hour: The speed is in kilometres an hour.
    Miles an hour: The speed is in miles an hour.
    Metres a second: The speed is in metres a second.
  pairs:
    - [
        "alert the fleet manager when a van's speed goes over 70, the trackers report every ten seconds",
        "alert the fleet manager when a van's speed goes over 70 mph, the trackers report every ten seconds",
      ]
    - [
        "Cancel the day's crane jobs if the forecast wind is above 12 and notify the site foreman.",
        "Cancel the day's crane jobs if the forecast wind is above 12 m/s and notify the site foreman.",
      ]
    - [
        "drop the scooter speed to 10 inside the park zones, the polygons are in the geojson",
        "drop the scooter speed to 10 km/h inside the park zones, the polygons are in the geojson",
      ]
  unrelated: ["speed up the drivers query, it's at 900 on the slow log"]
temperature.bare_number:
  when: temp|temps|temperatures?|thermostat|fridge|freezer|heating|frost|greenhouse + (over|above|under|below|than|exceeds?|to|at|hits?|reach*|past) (minus )?\d+(?! (percent|seconds|minutes|hours|days|decimals?|am|pm|00|30)\b)
  unless: llm|model|sampling|prompt|softmax|gpt|temp (files?|dirs?|folders?|tables?)|colou?r temp*|cpu|gpu
  speaks: celsius|centigrade|fahrenheit|kelvin|\d+ ?(c|f|k)|deg(rees?)? (c|f)|metric|imperial
  type: units
  wrong: 0.35
  cost: medium
  ask: Is the temperature of {number} in Celsius or Fahrenheit?
  readings:
    Celsius: The temperature is in degrees Celsius.
    Fahrenheit: The temperature is in degrees Fahrenheit.
  pairs:
    - [
        "text the duty manager if the storeroom temperature goes above 40, readings arrive over mqtt",
        "text the duty manager if the storeroom temperature goes above 40F, readings arrive over mqtt",
      ]
    - [
        "Show a warning on the walk planner when the forecast temperature is below 20 degrees.",
        "Show a warning on the walk planner when the forecast temperature is below 20 degrees Fahrenheit.",
      ]
    - [
        "open the greenhouse vents when it hits 35 and log it, the relay code is already there",
        "open the greenhouse vents when it hits 35 celsius and log it, the relay code is already there",
      ]
  unrelated: ["set the temperature to 0 for the summary prompt"]
dimensions.bare_number:
  when: \d+ ?(x|by) ?\d+|(margins?|bleed|width|height|length|longest side|thickness) (of|to|is|over|at) \d+(?= ;|$| (and|so|in|on|for|all|the|its|we|with)\b) + labels?|print*|pdf|paper|posters?|parcels?|box(es)?|packag*|stickers?|badges?|laser|cnc|frames?|shel*|lockers?
  unless: css|div|flex*|grid|modal|iframe|bounding|text ?box|matrix|print (the|a|out)
  speaks: mm|cm|millimet*|centimet*|inch*|pts?|points|px|pixels?|met(er|re)s?|feet|ft|\d+(x\d+)? ?(mm|cm|pt|px)|\d+(x\d+)?in|a[3-7]|dpi
  type: units
  wrong: 0.45
  cost: medium
  ask: Are the measurements of the {item|label|page|parcel|box|poster|sticker|badge} in millimetres, centimetres or inches?
  readings:
    Millimetres: The measurements are in millimetres.
    Centimetres: The measurements are in centimetres.
    Inches: The measurements are in inches.
  pairs:
    - [
        "generate the jar labels as a pdf, 5 x 3 each, with the batch number at the bottom",
        "generate the jar labels as a pdf, 5 x 3 cm each, with the batch number at the bottom",
      ]
    - [
        "Treat a parcel as oversize when it will not fit in 24 by 18 by 12, and hide the locker option.",
        "Treat a parcel as oversize when it will not fit in 24 by 18 by 12 inches, and hide lockers.",
      ]
    - [
        "give the poster export a bleed of 3 on every side, the print shop sent it back",
        "give the poster export a bleed of 3mm on every side, the print shop sent it back",
      ]
  unrelated: ["lay the badges out 3 by 2 in the css grid"]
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
angle.zero_direction:
  when: (heading|bearing|direction|azimuth|orientation) + degrees|angle|\d+ 360 + arrows?|icons?|markers?|compass|maps?|vehicles?|wind|boats?|robots?|drones?|panels?|antennas?|gps
  unless: flex|gradient|text direction
  speaks: north|east|clockwise|counter ?clockwise|anti ?clockwise|ccw|cw|x axis|(0|zero) (is|means|points|at|being)|compass (style|convention|bearing|degrees)|math* convention|atan2
  type: units
  wrong: 0.4
  cost: medium
  ask: Where is zero for the {angle|heading|bearing|direction}, and which way does it increase?
  readings:
    North, going clockwise: Zero is north, and the angle grows clockwise.
    East, going anticlockwise: Zero is east, along the x axis, and the angle grows anticlockwise.
  pairs:
    - [
        "rotate each bus marker on the map by the heading from the feed, it's a number in degrees",
        "rotate each bus marker on the map by the heading from the feed, degrees clockwise from north",
      ]
    - [
        "Add the mower robot's direction as an angle to the status message. Another team draws it.",
        "Add the mower robot's direction as an angle to the status message, measured from the x axis.",
      ]
    - [
        "let installers enter the orientation of the solar panels in degrees on the survey form",
        "let installers enter the orientation of the solar panels in degrees, where 0 is north and 90 east",
      ]
  unrelated: ["put an angle bracket icon after the map heading"]
units.storage_or_display:
  when: (switch*|chang*|convert*|mov*|go|support*|add|offer*) (\w+ ){0,5}(metric|imperial|kilograms|kg|kilomet(er|re)s|miles|celsius|fahrenheit|lbs|centimet(er|re)s|inches|litres|liters) + app|site|system|everything|profiles?|users?|tracker|platform|dashboard|database
  unless: metrics? (for|to|endpoint)|prometheus|grafana|(a|new|custom) metric
  speaks: display*|(on|in) (the )?(screen|ui)|stor*|migrat*|under the hood|internally|per user|preference|setting|toggle|existing (data|values|rows)|only show
  type: scope
  wrong: 0.4
  cost: high
  ask: Should the stored {values|weights|distances|measurements|temperatures} be converted, or only the way they are shown?
  readings:
    Only how they are shown: Stored values stay as they are and are converted for display.
    The stored values too: Existing data is converted, and new values are stored in the new unit.
    Each user chooses: Stored values stay as they are, and each user picks the unit to see.
  pairs:
    - [
        "switch the lifting tracker over to kilograms, most of our users turned out to be in europe",
        "switch the lifting tracker over to kilograms on screen only, the tables can stay in pounds",
      ]
    - [
        "Change the mileage system from miles to kilometres now that the company has moved to Ireland.",
        "Change the mileage system from miles to kilometres, and migrate the existing rows as well.",
      ]
    - [
        "we need to support fahrenheit in the sous vide app for the american launch",
        "we need to support fahrenheit in the sous vide app as a per user preference",
      ]
  unrelated: ["add a metric for cache hits to the app dashboard"]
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
radius.bare_number:
  when: (within|radius (of|to|is|at)|(further|farther|closer|more|less) than|beyond|up to|range of) \d+(?= ;|$| (of|from|away|around|and|so|in|on|for|the|its|we|by|with)\b) + radius|distance|nearby|away|near|geofenc*|deliver*|drivers?|stores?|branch*|locations?|depot|postcode|gps|map|haversine|lat|latitude|coordinates
  unless: (border|corner|blur) radius
  speaks: kms?|kilomet*|miles?|mi|met(er|re)s?|feet|ft|yards?|\d+ ?(km|m|mi|ft)|minutes?|blocks|px|pixels|tiles
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the distance of {number} in kilometres, miles or metres?
  readings:
    Kilometres: The distance is in kilometres.
    Miles: The distance is in miles.
    Metres: The distance is in metres.
  pairs:
    - [
        "only offer delivery to addresses within 8 of the bakery, we already geocode them at checkout",
        "only offer delivery to addresses within 8 miles of the bakery, we already geocode them at checkout",
      ]
    - [
        "Staff may clock in only inside a radius of 100 around the job site, going by the phone's GPS.",
        "Staff may clock in only inside a radius of 100 metres around the job site, going by the phone's GPS.",
      ]
    - [
        "hide tutors who are more than 20 away from the student in the search results",
        "hide tutors who are more than 20km away from the student in the search results",
      ]
  unrelated: ["set the border radius to 8 on the store cards"]
