# Cron jobs and timers.
cron.missed_run:
  when: cron*|timer|launchd|task scheduler|schedul*|every (night|day|morning|evening|week|sunday|monday|friday)|nightly|daily|weekly + laptop|macbook|desktop|workstation|nuc|pc|asleep|sleeps?|(switch|turn|power|shut)* (\w+ )?(off|down)|not always on|power cuts? + run|runs|job|script|task|backup
  speaks: missed|miss|catch* ?up|persistent|anacron|(next|after|on|at) (boot|wake|start*|login)|when it (wakes|boots|comes back)|skip*|wake (it|the)|as soon as
  type: behavior
  wrong: 0.55
  cost: medium
  ask: If the {machine|laptop|desktop|workstation|pc|server} is off at the scheduled time, should the job run when it comes back?
  readings:
    No, skip that run: A run that falls while the machine is off is skipped.
    Yes, catch up once: A missed run happens once, as soon as the machine is back.
  pairs:
    - [
        "run my mail export script every night at 1, it's on a laptop with fedora 40",
        "run my mail export script every night at 1 on the laptop, or on wake if it slept through",
      ]
    - [
        "Schedule the stock report job for 6am on the shop PC. Staff turn it off when they remember.",
        "Schedule the stock report job for 6am on the shop PC. If it was off, just skip that day.",
      ]
    - [
        "weekly timer to run the disk scrub on the home server, we get power cuts out here",
        "weekly timer to run the disk scrub on the home server, catch up after power cuts",
      ]
  unrelated: ["show me the cron jobs that are set up on this laptop"]
cron.overlapping_runs:
  when: every (\d+ |few |five |ten |two )?(minutes?|mins?|hours?|seconds)|hourly|cron* + (can|may|might|sometimes|often|occasionally) (take|run)s?|takes? (\w+ ){0,3}(longer|minutes|hours?|a while|ages)|slow*|long running
  unless: why|debounc*|animation
  speaks: overlap*|flock|lock*|still (running|going)|already running|skip*|concurren*|parallel|one at a time|queue*|wait*|kill*|forbid|previous (run|one)|after .. (finish|end)*
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: What should happen when the next run is due and the previous {run|job|sync|import|scan|backup} is still going?
  readings:
    Skip the new run: A run that is due while another is in progress is skipped.
    Run it afterwards: A run that is due while another is in progress starts when that one ends.
    Stop the old run: A run that is still in progress is stopped when the next is due.
  pairs:
    - [
        "put the ldap import in cron every 5 minutes, on mondays it can take a quarter of an hour",
        "put the ldap import in cron every 5 minutes, use flock and skip if one is still going",
      ]
    - [
        "Run the media scan hourly as a Kubernetes CronJob. It gets slow when people add whole seasons.",
        "Run the media scan hourly as a Kubernetes CronJob. It gets slow, so kill the previous run first.",
      ]
    - [
        "trigger the mirror script every 10 mins, upstream is sometimes really slow to answer",
        "trigger the mirror script every 10 mins, if upstream is slow queue the next run behind it",
      ]
  unrelated: ["why is the hourly job so slow since the upgrade?"]
cron.clock_zone:
  when: cron*|timer|schedul*|event ?bridge|workflow|pipeline|job + at \d+|\d+ ?(am|pm)|midnight|noon + run|runs|trigger*|fire*|kick* off|start* + servers?|clusters?|cloud|aws|gcp|azure|lambda|actions|runners?|regions?|teams?|offices?|hosted|vps
  speaks: utc|gmt|time ?zones?|tz|(local|server|our|my|their|office) time|(e|c|m|p)(s|d)t|cest?|cet|bst|ist|jst|aest|eastern|pacific|(america|europe|asia|australia) \w+ time|(?!(a|the|this|that|each|every|same|one|any|on|in|long|some|first|last) )\w+ time|daylight|dst
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: In which time zone is the {job|workflow|pipeline|timer|report} scheduled?
  readings:
    UTC: The schedule is in UTC and does not move with daylight saving.
    The team's local time: The schedule is in the team's time zone and follows daylight saving.
    The server's own zone: The schedule is in whichever time zone the server is set to.
  pairs:
    - [
        "schedule the github actions workflow to run at 7am on weekdays so results are in before standup",
        "schedule the github actions workflow to run at 7am UTC on weekdays so results are in before standup",
      ]
    - [
        "Trigger the reindex job at midnight. The servers are in Virginia and our users are in Sydney.",
        "Trigger the reindex job at midnight Sydney time. The servers are in Virginia, but ignore that.",
      ]
    - [
        "cron to start the batch at 18:00, the vps is in singapore and i'm in lisbon",
        "cron to start the batch at 18:00, whatever timezone the vps is set to is fine",
      ]
  unrelated: ["the job on the server failed at 3am, what does exit code 137 mean?"]
