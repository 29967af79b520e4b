# Cloud resources, their cleanup and access to them.
service_rename.live_resources:
  when: renam* + service|project|app|cluster|environment|product|microservice|module|stack + helm|dns|queues?|buckets?|terraform|namespaces?|topics?|hostnames?|infra*|kubernetes|k8s|iam|cloudformation
  unless: variable|function|file|column
  speaks: only|just|everywhere|keep* (their|the|its)|stay*|leave|untouched|too|as well|including|recreat*|moved blocks?|state mv|alias*
  type: scope
  wrong: 0.45
  cost: high
  ask: Should the rename reach live {resources|queues|buckets|topics|hostnames}, which may have to be recreated?
  readings:
    No, code and docs only: The name changes in code and documentation, and live resources keep theirs.
    Yes, live resources too: Live resources are renamed or recreated under the new name.
  pairs:
    - [
        "rename the ingest service to intake, it has a namespace, two buckets and a kafka topic",
        "rename the ingest service to intake in the code, the namespace, buckets and topic keep their names",
      ]
    - [
        "Marketing changed the product name, so rename the project from Falcon to Harbor. It's all in Terraform.",
        "Rename the project from Falcon to Harbor everywhere in Terraform. Recreating resources is acceptable, it's pre-launch.",
      ]
    - [
        "we want the qa environment renamed to uat, dns and the helm values mention it a lot",
        "we want the qa environment renamed to uat, including the dns records and helm releases",
      ]
  unrelated: ["rename the bucket variable in the terraform module to something shorter"]
cloud_policy.existing_resources:
  when: (turn on|enabl*|enforc*|requir*|switch on|apply|add) .. (encryption|tags?|tagging|imdsv2|object lock|backups|deletion protection|kms)|encrypt (our|the|all) + volumes|buckets?|disks|instances|databases|rds|resources|vms|objects|ebs|s3
  unless: git|html|docker
  speaks: existing|new (\w+ )?(ones|volumes|buckets|disks|instances|resources|objects|uploads|databases|vms)|going forward|from now|future|already|retroactiv*|backfill*|migrat*|re ?encrypt*|current ones|old ones|stay as
  type: scope
  wrong: 0.5
  cost: high
  ask: Does this apply only to new {resources|volumes|buckets|disks|instances|objects|databases}, or must the existing ones be changed too?
  readings:
    Only new ones: The setting applies to resources created from now on.
    Existing ones too: Existing resources are changed or migrated as well.
  pairs:
    - [
        "enable kms encryption on the documents bucket, it has about nine million objects in it",
        "enable kms encryption on the documents bucket and re-encrypt the nine million objects in it",
      ]
    - [
        "Enforce cost-center tags on our Azure resources. Finance can't attribute half the bill.",
        "Enforce cost-center tags on our Azure resources going forward. Finance will chase the rest by hand.",
      ]
    - [
        "we need to encrypt our rds databases for the pen test report, there's five in terraform",
        "we need to encrypt our rds databases, the five existing ones via snapshot and restore",
      ]
  unrelated: ["how can I tell which of our volumes have encryption?"]
cloud_cleanup.untagged:
  when: delet*|terminat*|destroy*|reap*|stop|stops|shut*|clean*|tear* down + (based on|by|using|according to|from|per|reads?) (\w+ ){0,5}(tags?|labels?|annotations?)|(ttl|expir*|owner|schedule) (\w+ )?(tag|label|annotation)s? + instances|stacks|resources|namespaces|vms|environments|clusters|volumes|sandboxes
  speaks: untagged|unlabell?ed|(without|no|missing|lack*) (\w+ ){0,3}(tags?|labels?|annotations?|one|it)|(dont|doesnt) have|default (ttl|lifetime|expiry|schedule)|not (tagged|labell?ed)|opt (in|out)
  type: edge_cases
  wrong: 0.35
  cost: high
  ask: What should happen to {resources|instances|stacks|namespaces|vms|environments} that do not have the {tag|label|annotation}?
  readings:
    Leave them alone: Resources without the tag are never touched.
    Give them a default: Resources without the tag are treated as having a default value.
    Report them: Resources without the tag are listed for someone to review.
  pairs:
    - [
        "cronjob that deletes preview namespaces according to their ttl label, older ones predate the convention",
        "cronjob that deletes preview namespaces according to their ttl label, unlabelled ones get seven days",
      ]
    - [
        "Terminate lab instances based on the end-date tag. Students are supposed to set it themselves.",
        "Terminate lab instances based on the end-date tag, and email me a list of any without it.",
      ]
    - [
        "stop the dev vms each evening using their schedule tag, azure automation is available",
        "stop the dev vms each evening using their schedule tag, never touch untagged ones",
      ]
  unrelated: ["how do I filter instances by tag in the aws cli?"]
