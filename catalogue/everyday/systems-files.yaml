# Scripts that copy, compare, convert and tidy files.
duplicate_files.identity:
  when: (duplicat*|dupes?|dedup*|de dup*|redundant) .. (files?|photos?|pictures|pdfs|documents|videos|songs|mp3s|downloads|attachments)|(files|photos|pictures|pdfs|videos|songs) .. (duplicates|duplicated|dupes|saved twice)
  unless: rows?|lines?|records?|entries|code|keys?|columns?
  speaks: hash*|sha\w{0,4}|md5|checksums?|contents?|bytes?|identical|same (file ?)?(name|size)|by (file ?)?name|perceptual|phash|look* (the same|alike)|visually|similar
  type: comparison_rules
  wrong: 0.35
  cost: high
  ask: What makes two {files|photos|pictures|documents|videos|songs|pdfs} duplicates?
  readings:
    Identical bytes: Files are duplicates when their content is identical, whatever their names.
    The same name: Files are duplicates when they have the same name.
    Near copies too: Resized, re-encoded or lightly edited copies also count as duplicates.
  pairs:
    - [
        "list the duplicate photos across my three old phone dumps, they're all under ~/Pictures now",
        "list the duplicate photos under ~/Pictures using a perceptual hash so resized copies count too",
      ]
    - [
        "Need a Go tool that reports duplicate files on the department NAS, there are about 900k of them.",
        "Need a Go tool that reports duplicate files on the department NAS, meaning byte for byte the same.",
      ]
    - [
        "a lot of the pdfs in scans/ are duplicates, print them for me, python is fine",
        "some pdfs under scans/ are duplicates, print the ones with the same name in different subfolders",
      ]
  unrelated: ["the installer copies a duplicate licence file into dist, take that line out"]
duplicate_files.survivor:
  when: (delet*|remov*|get rid of|clean* (up|out)|purg*|trash*) .. (duplicat*|dupes?|redundant|extra copies)|dedup* + files|photos|pictures|pdfs|videos|songs|mp3s|downloads|folders|drives?
  unless: rows?|lines?|records?|entries|code|keys?|columns?|imports?
  speaks: keep*|kept|oldest|newest|earliest|shortest|largest|prefer*|wins?|surviv*|hard ?link*|symlink*|ask me|prompt*|whichever|any copy
  type: collection_semantics
  wrong: 0.55
  cost: high
  ask: Which copy of a duplicated {file|photo|picture|video|song|pdf} should be kept?
  readings:
    The oldest copy: The oldest copy of each duplicate is kept and the others are removed.
    One in a preferred folder: The copy in a preferred folder is kept and the others are removed.
    All, as hard links: Every path stays, and the copies become hard links to one file.
  pairs:
    - [
        "delete duplicate videos by sha256 across the two media folders, the drive is nearly full",
        "delete duplicate videos by sha256 across the two media folders, keep the one under library/",
      ]
    - [
        "Dedupe the files in our design share by checksum. People copy whole projects around all the time.",
        "Dedupe the files in our design share by checksum, replacing copies with hard links so no path breaks.",
      ]
    - [
        "get rid of byte identical duplicates in my downloads and documents, i'm on a mac with zsh",
        "get rid of byte identical duplicates in my downloads and documents, the oldest of each stays",
      ]
  unrelated: ["remove the duplicate import at the top of both test files"]
file_move.name_clash:
  when: (move|moves|moving|copy|copies|copying|flatten*|collect*|gather*|consolidat*) .. (files|photos|pictures|images|pdfs|documents|downloads|reports|scans|attachments|subfolders) + (into|to|in) .. (folder|directory|dir|share|drive|bucket)
  unless: dockerfile|imports?|components?|refactor*|git mv|drag*
  speaks: overwrit*|clobber*|skip*|suffix*|prefix*|renam*|collisions?|collid*|clash*|conflicts?|already (exist*|there)|same name|unique|replac*|number them|counter|keep both|empty|taken
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What should happen when the destination already has a {file|photo|picture|document|report|pdf} with that name?
  readings:
    Keep both: A file whose name is taken gets a numbered name, so both are kept.
    Overwrite it: The incoming file replaces the one with the same name.
    Skip it: A file whose name is taken stays where it is and is reported.
  pairs:
    - [
        "move all the photos from the camera card subfolders into one folder, there are six cards from the wedding",
        "move all the photos from the camera card subfolders into one folder, add a numeric suffix when names collide",
      ]
    - [
        "Write a script that copies each branch's reports to the head office share. We run Windows Server 2019.",
        "Write a script that copies each branch's reports to the head office share, overwriting any that are already there.",
      ]
    - [
        "gather the pdfs scattered around my home dir into a single papers directory, fish shell if you can",
        "gather the pdfs around my home dir into a single papers directory, skip any whose name is taken",
      ]
  unrelated: ["copy the fixture files into the build folder in the dockerfile"]
