# Reporting periods and time zones.
period.calendar_or_rolling:
  when: (last|past|previous|prior) (week|month|quarter|year)s? + totals?|reports?|sum|count*|numbers?|stats|sales|revenue|filter|chart|summary|digest|figures|export|top|spend* + (last|past|previous|prior) (weeks|months|quarters|years)|(for|from|over|in|of|during|show|covering) (the )?(last|past|previous|prior) (week|month|quarter|year)|(last|past) (week|month|quarter|year) (filter|option|preset|tab)
  speaks: calendar|rolling|trailing|\d+ days|(seven|thirty|ninety) days|mon(day)?|sun(day)?|1st|first (of|to|through)|(full|complete|completed|whole) (week|month|quarter|year)|to date|fiscal|up to (now|today)|iso
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Does the last {period|week|month|quarter|year} mean the previous one on the calendar, or the stretch of days up to today?
  readings:
    The previous calendar one: The period is the last complete one on the calendar.
    Rolling up to today: The period is counted back from today.
  pairs:
    - [
        "put last month's revenue at the top of the owner dashboard, big number, the orders are in supabase",
        "put last month's revenue at the top of the owner dashboard, the full calendar month before this one",
      ]
    - [
        "Send each coach a summary of workouts from the past week. It should go out on Thursdays.",
        "Send each coach a summary of workouts from the past week, meaning the seven days before sending.",
      ]
    - [
        "add a last quarter filter to the expenses list, it goes in the dropdown beside all time",
        "add a last quarter filter to the expenses list, rolling 90 days, in the dropdown beside all time",
      ]
  unrelated: ["the sales chart we added last week has the wrong font"]
period.includes_today:
  when: (last|past|previous|trailing|next) (\d+|seven|thirty|ninety|six|twelve) (days|weeks|months) + chart|graph|daily|per day|by day|by month|per month|monthly|average|sparkline|bars?|trend|heatmap|preset|report
  speaks: today*|yesterday|tomorrow|(current|this|partial|incomplete) (day|week|month)|(full|complete|completed|whole|finished) (days|weeks|months)|so far|up to now|to date
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Do those {days|weeks|months} include the current one, which is not over yet?
  readings:
    Yes, include it: The range includes the current, unfinished day or period.
    No, only complete ones: The range holds only complete days or periods.
  pairs:
    - [
        "add a bar chart of signups for the last 7 days to the admin home, recharts is installed",
        "add a bar chart of signups for the last 7 days to the admin home, ending yesterday",
      ]
    - [
        "Show average monthly spending over the past 6 months in the budget tab of the iOS app.",
        "Show average monthly spending over the past 6 months, using only complete months, in the budget tab.",
      ]
    - [
        "sparkline of steps for the last 30 days on the profile card, data comes from healthkit",
        "sparkline of steps for the last 30 days on the profile card, with today as the final point",
      ]
  unrelated: ["who touched the chart component in the last 30 days?"]
week.numbering:
  when: week (numbers?|numbering|no|of (the )?year)|(calendar|numbered) weeks?|by week num|(label|tag|name)* .. week \d+
  speaks: iso*|8601|monday|sunday|jan(uary)? 1(st)?|us (style|weeks?|numbering)|fiscal|retail|4 4 5|(from|since) (the )?(start|first day)|first thursday
  type: indices_ranges
  wrong: 0.35
  cost: medium
  ask: Which week numbering should the {report|sheet|calendar|planner|export|label} use?
  readings:
    ISO weeks: Weeks start on Monday, and week 1 holds the year's first Thursday.
    US weeks: Weeks start on Sunday, and week 1 holds January 1.
    From our own start date: Weeks are counted from the start of the fiscal year, term or project.
  pairs:
    - [
        "show week numbers down the left side of the production planner, the factory talks in those",
        "show iso week numbers down the left side of the production planner, the factory talks in those",
      ]
    - [
        "Add a week of year column to the harvest export so that the buyers can pivot on it.",
        "Add a week of year column to the harvest export, with weeks starting Sunday and January 1 in the first.",
      ]
    - [
        "batch labels should carry the week number after the product code, printed from the packing app",
        "batch labels should carry the week number after the product code, counted from the start of our fiscal year",
      ]
  unrelated: ["make the week number column in the calendar a lighter grey"]