cloud_cleanup.unused_meaning:
  when: (unused|idle|abandoned|orphan*|underused|forgotten|zombie) (\w+ ){0,2}(instances|vms|volumes|disks|buckets|load balancers|resources|databases|clusters|workspaces|notebooks|roles|access keys|servers)|(instances|vms|servers|workspaces|clusters) (\w+ ){0,3}(idle|unused|nobody uses)
  speaks: unattached|not attached|detached|cpu|traffic|connections?|requests|sessions?|log(ins?|ged)|last (used|access*)|no (targets|reads|ssh|activity|jobs)|utili*|available state|percent|gpu (usage|load)
  type: terminology
  wrong: 0.5
  cost: high
  ask: What shows that one of the {resources|instances|vms|volumes|buckets|databases|servers} is not in use?
  readings:
    Nothing is attached: A resource is unused when nothing is attached to it or refers to it.
    Almost no load: A resource is unused when its load has stayed near zero for a period.
    Nobody has accessed it: A resource is unused when nobody has signed in to it or read it for a period.
  pairs:
    - [
        "script to find and delete unused disks in our gcp projects, the bill doubled since spring",
        "script to find and delete unused disks in our gcp projects, meaning not attached to any vm",
      ]
    - [
        "Automatically shut down idle research instances. They cost us thirty dollars an hour each.",
        "Automatically shut down idle research instances, those under 3% CPU for two hours running.",
      ]
    - [
        "list the abandoned dev databases across the aws accounts so we can bin them",
        "list the abandoned dev databases across the aws accounts, no connections in 30 days",
      ]
  unrelated: ["remove the unused variables from the terraform module"]
cloud_shutdown.stop_or_destroy:
  when: (shut* ?down|shut* off|turn* off|spin* down|take* down|kill*|get rid of|decommission*|retire) (\w+ ){0,4}(instances?|vms?|droplets?|clusters?|environments?|servers|boxes|nodes) + aws|ec2|gcp|azure|cloud|costs?|money|bill|terraform|digital ?ocean|hetzner|paying
  unless: graceful*|sigterm
  speaks: stop*|terminat*|destroy*|delet*|dealloc*|hibernat*|scale* .. (zero|0)|(start|bring|turn)* .. (again|back)|snapshot*|keep*|for good|permanent*|morning
  type: terminology
  wrong: 0.35
  cost: high
  ask: Should the {instances|vms|servers|clusters|environments|droplets} be stopped so that they can start again, or destroyed?
  readings:
    Stopped, disks kept: The machines are stopped, and their disks are kept.
    Destroyed: The machines and their disks are deleted.
    Snapshot, then destroyed: A snapshot is taken, and then the machines are deleted.
  pairs:
    - [
        "shut down the demo instances in ec2, the conference is over and they cost a fortune",
        "shut down the demo instances in ec2, terminate them for good, the conference is over",
      ]
    - [
        "Write a script to spin down the load test VMs in Azure when a run is finished.",
        "Write a script to spin down the load test VMs in Azure, deallocated so we can reuse them.",
      ]
    - [
        "we're still paying for the old blog, take down those two droplets please",
        "we're still paying for the old blog, take down those two droplets after a final snapshot",
      ]
  unrelated: ["why did aws shut down my spot instance after an hour?"]
infra_code.existing_resources:
  when: (put|move|bring|convert|codify|manage|get|capture|describe) (\w+ ){0,7}(in|into|under|to|with) (terraform|pulumi|cloud ?formation|cdk|open ?tofu|bicep)|terraform(ize|ise) + by hand|manually|console|click*|existing|current|hand (made|built)|live|portal|dashboard
  speaks: import*|adopt*|recreat*|from scratch|fresh|new (copy|account|ones|stack)|in place|no (changes|diff)|cut ?over|alongside|parallel|replac*|rebuild*
  type: behavior
  wrong: 0.4
  cost: high
  ask: Should the existing {resources|servers|records|buckets|network} be imported as they are or created anew?
  readings:
    Import them: The existing resources are imported, and the code matches them with no changes.
    Create new ones: New resources are created from the code, and the old ones are retired later.
  pairs:
    - [
        "put our vpc and load balancers into terraform, it was all clicked together in the console",
        "put our vpc and load balancers into terraform, import the live ones so the plan is empty",
      ]
    - [
        "Move the hand-built staging setup to Pulumi. We'd like to use TypeScript for it.",
        "Move the hand-built staging setup to Pulumi as a fresh stack, and we'll cut over later.",
      ]
    - [
        "manage the cloudflare dns records with terraform, three people edit them manually now",
        "manage the cloudflare dns records with terraform, adopting the existing ones without any changes",
      ]
  unrelated: ["how do I move a resource into a terraform module?"]
