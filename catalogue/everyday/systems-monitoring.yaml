# Alerts, health checks and the figures behind them.
alert.repeat:
  when: alert*|notif*|e ?mail me|text me|ping (me|us)|page (me|us|someone)|warn (me|us)|(send|post)* .. (message|email|sms) + disk|cpu|memory|temperature|temp|humidity|goes down|is down|offline|unreachable|threshold|battery|expir* + every (\d+ |few |five |ten )?(minutes?|mins?|seconds|hour)|cron*|checks?|checking|poll*|monitor*
  speaks: once|repeat*|remind*|again|cool ?down|every time|each time|until|only (on|when) .. chang*|state chang*|transition*|spam*|dedup*|at most|throttl*|recover*|re ?notify
  type: behavior
  wrong: 0.55
  cost: medium
  ask: While the problem lasts, should the {alert|email|message|notification} be sent once or repeated?
  readings:
    On every check: An alert is sent on every check for as long as the problem lasts.
    Once, then on recovery: One alert is sent when the problem starts and one when it ends.
    Once, with reminders: One alert is sent when the problem starts, with a reminder at intervals.
  pairs:
    - [
        "check the freezer temperature every minute and text me if it's above -10C, twilio is set up",
        "check the freezer temperature every minute and text me once if it's above -10C, then when it recovers",
      ]
    - [
        "Write a cron script that posts a Slack message when the root disk passes 90% on this host.",
        "Write a cron script that posts a Slack message when the root disk passes 90%, with an hourly reminder.",
      ]
    - [
        "poll the office printer and email me if it's offline, it answers snmp on the lan",
        "poll the office printer and email me if it's offline, every time is fine, i have a filter",
      ]
  unrelated: ["where is the disk alert defined, I want to check its label"]
alert.sustained:
  when: alert*|alarm|page|pages|paging|notif*|warn* + cpu|memory|load|latency|error rate|queue (depth|length|size)|lag|temperature|utili(s|z)ation|response times?|packet loss + (over|above|exceed*|hits?|reach*|past|below|under|more than|greater than|higher than) \d+
  unless: why|budget|price|stock
  speaks: for (at least |more than |over )?(\d+|five|ten|two|an?) ?(s|m|min*|seconds?|hours?)|sustained|consecutive|in a row|straight|stays?|averag*|window|immediately|instantly|right away|(single|first|any|one) (sample|reading|spike|datapoint)|(over|across) \d+ ?min*
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Should one reading past the threshold raise the {alert|alarm|page|warning}, or must it stay there for a while?
  readings:
    It must stay there: The alert is raised only when the threshold has been passed for several minutes.
    One reading is enough: The alert is raised on the first reading past the threshold.
  pairs:
    - [
        "add a prometheus alert when cpu goes over 85% on the api nodes, severity warning",
        "add a prometheus alert when cpu stays over 85% for 10 minutes on the api nodes",
      ]
    - [
        "Page on-call if replication lag exceeds 30 seconds. The metric is already in CloudWatch.",
        "Page on-call if replication lag exceeds 30 seconds on three consecutive CloudWatch datapoints.",
      ]
    - [
        "sound the alarm if the kiln room temperature gets above 45C, the probe reports over mqtt",
        "sound the alarm immediately if the kiln room temperature gets above 45C, even on a single reading",
      ]
  unrelated: ["why did the cpu alert fire at 60 when it's set to over 80?"]
