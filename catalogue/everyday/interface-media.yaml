# Media players and media editors.
clip.end_frame:
  when: trim*|cut*|loop*|export*|render*|clip*|range + (out|end|stop) (frame|point)s?|(in and out|start and end|first and last) (frames?|points?)|frame range|frames? \d+ (to )?\d+ + video|clips?|animation|timeline|frames?|footage
  unless: dataframe|data frame|api|rest
  speaks: $ends|(is|are|gets?) (kept|dropped|shown|played)|(just|right) before|last (\w+ )?(kept|shown|played)|up to but
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Is the end frame itself part of the {clip|range|loop|export}?
  readings:
    No, stop before it: The range stops just before the end frame.
    Yes, include it: The end frame is the last frame of the range.
  pairs:
    - [
        "add a frame range to the animation export dialog, two number boxes above the format picker",
        "add a frame range to the animation export dialog, inclusive so 10 to 20 writes eleven images",
      ]
    - [
        "Reviewers should be able to loop footage between in and out points, set with the I and O keys.",
        "Reviewers should be able to loop footage between in and out points, jumping back just before the out frame.",
      ]
    - [
        "cut the video to the start and end frame the annotator marked, we use opencv for reading",
        "cut the video to the start and end frame the annotator marked, both are kept in the output",
      ]
  unrelated: ["the end frame box in the clip export dialog is too narrow for five digits"]
media_edit.original:
  when: crop*|rotat*|trim*|filters?|retouch*|adjust*|annotat*|blur* + photos?|pictures?|images?|recordings?|videos?|voice memos?|scans? + let*|allow*|tool|button|editor|feature|users? can + gallery|library|app|editor|viewer|album
  unless: avatar|profile (photo|picture)|css|thumbnail*|training|augment*|filter* by
  speaks: originals?|destructive*|overwrit*|in place|(as|save|saves) (a )?(new|copy)|new file|revert*|replac*|sidecar|metadata|parameters
  type: behavior
  wrong: 0.45
  cost: high
  ask: Should saving an edit overwrite the original {file|photo|image|recording|video|scan}, or keep it?
  readings:
    Overwrite it: Saving an edit replaces the original.
    Save a copy: Saving an edit makes a new file beside the original.
    Keep edits reversible: The original is kept with the edits stored apart, so they can be reverted.
  pairs:
    - [
        "add a crop and rotate tool to the photo viewer, with a done button top right",
        "add a crop and rotate tool to the photo viewer, non-destructive so they can revert any time",
      ]
    - [
        "Let people trim their recordings in the voice app by dragging handles on the waveform.",
        "Let people trim their recordings in the voice app. Saving overwrites the file, since storage is tight.",
      ]
    - [
        "inspectors want an annotate button on site photos in the gallery, arrows and circles mostly",
        "inspectors want an annotate button on site photos in the gallery, the result is saved as a copy",
      ]
  unrelated: ["the crop button in the photo editor needs a tooltip"]
timeline.gap_after_cut:
  when: (delet*|remov*|cut*|shorten*|insert*) .. (clips?|segments?|regions?|sections?|scenes?) + timeline|tracks?|sequencer|daw|(video|audio|podcast) editor
  unless: clipboard
  speaks: ripple*|gaps?|shift*|slid*|clos* up|stays? (put|where|in place)|silence|black|magnetic|snap* (left|back|together)|overwrit*|push*|pull*|keep* (their )?(position|timing)
  type: behavior
  wrong: 0.45
  cost: medium
  ask: After an edit on the timeline, should the later {clips|segments|regions|scenes} shift to fit or stay where they are?
  readings:
    Stay where they are: Later clips keep their positions, so a removal leaves a gap.
    Shift to fit: Later clips move so that no gap or overlap is left.
  pairs:
    - [
        "pressing delete should remove the selected clip from the timeline, there's music on a second track",
        "pressing delete should remove the selected clip from the timeline and leave a gap, so the music stays in sync",
      ]
    - [
        "Let hosts cut a section out of an episode in the podcast editor by highlighting the waveform.",
        "Let hosts cut a section out of an episode in the podcast editor, with everything after it sliding left.",
      ]
    - [
        "add insert scene at playhead to the storyboard timeline, default length three seconds",
        "add insert scene at playhead to the storyboard timeline, ripple the later ones to make room",
      ]
  unrelated: ["remove the tooltip from clips on the timeline, it gets in the way"]
