# Scripts that archive, watch, sort and compare folders.
folder_archive.meaning:
  when: (archive|archives|archiving) .. (folders?|director(y|ies)|dirs?|files|logs|recordings|exports|scans)|(folders?|directories|files|logs) .. (be|get|gets|getting) archived
  unless: extract*|unpack*|unzip*|button|inbox
  speaks: tars?|tarr*|tarballs?|tgz|zip*|gz|gzip*|zstd|7z|compress*|mov(e|es|ed|ing)|mv|originals?|glacier|cold storage
  type: terminology
  wrong: 0.55
  cost: high
  ask: Does archiving the {files|folders|directories|logs|recordings} mean compressing them or moving them somewhere else?
  readings:
    Compress, keep the originals: Archiving makes a compressed copy and leaves the originals in place.
    Compress, delete the originals: Archiving makes a compressed copy and then deletes the originals.
    Move them as they are: Archiving moves the files, uncompressed, to an archive location.
  pairs:
    - [
        "bash script to archive the client folders for jobs we closed in 2022, the list is in closed.txt",
        "bash script to archive the client folders listed in closed.txt, zip each one and keep the originals",
      ]
    - [
        "Call recordings pile up on the PBX. Archive the recordings from each finished quarter, PowerShell please.",
        "Archive the recordings from each finished quarter by moving them as they are to the E drive, PowerShell please.",
      ]
    - [
        "last semester's lab directories should get archived, it's the ubuntu file server in room 12",
        "last semester's lab directories should get archived, one tarball each and then delete the source",
      ]
  unrelated: ["which flag lists the files in an archive without extracting it?"]
symlinks.follow:
  when: sym ?links?|symlinked|symbolic links?|soft links?|junctions + copy|copies|back* ?up|tars?|zip*|archiv*|sync*|rsync|walk*|scan*|size|packag*|upload*|bundl*
  speaks: follow*|derefer*|resolv*|as (sym ?)?links|preserv*|skip*|ignor*|real files|what they point|their targets|leave .. out
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should the {script|backup|copy|sync|scan|upload} follow symlinks or treat them as links?
  readings:
    Treat them as links: Symbolic links are handled as links, and their targets are not read.
    Follow them: Symbolic links are followed, and the files they point to are included.
    Skip them: Symbolic links are left out.
  pairs:
    - [
        "zip up the project dir for the contractor, a few folders in it are symlinks to the shared assets",
        "zip up the project dir for the contractor and follow the symlinks so they get the shared assets",
      ]
    - [
        "Copy /opt/app to the new server. It has a bunch of symbolic links, some going outside the tree.",
        "Copy /opt/app to the new server and preserve the symbolic links exactly as they are now.",
      ]
    - [
        "report the total size of each home directory, some users have symlinked things from the data volume",
        "report the total size of each home directory, skip anything users have symlinked from the data volume",
      ]
  unrelated: ["how do I see where a symlink points from the terminal?"]
unpack.nested_archives:
  when: unzip*|unpack*|extract*|untar*|decompress* + (zips?|archives?|tarballs?|tars|rars?) (inside|within|in them)|(contain*|hold*|have|has) (more|other|further|smaller|inner) (zip*|archives|tar*)|nested (zip*|archives?|tar*)|zips? of zips
  speaks: recurs*|(one|top|first|every|all|any) (level|depth)s?|outer*|stay*|leave|left|as well|too|all the way|until no*|levels deep
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should {archives|zips|tarballs} found inside other ones be unpacked too?
  readings:
    No, only the outer one: Only the outer archive is unpacked, and archives inside it stay as files.
    Yes, at every level: Archives inside archives are unpacked until none is left.
  pairs:
    - [
        "unzip the student submissions into a folder per student, some of them contain more zips",
        "unzip the student submissions into a folder per student, recursively since some contain more zips",
      ]
    - [
        "Extract each support bundle to /tmp/cases. Customers often send them with tarballs inside.",
        "Extract each support bundle to /tmp/cases, and leave the tarballs inside packed as they came.",
      ]
    - [
        "need to unpack the court's document delivery, it's 40gb with nested archives, use 7z",
        "need to unpack the court's document delivery with 7z, nested archives included, all the way down",
      ]
  unrelated: ["what's the command to unzip one named file from a big archive?"]
folder_watch.unfinished_file:
  when: (watch*|monitor*|poll*) .. (folder|directory|dir|share)|(hot|drop|watch) folder|(when*|as soon as|once) .. (files?|scans?|pdfs?|videos?|csvs?) (lands?|arrives?|appears?|shows? up|is dropped)|inotify* + process*|import*|upload*|convert*|mov(e|es)|ingest*|transcod*|ocr|load*|pars*|send*
  unless: rebuild*|hot reload|tests?
  speaks: stable|stop* (growing|changing)|unchanged|close write|closed|marker|(done|ready|ok) file|renam*|atomic*|part(ial)?|tmp|fully|complete*|finish*|settl*|quiet
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  knows: 0.8
  ask: How can the watcher tell that a new {file|scan|video|pdf|csv} has been completely written?
  readings:
    Its size stops changing: A file is picked up once its size has stayed the same for a short while.
    It is renamed when done: The sender writes under a temporary name, and only the final name is picked up.
    A marker file follows: A file is picked up only when its marker file appears.
  pairs:
    - [
        "watch the sftp inbox folder and import each csv the bank drops there, they can be a few hundred mb",
        "watch the sftp inbox folder and import each csv once the bank's matching .done marker shows up",
      ]
    - [
        "When a scan lands in the shared folder, run OCR on it. The copier writes over SMB.",
        "When a scan lands in the shared folder, run OCR on it after its size is stable for ten seconds.",
      ]
    - [
        "set up a hot folder that transcodes whatever the editors copy in, linux box with ffmpeg 6",
        "set up a hot folder that transcodes what the editors send, their tool renames from .part at the end",
      ]
  unrelated: ["watch the src directory and rebuild the docs when I save"]
