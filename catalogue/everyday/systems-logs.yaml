# Writing, shipping and reading logs.
log_follow.backlog:
  when: (follow|tail|watch|live|stream*) (mode|flag|option|command|subcommand|view)|logs f|(tail|tails|tailing|follow|follows|stream|streams) .. logs? + logs? + add|write|implement|build|need|want|make|should
  speaks: last \d+|whole|entire|from the (start|beginning|top|end)|so far|histor*|backlog|only new|new lines only|existing|earlier|previous|since|offset|from now|left off
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Where in the {log|file|stream} should following begin?
  readings:
    The last few lines: Following starts with the last few lines and then shows new ones.
    The very beginning: Following shows everything so far and then new lines.
    Only new lines: Following shows only lines written after it starts.
  pairs:
    - [
        "add a follow flag to our deploy cli's logs command, the backend has a websocket for it",
        "add a follow flag to our deploy cli's logs command, show the last 50 and then carry on",
      ]
    - [
        "Write a script that tails the auth log and posts failed logins to our chat room.",
        "Write a script that tails the auth log and posts failed logins to chat, only new ones.",
      ]
    - [
        "need the runner to stream the build log to the terminal when you attach, it's in rust",
        "need the runner to stream the build log from the beginning when you attach, it's in rust",
      ]
  unrelated: ["how do I tail two log files in the same terminal?"]
log_rotation.trigger:
  when: log ?rotat*|rotat* .. logs?|logs? .. rotat*|rolling (file|log)
  unless: why|keys?|secrets?|passwords?
  speaks: daily|weekly|hourly|monthly|nightly|midnight|(every|each|per) (day|night|week|hour|month)|\d+ ?(k|m|g)i?b?|size|megabytes?|gigabytes?|by (date|time)
  type: behavior
  wrong: 0.4
  cost: medium
  ask: Should the {logs|files} be rotated on a schedule or when they reach a size?
  readings:
    Once a day: A new log file is started each day.
    At a size limit: A new log file is started when the current one reaches a size limit.
    Whichever comes first: A new log file is started each day, or sooner if the size limit is reached.
  pairs:
    - [
        "set up log rotation for the gateway service, it writes to /var/log/gateway and never stops",
        "set up log rotation for the gateway service at 100MB a file, it writes to /var/log/gateway",
      ]
    - [
        "Please rotate the application logs on the kiosk. It uses Python's logging module.",
        "Please rotate the application logs on the kiosk at midnight. It uses Python's logging module.",
      ]
    - [
        "add a logrotate config for haproxy, traffic is very spiky around ticket launches",
        "add a logrotate config for haproxy, daily or at 1G, whichever it hits sooner",
      ]
  unrelated: ["why does logrotate say it is skipping because of insecure permissions?"]
log_redaction.what_counts:
  when: (redact*|scrub*|mask*|saniti(s|z)*|strip*|remov*|filter*|hid(e|es|ing)|keep*|stop*) .. (sensitive|pii|personal|private|confidential)|(sensitive|pii|personal) (\w+ ){0,3}(out of|from|in) .. logs? + logs?|logging|logger|traces|sentry|crash reports?
  speaks: passwords?|tokens?|e ?mails?|cards?|ssns?|phones?|ips?|names|authorization|cookies?|headers?|allow ?list|white ?list|fields? (named|called|listed)|keys|addresses
  type: terminology
  wrong: 0.5
  cost: high
  ask: What counts as sensitive in the {logs|traces|reports}?
  readings:
    Credentials only: Passwords, tokens and keys are removed, and personal details stay.
    Personal details too: Credentials and personal details such as names, emails and addresses are removed.
    All but approved fields: Every field is removed unless it is on a list of approved ones.
  pairs:
    - [
        "scrub sensitive data from the logs before they go to datadog, we use pino everywhere",
        "scrub sensitive data from the logs before they go to datadog, meaning passwords and bearer tokens",
      ]
    - [
        "Legal wants us to redact PII in our traces. They all pass through one OpenTelemetry collector.",
        "Legal wants us to redact PII in our traces. Drop every attribute that isn't on an allowlist.",
      ]
    - [
        "mask anything private in the debug log bundle that customers send to support",
        "mask anything private in the debug log bundle, so emails, phone numbers and api keys",
      ]
  unrelated: ["is the log search case sensitive in kibana?"]
