# Dates and durations.
days_between.end:
  when: days between|(count|number of|num|how many) days|date diff*|length of (a |the )?(stay|trip)|(trip|rental|stay|leave) (length|days|duration)
  unless: month|year|business|working
  speaks: $ends|nights|same day|plus one|minus|(monday|friday) to \w+day $becomes \d
  type: indices_ranges
  wrong: 0.45
  cost: high
  ask: Does {name} count both the first and the last day?
  readings:
    No, the plain difference: It returns the end date minus the start date in days, so the same day gives 0.
    Yes, count both: It counts both the first and the last day, so the same day gives 1.
  said: [null, inclusive|(counting|including) both]
  words: two|dates|iso|strings|number|yyyy mm dd|how many|are|as|format
  examples:
    - {
        when: iso|yyyy mm dd,
        args: { start( date)?|$first|date ?1: "2024-03-01", end( date)?|$second|date ?2: "2024-03-03" },
        gives: [2, 3],
      }
  sample: add days_between(start, end) for ISO dates
  clear: inclusive
  pairs:
    - [
        "write days_between(start, end) for the leave form, both are dates",
        "write days_between(start, end) for the leave form, counting both days",
      ]
    - [
        "Show the number of days of each rental on the invoice we email out.",
        "Show the number of days of each rental so Monday to Wednesday is 2.",
      ]
days_between.sign:
  when: (days|hours|minutes|months|weeks) (between|until)|date diff*
  speaks: negative|abs*|signed|order|before|earlier|past|positive
  type: edge_cases
  wrong: 0.35
  cost: medium
  ask: What should {name} return when the end is before the start?
  readings:
    A negative number: When the end is before the start, the result is negative.
    A positive number: The result is never negative, whichever date comes first.
    Raise an error: When the end is before the start, it raises an error.
  sample: add hours_between(start, end)
  clear: always positive
  pairs:
    - [
        "write hours_between(start, end) for the sla report, both are datetimes",
        "write hours_between(start, end) for the sla report, always positive",
      ]
    - [
        "Show the days until the deadline on each card of the board.",
        "Show the days until the deadline going negative once it's missed.",
      ]
date_range.end:
  when: date range|dates (between|from|in range)|(list|all|each|every) (of )?(the )?(dates|days?) (between|from)
  unless: picker
  speaks: $ends
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Does {name} include the end date?
  readings:
    Yes, include it: Both the start date and the end date are included.
    No, stop before it: The start date is included and the end date is not.
  said: [inclusive(?! start)|including both, end (date )?(is )?exclu*|excluding (the )?end]
  sample: add date_range(start, end)
  clear: inclusive
  pairs:
    - [
        "write date_range(start, end) as a generator, it is for the backfill",
        "write date_range(start, end) as a generator, end inclusive",
      ]
    - [
        "List the dates between check in and check out for the housekeeping sheet.",
        "List the dates between check in and check out excluding the day they leave.",
      ]
  unrelated: ["the date range picker needs a darker border"]
business_days.end:
  when: (business|working|work|week) ?days + between|count*|start end
  speaks: $ends
  type: indices_ranges
  wrong: 0.45
  cost: high
  ask: Does {name} count the end date?
  readings:
    Yes, both ends: It counts Monday to Friday, including both the start date and the end date.
    No, stop before it: It counts Monday to Friday, including the start date but not the end date.
  sample: add business_days_between(start, end)
  clear: both ends included
  pairs:
    - [
        "write business_days_between(start, end) for payroll, ignore holidays",
        "write business_days_between(start, end) for payroll, both ends included",
      ]
    - [
        "Count the working days a ticket was open for the support team's report.",
        "Count the working days a ticket was open excluding the day it closed.",
      ]
