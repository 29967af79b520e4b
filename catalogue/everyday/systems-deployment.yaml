# Containers, deployments, restarts and rollbacks.
docker_cleanup.extent:
  when: docker|podman|containerd + clean*|prun*|free* (up )?(\w+ )?space|reclaim*|purg*|garbage + disk|space|cron*|script|hosts?|runners?|full|nightly|weekly
  unless: dockerfile|layer|registry
  speaks: volumes?|dangling|untagged|build cache|(unused|all|only) images|images only|stopped containers|everything
  type: scope
  wrong: 0.4
  cost: high
  ask: What may the {cleanup|prune|script} remove?
  readings:
    Dangling images and cache: Only dangling images and the build cache are removed.
    All unused images too: Stopped containers and every unused image are removed, and volumes stay.
    Unused volumes as well: Everything unused is removed, including volumes and the data in them.
  pairs:
    - [
        "docker is eating 200gb on the staging host, give me a script to clean it up weekly",
        "docker is eating 200gb on the staging host, weekly script to clean all unused images but no volumes",
      ]
    - [
        "Add a Podman prune step at the end of each job. Our runners keep running out of disk.",
        "Add a Podman prune step at the end of each job on our runners, everything goes including volumes.",
      ]
    - [
        "free up space from docker on my laptop, i've got a dozen side projects on here",
        "free up space from docker on my laptop, just dangling layers and the build cache",
      ]
  unrelated: ["clean up the dockerfile so the apt lines are in one layer"]
environment_reset.data:
  when: (reset*|rebuild*|recreat*|tear* ?down|nuk(e|es)|refresh*|redo) .. (stack|environment|env|containers|compose|sandbox|cluster)|(reset|teardown|rebuild) (script|target|command) + docker|compose|containers?|staging|dev|local|vagrant|kind|minikube|preview
  unless: password|virtual ?env|venv|variables?
  speaks: volumes?|data|databases?|db|seed*|wip*|keep*|preserv*|from scratch|everything|empty
  type: scope
  wrong: 0.45
  cost: high
  ask: Should resetting the {environment|stack|containers|sandbox|cluster} also wipe its stored data?
  readings:
    No, keep the data: The services are recreated, and their databases and volumes stay.
    Yes, wipe it: The services are recreated with empty databases and volumes.
  pairs:
    - [
        "add a make target that resets the compose stack, it gets into weird states after branch switches",
        "add a make target that resets the compose stack but leaves the volumes as they are",
      ]
    - [
        "Write a script to rebuild the staging environment. QA asks for that about once a sprint.",
        "Write a script to rebuild the staging environment with an empty database, QA asks once a sprint.",
      ]
    - [
        "tear down my local containers and bring them back up, something is off with the queue",
        "tear down my local containers and bring them back up from scratch, nothing in there matters",
      ]
  unrelated: ["rebuild the local venv with python 3.12"]
fleet_restart.order:
  when: restart*|reboot*|patch*|upgrad*|roll* out|redeploy*|reload* + (\d+|all|our|both|the|three|four|five|six|eight) (\w+ ){0,2}(servers|hosts|nodes|machines|instances|relays|brokers|proxies|replicas|vms|switches)|fleet + playbook|script|ansible|salt|automat*|job|pipeline|ssh
  speaks: one (\w+ )?(at a time|by one|after)|rolling|serial*|batch*|(\d+|two|three) at a time|at once|in parallel|simultaneous*|together|stagger*|canary|sequential*|in turn|downtime|waves?
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: Should the {servers|hosts|nodes|machines|instances|brokers|relays} be taken one at a time or all together?
  readings:
    All together: All of them are handled at the same time, and a short outage is accepted.
    One at a time: Each one must be healthy again before the next is touched.
    In small batches: They are handled a few at a time.
  pairs:
    - [
        "ansible playbook to patch and reboot the web servers, there are fourteen in the inventory",
        "ansible playbook to patch and reboot the web servers, three at a time out of the fourteen",
      ]
    - [
        "Write a script that restarts all five Kafka brokers after a config change. SSH access is by key.",
        "Write a script that restarts all five Kafka brokers one by one, waiting until each has rejoined.",
      ]
    - [
        "automate upgrading the agent on our classroom machines, they're on ubuntu 22.04",
        "automate upgrading the agent on our classroom machines, in parallel since nobody's there at night",
      ]
  unrelated: ["which of the servers were rebooted last night?"]