alert.no_data:
  when: (add|create|set up|write|need|want|make) .. (alert|alarm|monitor|alerting rule)s?|alert (me |us )?(when|if|on) + metrics?|exporter|sensor|probe|gauge|pushgateway|statsd|telemetry|reports?|datapoints? + prometheus|grafana|cloud ?watch|data ?dog|influx*|zabbix|mqtt|nagios
  speaks: no data|nodata|missing|absent|stale|silen*|stops? (report|send|arriv)*|goes (quiet|away|dark)|heartbeat|dead ?man*|gaps?|breaching|disappear*
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: Should the {alert|alarm|monitor} also fire when the {metric|sensor|exporter|probe} stops reporting altogether?
  readings:
    No, stay quiet: Missing data does not raise the alert.
    Yes, fire it: Missing data raises the same alert.
    Raise a separate one: Missing data raises a separate alert of its own.
  pairs:
    - [
        "create a grafana alert for the sump pit water level, the sensor is battery powered and on lora",
        "create a grafana alert for the sump pit water level, and fire it too if the sensor goes quiet",
      ]
    - [
        "Add a CloudWatch alarm on the failed-payments metric. The Lambda publishes it through EMF.",
        "Add a CloudWatch alarm on the failed-payments metric, treating missing data as fine since nights are quiet.",
      ]
    - [
        "need a prometheus alert on raid degradation, the exporter is on all the storage hosts",
        "need a prometheus alert on raid degradation, plus a separate low priority one if the exporter is absent",
      ]
  unrelated: ["how do I rename a metric in a grafana legend?"]
alert.per_host:
  when: alert*|alarm|page|pages|paging + cpu|memory|load|latency|errors?|error rate|5xx|utili(s|z)ation|lag + fleet|cluster|pool|(\d+|our|the) (\w+ )?(servers|hosts|nodes|instances|pods|replicas|regions|partitions|brokers)
  unless: why|silence|mute
  speaks: per (host|server|node|instance|pod|region|partition|broker)|(any|each|every|one|single) (one|of them|host|server|node|instance|pod|region|partition|broker)|individual*|averag*|overall|total|sum*|aggregat*|combined|as a whole|worst|max|half|majority
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should the alert look at each {host|server|node|instance|pod|region|partition} alone or at all of them together?
  readings:
    Each one alone: The alert fires when any single one passes the threshold.
    All together: The alert fires only when the combined figure passes the threshold.
  pairs:
    - [
        "alert when memory is above 90% for 5 minutes on the worker pool, it's 24 machines",
        "alert when memory is above 90% for 5 minutes on any node in the worker pool",
      ]
    - [
        "Page us when the 5xx share passes 2%. We serve traffic out of our three regions.",
        "Page us when the 5xx share passes 2% of the combined traffic of our three regions.",
      ]
    - [
        "add an alarm for consumer lag over 10000 on the orders topic, it has 48 partitions",
        "add an alarm for consumer lag over 10000 on the orders topic, summed over its 48 partitions",
      ]
  unrelated: ["silence the memory alert on the staging cluster until monday"]
alert.baseline:
  when: alert*|alarm|notif*|page|warn*|flag*|tell (me|us) + spikes?|spiking|unusual*|abnormal*|anomal*|sudden*|surges?|jumps?|(higher|lower|more|less) than (normal|usual)|drops? (by )?\d+ percent + traffic|errors?|requests|costs?|spend|bill|usage|latency|logins|volume|bandwidth|egress
  speaks: compared?|versus|vs|than (the )?(same|previous|last|yesterday*)|(last|previous|trailing|prior) (\d+ )?(week|hour|day|month)s?|yesterday*|baseline|averag*|median|standard deviations?|sigma|fixed|(over|above|exceeds?|more than) \d+
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: What should the current {figure|traffic|usage|spend|latency|volume} be compared with to count as unusual?
  readings:
    The recent average: The current figure is compared with its average over the period just before.
    Same time last week: The current figure is compared with the same time one week earlier.
    A fixed threshold: The current figure is compared with a fixed threshold.
  pairs:
    - [
        "alert us when traffic suddenly drops on the storefront, weekends are always much quieter",
        "alert us when traffic suddenly drops to half of the same hour last week on the storefront",
      ]
    - [
        "Notify the platform channel if our AWS spend spikes. Cost Explorer is enabled on the payer account.",
        "Notify the platform channel if our AWS spend spikes, meaning any day over 900 dollars.",
      ]
    - [
        "warn me about unusual egress from the file server, netflow already goes into influx",
        "warn me about unusual egress from the file server, three times its trailing 24 hour average",
      ]
  unrelated: ["what caused the spike in errors on tuesday afternoon?"]