player.queue_on_play:
  when: (click*|tap*|select*|pick*|press*|play*) .. (songs?|tracks?|episodes?|albums?) + queue|up next|now playing
  unless: job|worker|redis|message
  speaks: replac*|clear*|append*|(end|front|top|back) of the queue|play* next|insert*|(keep*|kept|leav*) .. queue|queue (stays|is kept|untouched)|after the current|interrupt*|enqueue*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: When someone plays another {track|song|episode|album}, what happens to what is already in the queue?
  readings:
    It is replaced: Playing something new replaces the queue.
    It carries on afterwards: The new item plays at once, and the queue carries on after it.
    The new one waits: The new item is added to the end of the queue.
  pairs:
    - [
        "tapping a song in search results should play it, the player and queue are in a pinia store",
        "tapping a song in search results should play it now and keep the rest of the queue for after",
      ]
    - [
        "Add a Play album button to the artist page. We already have an Up Next panel.",
        "Add a Play album button to the artist page that replaces whatever is in Up Next.",
      ]
    - [
        "let party guests pick a track from the jukebox screen, there's a shared queue on the tv",
        "let party guests pick a track from the jukebox screen, it goes to the back of the queue",
      ]
  unrelated: ["highlight the playing track in the queue with the accent colour"]
playlist.same_track:
  when: add* .. (to|into) (a |the |their |your )?(\w+ )?(playlists?|set ?lists?|watch ?lists?|watch later)
  unless: add (a |an )?(\w+ )?(icon|cover|title|description|field|column|search|shuffle|sort)
  speaks: $dupes|twice|already|again|more than once|only once|unique|multiple times|no op
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Can the same {item|song|track|video|episode} be in a {playlist|setlist|watchlist} more than once?
  readings:
    No, only once: Adding an item that is already in the list changes nothing.
    Yes, repeats are fine: The same item can be in the list several times.
    Ask first: Adding an item that is already in the list asks for confirmation.
  pairs:
    - [
        "let users add a song to a playlist from the three dot menu, i still need the join table too",
        "let users add a song to a playlist from the three dot menu, the same one can go in twice",
      ]
    - [
        "Instructors need to add videos to a class playlist from the library, several at a time.",
        "Instructors need to add videos to a class playlist, skipping any that are already in it.",
      ]
    - [
        "band app: button to add a tune into the setlist for a gig, goes at the bottom",
        "band app: button to add a tune into the setlist, check with them first if it's a duplicate",
      ]
  unrelated: ["the add to playlist sheet flickers when it opens on android"]
video.watched_meaning:
  when: (mark*|count*|track*|flag*|record*|tick*|unlock*|show*) .. (watched|completed?|finished|played|listened)|(after|once|when) .. (watched|finished|watch) + videos?|episodes?|lectures?|lessons?|podcasts?|webinars?
  unless: upload*|encod*|transcod*|render*|download*
  speaks: percent|\d+ (seconds|minutes)|skip*|seek*|scrub*|ended|(the|very) end|credits|every (second|part)|in full|manual*|button|half*
  type: terminology
  wrong: 0.55
  cost: medium
  ask: When does each {video|episode|lecture|lesson|webinar} count as watched?
  readings:
    On reaching the end: It counts as watched when playback reaches the end, even after skipping.
    Near the end: It counts as watched once playback passes about 90 percent.
    Only if really played: It counts as watched only when nearly all of it was played without skipping.
  pairs:
    - [
        "mark a training video as completed for the employee so hr can see who's done the compliance course",
        "mark a training video as completed only if they really played all of it, skipping ahead doesn't count",
      ]
    - [
        "Show a tick on watched episodes in the season list. The player is ExoPlayer.",
        "Show a tick on watched episodes in the season list, once playback gets past 90%.",
      ]
    - [
        "unlock the quiz after they've watched the lecture, we embed it with the vimeo player",
        "unlock the quiz after they've watched the lecture, the vimeo ended event is good enough",
      ]
  unrelated: ["show the watched label on videos in a lighter grey"]
mute.which_sound:
  when: mute (button|key|toggle|icon|switch|hotkey|shortcut)|(key|button|toggle) .. mute|mute (the )?(sound|audio|game) + music|sfx|effects|voice|mic*|calls?|games?|meetings?
  unless: notifications?|channels?|threads?
  speaks: everything|all (the )?(sounds?|audio|buses)|master (bus|volume) to|(only|just) (the |their |my )?(music|mic*|sfx|effects|speakers?|incoming)|(music|mic*|sfx|effects) (bus )?only|keeps? playing|still (hear|play)*|except|both|own mic*|deafen*
  type: target
  wrong: 0.4
  cost: medium
  ask: Which sound should the mute {control|button|key|toggle} silence?
  readings:
    Everything they hear: Mute silences all sound that the app plays.
    Only the music: Mute silences the music and leaves the other sounds on.
    Their microphone: Mute stops the person's own microphone.
  pairs:
    - [
        "add a mute button to the hud, the game has background music, effects and proximity voice",
        "add a mute button to the game hud for just the music, effects and voice keep playing",
      ]
    - [
        "We need a mute shortcut in the watch party room, where people are on a call over the film.",
        "We need a mute shortcut in the watch party call that cuts the person's own microphone.",
      ]
    - [
        "put a mute toggle on the puzzle game's title screen, speaker icon, remember it between visits",
        "put a mute toggle on the puzzle game's title screen that kills all audio, speaker icon",
      ]
  unrelated: ["the mute icon in the game is stretched, fix the aspect ratio"]
