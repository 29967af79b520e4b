# Folder sync, transfers and full storage.
folder_sync.deletions:
  when: sync|syncs|syncing|synced|synchroni*|rsync|rclone|robocopy|mirror* + folders?|director(y|ies)|dir|files|photos|music|nas|bucket|s3|drive|share|dist
  unless: async|fsync|read file sync|write file sync|git|registry|calendar|contacts
  speaks: delet*|remov*|prun*|purg*|mir|exact* (copy|mirror|match)|additive|only (add|copy)*|extra*|orphan*|trash|leave .. alone|keep* everything|append only
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: When a {file|photo|song|document} is deleted at the source, should the sync delete the other copy too?
  readings:
    No, keep it: The sync adds and updates files and never deletes any at the destination.
    Yes, delete it: The sync makes the destination an exact copy, deletions included.
    Set it aside: Files deleted at the source are moved to a dated folder at the destination.
  pairs:
    - [
        "sync the photos folder from my laptop to the nas every hour, ssh keys are set up",
        "sync the photos folder from my laptop to the nas every hour, never delete anything on the nas",
      ]
    - [
        "Add a step that syncs dist/ to the S3 bucket after the build. The role has write access.",
        "Add a step that syncs dist/ to the S3 bucket after the build and removes objects no longer in dist/.",
      ]
    - [
        "rclone job from the team google drive to our file server, nightly, around 400gb",
        "nightly rclone job from the team google drive to our file server, deleted files go to a dated folder",
      ]
  unrelated: ["replace the read file sync calls in the config loader with async ones"]
folder_sync.direction:
  when: (keep*|stay*) .. in sync|(sync|syncs|synchroni*) .. between|(sync|synchroni*) .. (with|and) (the|my|our) + folders?|director(y|ies)|files|nas|bucket|drive|share|laptop|desktop|dotfiles|vault
  unless: state|props|types|schema|translations?|lock ?file
  speaks: (one|two|both|either) (way|direction|side)s?|bidirectional*|bisync|unison|syncthing|source of truth|master|authoritative|push*|pull*|read only|from .. to|mirror of|wins?|never back
  type: target
  wrong: 0.5
  cost: high
  ask: Do changes to the {files|folders|notes|dotfiles|photos} flow one way or both ways?
  readings:
    One way: One side is the source, and changes on the other side are not copied back.
    Both ways: Changes made on either side are copied to the other.
  pairs:
    - [
        "keep my notes folder in sync on the laptop and the desktop, both run arch",
        "keep my notes folder in sync on the laptop and the desktop, both ways, i edit on each",
      ]
    - [
        "Sync the drawings directory between the office NAS and the site trailer. They share a VPN.",
        "Sync the drawings directory between the office NAS and the site trailer. The trailer copy is read only.",
      ]
    - [
        "script to sync ./assets with the bucket, designers and devs both have access to it",
        "script to sync ./assets with the bucket, the bucket is the source of truth so just pull",
      ]
  unrelated: ["keep the types in sync with the schema files when you add the column"]
transfer.source_removal:
  when: (fetch*|pull*|download*|collect*|pick* up|grab*|offload*|import*) .. (files?|csvs?|reports?|photos|footage|recordings|orders|statements|xmls?) + s?ftp|sd card|memory card|camera|drop ?box folder|remote (server|folder|dir*)|partners? server
  speaks: delet*|remov*|leav*|left|mov(e|es|ed|ing)|renam*|wip*|format*|clear*|untouched|read only|remember*|track*|keep*|stay*
  type: behavior
  wrong: 0.4
  cost: high
  ask: What should happen to the {files|reports|photos|recordings|statements} at the source once they have been copied?
  readings:
    Leave them there: Copied files stay at the source, and a record prevents copying them again.
    Delete them: Each file is deleted at the source once its copy has been verified.
    Move them aside: Copied files are moved to a processed folder at the source.
  pairs:
    - [
        "pull the order files from the warehouse sftp every 10 minutes, paramiko is already a dependency",
        "pull the order files from the warehouse sftp every 10 minutes and move each to processed/ there",
      ]
    - [
        "Offload the footage from the SD card to the RAID whenever I run this. It's a Sony FX3.",
        "Offload the footage from the SD card to the RAID, and delete each clip after its checksum matches.",
      ]
    - [
        "download new bank statements from their ftp each morning, creds are in the env file",
        "download new bank statements from their ftp each morning, leave them there since finance reads them too",
      ]
  unrelated: ["what port does sftp use when the server doesn't say?"]