file_age.timestamp:
  when: files?|folders?|downloads|uploads|recordings|directories|documents + older than|\d+ (days?|weeks?|months?|years?) old|(after|past|over) \d+ (days|weeks|months)|untouched|unused for + delet*|remov*|purg*|clean*|mov(e|es|ing)|prun*|clear*|wipe*
  unless: rows|table|branch*|lifecycle
  speaks: (a|m|c)time|modif*|access*|creat(ed|ion)|birth*|(file ?)?names?|last (writ*|open*|read|chang*)|arriv*|exif|date in|timestamp in
  type: comparison_rules
  wrong: 0.35
  cost: high
  ask: Which date decides how old a {file|folder|download|upload|recording|document} is?
  readings:
    Last modified: Age is counted from the time of the last modification.
    When it arrived: Age is counted from when the file was created or put in the folder.
    Last opened: Age is counted from the last time the file was read.
  pairs:
    - [
        "delete files older than 30 days from /scratch, students unpack datasets there and forget about them",
        "delete files older than 30 days from /scratch, go by atime since students still read old datasets",
      ]
    - [
        "Move any recordings more than 6 months old to the slow disk. It is mounted at /mnt/hdd.",
        "Move any recordings more than 6 months old to /mnt/hdd, going by the date in the filename.",
      ]
    - [
        "clear out my downloads after 14 days, launchd job, i'm on sonoma and never tidy it myself",
        "clear out my downloads after 14 days, counted from last modified time, as a launchd job",
      ]
  unrelated: ["remove the support for config files from clients older than version 3"]
bulk_convert.originals:
  when: (convert*|compress*|resiz*|re ?encod*|transcod*|shrink*|downscal*|optimi(s|z)*) (all|every|each|my|the) .. (files?|photos?|pictures|images?|videos?|pdfs?|pngs?|jpe?gs?|heics?|wavs?|flacs?|scans|recordings) + folders?|director(y|ies)|dir|drive|nas|library|share|disk|batch|bulk
  unless: on upload|endpoint|thumbnails?|docker
  speaks: in place|originals?|overwrit*|replac*|alongside|next to|beside|(output|separate|new|another|out|second) (folder|dir*|tree)|copies|keep*|delet*|suffix|untouched
  type: behavior
  wrong: 0.4
  cost: high
  ask: Should the converted {files|photos|images|videos|pdfs|scans|recordings} replace the originals?
  readings:
    No, write them elsewhere: Converted files go to a separate folder, and the originals are untouched.
    Yes, replace them: Each original is replaced once its conversion has succeeded.
    No, put them alongside: Each converted file is written next to its original.
  pairs:
    - [
        "re-encode all the videos on the nas to h265 with ffmpeg, crf 24, it can run over the weekend",
        "re-encode all the videos on the nas to h265 at crf 24, replacing each one once it succeeds",
      ]
    - [
        "Resize every photo in the listings folder to 1600px wide. ImageMagick is installed on this machine.",
        "Resize every photo in the listings folder to 1600px wide and write the results to a separate folder.",
      ]
    - [
        "convert my flac files to opus at 128k, the library is about 300 albums sorted by artist",
        "convert my flac files to opus at 128k, put each one next to its source in the library",
      ]
  unrelated: ["how long would it take ffmpeg to compress an hour of 4k video on a laptop?"]
