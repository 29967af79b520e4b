# Queues and background jobs.
consumer.delivery_guarantee:
  when: (write|add|build|implement|create|need|set up|have) .. (consumer|subscriber|listener|worker)|consum* .. (queue|topic|messages|stream)|commit* .. offsets? + queue|kafka|rabbit*|sqs|topic|pub ?sub|nats|offsets?|service bus|stream + send*|charg*|pay*|writ*|insert*|call*|credit*|ship*|post*|refund*
  unless: $bug|tests?|metrics?
  speaks: at (least|most) once|exactly once|idempoten*|(ack*|commit*|delet*) .. (after|before|first|on receipt|once)|only then|auto ?ack|dedup*|$dupes|twice|redeliver*|los(e|ing|s|t)
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: If the {consumer|worker|listener|subscriber} crashes partway through a message, which is acceptable, handling it twice or losing it?
  readings:
    Handling it twice: A message is acknowledged after it is handled, so a crash can repeat it.
    Losing it: A message is acknowledged before it is handled, so a crash can lose it.
    Neither: A message is acknowledged after it is handled, and repeats are recognized by id and ignored.
  pairs:
    - [
        "write an sqs worker that sends a text for each message on the reminders queue, boto3",
        "write an sqs worker that sends a text for each message, delete it first since a double text is worse",
      ]
    - [
        "Build the Kafka listener that credits loyalty points for completed orders. Spring Boot, three partitions.",
        "Build the Kafka listener that credits loyalty points for completed orders, made idempotent on order id.",
      ]
    - [
        "consume the clicks topic and insert rows into timescale, pods get rescheduled pretty often",
        "consume the clicks topic and insert rows into timescale, at least once is good enough",
      ]
  unrelated: ["Rename the consumer group for the orders topic in the staging config."]
parallel_workers.order:
  when: parallel*|concurren*|(more|multiple|several|\d+|four|eight|ten) (\w+ )?(workers|consumers|threads|goroutines)|scale (out|up)|worker pool|thread pool + queue|topic|consumers?|events|messages|webhooks|backlog
  unless: tests?|ci|limit*|at most|cap
  speaks: any order|in (any )?order|out of order|ordering|order (is|doesnt|does not|matters)|unordered|sequen*|fifo|partition* (by|on)|(hash|shard|key|group)* (by|on)|independent*|serial*|one at a time per
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: Must {messages|events|updates|jobs|webhooks} about the same {record|account|user|order|customer|device} still be handled in the order they arrived?
  readings:
    No, any order: Messages are handled in parallel, in any order.
    Yes, keep their order: Messages about the same record are handled one at a time, in order.
  pairs:
    - [
        "the inventory events consumer is hours behind, run it with ten workers instead of one",
        "the inventory events consumer is hours behind, run ten workers partitioned by sku",
      ]
    - [
        "Handle messages from the device status queue concurrently. One goroutine can't keep up any more.",
        "Handle messages from the device status queue concurrently. They're independent, so any order will do.",
      ]
    - [
        "add a thread pool to the subscription updates queue, month end leaves a huge backlog",
        "add a thread pool to the subscription updates queue, each customer's must stay in sequence",
      ]
  unrelated: ["Graph the number of concurrent consumers on the queue dashboard."]
job_priority.starvation:
  when: priorit*|jump* the (queue|line)|fast lane|ahead of + queues?|jobs?|workers?|celery|sidekiq|bull*
  unless: heap|class|ticket|todo|dropdown|label|css
  speaks: strict*|starv*|weight*|ratio|\d+ (to|in|out of) \d+|aging|ageing|share|only (runs? )?(when|if|once) .. empty|dedicated|reserved?|round robin|fair*|always (first|wins?)|waited
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should low-priority {jobs|tasks|messages|emails|exports} still get turns while high-priority ones are waiting?
  readings:
    No, strict priority: Low-priority work runs only when no high-priority work is waiting.
    Yes, a share: Low-priority work gets a share of the workers, so that it is never starved.
  pairs:
    - [
        "enterprise exports should get priority in the sidekiq queue, they complain about waiting",
        "enterprise exports should get priority in the sidekiq queue, weighted 4 to 1 over the rest",
      ]
    - [
        "Let password reset mails jump the queue ahead of newsletters. We use BullMQ.",
        "Let password reset mails jump the queue. Newsletters go only when that lane is empty.",
      ]
    - [
        "add priority levels to the transcription jobs, the gpu workers are busy all day",
        "add priority levels to the transcription jobs, bumping anything that has waited an hour",
      ]
  unrelated: ["Show each job's priority on the queue monitoring page."]
