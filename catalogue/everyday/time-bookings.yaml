# Bookings, availability and waiting lists.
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
