# Recurring schedules, reminders and bookings.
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
booking.checkout_day:
  when: (block*|grey*|gray*|disabl*|mark*|prevent*|stop*|check*|show*) (\w+ ){0,3}(booked|unavailable|reserved|taken|availab*|double book*|overlapping) + rooms?|cabins?|cottages?|rentals?|hire|apartments?|villas?|stays?|campsite|pitch(es)?|hotel|guest ?house|kennels?|vans?|check ?out + dates?|days?|calendar|nights?
  unless: meeting rooms?|slots?
  speaks: same day|(check ?out|departure|return|last|end|turnover|changeover) (day|date) (\w+ ){0,2}(free|open|available|blocked|bookable|too|included|counts|taken)|day before|back to back|inclusiv*|exclusiv*|buffer|(can|may) (arrive|check in|start)|nights only|turnaround
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Can a new {booking|stay|rental|reservation} start on the day that another one ends?
  readings:
    No, that day is taken: A booking blocks every day from its first to its last.
    Yes, same-day changeover: The day a booking ends is free for the next one to start.
  pairs:
    - [
        "disable the reserved dates in the picker for each holiday apartment, reservations have a from and a to",
        "disable the reserved dates in the picker for each holiday apartment, new guests can arrive when others leave",
      ]
    - [
        "Prevent double booking of the camera rentals. Customers choose a pickup date and a return date.",
        "Prevent double booking of the camera rentals. The return date is blocked as well, for cleaning.",
      ]
    - [
        "check availability for a kennel over a range of days before we take the deposit",
        "check availability for a kennel over a range of days, back to back stays are fine",
      ]
  unrelated: ["show booked dates in a softer grey on the cabin calendar legend"]
booking.hold:
  when: (pick*|choos*|select*|book*|reserv*|grab*) (\w+ ){0,3}(seats?|slots?|tables?|spots?|tickets?|courts?|times?|pitch|rooms?) + pay|pays|paying|payment|checkout
  speaks: holds?|held|lock*|reserved? (it |them )?for|\d+ min*|first to pay|(only|not) (\w+ ){0,3}(once|until|after|when) (\w+ ){0,2}(paid|pay*)|timer|countdown|releas*|whoever pays
  type: ordering_atomicity
  wrong: 0.55
  cost: medium
  ask: Is the {place|seat|slot|table|ticket|court|room} held while someone pays, or does it go to whoever pays first?
  readings:
    Whoever pays first: Nothing is reserved until the payment succeeds.
    Held for a few minutes: The choice is held for a few minutes and released if it is not paid for.
  pairs:
    - [
        "players choose a court and time and then pay through stripe checkout, evenings go really fast",
        "players choose a court and time and then pay through stripe checkout, lock it for 5 minutes meanwhile",
      ]
    - [
        "Let passengers select their seats on the coach before the payment step. The layout comes from the API.",
        "Let passengers select their seats on the coach before the payment step. Whoever pays first gets them.",
      ]
    - [
        "add a step where shoppers pick a delivery slot ahead of checkout, there's 12 vans per evening",
        "add a step where shoppers pick a delivery slot ahead of checkout, release it if they don't finish",
      ]
  unrelated: ["make the select seats heading match the payment step heading"]
waitlist.promotion:
  when: wait ?list*|waiting list|standby list + opens? up|frees? up|cancel*|drops? out|becomes? (free|available)|spots?|places?|seats?|slots?|full
  speaks: automatic*|auto|first (come|to|in)|earliest|longest|in order|fifo|claim*|offer*|accept*|(notify|email|text|tell) (everyone|all)|manual*|staff (pick|choos)*|priority
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: How does a freed {place|spot|seat|slot|table} go to someone on the waiting list?
  readings:
    First in line is booked: The person who has waited longest is booked automatically.
    First in line is asked: The person who has waited longest gets a limited time to accept.
    First to claim it: Everyone waiting is told, and the first to respond gets it.
  pairs:
    - [
        "add a waitlist to workshops that are full, we usually get a few cancellations the week before",
        "add a waitlist to workshops that are full, on a cancellation book whoever has waited longest",
      ]
    - [
        "When a dental appointment is cancelled, fill the slot from the waiting list. We have Twilio set up.",
        "When a dental appointment is cancelled, text everyone on the waiting list and let the quickest claim it.",
      ]
    - [
        "if a daycare place frees up it should go to the waitlist, the table is there but nothing reads it",
        "if a daycare place frees up, offer it to the top of the waitlist for 48 hours, then the next",
      ]
  unrelated: ["make the join waitlist button full width on phones"]
