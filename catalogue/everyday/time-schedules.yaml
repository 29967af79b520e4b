# Recurring schedules and reminders.
schedule.whose_clock:
  when: at (\d+( \d\d)? ?(am|pm)|\d+ (00|30)|midnight|noon|\d+ (every|each|in the) (morning|evening|day|night))|(every|each) (morning|evening|night) at \d+ + send*|sent|emails?|push|notif*|remind*|digest|newsletter|post*|publish*|opens?|clos*|unlock*|go live|goes live|texts? + users?|customers?|subscribers?|team|members?|everyone|people|patients?|students?|players?|readers?|staff
  speaks: utc|gmt|local|time ?zones?|tz|(their|our|server|office|store|uk|us) (own )?time|eastern|pacific|central|[ecmp][sd]t|cet|cest|ist|(europe|america|asia|australia) \w+|(london|berlin|paris|york|tokyo|sydney|toronto) time
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: Is that time of day in each {user|customer|subscriber|member|patient|student}'s own time zone, or in one zone for everyone?
  readings:
    Our zone for everyone: It happens at one moment, by the local clock of the business.
    Each person's own zone: It happens at that time on each person's local clock.
    UTC for everyone: It happens at one moment, by UTC.
  pairs:
    - [
        "send users their daily word at 8am as a push, we've got learners on four continents now",
        "send users their daily word at 8am local time as a push, the zone is on their profile",
      ]
    - [
        "The weekly digest should be emailed to subscribers on Mondays at 07:00. We use Postmark.",
        "The weekly digest should be emailed to subscribers on Mondays at 07:00 Europe/Berlin, all at once.",
      ]
    - [
        "unlock the next lesson for students at midnight, the content is already scheduled by date",
        "unlock the next lesson for students at midnight utc, the content is already scheduled by date",
      ]
  unrelated: ["users got the email at 3am with a broken logo, fix the image url"]
recurring.daylight_saving:
  when: recurring|repeating|repeats?|weekly|standing + meetings?|events?|lessons?|class(es)?|appointments?|calls?|sessions?|standups? + utc|time ?zones|countries|abroad|overseas|international|offices|another country
  speaks: dst|daylight|summer time|clocks? (change|go)*|wall clock|same local|(organi[sz]er|host|teacher|tutor|creator|student)s? (local )?(time|zone|timezone|clock)|fixed (in )?utc|iana|anchor*|pinned
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: When the clocks change, whose local time should a repeating {event|meeting|lesson|class|appointment|call} keep?
  readings:
    The organizer's: The series keeps its time on the organizer's clock and may shift for others.
    The attendee's: The series keeps its time on the attendee's clock and may shift for the organizer.
    Nobody's, fixed in UTC: The series keeps its UTC time and shifts on local clocks.
  pairs:
    - [
        "add weekly recurring lessons to the tutoring site, teachers and students are usually in different countries",
        "add weekly recurring lessons to the tutoring site, across countries they stay put on the teacher's clock",
      ]
    - [
        "Generate the next six months of each repeating meeting. All our times are stored in UTC.",
        "Generate the next six months of each repeating meeting, fixed in UTC whatever daylight saving does.",
      ]
    - [
        "let clients book a standing call with their coach, a lot of the coaches live overseas",
        "let clients book a standing call with an overseas coach, the client should always see the same local hour",
      ]
  unrelated: ["add a repeat icon to recurring events in the international calendar"]
schedule.biweekly:
  when: bi ?(weekly|monthly)
  speaks: every (other|second|two|2|14)|twice|fortnight*|(two|2) times|14 days|1st and|15th|(26|24) (pay|times|periods)|alternat*|(mon|tues|wednes|thurs)days? and
  type: terminology
  wrong: 0.35
  cost: medium
  ask: Should the {schedule|delivery|payment|visit|report|meeting} repeat once every two weeks or months, or twice in each?
  readings:
    Once every two: It happens once every two weeks or months.
    Twice in each: It happens twice in each week or month.
  pairs:
    - [
        "add a bimonthly option to the coffee subscription frequency dropdown and make the scheduler honour it",
        "add a bimonthly option to the coffee subscription, one bag every two months, and make the scheduler honour it",
      ]
    - [
        "Cleaning visits can be weekly or biweekly. Generate the upcoming visits for each contract.",
        "Cleaning visits can be weekly or biweekly, meaning every other week. Generate the upcoming visits.",
      ]
    - [
        "the stock report should go to the buyers bi-weekly from now on, it's a laravel scheduled command",
        "the stock report should go to the buyers bi-weekly from now on, so mondays and thursdays",
      ]
  unrelated: ["write up an agenda template for our biweekly retro"]