alert.quiet_hours:
  when: quiet hours|do not disturb|maintenance windows?|(mute*|silenc*|suppress*|paus*|snooz*|no|dont (send|page)) (\w+ ){0,4}(overnight|at night|on weekends|during|between|outside|after hours) + alerts?|alarms?|pages?|paging|pager*|on call|monitor*
  speaks: critical|sev ?\d|p\d|urgent|except|even|everything|all (of them|alerts|severities)|warnings?|low priority|severity
  type: scope
  wrong: 0.5
  cost: high
  ask: Should critical {alerts|alarms|pages} still get through during the quiet period?
  readings:
    No, mute everything: Every alert is muted during the quiet period.
    Yes, let those through: Critical alerts are delivered during the quiet period, and the rest are muted.
  pairs:
    - [
        "mute the homelab alerts overnight, my phone woke the baby twice this week",
        "mute the homelab alerts overnight except the water leak and smoke ones, they woke the baby",
      ]
    - [
        "Add a maintenance window to Alertmanager for Sundays from 2 to 4, so on-call isn't paged for patching.",
        "Add a maintenance window to Alertmanager for Sundays from 2 to 4 that mutes everything for on-call.",
      ]
    - [
        "set up quiet hours for the pager from 22:00 to 07:00, the team is burning out",
        "set up quiet hours for the pager from 22:00 to 07:00, sev1 still rings",
      ]
  unrelated: ["when is the next maintenance window for the database?"]
disk_alert.threshold_unit:
  when: disk|storage|volume|partition|drive|memory|ram|space + alert*|warn*|notif*|page|alarm|e ?mail*|fail*|abort*|refus* + (below|under|less than|above|over|hits?|reach*|at|threshold (of|to|is|at)|down to) \d+(?= ;|$| (on|for|in|and|so|its|we|the|please|left|free|they|there)\b)
  speaks: percent|\d+ ?(k|m|g|t)i?b?|gigs?|gigabytes?|megabytes?|terabytes?
  type: units
  wrong: 0.35
  cost: medium
  ask: Is the threshold of {number} a percentage or an amount in gigabytes?
  readings:
    A percentage: The threshold is a percentage of the total capacity.
    Gigabytes: The threshold is an amount in gigabytes.
  pairs:
    - [
        "warn me when free space drops below 10 on any of the mounts, they range from tiny to huge",
        "warn me when free space drops below 10% on any of the mounts, tiny or huge",
      ]
    - [
        "Have the recorder refuse to start if the disk is under 20. It runs on several kinds of laptop.",
        "Have the recorder refuse to start if the disk is under 20 GB free, on whichever laptop.",
      ]
    - [
        "send an alert if available memory gets down to 5, it's the big postgres host",
        "send an alert if available memory gets down to 5 gigs, it's the big postgres host",
      ]
  unrelated: ["what is using all the disk space under /var?"]
health_check.depth:
  when: (add|write|need|create|implement|expose|want|give|set up) .. (health ?checks?|healthz|health (endpoint|route|probe)|health|status endpoint)|healthcheck (to|for|in)
  unless: bar|player|enemy|patient|points|regen*|insurance
  speaks: db|database|dependenc*|downstream|upstream|redis|postgres|ping*|select 1|liveness|readiness|shallow|deep|process is (up|alive|running)|(just|only|always|simply) (return|answer|respond|say)*|static|connect*
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the health check fail when something the {service|app|api|container|server} depends on is down?
  readings:
    No, only the process: The check passes whenever the process itself can answer.
    Yes, check dependencies: The check fails when a required dependency cannot be reached.
    Have one of each: One check covers the process alone and another covers its dependencies.
  pairs:
    - [
        "add a health check to the orders service, the new load balancer wants a path to hit",
        "add a health check to the orders service that just returns 200, the load balancer wants a path",
      ]
    - [
        "We need a /healthz route in the Flask app before it can go onto the cluster.",
        "We need a /healthz route in the Flask app that gives 503 when Postgres or Redis is unreachable.",
      ]
    - [
        "write a healthcheck for the api container in compose, curl is in the image",
        "write a healthcheck for the api container, separate liveness and readiness paths, curl is in the image",
      ]
  unrelated: ["add a health bar above the boss in the arena level"]