booking.last_slot:
  when: slots?|appointments?|bookable|reservations?|bookings? + (from|between|open|hours|available) (are )?\d+( \d\d)? ?(am)? (to|and|until|till) \d+(am|pm)?|(opening|business|working|office) hours|closing time + generat*|offer*|show*|list*|creat*|allow*|build|only|let
  speaks: last (slot|one|appointment|booking|seating|start)|(finish*|end*|done|over) (by|before|at) (clos*|\d+\w?\w?)|(run|go|spill)* (past|over)|start* (at|by|before) clos*|must fit|fits?|latest start|inclusiv*
  type: indices_ranges
  wrong: 0.35
  cost: medium
  ask: Must the last {slot|appointment|booking|reservation} finish by the closing time, or only start by then?
  readings:
    Finish by then: A slot is offered only if it ends by the closing time.
    Start by then: A slot may start at any time up to the closing time.
  pairs:
    - [
        "generate 45 minute slots from 9 to 5 for each stylist and show them on the booking page",
        "generate 45 minute slots from 9 to 5 for each stylist, every one has to end by 5",
      ]
    - [
        "Allow table reservations between 17:00 and 22:00, in steps of a quarter of an hour.",
        "Allow table reservations between 17:00 and 22:00, where 22:00 is the last seating.",
      ]
    - [
        "only offer appointments within the clinic's opening hours, treatments take from 20 to 90 minutes",
        "only offer appointments within the clinic's opening hours, it's ok if a treatment runs past closing",
      ]
  unrelated: ["show the opening hours above the bookings widget"]
booking.conflict_resource:
  when: double book*|(prevent*|no|stop*|block*|avoid*|detect*|reject*|warn*) (\w+ ){0,2}(overlapping|clashing|conflicting|clashes|conflicts) + appointments?|lessons?|class(es)?|timetable|sessions?|interviews?|treatments?|exams?|surger*
  speaks: (same|per|each|one) (room|doctor|teacher|instructor|stylist|therapist|vet|staff member|patient|client|student|customer|chair|resource|interviewer|candidate|car)|both|either|any of|across
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: When do two {bookings|appointments|lessons|classes|sessions|interviews} at the same time clash?
  readings:
    Same member of staff: Two bookings clash when they need the same member of staff.
    Same staff or room: Two bookings clash when they share a member of staff or a room.
    Anyone or anything shared: Two bookings clash when they share staff, a room or a customer.
  pairs:
    - [
        "stop double booking in the physio appointments form, we have four therapists and three treatment rooms",
        "stop double booking in the physio appointments form, a clash is the same therapist or the same room",
      ]
    - [
        "Detect clashes when the office adds lessons to the school timetable, and show them in red.",
        "Detect clashes when lessons are added to the timetable, checking only that one teacher is never in two.",
      ]
    - [
        "reject overlapping driving lessons in the api, each has instructor_id, car_id and student_id",
        "reject overlapping driving lessons in the api when they share any of instructor_id, car_id or student_id",
      ]
  unrelated: ["soften the wording of the double booking error on the appointments page"]
booking.capacity_unit:
  when: (capacity|max|maximum|limit*|cap|room for|full at) (\w+ ){0,4}\d+ + tours?|events?|workshops?|sittings?|slots?|rsvps?|sessions?|tastings?|dinners?|open day + bookings?|reservations?|rsvps?|registrations?|sign ?ups?|party|groups?|famil*|plus ones?
  speaks: \d+ (people|persons|guests|heads|seats|attendees|bookings|reservations|parties|groups|tables|families|covers)|head ?count|(count*|includ*) (\w+ ){0,2}(guests?|plus ones?|person|people|party|children)|party size|per (booking|person)|regardless of
  type: units
  wrong: 0.4
  cost: medium
  ask: Does the capacity of {number} count people or {bookings|reservations|registrations|RSVPs}?
  readings:
    People: Every person in every booking takes up one place.
    Bookings: Each booking takes up one place, whatever its size.
  pairs:
    - [
        "cap each cellar tour at 12, the booking form is live and mostly gets couples and families",
        "cap each cellar tour at 12 people, adding up the party size on every booking",
      ]
    - [
        "Close RSVPs for the summer event when we reach the limit of 80. The form allows plus ones.",
        "Close RSVPs for the summer event at the limit of 80, counting plus ones as well.",
      ]
    - [
        "max 6 per time slot for the santa visit reservations, show sold out after that",
        "max 6 per time slot for the santa visit, that's 6 families however big they are",
      ]
  unrelated: ["limit the event title to 2 lines in the bookings list"]