watermark.which_copy:
  when: watermark* + photos?|images?|pictures?|videos?|pdfs?|galler*|uploads?|proofs?|shots
  unless: flink|spark|kafka|event time|high watermark|remov* the watermark
  speaks: originals?|(only|just) (on )?(the )?(previews?|thumbnails?|downloads?|public|cover)|(previews?|thumbnails?|downloads?) only|on the fly|when serv*|overlay|burn*|bak*|clean|cop(y|ies)|unmarked|permanent*
  type: target
  wrong: 0.4
  cost: high
  ask: Should the watermark go on the stored original of each {image|photo|video|pdf}, or only on the copies that people see?
  readings:
    Only on copies: The original is kept clean, and the copies that are shown carry the watermark.
    On the original: The watermark is written into the stored file, and no clean version is kept.
  pairs:
    - [
        "watermark the photos photographers upload to client galleries, logo bottom right at 30% opacity",
        "watermark just the previews in client galleries, paying clients download the clean originals",
      ]
    - [
        "Add our watermark to every video that creators post. FFmpeg is already in the worker image.",
        "Add our watermark to every video that creators post. Burn it into the stored file, we keep nothing else.",
      ]
    - [
        "car pictures keep getting stolen by other dealers, can we get a watermark on them",
        "car pictures keep getting stolen by other dealers, add a watermark on the fly when serving them",
      ]
  unrelated: ["where is the watermark image for photos kept in the repo?"]
image.aspect_mismatch:
  when: resiz*|scal*|convert*|make|thumbnails? + \d+ ?x ?\d+|\d+ by \d+|square|16 9|4 3|9 16 + upload*|photos?|pictures?|avatars?|covers?|banners?|logos?|artwork
  unless: css|tailwind|training|model|tensor|favicon|window
  speaks: crop*|pad*|letterbox*|pillarbox*|stretch*|contain|fit (inside|within)|aspect|bars|distort*|longest (side|edge)|at most|fill*|proportion*|cut off
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: When the {image|photo|logo|cover|banner} has a different shape from the target size, should it be cropped or padded?
  readings:
    Crop to fill: The image is cropped around its centre to fill the size.
    Pad to fit: The whole image is kept and padded to the size.
    Let people choose: The person picks the crop when uploading.
  pairs:
    - [
        "resize uploaded sponsor logos to 400x400 before we store them, they come in every shape",
        "resize uploaded sponsor logos to 400x400 before we store them, padded with transparency so nothing is lost",
      ]
    - [
        "Make all recipe photos square on upload so that the grid looks tidy on the home page.",
        "Make all recipe photos square on upload with a centre crop, so that the grid looks tidy.",
      ]
    - [
        "event banners should be scaled to 1200 by 630, organisers mostly upload portrait posters",
        "event banners should be scaled to 1200 by 630, give organisers a crop box to drag",
      ]
  unrelated: ["make the square placeholder behind avatars a lighter grey"]
canvas.export_area:
  when: (export*|download*|sav*|print*) (\w+ ){0,6}(png|svg|jpe?g|image|picture|pdf) + canvas|whiteboard|diagram|mind ?map|flowchart|drawing|floor plan|org chart|gantt
  unless: matplotlib|notebook|mermaid|graphviz
  speaks: viewport|visible|on screen|in view|(whole|entire|full) \w+|everything|all (the )?(content|nodes|shapes|elements)|bounding|selection|selected|off ?screen|artboard|current (view|zoom)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the export hold the whole {canvas|whiteboard|diagram|flowchart|drawing|chart}, or only the part in view?
  readings:
    The part in view: The export shows what is on screen at the current zoom.
    The whole thing: The export shows all of the content, including what is off screen.
    The selection: The export shows only the selected items.
  pairs:
    - [
        "add export as png to the whiteboard, it's an infinite canvas on konva with pan and zoom",
        "add export as png to the whiteboard, fitted to all the shapes even ones off screen",
      ]
    - [
        "People want to download the org chart as an image for their slides. It's built with React Flow.",
        "People want to download the org chart as an image for their slides, exactly what's visible at the current zoom.",
      ]
    - [
        "save to svg option for the mind map please, put it in the file menu under print",
        "save to svg option for the mind map please, only the selected nodes go in it",
      ]
  unrelated: ["the export png button on the canvas toolbar has the wrong icon"]