date.day_first:
  when: pars* (a |the )?dates?|date from (str*|text)|to iso|(valid|normali*) date
  speaks: iso (date|8601|format|string)|from iso|yyyy|dd|mm|(day|month|year) first|us|american|european|uk|british|format|fmt|\d{4} \d\d \d\d|\d+ \d+ \d+ $becomes (\d+\w{0,2} )?(march|april|january|february)
  type: string_localization
  wrong: 0.55
  cost: high
  ask: In what form do the dates reach {name}?
  readings:
    Year first, 2024-03-04: Dates are written as YYYY-MM-DD.
    Day first, 04/03/2024: Dates are written as DD/MM/YYYY, with the day first.
    Month first, 03/04/2024: Dates are written as MM/DD/YYYY, with the month first.
  sample: add parse_date(text)
  clear: DD/MM/YYYY
  pairs:
    - [
        "write parse_date(text) for the supplier sheet, it returns a date",
        "write parse_date(text) for the supplier sheet, they are DD/MM/YYYY",
      ]
    - [
        "Parse the dates in the uploaded statement so that we can chart spending.",
        "Parse the dates in the uploaded statement which are American, month first.",
      ]
date.format:
  when: $format (a |the )?dates?|date to str*
  speaks: iso|yyyy|dd|mm|like|e g|fmt|pattern|locale|\d+|us|european|date format
  type: output_format
  wrong: 0.55
  cost: high
  ask: How should {name} write the 4th of March 2024?
  readings:
    As 2024-03-04: It writes the date as YYYY-MM-DD.
    As March 4, 2024: It writes the month's name, the day, a comma and the year, as in "March 4, 2024".
    As 04/03/2024: It writes the date as DD/MM/YYYY.
  sample: add format_date(d)
  clear: as YYYY-MM-DD
  pairs:
    - [
        "write format_date(d) for the invoice header, d is a datetime",
        "write format_date(d) for the invoice header, as YYYY-MM-DD",
      ]
    - [
        "Display the date under each post, right now it is a raw timestamp.",
        "Display the date under each post, written like March 4, 2024.",
      ]
duration.format:
  when: $format (a |the )?(duration|seconds|time|elapsed)|seconds to (hms|time|str*|clock)|duration to str*
  unless: ago|date|timestamp|hours? minutes?(?= ;)|dt
  speaks: hh|mm|ss|like|e g|\d+ ?(h|m|s)|\d+ \d\d|colons?
  type: output_format
  wrong: 0.6
  cost: high
  ask: How should {name} write an hour, two minutes and five seconds?
  readings:
    As 1:02:05: It writes H:MM:SS, with two digits for minutes and seconds.
    As 01:02:05: It writes HH:MM:SS, with two digits for each part.
    As 1h 2m 5s: It writes hours, minutes and seconds with the letters h, m and s, separated by spaces.
  words: seconds|string|readable|human|number|duration|display
  examples: [{ args: { (total )?(seconds|secs): 3725 }, gives: ["1:02:05", "01:02:05", 1h 2m 5s] }]
  sample: add format_duration(seconds)
  clear: as HH:MM:SS
  pairs:
    - [
        "write format_duration(seconds) for the podcast player, input is an int",
        "write format_duration(seconds) for the podcast player, as HH:MM:SS",
      ]
    - [
        "Display the elapsed time of each build in the table on the status page.",
        "Display the elapsed time of each build in the style of 1h 2m 5s.",
      ]
duration.parse_unit:
  when: pars* (a |the )?(duration|interval|timespan|time span)
  speaks: (to|in|into|as|returns?|returning|of|total) (a )?$seconds|\d+(h|m|s)\w{0,4} $becomes \d+
  type: units
  wrong: 0.55
  cost: high
  ask: In what unit should {name} return the duration?
  readings:
    Seconds: It returns the duration as a number of seconds.
    Minutes: It returns the duration as a number of minutes.
    Milliseconds: It returns the duration as a number of milliseconds.
  said: [(to|in|into|as|of|total) seconds, (to|in|into|as|of|total) minutes, (to|in|into|as|of|total) (ms|milliseconds)]
  words: strings?|text|\d+(h|m|s)(\d+(m|s))?|such as
  examples: [{ when: duration, args: { $text|duration: 1h30m }, gives: [5400, 90, 5400000] }]
  sample: add parse_duration(text)
  clear: into seconds
  pairs:
    - [
        "write parse_duration(text) for the cli flag, people type 1h30m",
        "write parse_duration(text) for the cli flag, returning seconds",
      ]
    - [
        "Parse the interval from the config file so that the poller can use it.",
        "Parse the interval from the config file and turn it into milliseconds.",
      ]