availability.existing_bookings:
  when: (block* (off|out)|chang*|edit*|updat*|set|mark*|add|clos*) (\w+ ){0,3}(availability|unavailable|time off|days? off|working hours|opening hours|closures?|blackout|vacation)|block* (off|out) (\w+ )?(days?|dates?|time) + appointments?|bookings?|reservations?|booked|clients?|patients?
  speaks: existing|already (booked|there|made)|cancel*|keep*|stay*|refus*|warn*|conflicts?|reschedul*|reassign*|new bookings|flag*|(cant|cannot) if
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What happens to {bookings|appointments|reservations} that were already made for a time that becomes unavailable?
  readings:
    They stay: Existing bookings stay, and only new ones are prevented.
    They are cancelled: Existing bookings are cancelled, and the customers are told.
    The change is refused: The change is refused until those bookings are moved.
  pairs:
    - [
        "let barbers block off days in their calendar so that clients can't pick them, simple date range",
        "let barbers block off days in their calendar, and cancel any appointments in there with a text to the clients",
      ]
    - [
        "Doctors should be able to change their working hours in the portal. Patients book weeks ahead.",
        "Doctors should be able to change their working hours. Patients who are already booked keep their times.",
      ]
    - [
        "add blackout dates to the kayak bookings admin for storms and private hire, rails and hotwire",
        "add blackout dates to the kayak bookings admin, refuse to save while anyone's on the list for those dates",
      ]
  unrelated: ["change the availability tab icon in the bookings app"]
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
reschedule.price:
  when: reschedul*|rebook*|(chang*|mov*|amend*|modif*) (\w+ ){0,2}(dates?|booking|reservation|stay|flight|ticket) + peak|season*|weekend (rates?|prices?)|rates?|prices?|fares?|paid|prepaid + let|allow*|can|able|add|support|option
  speaks: difference|repric*|recalculat*|(original|same|old|new|current) (price|rate|fare)|keep* (\w+ )?(price|rate|fare)|no (extra )?(charge|cost)|free of charge|top up|honou?r*|refund*
  type: behavior
  wrong: 0.5
  cost: medium
  ask: When a {booking|reservation|stay|ticket|lesson} moves to a time with a different price, what does the customer pay?
  readings:
    The original price: The price stays as it was booked.
    The new price: The customer pays or gets back the difference.
    Only an increase: The customer pays for a higher price and gets nothing back for a lower one.
  pairs:
    - [
        "let guests change the dates of their stay online, our rates vary a lot by season",
        "let guests change the dates of their stay online, charge or refund the difference in rates",
      ]
    - [
        "Add a reschedule option for prepaid studio sessions. Evenings cost more than the daytime ones.",
        "Add a reschedule option for prepaid studio sessions. They keep the original price whichever time they pick.",
      ]
    - [
        "passengers should be able to rebook onto another sailing from the app, fares are dynamic",
        "passengers should be able to rebook onto another sailing, they top up for dearer fares and get nothing back",
      ]
  unrelated: ["add a paid badge next to the reschedule link"]
series.taken_date:
  when: (recurring|repeating|standing|weekly) (\w+ )?(bookings?|reservations?|appointments?|lessons?)|book* .. (every week|weekly|a series|a block|whole term) + book*|reserv*
  speaks: skip*|all or nothing|(whole|entire) (series|thing|block)|reject*|refus*|fail*|conflict*|clash*|taken|the rest|alternativ*|free (ones|weeks|dates)
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: If one date in a series of {bookings|reservations|appointments|lessons} is already taken, should the others still be booked?
  readings:
    No, refuse the series: The series is booked only when every date is free.
    Yes, skip that date: The free dates are booked, and the user is told which were not.
  pairs:
    - [
        "let teams make a recurring booking for a meeting room, weekly for up to three months",
        "let teams make a recurring booking for a meeting room, skipping any week that's already taken",
      ]
    - [
        "Clubs want to reserve the sports hall as a standing reservation for the season in one go.",
        "Clubs want to reserve the sports hall as a standing reservation. If any date clashes, reject the whole thing.",
      ]
    - [
        "parents should be able to book piano every week for ten weeks from one form",
        "parents should be able to book piano every week for ten weeks, just take the free ones and list the others",
      ]
  unrelated: ["show a small loop icon beside recurring bookings in the booking list"]