recurring.edit_reach:
  when: (edit*|chang*|delet*|cancel*|mov*|reschedul*|updat*|drag*|remov*) (\w+ ){0,3}(recurring|repeating|repeated|series|standing)|(recurring|repeating) \w+ .. (edit*|delet*|moved|changed|cancel*) + events?|meetings?|tasks?|appointments?|class(es)?|shifts?|bookings?|expenses?|transactions?|reminders?|lessons?
  speaks: occurrences?|instances?|(whole|entire) series|(only|just) (that|this|the) (one|day|date|week)|following|future|all of them|every one|ask*|prompt*|past ones|from then on
  type: scope
  wrong: 0.5
  cost: medium
  ask: Does a change to a repeating {event|meeting|task|appointment|class|shift|expense} affect one occurrence or the rest of the series?
  readings:
    The whole series: A change applies to every occurrence.
    That one and later: A change applies to that occurrence and later ones, and past ones stay.
    Ask each time: The user chooses between that occurrence and the series.
  pairs:
    - [
        "let people edit a recurring expense in the budget app, for when the rent goes up and such",
        "let people edit a recurring expense in the budget app, it changes future ones and leaves history alone",
      ]
    - [
        "Instructors need to be able to cancel a repeating class from the timetable view on the tablet.",
        "Instructors need to be able to cancel a repeating class. Prompt for just that date or all of it.",
      ]
    - [
        "support dragging recurring shifts to a new time in the rota, we're on fullcalendar 6",
        "support dragging recurring shifts to a new time in the rota, it moves the entire series",
      ]
  unrelated: ["change the recurring events icon to the lucide one"]
recurring.next_due:
  when: recurring|repeat*|every (\d+|two|three|six) (days|weeks|months) + tasks?|chores?|todos?|maintenance|inspections?|servic(e|ing)|watering|check ?ups?|reviews? + next|complet*|done|tick*|check* off|due
  speaks: (from|after|off|based on) (\w+ ){0,3}(complet*|done|due date|finish*|last (did|service|visit)|original)|fixed (schedule|dates?|cadence)|regardless|even (if|when)|drift*|stays? on
  type: behavior
  wrong: 0.45
  cost: medium
  ask: When a repeating {task|chore|inspection|service|review} is done late, is the next one counted from its due date or from when it was done?
  readings:
    From the due date: The series keeps its fixed dates, however late one is done.
    From when it was done: The next one is due one interval after the last was completed.
  pairs:
    - [
        "when a recurring chore is ticked off, create the next one. they have an interval in days",
        "when a recurring chore is ticked off, create the next one, interval days after it was completed",
      ]
    - [
        "Each forklift needs an inspection every 6 months. Show the next due date on its asset page.",
        "Each forklift needs an inspection every 6 months on a fixed schedule. Show the next due date.",
      ]
    - [
        "add repeating todos to my notes app, finishing one should spawn the next, swiftdata model",
        "add repeating todos to my notes app, the next is counted from the previous due date",
      ]
  unrelated: ["the done checkbox on recurring tasks is too small to tap"]
schedule.closed_day:
  when: (on|for|by) the (\d+(st|nd|rd|th)|first|last day) (of )?(each |every |the )?month|(every|each) month on the|monthly on the + pay*|salar*|debit*|transfers?|deliver*|collect*|due|settle*|remit*|pick ?ups?
  speaks: weekends?|holidays?|(business|working|banking) day|weekday|friday before|monday after|roll* (back|forward)|regardless|whatever day|even (if|on|when)
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: When that date falls on a weekend or holiday, should the {payment|payout|delivery|transfer|debit|collection} move?
  readings:
    No, keep the date: It stays on that date, whatever day it is.
    Move it earlier: It moves to the last working day before that date.
    Move it later: It moves to the first working day after that date.
  pairs:
    - [
        "salaries go out on the 25th of each month, generate the year's pay dates for the staff portal",
        "salaries go out on the 25th of each month or the working day before, generate the year's pay dates",
      ]
    - [
        "Schedule the veg box delivery for the first of every month and create the orders ahead of time.",
        "Schedule the veg box delivery for the first of every month, weekends too, and create the orders ahead.",
      ]
    - [
        "loan installments are due monthly on the 10th, build the repayment schedule from the start date",
        "loan installments are due monthly on the 10th, rolled forward when the bank is shut, build the schedule",
      ]
  unrelated: ["update the faq to say payouts are sent on the 15th of each month"]