clock.two_parts:
  when: (time|clock|timestamp|hms) to seconds|^to seconds
  speaks: hh|mm|ss|hours?|minutes?|\d+ \d\d $becomes \d+
  type: units
  wrong: 0.65
  cost: medium
  ask: Is "1:30" minutes and seconds, or hours and minutes?
  readings:
    Minutes and seconds: A time with two parts is minutes and seconds.
    Hours and minutes: A time with two parts is hours and minutes.
  words: convert*|string
  examples: [{ args: { $text|time|t: "1:30" }, gives: [90, 5400] }]
  sample: add time_to_seconds(text)
  clear: MM:SS
  pairs:
    - [
        "write time_to_seconds(text) for the race results, they look like 1:30",
        "write time_to_seconds(text) for the race results, they are MM:SS",
      ]
    - [
        "Convert each typed time to seconds so the entries can be added up.",
        "Convert each typed time to seconds where 1:30 becomes 5400.",
      ]
time.partial_unit:
  when: (seconds|minutes|ms) to (minutes|hours|days)|reading time|billable (hours|minutes)
  speaks: $rounding|fraction*|float|and (minutes|seconds)|string|format*|\d+ $becomes \d+
  type: numerical_precision
  wrong: 0.65
  cost: medium
  ask: What should {name} do with a part of a unit?
  readings:
    Keep the fraction: It keeps the fraction and does not round.
    Round down: It rounds down to a whole number.
    Round up: It rounds up to a whole number.
  words: convert*
  examples:
    - { when: seconds to minutes|minutes to hours, args: { seconds|minutes|secs|mins|n: 90 }, gives: [1.5, 1, 2] }
  sample: add minutes_to_hours(minutes)
  clear: round up
  pairs:
    - [
        "write minutes_to_hours(minutes) for the timesheet, input is an int",
        "write minutes_to_hours(minutes) for the timesheet, so 90 gives 1.5",
      ]
    - [
        "Show the reading time above each article, assume 200 words a minute.",
        "Show the reading time above each article, at 200 wpm and rounded up.",
      ]
timeout.unit:
  when: ttl|timeout|delay|sleep|expir* after|debounce|throttle + ttl|timeout|delay|sleep|wait|interval|duration
  speaks: in $seconds|(ttl|timeout|delay|sleep|wait|interval|duration|for|after) (\d+ ?)?$seconds|\d+ ?(s|ms|m|h|min)|timedelta
  type: units
  wrong: 0.6
  cost: medium
  ask: Is the time given to {name} in seconds or milliseconds?
  readings:
    Seconds: The time is given in seconds.
    Milliseconds: The time is given in milliseconds.
  said: [in seconds, in (ms|milliseconds)]
  sample: add set_ttl(key, ttl)
  clear: in seconds
  pairs:
    - [
        "write set_ttl(key, ttl) for the little cache, it is all in memory",
        "write set_ttl(key, ttl) for the little cache, ttl in seconds",
      ]
    - [
        "Let callers pass a timeout to the client, some endpoints are very slow.",
        "Let callers pass a timeout to the client, given in milliseconds as fetch does.",
      ]
timestamp.unit:
  when: timestamps?|epoch|unix time + to|from|convert*|format*
  unless: iso (timestamp|string)|train*|sort*|time ?zones?
  speaks: seconds|ms|millis*|secs
  type: units
  wrong: 0.55
  cost: medium
  ask: Is the timestamp in seconds or milliseconds?
  readings:
    Seconds: Timestamps are seconds since 1970.
    Milliseconds: Timestamps are milliseconds since 1970.
  said: [in seconds, in (ms|milliseconds)]
  sample: add timestamp_to_date(ts)
  clear: in seconds
  pairs:
    - [
        "write timestamp_to_date(ts) for the event log, ts is an integer",
        "write timestamp_to_date(ts) for the event log, ts is in seconds",
      ]
    - [
        "Convert the epoch column to readable dates before the export goes to finance.",
        "Convert the epoch column to readable dates bearing in mind it holds millis.",
      ]