comparison.baseline_period:
  when: (compar*|vs|versus|against|change|growth|up or down|delta|trend) (\w+ ){0,3}(last|previous|prior) (month|week|year|quarter|period)|(month|week|year) (over|on) (month|week|year)|mom|wow (change|growth) + this (month|week|year|quarter)|current|so far|dashboard|tiles?|cards?|kpis?|live
  speaks: same (\w+ ){0,2}(days?|point|dates?|period|span|time|stretch)|(full|whole|entire|complete|completed|all of) (of )?(the )?(last |previous |prior )?(month|week|year|quarter)s?|to date|mtd|ytd|like for like|project*|run rate|elapsed
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: While this {period|month|week|quarter|year} is unfinished, is it compared with all of the previous one or only the same days of it?
  readings:
    All of the previous one: The period so far is compared with the whole previous period.
    The same days of it: The period so far is compared with the same stretch of the previous period.
    Only finished periods: The last complete period is compared with the one before it.
  pairs:
    - [
        "on the sales tile show this month versus last month with a green or red arrow",
        "on the sales tile show this month versus last month, up to the same day, with an arrow",
      ]
    - [
        "Add week over week change to each KPI card on the support dashboard. We use Tremor.",
        "Add week over week change to each KPI card, comparing the two most recent complete weeks.",
      ]
    - [
        "tell users how their spending this month compares to the previous month, one line under the chart",
        "tell users how their spending this month compares to the previous month, against the whole of last month",
      ]
  unrelated: ["fix the spacing of the vs last month caption on the dashboard cards"]
record.which_date:
  when: (filter*|group*|sort*|report*|search*|export*|break* down|total*|bucket*) (\w+ ){0,3}by (date|month|day|week|quarter|year)|date (range )?filter|filter .. date range|(revenue|sales|income|bookings|spend|expenses) .. (by|per|each) (month|quarter|week|year)|(monthly|quarterly) (revenue|income|expenses|p l) + orders?|invoices?|bookings?|tickets?|payments?|shipments?|claims?|expenses?|reservations?|transactions?|jobs?|invoic*|contracts?|prepaid|up ?front|annual plans?|ship*|paid|accounting|books
  speaks: (creat*|order|issue|due|paid|payment|ship*|deliver*|clos*|resolv*|updat*|check ?in|arrival|start|post*|submit*|invoice|booking|service|event|settle*|transaction) (date|at|on)|(when|date|day|month) (\w+ ){0,3}(created|placed|issued|paid|shipped|closed|made|submitted|arrives?|resolved)|date of|(order|invoice|payment|ship*|delivery|booking|stay|posting|paid|settlement) (date|at|month)|accru*|cash basis|recogni*|spread|amorti*|prorat*|when .. (paid|invoiced|shipped|arriv*|delivered)|month .. (paid|invoiced|issued|shipped)
  type: target
  wrong: 0.4
  cost: medium
  ask: Which date of the {record|order|invoice|booking|ticket|claim|shipment|expense|payment|contract|sale} should be used?
  readings:
    When it was created: Each record goes by the date on which it was created or billed.
    When it was completed: Each record goes by the date on which it was paid, shipped or closed.
    The date it is for: Each record goes by the date on which it is due, takes place or is earned.
  pairs:
    - [
        "add a date range filter to the invoices list, two pickers above the table, the accountant asked",
        "add a date range filter to the invoices list, on the date they were paid, the accountant asked",
      ]
    - [
        "Group the hotel bookings by month in the owner's report and show the revenue for each.",
        "Group the hotel bookings by month of the check-in date in the owner's report, with revenue for each.",
      ]
    - [
        "need a chart that breaks down tickets by week for the helpdesk leads, metabase question is fine",
        "need a chart that breaks down tickets by week of created_at for the helpdesk leads, metabase is fine",
      ]
    - [
        "revenue by month from the invoices table please, clients usually take six weeks or so to settle",
        "revenue by month from the invoices table please, cash basis, so go by when the money arrived",
      ]
    - [
        "Build a quarterly revenue report. About half our customers are on annual plans billed upfront.",
        "Build a quarterly revenue report, with annual plans spread evenly over the twelve months they cover.",
      ]
  unrelated: ["the date filter popover on the orders page is cut off on small screens"]