rollback.database:
  when: roll ?backs?|roll* .. back + deploy*|release|previous (version|image|build) + add|write|need|script|command|button|automat*|step|job|support|want
  unless: transaction|optimistic|firmware|ota|commit
  speaks: migrations?|schema|database|db|(code|image|app|binary|symlink) only|(only|just) (the |swap |switch |repoint )*(code|image|app|binary|symlink)|data
  type: scope
  wrong: 0.4
  cost: high
  ask: Should rolling back a {release|deploy|version} also undo its database migrations?
  readings:
    No, only the code: A rollback restores the previous code and leaves the database as it is.
    Yes, undo them too: A rollback also reverses the migrations that the release applied.
    Refuse if it migrated: A rollback is refused when the release changed the database.
  pairs:
    - [
        "add a rollback command to our deploy tool, it's a laravel app with releases in dated folders",
        "add a rollback command to our deploy tool that repoints the symlink and never touches the database",
      ]
    - [
        "We need the pipeline to roll the release back when smoke tests fail. It's Django on ECS.",
        "We need the pipeline to roll the release back when smoke tests fail, reversing its migrations too.",
      ]
    - [
        "write a script for rolling back to the previous version, on call people want one command",
        "write a script for rolling back to the previous version, refuse if the schema changed in between",
      ]
  unrelated: ["add a rollback to the transaction when the insert fails"]
deploy.migration_moment:
  when: migrations?|alembic|flyway|liquibase|db migrate|prisma migrate + deploy*|rollout|release|helm|pipeline + automatic*|as part of|add|run|runs|hook|wire|include
  unless: roll ?back|why
  speaks: before|after|first|then|pre (install|upgrade|deploy)|post (install|upgrade|deploy)|(on|at) (start*|boot)|init container|entrypoint|maintenance|downtime|stop*|while
  type: ordering_atomicity
  wrong: 0.35
  cost: high
  knows: 0.8
  ask: Should the migrations run before the new {version|code|release|image} starts serving, or after?
  readings:
    Before, old code still up: Migrations run first, while the previous version is still serving.
    After the new code: Migrations run once the new version is serving.
    With the service stopped: The service is stopped for the migrations and started on the new version.
  pairs:
    - [
        "run the alembic migrations automatically as part of the deploy, people forget them constantly",
        "run the alembic migrations automatically in the deploy, before any new pods come up",
      ]
    - [
        "Add Flyway to the release pipeline. The app runs on two VMs behind HAProxy.",
        "Add Flyway to the release pipeline, with both VMs stopped for it. A minute of downtime is fine.",
      ]
    - [
        "wire prisma migrate into the helm chart, at the moment i do it from my laptop",
        "wire prisma migrate into the helm chart as a post-upgrade job, we only ever drop things",
      ]
  unrelated: ["why did the migration hang during yesterday's deploy?"]
shutdown.running_job:
  when: sigterm|sigint|ctrl c|graceful* (shut*|stop*|exit*)|shut* .. graceful*|(pods?|containers?|instances?) .. (killed|evicted|rolled|drained|reclaimed|preempted) + workers?|consumers?|jobs?|tasks?|batch*|scripts?|daemon|service|server
  unless: (window|tab|dialog|modal)s?|clipboard|offsets?|why
  speaks: finish*|drain* first|wait* (for|until|up to)|abort*|requeue*|put .. back|abandon*|immediately|at once|checkpoint*|cancel*|complet*
  type: behavior
  wrong: 0.5
  cost: high
  ask: When it is told to stop, should the {worker|consumer|server|service|script} finish its current {job|task|request|batch|message} or give it up?
  readings:
    Finish it first: On shutdown, work in progress is finished before the process exits.
    Give it up for retry: On shutdown, work in progress is abandoned and left to be retried.
  pairs:
    - [
        "the thumbnail daemon ignores sigterm and systemd ends up killing it, add a handler",
        "the thumbnail daemon ignores sigterm, add a handler that finishes the current image and then exits",
      ]
    - [
        "Make the migration script handle Ctrl+C properly. Each batch runs for about two minutes.",
        "Make the migration script handle Ctrl+C by aborting the open batch, which the next run will redo.",
      ]
    - [
        "our simulation workers need a graceful shutdown, they're on preemptible vms with 30s notice",
        "our simulation workers need a graceful shutdown, write a checkpoint and hand the task back",
      ]
  unrelated: ["why does the worker take thirty seconds to exit after a sigterm?"]
canary.split_unit:
  when: canary|weighted (routing|traffic)|traffic split*|(send*|rout*|shift*|split*|direct*) .. \d+ percent + \d+ percent + traffic|requests|version|release|deploy*|build|backend|cluster
  unless: latency|roll* ?back|feature flag
  speaks: stick*|affinity|cookies?|hash*|per (request|user|session|client|customer)|(each|every) request|same (user|client|version|one)|random*|by (user|ip|tenant|account|session)|consistent*|pinned
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should that share be drawn for each request, or should each {user|client|customer|visitor} stay on one version?
  readings:
    For each request: Every request is assigned to a version independently.
    Each user stays put: A user is assigned to one version and keeps getting it.
  pairs:
    - [
        "send 10% of traffic to the new frontend build, we've got istio on that cluster",
        "send 10% of traffic to the new frontend build with istio, sticky by cookie",
      ]
    - [
        "Set up a 5% canary for the search API's next release in the NGINX config.",
        "Set up a 5% canary for the search API's next release in NGINX. Random per request is fine.",
      ]
    - [
        "shift 25% of requests over to the rewritten backend, it's behind the same alb",
        "shift 25% of requests over to the rewritten backend, split by tenant so nobody flips between them",
      ]
  unrelated: ["what share of traffic is the canary getting at the moment?"]
