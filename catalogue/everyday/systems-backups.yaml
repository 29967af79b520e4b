# Backups, restores and retention.
backup.contents:
  when: back* ?up (of |for )?(the|my|our|this) (\w+ ){0,2}(server|vps|vm|machine|box|laptop|pi|site|website|instance|install*|stack|wiki|nextcloud|wordpress|gitlab|jenkins|homelab|app)|backups? (of|for) (the|my|our) (\w+ ){0,2}(server|vps|site|instance|stack)
  speaks: databases?|db|dump*|config*|volumes?|uploads|(whole|entire|full) (disk|machine|system|vm|server)|(disk|system) image|everything|home (dir*|folder)|etc|folders?|director(y|ies)|only|just the|includ*|exclud*
  type: scope
  wrong: 0.45
  cost: high
  ask: What should the backup of the {server|site|machine|laptop|instance|wiki|stack} include?
  readings:
    Data and configuration: The backup holds the application's files, database and configuration.
    Only the data: The backup holds the user data and nothing that can be reinstalled.
    The whole machine: The backup is an image of the whole machine.
  pairs:
    - [
        "back up our wordpress site to backblaze every night, it's on a small hetzner vps running debian",
        "back up our wordpress site to backblaze every night, the mysql database plus uploads and wp-config",
      ]
    - [
        "I need a weekly backup of the Home Assistant Pi. The SD card died once already.",
        "I need a weekly backup of the Home Assistant Pi, as a full disk image I can flash.",
      ]
    - [
        "set up restic to back up the jenkins server, the repo on the nas is initialised",
        "set up restic to back up the jenkins server, only the job definitions, no workspaces or builds",
      ]
  unrelated: ["when did the backup on the mail server last succeed?"]
backup.history:
  when: back* ?ups?|pg dump|mysqldump|mongodump + nightly|daily|weekly|hourly|(every|each) (night|day|hour|week|evening|morning|sunday)|cron*|schedul*
  unless: restor*|alert*|verif*|fail*|encrypt*|prun*
  speaks: keep*|kept|retain*|retention|rotat*|overwrit*|replac*|dated|timestamp*|version*|history|mirror*|(one|single|latest) copy|last \d+|older than|expir*|lifecycle|forever|incremental|snapshots?
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: Should each {backup|dump} replace the previous one, or should earlier ones be kept?
  readings:
    Keep the recent ones: Each run makes a dated backup, and only the recent ones are kept.
    Keep them all: Each run makes a dated backup, and none is deleted.
    Replace the previous one: Each run replaces the previous backup.
  pairs:
    - [
        "cron a pg_dump of the shop db to /backups every night, it comes to about 6gb",
        "cron a pg_dump of the shop db to /backups every night, dated files, keep two weeks' worth",
      ]
    - [
        "Back up my Documents folder to the external drive daily. I'm on Windows 11 and robocopy is fine.",
        "Back up my Documents folder to the external drive daily with robocopy, overwriting yesterday's copy each time.",
      ]
    - [
        "hourly backup of the minecraft world folder please, the kids blow things up all the time",
        "hourly backup of the minecraft world folder please, timestamped, and none ever get thrown away",
      ]
  unrelated: ["what time does the nightly backup usually finish?"]
backup.live_data:
  when: back* ?ups?|snapshot*|tar|rsync|copy + (docker|container|compose|named) volumes?|data (dir*|folder|volume)|sqlite|vms?|virtual machines?|world (folder|save)|qcow2 + running|live|in use|nightly|every (night|hour|day)|daily|hourly|24 7|all day
  unless: restor*
  speaks: stop*|paus*|shut*|downtime|offline|freez*|quiesc*|dump*|online backup|backup (api|command)|vacuum into|(lvm|zfs|btrfs)|consistent|hot|save off|stays? up|without interrupt*
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: May the {service|container|database|server|vm|app} be stopped briefly so that its backup is consistent?
  readings:
    No, it stays up: The service keeps running, and the backup uses a dump or a snapshot.
    Yes, stop it briefly: The service is stopped for the copy and started again afterwards.
  pairs:
    - [
        "tar the docker volumes to the nas every night, there's postgres, paperless and a couple of small apps",
        "tar the docker volumes to the nas every night, stop the stack first and bring it up after",
      ]
    - [
        "Copy the SQLite file to S3 hourly. The booking app writes to it all day long.",
        "Copy the SQLite file to S3 hourly using the online backup API, the booking app stays up.",
      ]
    - [
        "daily backup of the three kvm vms on the office host, one of them is the accounting server",
        "daily backup of the three kvm vms on the office host, shutting each down for it is fine",
      ]
  unrelated: ["how do I list the docker volumes that a running container uses?"]