latest_file.meaning:
  when: (latest|newest|most recent) (\w+ )?(file|backup|dump|export|snapshot|csv|report|folder|log) + pick*|grab*|load*|tak(e|es)|us(e|es)|find*|restor*|cop(y|ies)|get*|open*|send*|attach*|download*|email*|fetch* + folder|directory|dir|bucket|share|ftp|sftp|drive|s3|nas
  speaks: mtime|modif*|creat(ed|ion)|by (file ?)?name|in (the|its) (file ?)?name|sort*|highest|upload (time|date)|lexic*|alphabet*|symlink|manifest
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Is the latest {file|backup|dump|export|snapshot|report} decided by its modification time or by its name?
  readings:
    Modification time: The latest file is the one that was modified last.
    Date in the name: The latest file is the one with the latest date or number in its name.
  pairs:
    - [
        "have the script pick the latest export from the sftp folder, the vendor sometimes re-uploads old ones",
        "have the script pick the latest export from the sftp folder, going by the date in the filename",
      ]
    - [
        "Restore the newest dump in the S3 bucket to my local database. I have the AWS CLI set up.",
        "Restore the newest dump in the S3 bucket to my local database, newest by last modified time.",
      ]
    - [
        "email me the most recent report in the finance share every friday, python with smtplib is fine",
        "email me the most recent report in the finance share every friday, the one with the highest number",
      ]
  unrelated: ["the latest log file has a stack trace in it, what does it mean?"]
changed_files.detection:
  when: (only|just) .. (files|photos|documents|assets|ones) (that|which) (have |has |were |are )?(changed|differ|different|modified)|(only|just) (the )?(new (or|and) )?(changed|modified) (files|assets|documents)|skip* .. unchanged + upload*|cop(y|ies|ying)|sync*|back* ?up|transfer*|push*|reprocess*|send*
  unless: git|pr|pull request|commit*|lint*
  speaks: hash*|checksums?|md5|sha\w{0,4}|etags?|mtime|timestamps?|modif* (time|date)|size|contents?|bytes?
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Should a {file|document|asset|photo} count as changed by its timestamp or by its content?
  readings:
    Size and timestamp: A file counts as changed when its size or modification time differs.
    Content hash: A file counts as changed only when a hash of its content differs.
  pairs:
    - [
        "upload only the files that changed to the cdn bucket, the site gets regenerated from scratch each build",
        "upload only the files that changed to the cdn bucket, compare each md5 with the stored etag",
      ]
    - [
        "The copy to the USB disk takes hours, so make it skip unchanged files. It's mostly raw footage.",
        "The copy to the USB disk takes hours, so make it skip unchanged files, judged by size and mtime.",
      ]
    - [
        "send just the modified documents to the translation vendor each night, there's around 8000 in total",
        "send just the modified documents to the translation vendor each night, keep a sha256 list to tell",
      ]
  unrelated: ["show me only the files that changed in my last commit"]
file_numbering.order:
  when: renam*|renumber*|number|stitch*|concatenat*|combin*|join*|merg* + photos|pictures|scans|images|frames|clips|pdfs|mp3s|recordings|episodes|files + sequential*|in (sequence|order)|00\d|consecutive*|(one|single) (\w+ )?(pdf|video|mp3|timelapse|audiobook)
  speaks: by (their |the )?(current |file )?(name|filename|date|time|mtime|number)|natural*|alphabetic*|numeric*|exif|taken|modif*|oldest|newest|chronolog*|listed|manifest|playlist|track number
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: In what order should the {files|photos|scans|images|clips|pdfs|recordings} be taken?
  readings:
    By name, numbers by value: Files are taken in name order, with numbers in names compared by value.
    By date: Files are taken from the oldest to the newest.
    From a list: Files are taken in the order of a list that the user supplies.
  pairs:
    - [
        "rename the trip photos to iceland_001, iceland_002 and so on, they came from two different cameras",
        "rename the trip photos to iceland_001, iceland_002 and so on, in the order they were taken",
      ]
    - [
        "Combine all the scans in this folder into one PDF. qpdf and img2pdf are both installed.",
        "Combine all the scans in this folder into one PDF, natural filename order so page2 precedes page10.",
      ]
    - [
        "join the lecture clips into a single video with ffmpeg, same codec on all of them",
        "join the lecture clips into a single video with ffmpeg, in the order listed in running.txt",
      ]
  unrelated: ["rename the images folder to assets and fix the links"]