job.already_queued:
  when: (enqueue*|queue*|schedul*|trigger*|kick* off|dispatch*|fire*) .. (jobs?|tasks?|reindex*|rebuild*|sync*|recalc*|refresh*|regenerat*) + (when|whenever|every time|each time|on (every|each)|after (every|each)) .. (sav*|edit*|updat*|chang*|click*|press*|hits?)
  unless: ci|pipeline|workflow|git|push|cron
  speaks: dedup*|debounc*|coalesc*|collaps*|unique*|already|pending|one (job |run )?(per|for each|for every)|at most one|skip*|replac*|supersed*|throttl*|every single|job id
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: If the same {job|task|sync|rebuild} is already waiting in the queue, should another be added?
  readings:
    Yes, one each time: Every trigger adds its own job.
    No, one is enough: A trigger adds nothing while the same job is still waiting.
  pairs:
    - [
        "enqueue a pdf regeneration job whenever a quote is edited, the editor autosaves as they type",
        "enqueue a pdf regeneration job whenever a quote is edited, unless one is already pending for it",
      ]
    - [
        "Kick off the Shopify sync task when the merchant clicks Refresh. It takes around four minutes.",
        "Kick off the Shopify sync task when the merchant clicks Refresh, collapsing repeated clicks into one.",
      ]
    - [
        "dispatch a recalculation job each time a grade changes, laravel horizon is set up",
        "dispatch a recalculation job each time a grade changes, one per change as each gets logged",
      ]
  unrelated: ["Which queue does the reindex job run on when a product is saved?"]
job_cancel.meaning:
  when: cancel* (an? |the |their |long |big ){0,2}(\w+ )?(jobs?|exports?|imports?|tasks?|renders?|bulk send|campaigns?)|(job|export|import) cancel* + let|allow|add|able|endpoint|button|implement|support|need|want
  unless: ci|workflow|asyncio|cron
  speaks: queued|not (yet )?started|(hasnt|havent) started|running|mid ?(way|run)|in (progress|flight)|roll* back|rollback|undo*|kill*|interrupt*|partial*|so far|between (batches|rows|steps)|already (done|sent|imported)
  type: terminology
  wrong: 0.5
  cost: medium
  ask: What should cancelling do once the {job|export|import|task|campaign} has already started?
  readings:
    Stop and keep progress: Cancelling stops a running job and keeps what it has done so far.
    Stop and undo: Cancelling stops a running job and undoes what it has done.
    Nothing, it's too late: Only a job that has not started can be cancelled.
  pairs:
    - [
        "let users cancel an import from the history page, people upload the wrong file all the time",
        "let users cancel an import from the history page, and roll back whatever rows it had written",
      ]
    - [
        "Add an endpoint to cancel a render job. The workers are Celery on Redis.",
        "Add an endpoint to cancel a render job. It only applies while the job is still queued.",
      ]
    - [
        "marketing needs to be able to cancel a campaign, a big one takes an hour to go out",
        "marketing needs to be able to cancel a campaign, stop between batches and leave it at that",
      ]
  unrelated: ["Make the cancel button on the export dialog grey instead of red."]
stuck_job.meaning:
  when: (stuck|hung|stalled|zombie|abandoned|orphaned) (\w+ )?(jobs?|tasks?|imports?|exports?|runs?)|(jobs?|tasks?|imports?|exports?) .. (stuck|stalled|hung) + detect*|find|requeue*|reset*|clean*|sweep*|reap*|restart*|recover*|alert*|retry
  unless: ci|why|github
  speaks: heartbeat*|\d+ ?(minutes?|mins?|hours?|m|h)|an hour|longer than|no progress|(worker|process|pod) (is |has )?(gone|dead|died)|lease|twice (the|its)|means?|meaning
  type: terminology
  wrong: 0.45
  cost: medium
  ask: What makes a running {job|task|import|export} count as stuck?
  readings:
    Running too long: A job is stuck when it has been running for longer than a fixed time.
    No sign of life: A job is stuck when it has stopped reporting progress, however long it has run.
  pairs:
    - [
        "write a sweeper that requeues stuck jobs, the small ones take seconds and the big ones most of a night",
        "write a sweeper that requeues stuck jobs, the ones whose heartbeat has gone quiet",
      ]
    - [
        "Detect stalled imports and mark them as failed, so the customer can upload again.",
        "Detect stalled imports, meaning in processing for over 2 hours, and mark them as failed.",
      ]
    - [
        "some export tasks end up stuck after deploys, add something that resets them",
        "some export tasks end up stuck after deploys, reset any whose worker is gone",
      ]
  unrelated: ["Why is the export job stuck on my laptop but fine on staging?"]