uptime.down_meaning:
  when: uptime (monitor*|check*|script)|(check*|monitor*|tell*|detect*|see|know|alert*) (\w+ ){0,3}(if|whether|when|that) (\w+ ){0,5}(is|are|goes|go|went) (still )?(up|down|online|offline|alive|reachable) + sites?|websites?|servers?|services?|hosts?|apis?|urls?|endpoints?|machines?|devices?
  unless: users?|friends?|browser
  speaks: ping*|icmp|tcp|ports?|200|2xx|5xx|status code|http status|contains?|keyword|body|text|responds? (with|within)|time ?outs?|handshake|ssh
  type: terminology
  wrong: 0.4
  cost: medium
  ask: What must a {site|server|service|host|api|device} do to count as up?
  readings:
    Return a success status: It counts as up when a request gets a success status.
    Just be reachable: It counts as up when it answers a ping or accepts a connection.
    Return the expected content: It counts as up only when its response holds the expected content.
  pairs:
    - [
        "script that checks whether our twelve client sites are up, list is in sites.txt",
        "script that checks whether our twelve client sites are up, the page must contain the footer text",
      ]
    - [
        "I want to know when one of the lab machines goes down. They're all on the same VLAN.",
        "I want to know when one of the lab machines goes down, meaning three lost pings in a row.",
      ]
    - [
        "build a tiny uptime monitor for our apis in go, results into sqlite",
        "build a tiny uptime monitor for our apis in go, anything but a 2xx is an outage",
      ]
  unrelated: ["is the staging server down right now or is it just me?"]
error_rate.which_failures:
  when: (error|failure|success) (rate|ratio|percent*|budget)|availability|slo|sli + alert*|dashboard|panel|graph|metric|prometheus|grafana|datadog|rule|report|track*|comput*|calculat* + api|http|requests?|service|endpoints?|gateway|nginx|ingress|load balancer
  unless: why|calendar|booking|stock
  speaks: (4|5)xx|(4|5)\d\ds?|status|server errors?|client errors?|non 2xx|timeouts?|exceptions?|codes?
  type: terminology
  wrong: 0.35
  cost: medium
  ask: Which responses count as {errors|failures} in that figure?
  readings:
    Server errors only: Only 5xx responses count as errors.
    Client errors too: Both 4xx and 5xx responses count as errors.
    Slow responses too: Server errors and responses slower than a limit count as errors.
  pairs:
    - [
        "add an error rate panel for the public api to the grafana board, next to throughput",
        "add an error rate panel for the public api to the grafana board, 5xx over all requests",
      ]
    - [
        "Compute monthly availability for the gateway from the access logs. It goes into the customer report.",
        "Compute monthly availability for the gateway from the access logs, where server errors and timeouts count against it.",
      ]
    - [
        "track the success rate of the upload endpoint in datadog, product keeps asking",
        "track the success rate of the upload endpoint in datadog, any non-2xx is a miss",
      ]
  unrelated: ["why did the error rate on the api dashboard jump after lunch?"]
