# Days, weeks, months and clocks.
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
  pairs:
    - [
        "write is_today(moment) for the streak counter, moment is a datetime",
        "write is_today(moment) for the streak counter, going by UTC",
      ]
    - [
        "Group the messages by day in the chat view with a little divider between.",
        "Group the messages by day in the chat view using the reader's local time.",
      ]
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
  pairs:
    - [
        "write start_of_week(day) for the planner, it returns a date",
        "write start_of_week(day) for the planner, weeks begin on Monday",
      ]
    - ["Total the hours by week for the chart on the team page.", "Total the hours by week running Sunday to Saturday."]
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
  pairs:
    - [
        "write day_of_week(date) for the shift planner, standard library only",
        "write day_of_week(date) for the shift planner, returning its name",
      ]
    - [
        "Add the day of the week to each sale so we can look for patterns.",
        "Add the day of the week to each sale as a number with Monday as 0.",
      ]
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
  pairs:
    - [
        "write add_months(date, n) for the renewals, no dateutil please",
        "write add_months(date, n) for the renewals, clamping to the last day",
      ]
    - [
        "Work out the next billing date from the day that the customer signed up.",
        "Work out the next billing date so Jan 31 goes to Feb 28.",
      ]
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
  pairs:
    - [
        "write month_name(month) for the calendar header, english is enough",
        "write month_name(month) for the calendar header, where 1 is January",
      ]
    - [
        "Show the name of the month from its number in the archive sidebar.",
        "Show the name of the month from its number which runs 0 to 11.",
      ]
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
  pairs:
    - [
        "calculate_age(birthdate) is needed for the signup check, in whole years",
        "calculate_age(birthdate) is needed for the signup check, leap birthdays fall on March 1",
      ]
    - [
        "Get age from the date of birth for the patient summary at the top.",
        "Get age from the date of birth treating Feb 29 as Feb 28.",
      ]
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
  pairs:
    - [
        "write is_expired(expires_on, today) for vouchers, both are dates",
        "write is_expired(expires_on, today) for vouchers, valid through that day",
      ]
    - [
        "Mark a library book when it is overdue so the desk can send reminders.",
        "Mark a library book when it is overdue starting the day after it's due.",
      ]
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
  pairs:
    - [
        "write hours_worked(start, end) for the bar staff, inputs are clock times",
        "write hours_worked(start, end) for the bar staff, shifts can run overnight",
      ]
    - [
        "Mute alerts during the quiet hours that each user sets in their profile.",
        "Mute alerts during the quiet hours which may cross midnight.",
      ]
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
  pairs:
    - [
        "write get_quarter(date) for the sales export, it returns 1 to 4",
        "write get_quarter(date) for the sales export, calendar quarters",
      ]
    - [
        "Total the revenue by quarter for the slide that goes to investors.",
        "Total the revenue by quarter using our fiscal year from April.",
      ]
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
  pairs:
    - [
        "write next_monday(day) for the sprint planner, it returns a date",
        "write next_monday(day) for the sprint planner, strictly after that day",
      ]
    - [
        "Show the days until the next birthday beside each friend in the list.",
        "Show the days until the next birthday and 0 if today is the day.",
      ]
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
  pairs:
    - [
        "write format_time(hour, minute) for the alarm list, both are ints",
        "write format_time(hour, minute) for the alarm list, on the 24 hour clock",
      ]
    - [
        "Format the time from the hour and minute for the bus departures board.",
        "Format the time from the hour and minute with am or pm after it.",
      ]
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
  pairs:
    - [
        "write weekday_number(day) for the rota export, it takes a date",
        "write weekday_number(day) for the rota export, with Monday as 1",
      ]
    - [
        "Store the day of the week as an integer on each recurring class.",
        "Store the day of the week as an integer with Sunday as zero.",
      ]