log_addresses.masking:
  when: (anonymi*|mask*|obfuscat*|pseudonymi*|scrub*|hid(e|es|ing)) .. (ips?|ip address*|mac address*) + logs?|logging|analytics|nginx|apache|caddy|haproxy|pcaps?|captures?
  speaks: octets?|zero*|truncat*|hash*|hmac|24|48|subnet|prefix|redacted|fixed (text|string|value)|placeholder|dash|entirely|completely|drop* the
  type: terminology
  wrong: 0.5
  cost: high
  ask: What should be left of each address in the {logs|captures|analytics}?
  readings:
    The network part: The host part of each address is zeroed, and the network part stays.
    A keyed hash: Each address is replaced by a keyed hash, so one client can still be followed.
    Nothing: Each address is replaced by a fixed placeholder.
  pairs:
    - [
        "mask visitor ips in the apache access log, our dpo brought it up again this week",
        "mask visitor ips in the apache access log by zeroing the last octet, our dpo asked",
      ]
    - [
        "Obfuscate the IP addresses in these firewall logs so I can share them with a consultant.",
        "Obfuscate the IP addresses in these firewall logs with an HMAC so a consultant can still correlate them.",
      ]
    - [
        "anonymise mac addresses in the guest wifi logs, fluent bit is what forwards them",
        "anonymise mac addresses in the guest wifi logs, swap each for a dash in fluent bit",
      ]
  unrelated: ["which column of the nginx log holds the client ip?"]
log_shipping.outage:
  when: (ship*|forward*|send*|push*|stream*) .. (logs?|audit events|traces|syslog) (\w+ ){0,4}to + loki|elastic*|opensearch|splunk|data ?dog|cloud ?watch|graylog|siem|collector|central*|remote|logstash|syslog server
  speaks: buffer*|spool*|queue*|drop*|discard*|los(e|es|ing|s|t)|block*|back ?pressure|best effort|udp|unreachable|(is|goes|its) down|outage|retr(y|ies)*|fire and forget
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should happen to {logs|events|traces} while their destination is unreachable?
  readings:
    Buffer them on disk: Logs are kept on disk, up to a limit, and sent when the destination is back.
    Drop them: Logs that cannot be sent are dropped.
    Make the application wait: The application blocks until its logs can be delivered.
  pairs:
    - [
        "forward the store servers' logs to our central graylog, there's 45 shops on consumer dsl",
        "forward the store servers' logs to our central graylog, spool to disk when the line is out",
      ]
    - [
        "Send the audit events from the admin service to Splunk. The HEC token is in the environment.",
        "Send the audit events from the admin service to Splunk, and block the action if that can't be done.",
      ]
    - [
        "ship container logs to loki from the dev cluster, helm chart is fine for the agent",
        "ship container logs to loki from the dev cluster, best effort, gaps don't matter there",
      ]
  unrelated: ["what does it cost to keep a terabyte of logs in cloudwatch?"]
log_noise.remedy:
  when: logs?|logging|logger|journal|syslog + nois(y|e)|spam*|chatty|verbose|flood*|too (much|many|loud)|cluttered + reduc*|cut*|quiet*|less|fix|clean*|tone*|silenc*|stop|tame|calm*|deal with|do something
  speaks: debug|level|warn*|demot*|sampl*|rate limit*|once (a|per)|delet*|remov*|drop*|filter*|exclud*|collaps*|dedup*|summar*
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the noisy {messages|lines|logs|entries} be removed, or stay available in some form?
  readings:
    Move them to debug: The noisy messages are logged at debug level and are hidden by default.
    Remove them: The noisy messages are no longer logged at all.
    Keep a sample: The noisy messages stay at their level, and only a sample of them is written.
  pairs:
    - [
        "the scheduler's logs are way too noisy, can you cut them down? it prints on every tick",
        "the scheduler's logs are way too noisy, cut them down by demoting the tick lines to debug",
      ]
    - [
        "Health probes are flooding the access log. Please quiet that, it costs us real money.",
        "Health probes are flooding the access log. Please quiet that by dropping those lines altogether.",
      ]
    - [
        "do something about the reconnect spam in the agent's logging, it's thousands of lines an hour",
        "do something about the reconnect spam in the agent's logging, print it once per minute at most",
      ]
  unrelated: ["how do I turn on verbose logging for ssh?"]
log_errors.same_error:
  when: (group*|count*|top|most (common|frequent)|unique|distinct|dedup*|summar*|tally|rank*|new) .. (errors?|exceptions?|messages|warnings|failures|crashes) + logs?|journal*|syslog
  unless: per (hour|day|minute|host)|rate|alert*
  speaks: normali*|ignor*|strip*|mask*|templates?|patterns?|exact*|identical|verbatim|(exception|error) (type|class|code)|by (type|class|code|status)|stack|frames?|fingerprint*|signature
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Are two {errors|exceptions|messages|warnings|crashes} the same when they differ only in ids, numbers or paths?
  readings:
    No, the text must match: Entries are grouped only when their message text is identical.
    Yes, ignore those parts: Ids, numbers and paths are masked before entries are grouped.
    Group by type alone: Entries are grouped by their exception type or error code.
  pairs:
    - [
        "script that prints the top 10 errors in yesterday's app log, it's about 2gb of plain text",
        "script that prints the top 10 errors in yesterday's app log, strip uuids and numbers before counting",
      ]
    - [
        "Group the exceptions in the Tomcat logs so we can see what to fix first.",
        "Group the exceptions in the Tomcat logs by class so we can see what to fix first.",
      ]
    - [
        "list the distinct warnings in the journal since boot, this is on the build host",
        "list the distinct warnings in the journal since boot, comparing the exact message text",
      ]
  unrelated: ["what does this error in the log mean, connection reset by peer?"]