latency_alert.statistic:
  when: latency|response times?|(requests?|api|endpoint|pages?) (\w+ ){0,2}(slow*|takes? (longer|more)) + alert*|alarm|page (me|us)|slo|fail* the|roll* ?back|gate|threshold + \d+ ?(ms|s|seconds?|milliseconds)
  speaks: p\d\d\d?|percentiles?|quantiles?|median|averag*|avg|mean|max|maximum|any (single |one )?request|worst|percent of|\d\dth
  type: numerical_precision
  wrong: 0.45
  cost: medium
  ask: Which measure of {latency|response time} should be held to that limit?
  readings:
    The 95th percentile: The limit applies to the 95th percentile.
    The average: The limit applies to the average.
    Any single request: The limit applies to every single request.
  pairs:
    - [
        "alert if checkout latency is above 800ms, we have a histogram for it in prometheus",
        "alert if checkout p99 latency is above 800ms, we have a histogram for it in prometheus",
      ]
    - [
        "Fail the load test when response time goes past 2 seconds. It's a k6 script in the perf folder.",
        "Fail the load test when the average response time goes past 2 seconds. It's the k6 script.",
      ]
    - [
        "roll back the canary if latency exceeds 300 ms, we use argo rollouts with analysis templates",
        "roll back the canary if median latency exceeds 300 ms, we use argo rollouts for it",
      ]
  unrelated: ["what's the latency between our two regions, roughly?"]
cpu_usage.percent_base:
  when: cpu + \d+ percent + process*|container|pod|service|worker|script|job|app + kill*|restart*|limit*|cap|throttl*|alert*|warn*|flag*|list*
  unless: autoscal*|hpa|why
  speaks: cores?|vcpus?|(whole|entire) (machine|host|system|box)|of (the |its )?(total|machine|host|limit|quota|request)|all cpus|one cpu|like top|normali*
  type: units
  wrong: 0.5
  cost: medium
  ask: Is {number} percent CPU measured against one core or against the whole machine?
  readings:
    One core: The percentage is of a single core, so a busy process can exceed 100.
    The whole machine: The percentage is of all cores together.
  pairs:
    - [
        "limit the indexer service to 50% cpu with systemd, it makes the desktop stutter",
        "limit the indexer service to 50% of one cpu core with systemd, it makes the desktop stutter",
      ]
    - [
        "Warn any user whose process sits above 80% CPU on the login node. It's a big dual socket box.",
        "Warn any user whose process sits above 80% CPU on the login node, measured like top does.",
      ]
    - [
        "cap the ffmpeg job at 75% cpu so plex keeps working, it's a ryzen nas",
        "cap the ffmpeg job at 75% cpu of the whole machine so plex keeps working",
      ]
  unrelated: ["why is this process at 100% cpu when nothing is queued?"]
auto_restart.giving_up:
  when: (restart*|respawn*|relaunch*|bring* .. back) (\w+ ){0,5}(crash*|dies|die|exits?|fails?|falls over|goes down)|auto* ?restart*|restart* .. automatically|keep* .. (alive|running) + service|daemon|process|bot|script|container|systemd|supervisor*|pm2|app|server
  unless: player|enemy|game over|level|why
  speaks: forever|indefinitely|always|never (give|stop)|give* up|giving up|(up to|at most|max*|after) (\d+|three|five|ten)|\d+ (times|tries|attempts)|limit|no matter|back ?off|unless stopped
  type: behavior
  wrong: 0.4
  cost: medium
  ask: If the {service|process|bot|daemon|container|script} keeps crashing, should restarts go on forever or stop after a few tries?
  readings:
    Go on forever: It is restarted after every crash, with a pause between attempts.
    Stop after a few: After a few crashes in a row it stays down and the failure is reported.
  pairs:
    - [
        "make the discord bot restart if it crashes, it runs under systemd on a small vps",
        "make the discord bot restart if it crashes, forever, with ten seconds between tries",
      ]
    - [
        "Set up auto-restart for the label printer daemon. It falls over when the USB cable is knocked.",
        "Set up auto-restart for the label printer daemon, but give up and email IT after five failures.",
      ]
    - [
        "need something to keep the scraper process running on the pi, supervisor is installed",
        "need something to keep the scraper process running on the pi, three restarts in a minute is the limit",
      ]
  unrelated: ["why does the container restart every time the health probe fails?"]