backup.keep_unit:
  when: (retention|retain|keep|rotation|max age) (\w+ ){0,3}\d+(?= ;|$| (in|for|on|and|please|so|its|we|the|they|there)\b) + backups?|snapshots?|dumps?|logs?|logrotate|archives?|artifacts?|recordings?
  speaks: \d+ (\w+ )?(days?|weeks?|months?|years?|hours|copies|files|backups|snapshots|dumps|runs|builds|gb)|\d+d|(last|latest|newest|recent) \d+|count|by age
  type: units
  wrong: 0.45
  cost: high
  ask: Does keeping {number} mean that many days or that many {copies|backups|snapshots|dumps|files}?
  readings:
    Days: The retention figure is an age in days.
    Copies: The retention figure is how many of the newest copies are kept.
  pairs:
    - [
        "set snapshot retention to 14 in the zfs script, it fires every four hours from cron",
        "set snapshot retention to 14 days in the zfs script, it fires every four hours from cron",
      ]
    - [
        "Add pruning to the database dumps and keep 30. People also trigger them by hand before releases.",
        "Add pruning to the database dumps and keep the newest 30, however old they happen to be.",
      ]
    - [
        "the router config backups need a retention of 10 please, the folder is getting silly",
        "the router config backups need a retention of 10 copies per device, the folder is getting silly",
      ]
  unrelated: ["keep port 22 for the backup user when you edit the sshd config"]
backup.prune_last_copy:
  when: (delet*|prun*|remov*|purg*|expir*|clean*) .. (backups|snapshots|dumps|amis) + older than|after \d+|\d+ (days?|weeks?|months?) old|past \d+
  speaks: at least|always (keep|leave)|never (delet*|remov*)|minimum|(last|latest|newest|only) (one|copy|\d+)|most recent|even if|regardless|only (if|after|when)|succe*|no matter
  type: edge_cases
  wrong: 0.55
  cost: high
  ask: If new {backups|snapshots|dumps} stop arriving, should the last remaining ones still be deleted when they get too old?
  readings:
    Yes, go by age alone: Everything past the age limit is deleted, even when nothing newer exists.
    No, always keep the newest: The newest copies are kept whatever their age.
  pairs:
    - [
        "delete db backups older than 7 days from /var/backups, run it from its own cron line",
        "delete db backups older than 7 days from /var/backups but always keep the newest three",
      ]
    - [
        "Write a Lambda that removes EBS snapshots after 30 days. Some belong to volumes we retired.",
        "Write a Lambda that removes EBS snapshots after 30 days, even if a volume has no others left.",
      ]
    - [
        "prune the laptop snapshots older than a month on the nas, some staff travel for weeks",
        "prune the laptop snapshots older than a month on the nas, leave at least one per machine",
      ]
  unrelated: ["who deleted the snapshots on the staging account yesterday?"]
backup.verification:
  when: (verif*|validat*|test|tests|check*|make sure|confirm*) .. (backups?|dumps?) + script|job|cron*|automat*|nightly|weekly|daily|every|each|step|add|write
  unless: codes?|generator|battery
  speaks: restor*|checksums?|hash*|sha\w{0,4}|integrity|exists?|non ?empty|size|fresh*|recent|hours old|row counts?|gzip t|scratch|throwaway
  type: terminology
  wrong: 0.55
  cost: medium
  ask: How thoroughly should each {backup|dump} be checked?
  readings:
    It exists and is recent: The check confirms that a recent backup of a plausible size exists.
    Its checksums match: The check reads the backup and confirms that it is not corrupt.
    It really restores: The check restores the backup to a scratch location and inspects the result.
  pairs:
    - [
        "add a weekly job that verifies our mysql backups, the auditors asked about it last time",
        "add a weekly job that verifies our mysql backups by restoring one into a throwaway container",
      ]
    - [
        "Write a script to make sure the backups are OK each morning. They land in a GCS bucket.",
        "Write a script to make sure the backups are OK each morning, just that one exists from last night.",
      ]
    - [
        "need a step that validates the dump before upload, it's the mongo one on the analytics host",
        "need a step that validates the dump before upload, an integrity test of the gzip is enough",
      ]
  unrelated: ["check whether the backup user is in the docker group"]
backup.destination_absent:
  when: back* ?ups?|rsync|sync*|cop(y|ies) + (usb|external|removable|portable) (\w+ )?(drive|disk|hdd|ssd|stick)|(nfs|smb|cifs|network) (mount|share|drive) + nightly|daily|weekly|hourly|every|each|cron*|schedul*|automatic*|timer
  speaks: (not|isnt) (\w+ )?(mounted|plugged|connected|there|reachable|attached)|unmounted|missing|absent|unavailable|unreachable|mountpoint|skip*|abort*|retry*|retries|wait*|udev|(when*|once) .. (plugged|connected)|fall* ?back
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should happen when the {drive|disk|share|mount} is not connected at the scheduled time?
  readings:
    Fail and report it: The run fails with a visible error when its destination is not there.
    Skip that run quietly: The run is skipped without an error when its destination is not there.
    Run once it is back: The run is postponed until its destination is available.
  pairs:
    - [
        "rsync my home dir to the usb drive every evening, it's a thinkpad i carry to work",
        "rsync my home dir to the usb drive every evening, skip silently if it isn't plugged in",
      ]
    - [
        "Schedule a nightly copy of the CAD files to the network share. The workshop link is not great.",
        "Schedule a nightly copy of the CAD files to the network share, retrying until it is reachable.",
      ]
    - [
        "weekly backup of the till pc to an external disk, the owner swaps two of them around",
        "weekly backup of the till pc to an external disk, abort and email the owner if it's missing",
      ]
  unrelated: ["which filesystem should I use on a usb drive shared between mac and linux?"]