period.straddling:
  when: (hours|nights|revenue|usage|minutes|time|occupancy|pay|sleep) (\w+ ){0,2}(per|by|each|for each) (day|week|month|pay period)|(daily|weekly|monthly) (hours|usage|occupancy|totals?) + shifts?|stays?|sessions?|rentals?|bookings?|timers?|time entries|contracts?|overnight
  speaks: split*|apportion*|prorat*|spread|divid*|(day|date|month|week) (it|they|the \w+) (start|end|beg)*|(start|end|check ?in|check ?out|clock ?in) (day|date|month)|at midnight|belongs?
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: When a {session|shift|stay|rental|booking} runs from one {period|day|week|month} into the next, where is it counted?
  readings:
    Where it starts: All of it counts in the period in which it starts.
    Split between them: Each period gets the part that falls inside it.
    Where it ends: All of it counts in the period in which it ends.
  pairs:
    - [
        "chart the hours per day for each security guard from the shifts table, plenty of them work nights",
        "chart the hours per day for each security guard from the shifts table, split night shifts at midnight",
      ]
    - [
        "Report revenue by month for the camper van rentals. A typical trip is ten days or so.",
        "Report revenue by month for the camper van rentals, with each trip counted in the month it starts.",
      ]
    - [
        "show daily totals in the focus timer app, sessions have started_at and ended_at in core data",
        "show daily totals in the focus timer app, a session goes on the day it ends",
      ]
  unrelated: ["rename the hours per day label on the shifts chart"]
display.time_zone:
  when: (show*|display*|list*|print*|put|render*|includ*) (\w+ ){0,4}(times?|timestamps?|kick ?off|schedule) + events?|webinars?|meetings?|appointments?|flights?|class(es)?|sessions?|match(es)?|bookings?|calls?|streams?|departure|audit + abroad|world*|international|countries|remote|time ?zones|offices|travel*|online|overseas|utc|coasts?
  speaks: (viewer|user|browser|device|reader|recipient|attendee|venue|event|clinic|airport|host|organi[sz]er|their|profile|account)s? (own )?(local )?(time|zone|timezone|tz)|local (time|to)|(as|always|all in) utc|both (zones|times)|eastern|pacific|cet|gmt
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: Should times be shown in the viewer's time zone, or in that of the {event|webinar|meeting|appointment|class|flight|match}?
  readings:
    The viewer's zone: Times are shown in the time zone of the person who is looking.
    The event's own zone: Times are shown in the time zone of the place or the organizer.
    Both: Times are shown in both time zones, each with its name.
  pairs:
    - [
        "show the start time on each event card, we list conferences from all over the world",
        "show the start time on each event card in the venue's local time, we list conferences worldwide",
      ]
    - [
        "Put the appointment time in the confirmation email. Many of our therapists see clients who live abroad.",
        "Put the appointment time in the confirmation email, in the recipient's time zone, as many live abroad.",
      ]
    - [
        "display the class schedule on the yoga site, it's stored in utc and about half the classes are online",
        "display the class schedule on the yoga site, it's stored in utc, convert to the browser's timezone",
      ]
  unrelated: ["show the time picker above the title in the online event form"]
timestamp.source_zone:
  when: (no|without|missing|lacks?|dont have|doesnt have|doesnt say) (a |an |any )?(time ?zones?|offsets?|tz)|naive (datetimes?|timestamps?|times)|(timestamps?|datetimes?|times) .. (to|into|as) (utc|timestamptz) + import*|convert*|migrat*|load*|pars*|ingest*|read*|stor*|normali*
  speaks: (theyre|they are|its|are|treat* \w+ as|assum*|recorded|written|from) (all )?(in )?(already )?(utc|gmt|local|eastern|pacific|central|cet|\w+ time)|(europe|america|asia|australia|africa) \w+|(site|store|branch|user|device|server)s? (own )?(zone|time ?zone|tz)
  type: units
  wrong: 0.55
  cost: high
  knows: 0.8
  ask: Which time zone are the existing {times|timestamps|datetimes} in?
  readings:
    UTC: Times with no zone are read as UTC.
    Our own local time: Times with no zone are read as the local time of the business.
    Each source's local time: Times with no zone are read in the zone of the site or user they came from.
  pairs:
    - [
        "import the till exports into the sales table, the times look like 2024-05-03 14:20 with no timezone",
        "import the till exports into the sales table, the times have no timezone, use each store's zone",
      ]
    - [
        "Migrate the naive datetimes in the appointments table to aware ones before we turn on USE_TZ.",
        "Migrate the naive datetimes in the appointments table to aware ones. They were all written in Europe/Madrid.",
      ]
    - [
        "convert the timestamps to utc when loading the old badge reader logs, there's three years of them",
        "convert the timestamps to utc when loading the old badge reader logs, they're in chicago time",
      ]
  unrelated: ["what is the difference between naive datetimes and aware ones when I parse them?"]