delayed_job.changed_since:
  when: (schedul*|queue*|enqueue*|delay*|send*) .. (reminders?|follow ?ups?|emails?|jobs?|nudges?|sms|notifications?|surveys?) + (\d+|an?|one|two|three) ?(minutes?|hours?|days?|weeks?|h) (before|after|later|ahead)|day before + booking|appointment|order|sign* ?up|trial|cart|meeting|event|due|deliver*|reservation|quote
  speaks: cancel*|reschedul*|re ?check*|still|at send time|when it (runs|fires)|(unless|only if|skip*)|regardless|no matter|snapshot|moved|in the meantime|(hasnt|havent)
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: If the {record|booking|appointment|order|meeting|trial|quote} changes before the {message|reminder|email|survey} is due, should it still go out as planned?
  readings:
    No, check again first: A scheduled message follows the record's current state, and is moved or dropped to match.
    Yes, as planned: A scheduled message goes out at the time and with the content that were first set.
  pairs:
    - [
        "when an appointment is booked, schedule a reminder sms 24 hours before it, we use oban",
        "schedule a reminder sms 24 hours before the appointment, and move it along if they reschedule",
      ]
    - [
        "Queue a follow-up email three days after a quote goes out. Sales wrote the text already.",
        "Queue a follow-up email three days after a quote goes out, only if it's unanswered by then.",
      ]
    - [
        "send a survey one week after the order is placed, delayed job is fine for this",
        "send a survey one week after the order is placed, regardless of what happens to the order",
      ]
  unrelated: ["Translate the reminder email that goes out a day before the appointment."]
subscribers.each_or_one:
  when: (publish*|broadcast*|emit*|push*|send*) .. (events?|messages?|updates?|invalidations?) + queue|rabbit*|sqs|sns|redis|nats|pub ?sub|broker|bus|kafka + (two|three|four|several|multiple|other|\d+) (\w+ )?(services|consumers|instances|workers|subscribers|servers|replicas|pods)
  speaks: fan ?out|(each|every|all) (\w+ ){0,3}(gets?|receives?|sees?|needs?|must)|own (copy|queue)|(only|just|exactly) one|one of them|compet*|consumer groups?|load balanced|round robin|whichever|work queue
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: Should every {consumer|service|instance|worker|server} get each {message|event|update}, or just one of them?
  readings:
    Every one: Each consumer gets its own copy of every message.
    Just one: Each message is handled by only one of the consumers.
  pairs:
    - [
        "publish an event to rabbitmq when an order ships, there are three services on the other end",
        "publish an event to rabbitmq when an order ships, the three services each get their own copy",
      ]
    - [
        "Push price updates through Redis to the backend. We run four instances behind the load balancer.",
        "Push price updates through Redis to our four instances, so that exactly one applies each.",
      ]
    - [
        "emit a message on nats for each new upload, we'll have several workers listening",
        "emit a message on nats for each new upload, whichever of the several workers is free takes it",
      ]
  unrelated: ["List the services that publish events to the message bus."]
replay.end_included:
  when: replay*|reprocess*|redeliver*|re deliver*|redriv*|resend* + offsets?|sequence numbers?|event ids?|message ids?|positions? + from .. (to|until)|between|range|start and end|up to
  unless: video|game|audio
  speaks: $ends|both|stop* (just )?before|last one|up to but
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Should the replay include the {message|event|webhook} at the end of the range?
  readings:
    Yes, include it: A replay includes the messages at both ends of the range.
    No, stop before it: A replay stops just before the end of the range.
  pairs:
    - [
        "add an admin task to reprocess the events between two sequence numbers, for after outages",
        "add an admin task to reprocess the events between two sequence numbers, inclusive at each end",
      ]
    - [
        "We need a tool that replays a Kafka partition given a start and end offset.",
        "We need a tool that replays a Kafka partition given a start and end offset, end excluded.",
      ]
    - [
        "let customers redeliver webhooks for a range of event ids from the developer console",
        "let customers redeliver webhooks for a range of event ids, stopping before the second id",
      ]
  unrelated: ["What offset did the last replay start from?"]