backup.encryption_key:
  when: encrypt* .. (backups?|dumps?|archives?|tarballs?)|(backups?|dumps?|archives?) .. encrypt*
  unless: decrypt*
  speaks: passphrase|password|public key|private key|recipients?|kms|sse|server side|client side|symmetric|asymmetric|key ?file|vault|yubikey|managed keys?|our (own )?key
  type: design
  wrong: 0.5
  cost: high
  knows: 0.8
  ask: Who should hold the key that can decrypt the {backups|dumps|archives}?
  readings:
    The machine that makes them: Backups are encrypted with a passphrase stored on the machine that makes them.
    Only someone elsewhere: Backups are encrypted to a public key whose private half is kept off the machine.
    The storage provider: Backups are encrypted by the storage provider with keys that it manages.
  pairs:
    - [
        "encrypt the db dumps that go to s3, they have patient records in them",
        "encrypt the db dumps that go to s3 with age, the private key stays offline with me",
      ]
    - [
        "Our offsite backups need to be encrypted. The script is a plain tar piped to rclone.",
        "Our offsite backups need to be encrypted. Use a passphrase read from a root-only file.",
      ]
    - [
        "compliance wants the log archives encrypted by next month, they're all in one gcs bucket",
        "compliance wants the log archives encrypted by next month, server side with cloud kms is enough",
      ]
  unrelated: ["I can't decrypt last week's encrypted backup, gpg says bad session key"]
restore.existing_data:
  when: restore (script|command|subcommand|option|step)|(script|command|subcommand|tool|playbook|way) .. restor*|restor* .. (from|into|onto) + backups?|dumps?|snapshots?|tarballs?|archives?
  unless: throwaway|scratch|verif*|window|session|purchases?
  speaks: wip(e|es|ing)|drop*|overwrit*|replac*|merg*|on top|alongside|side by side|(new|empty|fresh|separate) (\w+ )?(database|db|dir*|folder|instance|location)|refus*|aside|only .. missing|existing|newer
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: What should the restore do with the {data|files|database|settings} there now?
  readings:
    Replace it all: A restore removes the current data and leaves exactly what the backup holds.
    Restore next to it: A restore goes to a new location and leaves the current data untouched.
    Fill in what is missing: A restore brings back only what is missing and keeps everything current.
  pairs:
    - [
        "write the restore script to go with our nightly postgres dumps, it should take a date",
        "write the restore script for our postgres dumps, it takes a date and loads into a new database",
      ]
    - [
        "Add a restore subcommand to the notes CLI that takes one of the backup zips it makes.",
        "Add a restore subcommand to the notes CLI that wipes the notes and loads a backup zip.",
      ]
    - [
        "i need a way to restore the uploads folder from a tarball, support asks about once a month",
        "i need a way to restore the uploads folder from a tarball, only files that are missing",
      ]
  unrelated: ["how long does it take to restore a 200gb snapshot on rds?"]
retention.conflicting_periods:
  when: (keep*|kept|retain*|preserv*|available|restorable) (\w+ ){0,6}(years?|months|forever|indefinitely|permanently)|never (be )?(delet*|los(e|t)) + (expir*|delet*|purg*|prun*|wip*|remov*) (\w+ ){0,5}\d+ (days|weeks) + logs?|backups?|snapshots?|bucket|recordings?|archives?|artifacts?|footage
  speaks: glacier|cold*|tier*|transition*|local*|except|other|the rest|monthly|yearly|debug|only the|after (copying|uploading|moving)|offsite
  type: contradiction
  wrong: 0.5
  cost: high
  ask: The request both keeps the {files|logs|backups|snapshots|recordings} for long and deletes them sooner, so which period holds?
  readings:
    The longer one: Nothing is deleted before the longer period has passed.
    The shorter one: Everything is deleted when the shorter period has passed.
    Cheaper storage in between: Data moves to cheaper storage after the shorter period and is deleted after the longer one.
  pairs:
    - [
        "we must retain access logs for two years, add a job that purges them after 60 days",
        "we must retain access logs for two years, purge the local ones after 60 days once they're in cold storage",
      ]
    - [
        "Backups have to stay restorable for six months. Have the script delete anything older than 14 days.",
        "Monthly backups have to stay restorable for six months. Have the script delete dailies older than 14 days.",
      ]
    - [
        "never delete the call recordings, and make the bucket expire objects at 30 days to save money",
        "never delete the call recordings, expire them from standard at 30 days by a transition to glacier",
      ]
  unrelated: ["how long does cloudwatch keep logs if nobody sets a retention?"]