file_split.boundary:
  when: (split*|break*|chop*|cut) .. (file|log|csv|dump|export|jsonl) + \d+ ?(k|m|g)i?b|megabytes?|gigabytes?|size limit|smaller (files|pieces|parts|chunks)
  unless: modules?|components?|classes|functions|refactor*
  speaks: lines?|rows?|records?|statements?|boundar*|headers?|reassembl*|rejoin*|cat|back together|raw bytes|exact*|on (its|their) own|standalone|anywhere
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Must each piece of the {file|log|csv|dump|export} be usable alone, or will the pieces be joined again?
  readings:
    Usable alone: The file is cut between whole records, and each piece repeats any header.
    Joined again: The file is cut at exact byte counts, and the pieces are joined before use.
  pairs:
    - [
        "split the sql dump into 100MB pieces, the hosting panel won't take anything bigger than that",
        "split the sql dump into 100MB pieces between whole statements, each gets imported separately in the panel",
      ]
    - [
        "Break this 9 GB log into smaller files so I can get it to the vendor's support team.",
        "Break this 9 GB log into smaller files at any byte, the vendor will cat them back together.",
      ]
    - [
        "chop the export into 20mb parts for email, bash on the reporting server is fine",
        "chop the export into 20mb parts for email, whole rows only and the header on every part",
      ]
  unrelated: ["split this file into smaller files, one for each of the classes"]
file_cleanup.recoverable:
  when: (clean* (up|out)|tid(y|ies)|declutter*|clear* out|get rid of) .. (downloads|desktop|documents|shared drive|home (folder|dir*)|team (drive|share)|network (drive|share))|(delet*|remov*) (\w+ ){0,7}(from|in|on) (my|the|our) (downloads|desktop|shared drive|team drive)
  unless: app|icon|shortcut|layout|css
  speaks: trash|recycle|bin|permanent*|for good|rm|quarantin*|mov(e|es|ing)|dry run|list*|report*|undo|recover*|holding|outright|subfolders
  type: behavior
  wrong: 0.5
  cost: high
  ask: Should the cleanup delete {files|installers|screenshots|videos} for good or put them where they can be recovered?
  readings:
    Move them to the trash: Cleaned-up files go to the trash or a holding folder.
    Delete them for good: Cleaned-up files are deleted permanently.
    Only list them: The script lists what could go and removes nothing.
  pairs:
    - [
        "script to clean up my downloads, all the dmg and pkg installers can go, macos 14",
        "script to clean up my downloads, send all the dmg and pkg installers to the trash",
      ]
    - [
        "Remove the .bak and .old files from the shared drive. About forty people use it every day.",
        "Remove the .bak and .old files from the shared drive permanently, we need the space back today.",
      ]
    - [
        "tidy my desktop of screenshots every sunday night, windows 11, task scheduler is ok",
        "tidy my desktop of screenshots every sunday night, moving them to a holding folder on d",
      ]
  unrelated: ["clean up the desktop layout css, the sidebar rules are repeated"]
permissions.mode_mismatch:
  when: (chmod|mode|permissions?|perms) .. 0?[67][4-7][4-7] + (owner|root|me|user|account) only|only (the |by |its |that )?(\w+ )?(owner|root|user|account)|(nobody|no one|noone) else|private|lock* (it )?down|not .. readable by
  speaks: 0?[4567][045]0|(everyone|anyone|others|world) (can|may|should) (still )?read|writable (only )?by|can (write|edit|change)|instead of
  type: contradiction
  wrong: 0.4
  cost: high
  ask: That mode lets every user read the {file|key|folder|directory|config}, so should it be owner-only or the mode you gave?
  readings:
    Owner only: The permissions give access to the owner and to nobody else.
    The mode as given: The numeric mode in the request is used, and other users have access.
  pairs:
    - [
        "the deploy key has to be private to the ci user, so set mode 0644 in the ansible task",
        "the deploy key has to be private to the ci user, so set mode 0600 in the ansible task",
      ]
    - [
        "Lock down the backups directory so nobody else can look inside. Use chmod 755 in the setup script.",
        "Lock down the backups directory so nobody else can look inside. Use chmod 700 in the setup script.",
      ]
    - [
        "only root should get at the vpn config, give it permissions 666 after writing it",
        "only root can edit the vpn config and everyone may read it, give it permissions 644",
      ]
  unrelated: ["what does the middle digit in chmod 644 stand for?"]