cron.short_month:
  when: monthly|(every|each|of the) month + (29|30|31)(th|st)|(same|whatever|whichever|that) day|anniversary|day (it|they|the \w+) (was|were) + cron*|schedul*|run|runs|rotat*|job|timer|script
  unless: bill*|subscription|invoice|charge
  speaks: last day|february|feb|short*|skip*|clamp*|end of (the )?month|doesnt (have|exist)|roll* (over|into)|first of the next|28
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: When should the {job|script|rotation|report} run in a month that does not have that day?
  readings:
    On its last day: In a month without that day, the job runs on the month's last day.
    Not at all: In a month without that day, the job does not run.
    On the next first: In a month without that day, the job runs on the first of the next month.
  pairs:
    - [
        "cron the usage snapshot for the 31st of every month, the script is in /opt/reports",
        "cron the usage snapshot for the 31st of every month, or the last day if there isn't one",
      ]
    - [
        "Rotate each service password monthly on the same day it was issued. The dates are in Vault metadata.",
        "Rotate each service password monthly on the same day it was issued, rolling into the next month when needed.",
      ]
    - [
        "run the tape export on the 30th each month, systemd timer on the storage host",
        "run the tape export on the 30th each month via systemd timer, february can be skipped",
      ]
  unrelated: ["the monthly job ran twice on the 30th, show me its log"]
cron.every_replica:
  when: cron*|schedul*|periodic*|nightly|hourly|daily|every (\d+ )?(night|hour|day|minutes) + (\d+|two|three|four|five|six|several|multiple|both) (\w+ )?(replicas|instances|pods|servers|nodes|dynos|containers)|autoscal*|load balancer + job|task|script|cleanup|run|runs
  speaks: once|only one|(one|single) (of them|replica|instance|pod|server|node)|leader|lock*|(each|every|all|per) (of them|replica|instance|pod|server|node|host)s?|on (all|both)|locally|singleton|primary
  type: scope
  wrong: 0.45
  cost: high
  ask: Should the scheduled {job|task|script|cleanup} run once in total or on every {instance|replica|pod|server|node}?
  readings:
    Once in total: Only one instance runs each scheduled occurrence.
    On every one: Every instance runs the scheduled job for itself.
  pairs:
    - [
        "add an hourly cleanup task inside the api with node-cron, we run four pods of it",
        "add an hourly cleanup task inside the api with node-cron, just one of the four pods, via a redis lock",
      ]
    - [
        "Schedule the feed refresh script nightly. We have two web servers behind a load balancer.",
        "Schedule the feed refresh script nightly on each server behind the load balancer, as the file is local.",
      ]
    - [
        "bake a daily cron for the report job into the ami, the group autoscales between 2 and 10",
        "bake a daily cron for the report job into the ami, it autoscales so only the leader runs it",
      ]
  unrelated: ["why do the three servers show different times in their cron logs?"]
cron.upstream_failed:
  when: (run|runs|start*|schedul*|trigger*|kick* off) (\w+ ){0,6}(after|following|once) (the |our )?(\w+ ){0,2}(backup|import|sync|export|build|dump|job|etl|scan|load) + cron*|nightly|timer|schedul*|systemd|daily|overnight|every (night|day)
  speaks: succe*|fail*|regardless|either way|even if|only (if|when)|exit (code|status|0)|whether or not|no matter|passes|green|cleanly|errors?
  type: ordering_atomicity
  wrong: 0.35
  cost: high
  ask: Should the second step still run when the {job|backup|import|sync|export|build|scan} before it fails?
  readings:
    No, only after success: The later step runs only when the earlier one has succeeded.
    Yes, either way: The later step runs when the earlier one ends, whatever its result.
  pairs:
    - [
        "run the os updates after the nightly backup, both are systemd services on the same box",
        "run the os updates after the nightly backup, but only if that exited cleanly",
      ]
    - [
        "Schedule the summary email to go following the overnight import. Today they are two separate cron lines.",
        "Schedule the summary email to go following the overnight import, whether or not the import worked.",
      ]
    - [
        "kick off the temp cleanup once the daily export is done, it's all in one crontab",
        "kick off the temp cleanup once the daily export is done, regardless of how it ended",
      ]
  unrelated: ["the nightly build log ends right after the checkout line, why?"]