schedule.month_or_days:
  when: (every|each) (4|four) weeks|every 30 days|every 28 days|30 day (cycle|period) + monthly|a month|per month|each month|every month
  speaks: calendar months?|same (day|date)|13 (times|payments|charges)|thirteen|(12|twelve) (times|payments|charges)|drift*|exactly|not (monthly|every|calendar)|just (the|a) (label|name)
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: Monthly and a fixed number of days drift apart, so which one should the {schedule|billing|delivery|reminder} follow?
  readings:
    The calendar month: It recurs on the same date of each month, twelve times a year.
    The fixed interval: It recurs after the stated number of days, so its date drifts.
  pairs:
    - [
        "the monthly razor refill should ship every 4 weeks, set that up in the subscriptions worker",
        "the monthly razor refill should ship every 4 weeks, so 13 times a year, set that up in the worker",
      ]
    - [
        "Bill parking permit holders once a month, every 30 days, starting from the day they apply.",
        "Bill parking permit holders once a month on the same date, not every 30 days, from when they apply.",
      ]
    - [
        "send the monthly meter reading reminder every 28 days to anyone without a smart meter",
        "send the monthly meter reading reminder exactly every 28 days, monthly is just the name of the template",
      ]
  unrelated: ["is every 30 days the same as monthly in an rrule?"]
reminder.short_notice:
  when: remind* + (\d+|a|an|one|two|three) (hours?|days?|weeks?|h) (before|ahead|prior|in advance)|\d+h before|day before + appointments?|bookings?|reservations?|events?|lessons?|class(es)?|visits?|meetings?|due|interviews?
  speaks: skip*|last minute|short notice|(less|fewer|sooner) than|within|inside|immediate*|right away|straight away|already (passed|past)|too late|same day|booked (after|later)
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: If the {booking|appointment|reservation|lesson|meeting|visit} is made after its reminder was due, should a reminder still go out?
  readings:
    No, skip it: No reminder is sent when its time has already passed.
    Yes, at once: A reminder whose time has already passed is sent at once.
  pairs:
    - [
        "text patients a reminder 24 hours before their appointment, the sms client is in lib/notify",
        "text patients a reminder 24 hours before their appointment, skip it if they booked later than that",
      ]
    - [
        "Email a reminder with the door code two days before each reservation at the guest house.",
        "Email a reminder with the door code two days before each reservation, or right away for last minute ones.",
      ]
    - [
        "remind candidates the day before their interview, we have bullmq for delayed jobs already",
        "remind candidates the day before their interview, same day ones get nothing besides the invite",
      ]
  unrelated: ["fix the typo in the day before reminder email for appointments"]
quiet_hours.held_messages:
  when: quiet (hours|time|period)|do not disturb|dnd|(dont|never|no|not|stop) (\w+ ){0,3}(notifications?|texts?|sms|push\w{0,2}|messages?|alerts?) (\w+ ){0,2}(at night|overnight|between \d+\w{0,2}|after \d+\w{0,2}|on weekends|outside) + notif*|texts?|sms|push*|messages?|alerts?|remind*
  speaks: queue*|held|hold*|defer*|delay*|drop*|discard*|skip*|morning|afterwards?|when (it|they) ends?|digest|summary|silent*|later|lost
  type: behavior
  wrong: 0.5
  cost: medium
  ask: What happens to {notifications|messages|texts|alerts|reminders} that come up during the quiet time?
  readings:
    They are dropped: Notifications that arise in the quiet time are never sent.
    They are sent afterwards: Notifications that arise in the quiet time are sent when it ends.
    One summary afterwards: One summary of them is sent when the quiet time ends.
  pairs:
    - [
        "add quiet hours to the notification settings, two time pickers, default 22:00 to 07:00",
        "add quiet hours to the notification settings, anything in that window is held and sent when it ends",
      ]
    - [
        "Don't send texts after 9pm to customers. We had complaints about delivery updates waking people up.",
        "Don't send texts after 9pm to customers. Just drop them, since the email goes out anyway.",
      ]
    - [
        "the slack bot needs a do not disturb mode for its alerts, toggled with a slash command",
        "the slack bot needs a do not disturb mode for its alerts, post one digest when it's switched off",
      ]
  unrelated: ["use a moon icon for quiet hours in the notification settings"]