autoscaling.signal:
  when: auto ?scal*|hpa|keda|scale* (up|out|in|down) (\w+ ){0,3}(automatically|when|with|under)|scale* .. (automatically|with (load|demand|traffic))
  unless: font|image|axis|chart|canvas|text|why|loss
  speaks: cpu|memory|queue (depth|length|size)|backlog|lag|(requests?|messages|jobs) (per|in flight|waiting)|rps|qps|concurrency|latency|schedule*|business hours|metric|connections|gpu
  type: design
  wrong: 0.45
  cost: medium
  knows: 0.8
  ask: What should the number of {instances|pods|workers|replicas|nodes|runners} follow?
  readings:
    CPU use: Capacity follows average CPU use.
    Waiting work: Capacity follows the amount of queued work or the request rate.
    A timetable: Capacity follows a fixed timetable.
  pairs:
    - [
        "add autoscaling to the email workers, between 2 and 20 pods, they mostly sit waiting on smtp",
        "add autoscaling to the email workers, between 2 and 20 pods, one per 500 of queue depth",
      ]
    - [
        "Make the ECS service scale with demand. Lunchtime is when it struggles the most.",
        "Make the ECS service scale with demand, targeting 60% CPU across the tasks.",
      ]
    - [
        "our build runners should autoscale, they're ec2 and cost a lot for what they do",
        "our build runners should autoscale on a schedule, ten in business hours and one otherwise",
      ]
  unrelated: ["auto scale the y axis of the chart to the visible data"]
access_grant.level:
  when: (give|grant|allow|let) (\w+ ){0,6}access (to|on)|(needs?|should have) access to + bucket|s3|cluster|namespace|database|db|server|repo|account|project|vault|registry|share|prod* + iam|role|policy|rbac|terraform|contractors?|team|intern|vendor|lambda|service account|ci|analysts?|auditors?
  speaks: read*|writ*|admin*|view*|full|select|get object|put object|list|upload*|download*|pull*|push*|sudo|edit*|owner|exec|delet*
  type: scope
  wrong: 0.4
  cost: high
  ask: What should that access to the {resource|bucket|cluster|namespace|database|server|repo} allow?
  readings:
    Reading only: The access allows reading and changes nothing.
    Reading and writing: The access allows reading and changing data, without administration.
    Full administration: The access allows everything, including managing permissions.
  pairs:
    - [
        "give the data team access to the exports bucket, their role arn is in locals.tf",
        "give the data team read only access to the exports bucket, their role arn is in locals.tf",
      ]
    - [
        "The new contractor needs access to the staging namespace. Please add the RBAC for it.",
        "The new contractor needs access to the staging namespace, enough to edit deployments and exec into pods.",
      ]
    - [
        "grant the ci service account access to our artifact registry, it's in the shared project",
        "grant the ci service account access to our artifact registry so it can pull and push",
      ]
  unrelated: ["who on the team has access to the prod database today?"]
managed_list.unlisted_entries:
  when: manag*|sync*|appl(y|ies)|push*|deploy*|provision*|distribut*|set* up|creat* + ssh keys|authorized keys|(user|unix|linux|local) accounts|dns records|firewall rules|(repo|issue|github) labels|team members*|cron entries|sudoers + from (a |the |our |this )?(\w+ )?(ya?ml|file|list|csv|repo|inventory|json|vars|config)|(listed|defined|declared) in
  speaks: remov*|delet*|prun*|purg*|exclusive|authoritative|(not|isnt|arent) (in|on|listed)|unlisted|unmanaged|only add*|add only|additive|leav*|extras?|exactly|disabl*
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: Should existing {entries|keys|accounts|records|rules|labels} that are not on the list be removed?
  readings:
    No, leave them: Listed entries are added or updated, and all others stay.
    Yes, remove them: The result matches the list exactly, and all other entries are removed.
    Only report them: Entries that are not listed stay and are reported.
  pairs:
    - [
        "ansible role to manage everyone's ssh keys on the servers from a yaml file in the repo",
        "ansible role to manage ssh keys on the servers from a yaml file, exclusive so leavers lose access",
      ]
    - [
        "Write a script that pushes the DNS records defined in zones.json to our provider's API.",
        "Write a script that pushes the DNS records defined in zones.json and leaves any others as they are.",
      ]
    - [
        "sync the github labels across our forty repos from one config, gh cli is fine",
        "sync the github labels across our repos from one config, print the unlisted ones but don't touch them",
      ]
  unrelated: ["generate a new ssh key for this laptop and print the public half"]