worker_cap.reach:
  when: (limit*|cap*|at most|no more than|max*|only) .. (concurrent*|at (a time|once)|simultaneous*|in (parallel|flight)|concurrency)|(limit|cap|throttle|restrict)* (\w+ ){0,6}\d+|(at most|no more than|max|maximum of|only) (\d+|one|two|three) (\w+ ){0,2}(at (a time|once)|concurrent*|connections|(a|per) (second|minute)) + replicas?|instances?|pods?|servers|workers|dynos?|machines|nodes|hosts|(two|three|four|five|six|several|multiple|many|\d+) (\w+ )?(replicas|instances|pods|servers|processes|nodes|machines|containers|dynos)|autoscal*|load balancer
  unless: devices?|logins?|ci|memory|cpu|disk|characters
  speaks: (per|each|every) (\w+ )?(replica|instance|pod|server|worker|process|dyno|machine|node|host)|across|in total|overall|global*|cluster ?wide|shared|distributed|in process|local*|between them|combined|(per|each|every) (replica|instance|pod|server|process|node|machine|container|dyno)|cluster wide|redis
  type: scope
  wrong: 0.55
  cost: medium
  ask: Does the limit apply to each {instance|replica|pod|server|worker|dyno|process|container}, or to all of them together?
  readings:
    Each one: Each instance enforces the concurrency limit by itself.
    All together: The concurrency limit is shared by all instances.
  pairs:
    - [
        "allow at most 5 concurrent calls to the credit bureau, the api runs on six pods",
        "allow at most 5 concurrent calls to the credit bureau, shared between the six pods",
      ]
    - [
        "Only two PDF renders at a time, please. We have four worker dynos on Heroku.",
        "Only two PDF renders at a time on each dyno, please. We have four dynos on Heroku.",
      ]
    - [
        "cap import job concurrency at 3, there's a couple of servers pulling from that queue",
        "cap import job concurrency at 3 overall, however many servers pull from that queue",
      ]
    - [
        "cap calls to the tax service at 10 a second, it's in their contract. we run six pods of checkout",
        "cap calls to the tax service at 10 a second across all six pods, it's in their contract",
      ]
    - [
        "limit the crawler to 20 connections, it autoscales with the queue depth during the day",
        "limit the crawler to 20 connections in total however far it autoscales during the day",
      ]
  unrelated: ["How many concurrent requests did each instance serve at yesterday's peak?"]
child_jobs.completion:
  when: (when|once|after) (all|every|each|they) .. (finish*|done|complete*)|fan* (out|in)|chord|(child|sub) ?(jobs|tasks) + jobs?|tasks?|workers?|celery|sidekiq|queue* + send*|email*|notif*|mark*|merg*|zip*|combin*|publish*|callback
  unless: ci|pipeline|github|todo|checkbox|airflow|kanban
  speaks: $error|succe*|partial*|even if|regardless|either way|settled|whatever|missing
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: If one of the {jobs|tasks|chunks|parts} fails for good, should the final step still run?
  readings:
    No, all must succeed: The final step runs only when every job has succeeded.
    Yes, with what worked: The final step runs once every job has ended, and reports those that failed.
  pairs:
    - [
        "queue a job per photo and email the client a gallery link once all of them are done",
        "queue a job per photo and email a gallery link once all are done, even if a few didn't convert",
      ]
    - [
        "Split the payroll run into Sidekiq jobs by employee. When they have finished, mark the run closed.",
        "Split the payroll run into Sidekiq jobs by employee. When they have finished successfully, mark it closed.",
      ]
    - [
        "fan out one celery task per chapter and merge the audio at the end",
        "fan out one celery task per chapter and merge the audio, any failure cancels the merge",
      ]
  unrelated: ["Send me a message when all the queue changes are done."]
