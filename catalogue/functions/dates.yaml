# Dates, times and durations.
days_between.end:
  when: days between|(count|number of|num|how many) days|date diff*|length of (a |the )?(stay|trip)|(trip|rental|stay|leave) (length|days|duration)
  unless: month|year|business|working
  speaks: $ends|nights|same day|plus one|minus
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
date_range.end:
  when: date range|dates (between|from|in range)|(list|all|each|every) (of )?(the )?(dates|days?) (between|from)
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
date.day_first:
  when: pars* (a |the )?dates?|date from (str*|text)|to iso|(valid|normali*) date
  speaks: iso (date|8601|format|string)|from iso|yyyy|dd|mm|(day|month|year) first|us|american|european|uk|british|format|fmt|\d{4} \d\d \d\d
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
duration.parse_unit:
  when: pars* (a |the )?(duration|interval|timespan|time span)
  speaks: (to|in|into|as|returns?|returning|of|total) (a )?$seconds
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
clock.two_parts:
  when: (time|clock|timestamp|hms) to seconds|^to seconds
  speaks: hh|mm|ss|hours?|minutes?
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
time.partial_unit:
  when: (seconds|minutes|ms) to (minutes|hours|days)|reading time|billable (hours|minutes)
  speaks: $rounding|fraction*|float|and (minutes|seconds)|string|format*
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
timestamp.unit:
  when: timestamps?|epoch|unix time + to|from|convert*|format*
  unless: iso (timestamp|string)|train*|sort*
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
time.zone:
  when: is today|start of (the )?day|(group*|bucket*) .. by day|end of (the )?day|same day
  speaks: utc|local|time ?zones?|tz|naive
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: Which time zone decides where a day starts?
  readings:
    Local time: A day starts at midnight in local time.
    UTC: A day starts at midnight UTC.
  said: [local time, utc]
  sample: add is_today(moment)
  clear: in UTC
week.start:
  when: (start|beginning|end|first day) of (the )?week|week (start|number|of)|by week|this week
  unless: (?<!first |last )day of (the )?week
  speaks: mondays?|sundays?|iso|saturday
  type: string_localization
  wrong: 0.45
  cost: high
  ask: On which day does a week start?
  readings:
    Monday: A week starts on Monday.
    Sunday: A week starts on Sunday.
  said: [start* on monday|iso, start* on sunday]
  sample: add start_of_week(day)
  clear: weeks start on Monday
weekday.form:
  when: (?<!first |last )day of (the )?week|^(get )?weekday(?= ;)
  speaks: names?|mondays?|sundays?|iso ?weekday|index|number|int*
  type: output_format
  wrong: 0.4
  cost: high
  ask: How should {name} give the day of the week?
  readings:
    Its name: It returns the English name of the day, such as "Monday".
    Number, Monday is 0: It returns a number, with Monday as 0 and Sunday as 6.
    Number, Sunday is 0: It returns a number, with Sunday as 0 and Saturday as 6.
  sample: add day_of_week(date)
  clear: its name
month.overflow:
  when: add* (\w+ )?months?|next (month|billing date)|months? later
  unless: name|column|picker|filter
  speaks: clamp*|last day|end of|overflow*|roll*|31|31st|shorter
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What is one month after January 31?
  readings:
    Last day of February: When the day does not exist in the new month, it uses that month's last day.
    Early March: When the day does not exist in the new month, the extra days roll over into the next month.
  sample: add add_months(date, n)
  clear: clamp to the last day
month.base:
  when: month name|name of (the |a )?month
  speaks: $base|1 (to )?12|0 (to )?11|january
  type: indices_ranges
  wrong: 0.35
  cost: medium
  ask: Is month 1 January or February?
  readings:
    January: Months count from 1, so 1 is January.
    February: Months count from 0, so 0 is January.
  said: [$onebased|1 (to )?12, $zerobased|0 (to )?11]
  words: number
  examples: [{ args: { month|n|number|m|index: 1 }, gives: [January, February] }]
  sample: add month_name(month)
  clear: 1 to 12
age.leap_day:
  when: ^((calc*|compute|get) )?age + birth*|dob|born
  speaks: leap|feb*|29
  type: edge_cases
  wrong: 0.55
  cost: low
  ask: In other years, when does someone born on February 29 get older?
  readings:
    On March 1: Age is in completed years, and a February 29 birthday falls on March 1 in other years.
    On February 28: Age is in completed years, and a February 29 birthday falls on February 28 in other years.
  sample: add calculate_age(birthdate)
  clear: leap birthdays count on March 1
expiry.boundary:
  when: is (expired|overdue|late)|has expired
  speaks: $ends|on the|same day|equal|exact*|after|before|at or
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Is something already past due exactly at its deadline?
  readings:
    No, only after it: It is still valid exactly at the deadline, and expires after it.
    Yes, from then on: It has expired from the deadline on, including the deadline itself.
  sample: add is_expired(expires_on, today)
  clear: valid through that day
time.midnight:
  when: (hours|minutes) (worked|between)|shift (length|hours|duration)|(quiet|opening|business) hours|time diff*
  unless: datetimes?|timestamps?|dates?
  speaks: midnight|overnight|next day|wrap*|same day|negative
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: What does it mean when the end time is earlier than the start, as in 22:00 to 06:00?
  readings:
    It runs past midnight: An end time earlier than the start time is on the next day.
    It is an error: It raises an error when the end time is earlier than the start time.
  sample: add hours_worked(start, end)
  clear: shifts can run overnight
quarter.year:
  when: quarter|q1|q2|q3|q4 + date|month|report|total|revenue|year
  speaks: calendar|fiscal|jan*|apr*
  type: terminology
  wrong: 0.65
  cost: low
  ask: Are the quarters those of the calendar year?
  readings:
    Calendar year: Quarters follow the calendar year, so January to March is quarter 1.
    Fiscal year from April: The year starts in April, so April to June is quarter 1.
  sample: add get_quarter(date)
  clear: calendar quarters
next_weekday.same_day:
  when: next (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekday|birthday)|days until (the )?(next )?birthday
  speaks: $ends|today is|same day|already|itself|after
  type: edge_cases
  wrong: 0.65
  cost: medium
  ask: What should {name} do when the given date is already that day?
  readings:
    Go to the following: When the date is already that day, it goes on to the following one.
    Stay on it: When the date is already that day, that date is the one.
  sample: add next_monday(day)
  clear: strictly after
clock.format:
  when: format (a |the )?(time|clock) + hours?|h
  speaks: 12|24|am|pm|hh|like|e g
  type: output_format
  wrong: 0.4
  cost: high
  ask: Should {name} use the 24-hour or the 12-hour clock?
  readings:
    24-hour: It writes HH:MM on the 24-hour clock.
    12-hour: It writes H:MM, a space and AM or PM.
  examples: [{ args: { hours?|h: 13, minutes?|m: 5 }, gives: ["13:05", "1:05 PM"] }]
  sample: add format_time(hour, minute)
  clear: 24-hour clock
weekday.base:
  when: day of (the )?week|weekday + number|index|int|integer
  unless: is|$count (of )?(weekdays|days)
  speaks: mondays?|sundays?|iso ?weekday|$base
  type: indices_ranges
  wrong: 0.7
  cost: high
  ask: How does {name} number the days of the week?
  readings:
    Monday is 0: Monday is 0 and Sunday is 6.
    Monday is 1: Monday is 1 and Sunday is 7.
    Sunday is 0: Sunday is 0 and Saturday is 6.
  sample: add weekday_number(day)
  clear: Monday is 1