log_search.multiline_entries:
  when: grep*|filter*|extract*|pull*|search*|pars*|split* + logs? + stack ?traces?|tracebacks?|multi ?line|java|tomcat|spring|exceptions
  unless: why|what does
  speaks: (whole|entire|full|complete) (\w+ )?(entry|entries|trace|traceback|event|record|block)s?|(first|matching|header) lines? only|(only|just) the (first|matching|header) lines?|continuation|indented|context|until the next|one (event|entry|record)|together|(with|without|including) (its|their|the) (stack|trace)*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Should a {match|result|error} be the single log line, or the whole entry with its stack trace?
  readings:
    The single line: Each physical line of the log is handled on its own.
    The whole entry: Continuation lines belong to the entry above them and are handled with it.
  pairs:
    - [
        "pull everything for one request id out of the spring boot logs, bash or python",
        "pull everything for one request id out of the spring boot logs, whole entries including continuation lines",
      ]
    - [
        "Filter the ERROR items from the worker log into their own file. It's Django, so tracebacks everywhere.",
        "Filter the ERROR items from the worker log into their own file, only the first line, no tracebacks.",
      ]
    - [
        "write a parser for our tomcat log that outputs json, the pattern is in logback.xml",
        "write a parser for our tomcat log that outputs json, one event runs until the next timestamp",
      ]
  unrelated: ["why is the stack trace cut short when I search the log in grafana?"]
log_merge.order:
  when: (merg*|combin*|aggregat*|join*|consolidat*|collect*) .. (logs|log files) + (one|single) (file|view|stream|log|output)|together|servers|hosts|nodes|pods|services
  unless: loki|elastic*|splunk|datadog|git log
  speaks: timestamps?|chronolog*|interleav*|by time|time order|sorted|one after|back to back|concatenat*|(by|per) (host|server|node|pod|service|file)|sections?|as they (arrive|come)
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: Should the combined {logs|files} be interleaved by time or kept one source after another?
  readings:
    Interleaved by time: Entries from all sources are ordered by their timestamps.
    One source after another: Each source's entries stay together, in their original order.
  pairs:
    - [
        "combine the logs from the three db nodes into one file for the incident review tomorrow",
        "combine the logs from the three db nodes into one file, interleaved by timestamp for the review",
      ]
    - [
        "Merge the per-shard test logs into a single output. CI uploads eight of them as artifacts.",
        "Merge the per-shard test logs into a single output, back to back with a heading for each.",
      ]
    - [
        "script to collect the logs of all pods in a namespace together, i have kubectl access",
        "script to collect the logs of all pods in a namespace together, in chronological order",
      ]
  unrelated: ["where do the two services write their logs on the host?"]
log_requests.detail:
  when: log (all|every|each|the|incoming|outgoing) (\w+ ){0,2}(requests?|calls?|webhooks?|traffic|commands?|queries)|(request|access|http|traffic) logging
  unless: pull requests?
  speaks: bod(y|ies)|payloads?|headers?|method|status|paths?|urls?|duration|latency|metadata|one line|full|param*|arguments|only|just|combined format
  type: scope
  wrong: 0.35
  cost: high
  ask: Should the log hold the full content of each {request|call|webhook|command|query}, or only a summary?
  readings:
    Only a summary: Each one is logged with its target, outcome and duration, and without its content.
    The full content: Each one is logged with its content, and credentials are masked.
    Full content on failure: Content is logged only for the ones that fail.
  pairs:
    - [
        "log every request that goes through the internal proxy, we had nothing to go on last outage",
        "log every request that goes through the internal proxy, one line with method, path and status",
      ]
    - [
        "Add request logging to the payments gateway. Support wants to be able to investigate disputes.",
        "Add request logging to the payments gateway, with bodies and masked card numbers, for investigating disputes.",
      ]
    - [
        "can we log all outgoing api calls from the agent, it's the go http client",
        "can we log all outgoing api calls from the agent, include the payload on errors",
      ]
  unrelated: ["log the pull request number in the deploy message"]