transfer.interrupted:
  when: download*|upload*|transfer*|cop(y|ies|ying) + \d+ ?(gb|tb|gigs?)|(huge|large|big|giant) (\w+ )?(files?|images?|videos?|archives?|isos?) + flaky|unreliable|drops?|dropping|cuts? out|spotty|unstable|interrupt*|satellite|patchy
  speaks: resum*|restart*|start* (over|again)|from (scratch|zero|the (start|beginning))|range (requests?|headers?)|multipart|chunk*|partial*|continu*|pick* up where|discard*
  type: behavior
  wrong: 0.5
  cost: medium
  ask: Should an interrupted {transfer|download|upload|copy} resume where it stopped or start again?
  readings:
    Start again: An interrupted transfer is discarded and retried from the beginning.
    Resume it: An interrupted transfer keeps its partial data and continues from there.
  pairs:
    - [
        "script to download the 60gb map tiles to the field laptops, the connection drops a few times a day",
        "script to download the 60gb map tiles to the field laptops, resume with range requests when the connection drops",
      ]
    - [
        "Upload the large survey files from the ship to our bucket. It's a satellite link.",
        "Upload the large survey files over the satellite link in chunks, continuing after the last confirmed one.",
      ]
    - [
        "the updater has to download a 2 GB image over patchy shop wifi, write that part in go",
        "the updater has to download a 2 GB image over patchy shop wifi, just start over if it breaks",
      ]
  unrelated: ["the download test is flaky on ci, can you look at the log?"]
bandwidth.unit:
  when: (limit*|cap*|throttl*|restrict*|shap*) (\w+ ){0,7}\d+ ?(m|k|g|mb|kb|megs?)? + bandwidth|(upload|download|transfer) (speed|rate)|uplink|saturat*|bwlimit|throughput|hog*
  unless: requests|messages|rows|monthly|quota
  speaks: \d+ ?[kmg]i?(bps|bit|bits)|[kmg]i?bps|[kmg]bits?|(mega|kilo|giga)?(bits?|bytes?)|\d+ ?[kmg]i?b (s|sec|per second|a second)|percent
  type: units
  wrong: 0.5
  cost: medium
  ask: Is the limit of {number} in megabits or megabytes per second?
  readings:
    Megabytes per second: The bandwidth limit is in megabytes per second.
    Megabits per second: The bandwidth limit is in megabits per second.
  pairs:
    - [
        "cap the offsite rsync at 20 meg, it saturates the office line and calls get choppy",
        "cap the offsite rsync at 20 megabits a second, it saturates the office line and calls get choppy",
      ]
    - [
        "Limit the guest network's bandwidth to 10 on the OpenWrt router. The cafe gets busy at lunch.",
        "Limit the guest network's bandwidth to 10 Mbps on the OpenWrt router. The cafe gets busy at lunch.",
      ]
    - [
        "throttle the replication upload speed to 5M during the day, it's the rclone unit on the nas",
        "throttle the replication upload speed to 5 MB/s during the day, it's the rclone unit on the nas",
      ]
  unrelated: ["how do I measure the bandwidth between two of my servers with iperf?"]
storage_full.what_goes:
  when: record*|captur*|logger|timelapse|sav(e|es|ing)|writ(e|es|ing)|stor(e|es|ing) + (sd|memory) card|disk|drive|flash|eeprom|ssd + continuous*|24 7|non ?stop|around the clock|unattended|for (weeks|months)|fills? up|limited space|only \d+ ?(gb|mb)
  unless: alert*|docker|cleanup|clean up
  speaks: oldest|overwrit*|loop*|circular|ring|wrap*|rotat*|stop*|halt*|delet*|prun*|when (its |it is )?full|keep* the (last|first|newest)|evict*
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: When the {storage|card|disk|drive|flash} is full, should the oldest data be overwritten or should recording stop?
  readings:
    Overwrite the oldest: When storage is full, the oldest data is deleted to make room.
    Stop recording: When storage is full, recording stops and everything stored is kept.
  pairs:
    - [
        "record the driveway camera to the usb disk 24/7 in ten minute segments, ffmpeg on a pi 4",
        "record the driveway camera to the usb disk 24/7 in segments, deleting the oldest when space runs low",
      ]
    - [
        "Write the vibration samples to the SD card. The unit sits unattended on a bridge for months.",
        "Write the vibration samples to the SD card. It is unattended for months, so stop when full.",
      ]
    - [
        "capture the can bus traffic continuously to onboard flash, we have only 16mb on this board",
        "capture the can bus traffic continuously to onboard flash as a circular log, 16mb on this board",
      ]
  unrelated: ["how many write cycles does a cheap sd card survive?"]