folder_watch.existing_files:
  when: (watch*|monitor*) .. (folder|directory|dir|share)|(file|folder|directory) watcher|inotify*|fswatch|chokidar + new (\w+ )?(files?|photos?|pdfs?|scans?|images?|screenshots?|recordings?|csvs?|invoices?)
  unless: rebuild*|hot reload
  speaks: already|existing|backlog|(at|on) (start*|launch|boot)|initial*|catch* up|missed|while .. (down|off|stopped)|from now|only .. after
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should {files|photos|scans|screenshots|invoices|recordings} that are already in the folder when the watcher starts be handled too?
  readings:
    No, only later arrivals: Only files that appear while the watcher runs are handled.
    Yes, catch up first: Files that are already there and unhandled are processed at startup.
  pairs:
    - [
        "watch my screenshots folder and push new images to the team bucket, small node script",
        "watch my screenshots folder and push new images to the team bucket, ignore what's already there",
      ]
    - [
        "Write a directory watcher that prints new invoices. It runs on the front desk PC, which reboots a lot.",
        "Write a directory watcher that prints new invoices, and on startup any that came in while it was off.",
      ]
    - [
        "use inotify to index new pdfs in /srv/library, there's a tika server on the same host",
        "use inotify to index new pdfs in /srv/library, work through the existing ones first",
      ]
  unrelated: ["why does my file watcher hit the inotify limit on ubuntu?"]
file_sorting.date_source:
  when: (organi(s|z)*|sort*|group*|file|renam*|arrang*|put) .. (photos|pictures|videos|scans|images|footage|receipts|documents|pdfs|files) + by (the |their )?(date|year|month|day)|(year|month|date|dated) (\w+ )?(sub)?folders|folders? (per|for each) (year|month|day)|yyyy
  unless: table|column|list view|gallery|pane|ui
  speaks: exif|taken|shot|captur*|metadata|mtime|modif*|creat(ed|ion)|in (the|their|its) (file ?)?names?|printed|invoice date|todays
  type: target
  wrong: 0.4
  cost: medium
  ask: Which date should the {files|photos|pictures|videos|scans|receipts|documents} be filed under?
  readings:
    The date recorded inside: Files are filed by the date in their own metadata, such as when a photo was taken.
    The modification date: Files are filed by the modification date that the file system shows.
    The date in the name: Files are filed by the date in their names.
  pairs:
    - [
        "organize my photos into year/month folders, about 40k of them copied off various old laptops",
        "organize my photos into year/month folders using the exif capture date, about 40k of them",
      ]
    - [
        "Sort the scanned receipts by month into subfolders. They all sit in one Dropbox directory today.",
        "Sort the scanned receipts by month into subfolders, using the date in the filename of each one.",
      ]
    - [
        "rename the dashcam videos to yyyy-mm-dd plus a counter, powershell, they're on the d drive",
        "rename the dashcam videos to yyyy-mm-dd plus a counter, powershell, take it from the modified time",
      ]
  unrelated: ["sort the files by date in the ls output, which flag is that?"]
folder_compare.depth:
  when: (compar*|diff) (\w+ ){0,6}(folders|directories|dirs|drives|trees|buckets|shares)|(folders|directories|drives|buckets) .. (match|are the same|differ|in sync)|(missing|different) (from|on|between) .. (drives?|folders?|nas|buckets?)
  speaks: hash*|checksums?|md5|sha\w{0,4}|contents?|bytes?|(by|only|just) (the )?(file ?)?(names?|paths?)|(names?|paths?) (only|and)|sizes?|mtimes?|timestamps?|etags?
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Should the {folders|directories|drives|buckets|shares} be compared by file names only or by content too?
  readings:
    By content: Files match only when they have the same path and the same content.
    By name and size: Files match when they have the same path and size.
    By name only: Only the presence of each path is compared.
  pairs:
    - [
        "compare the two drives and tell me what's different before i wipe the old one, 3tb each",
        "compare the two drives by sha256 of every file before i wipe the old one, 3tb each",
      ]
    - [
        "Write a check that the source and replica buckets are in sync. It will run from a small EC2 box.",
        "Write a check that the source and replica buckets are in sync, looking at key names and sizes.",
      ]
    - [
        "diff the en and de docs directories for me, the translators want a list by monday",
        "diff the en and de docs directories by filename only, the translators want a list by monday",
      ]
  unrelated: ["is meld or kdiff3 nicer for looking at two versions of a folder?"]
