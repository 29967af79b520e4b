# Geographic, image, audio and laboratory data.
coordinates.axis_order:
  when: (export*|output*|return*|send*|writ*|stor*|pars*|read*) .. (\w+ ){0,2}(coordinates|coords|gps points|waypoints|positions) + pairs?|tuples?|arrays?|two numbers|one (column|field|string) + gps|map*|geo*|routes?|tracks?|waypoints|locations?
  speaks: lat|latitude|lon|lng|longitude|latlng|geo ?json|wkt|north* first|east* first
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Does latitude or longitude come first in each {pair|tuple|array}?
  readings:
    Latitude first: Each pair is latitude and then longitude.
    Longitude first: Each pair is longitude and then latitude, as in GeoJSON.
  pairs:
    - [
        "return the route coordinates as an array of pairs, the other team draws them on their map",
        "return the route coordinates as an array of pairs, longitude first, for the other team's map",
      ]
    - [
        "Export the GPS points as tuples for the routing vendor, one track to a line.",
        "Export the GPS points as (lat, lon) tuples for the routing vendor, one track to a line.",
      ]
    - [
        "parse the coords in the location column, it's just two numbers with a comma between",
        "parse the coords in the location column, it's two numbers and the first is the latitude",
      ]
  unrelated: ["the map jumps when the list of waypoints is empty"]
coordinates.source_system:
  when: eastings?|northings?|x (and )?y (coord*|columns|values)|shapefile|projected coord*|survey (points|coordinates) + lat|latitude|gps|map|leaflet|geo ?json|reproject*|overlay*|wgs ?84
  speaks: epsg|epsg\d+|srid|utm|state plane|national grid|osgb*|bng|lambert|prj|mercator|nad ?\d+|etrs*|rd new|mga|already (in )?(wgs|lat*)
  type: units
  wrong: 0.5
  cost: medium
  knows: 0.7
  ask: Which coordinate system are the {coordinates|points|eastings} in now?
  readings:
    The one in the file: The coordinate system is read from the data's own metadata.
    A national grid: The coordinates are in the country's own projected grid.
    A UTM zone: The coordinates are in the local UTM zone.
  pairs:
    - [
        "convert the eastings and northings in boreholes.csv to lat long so we can map them",
        "convert the eastings and northings in boreholes.csv from british national grid to lat long",
      ]
    - [
        "Put the council's tree inventory on the Leaflet map. It has X and Y columns with big numbers.",
        "Put the council's tree inventory on the Leaflet map. Its X and Y columns are EPSG:25832.",
      ]
    - [
        "turn the contractor's survey points into geojson, they came as a plain text file",
        "turn the contractor's survey points into geojson, they're utm zone 17 north",
      ]
  unrelated: ["zip up the shapefile and attach it to the ticket"]
areas.straddling:
  when: assign*|join*|aggregat*|map|allocat*|convert*|roll* up|sum|count* + (zip ?codes?|postcodes?|parcels?|tracts?|polygons?|buildings?|fields|grid cells|blocks) .. (to|into|by|in|within|with) (each |the |their )?(\w+ )?(count(y|ies)|districts?|zones?|wards?|catchments?|regions?|territor*|boundaries)
  speaks: centroids?|cent(er|re)s?|(largest|biggest|most|majority) (\w+ )?(overlap|area|share)|(area|population) weight*|proportion*|apportion*|intersect*|touch*|(fully|entirely|completely|wholly) (in*|within|contained)|crosswalk
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Where does a {shape|parcel|tract|zip code|postcode|building|field} that crosses a boundary belong?
  readings:
    Every area it touches: It is counted in each area that it overlaps.
    The one it's mostly in: It is counted only in the area that holds most of it.
    Split by overlap: It is divided among the areas in proportion to the overlap.
  pairs:
    - [
        "aggregate the census tracts into school districts to get population for each",
        "aggregate the census tracts into school districts, area weighted, to get population for each",
      ]
    - [
        "Assign the parcels to flood zones using the two layers in the geopackage.",
        "Assign the parcels to flood zones, listing every zone that a parcel touches.",
      ]
    - [
        "map our zip codes to counties so the sales numbers can go on a county chart",
        "map our zip codes to counties by largest overlap so sales can go on a county chart",
      ]
  unrelated: ["draw the district polygons with a thinner outline"]
geocode.uncertain:
  when: geocod*|(addresses|place names|towns) (to|into) (coordinates|lat*)
  unless: reverse geocod*|autocomplete|api key
  speaks: confiden*|ambiguous|(first|top|best) (result|match|hit|candidate)|rooftop|centroid|fall* ?back|(leave|left) .. (blank|empty|null)|review|flag*|unmatched|exact match*|skip*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: When {addresses|places|towns} match only roughly or in several places, should they take the best guess or be left for review?
  readings:
    Take the best guess: The top result is used, however rough it is.
    Leave for review: Only confident matches get coordinates and the rest are listed.
  pairs:
    - [
        "geocode the 8000 addresses in members.csv, they were typed in by volunteers over the years",
        "geocode the 8000 addresses in members.csv, rooftop matches only and list the others",
      ]
    - [
        "Turn the place names into coordinates for the shipwreck dataset, Nominatim is fine.",
        "Turn the place names into coordinates for the shipwreck dataset, taking Nominatim's first result.",
      ]
    - [
        "add a geocoding step to the property import so each one gets a pin",
        "add a geocoding step to the property import, flag low confidence ones and give them no pin",
      ]
  unrelated: ["how many geocoding calls did we make last month?"]
boxes.coordinate_format:
  when: bounding box*|bbox*|(detect*|predicted|face|object) boxes|detections + writ*|export*|sav*|output*|return*|convert*|dump*|send* + json|csv|txt|files?|api|vendor|team|tool|endpoint
  unless: map|lat|latitude|geo*|collision
  speaks: coco|yolo format|pascal|voc|xyxy|xywh|cxcywh|x ?min|x1|width|corners?|cent(er|re)|top left|normali*
  type: output_format
  wrong: 0.55
  cost: medium
  ask: Should each {box|detection} be given as two corners, as a corner with a size, or as a centre with a size?
  readings:
    Two corners: A box is its top-left and bottom-right corners in pixels.
    Corner and size: A box is its top-left corner, width and height in pixels.
    Centre and size: A box is its centre, width and height as fractions of the image.
  pairs:
    - [
        "export the bounding boxes to csv, one line per object, another team is going to crop from them",
        "export the bounding boxes to csv as xmin, ymin, xmax, ymax in pixels, one line per object",
      ]
    - [
        "The inference endpoint should return its detections as JSON for the mobile developers.",
        "The inference endpoint should return its detections as JSON, with COCO style boxes.",
      ]
    - [
        "save the face boxes to a txt file next to each frame so we can train on them later",
        "save the face boxes to a txt file next to each frame, normalized centre and size",
      ]
  unrelated: ["draw the bounding boxes in green on the preview"]
rotation.representation:
  when: return*|output*|export*|publish*|log|sav*|send*|report*|expos* + rotations?|orientations?|attitude|pose + camera|robot*|imu|drone|gripper|marker|headset|estimator|tracker|sensor
  unless: (log|key|screen|secret) rotation|portrait|landscape|exif
  speaks: quaternions?|quat|euler|roll|yaw|matrix|3x3|4x4|axis angle|rodrigues|rvec|rotation vector|wxyz|xyzw
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Should the {rotation|orientation|attitude} be given as a quaternion, a matrix or Euler angles?
  readings:
    A quaternion: The rotation is given as a unit quaternion.
    A matrix: The rotation is given as a 3x3 matrix.
    Euler angles: The rotation is given as roll, pitch and yaw.
  pairs:
    - [
        "log the imu orientation with each sample, the biomechanics students will analyse it",
        "log the imu orientation with each sample as roll, pitch and yaw in degrees",
      ]
    - [
        "Have the marker tracker output rotation too. The Unity side is waiting for it.",
        "Have the marker tracker output rotation too, as an xyzw quaternion for the Unity side.",
      ]
    - [
        "export each camera pose from the reconstruction to json for the renderer",
        "export each camera pose from the reconstruction to json as a 4x4 world from camera transform",
      ]
  unrelated: ["set up log rotation on the robot's onboard computer"]
training_images.aspect:
  when: (resiz*|rescal*|scal(e|es|ing)|shrink*) .. (\w+ ){0,3}(\d+ ?x ?\d+|\d+ by \d+|to \d+|square) + train*|model|dataset|network|cnn|classifier|dataloader|inference|preprocess*
  unless: replicas|pods|nodes|workers|gpus|features?|columns?
  speaks: crop*|pad*|letterbox*|stretch*|squash*|distort*|aspect|(short|long)(er|est)? (side|edge)|already square
  type: behavior
  wrong: 0.5
  cost: medium
  ask: Should {images|photos|scans|frames} of another shape be stretched, cropped or padded to fit?
  readings:
    Stretched: Images are scaled to the exact size, which changes their proportions.
    Cropped: Images keep their proportions and lose their edges.
    Padded: Images keep their proportions and the spare space is filled.
  pairs:
    - [
        "resize all the photos to 224x224 for the classifier, they're a mix of portrait and landscape",
        "resize all the photos to 224x224 for the classifier with a centre crop",
      ]
    - [
        "Add a preprocessing step that scales the dashcam frames to 640 by 640.",
        "Add a preprocessing step that scales the dashcam frames to 640 by 640, letterboxed in grey.",
      ]
    - [
        "shrink the receipt scans to 512 square before training, originals are massive",
        "shrink the receipt scans to 512 square before training, squashing them is fine",
      ]
  unrelated: ["scale the inference service to 4 replicas"]
bit_depth.mapping:
  when: (12|14|16|32) ?bit|uint16|dicoms?|geo ?tiffs?|fits (files|images)|microscop* (images|stacks?)|thermal (images|frames) + (to|as|into) (\w+ )?(8 ?bit|uint8|pngs?|jpe?gs?)
  unless: audio|wav|pcm
  speaks: window*|percentiles?|min (and )?max|per (image|slice|frame)|(each|its) (image|own)*s? (own|range)|(fixed|same|global|full) (\w+ )?(range|scale|scaling|limits)|divid*|clip*|stretch*|(keep|preserve|stay)* .. (16|depth)|lossless|auto ?contrast
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Should brightness be scaled for each {image|slice|frame|scan} separately, or on one fixed range so that they stay comparable?
  readings:
    Each separately: Every image is stretched between its own darkest and brightest values.
    One fixed range: All images use the same mapping from raw values to brightness.
  pairs:
    - [
        "convert the 16-bit tiffs from the plate reader to png so we can label them",
        "convert the 16-bit tiffs from the plate reader to png, same range for all so wells compare",
      ]
    - [
        "Export the DICOMs as JPEGs for the training set, one for every slice.",
        "Export the DICOMs as JPEGs for the training set, with a standard lung window.",
      ]
    - [
        "turn the thermal frames into 8 bit for the report, they look black in a normal viewer",
        "turn the thermal frames into 8 bit for the report, autocontrast on each is fine",
      ]
  unrelated: ["is the 32-bit build still needed for the viewer?"]
images.duplicate_rule:
  when: $dupes (\w+ )?(images|photos|pictures|frames)|(dedup*|de dup*) .. (images?|photos?|pictures|frames) + dataset|train*|scraped|corpus|test set|labell?ing
  speaks: exact*|identical|byte*|md5|sha(\d+)?|checksum|perceptual|[pda] ?hash|near|similar*|embedding*|resized|crop*|look the same|clip
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Are {images|photos|pictures|frames} duplicates only when the files are identical, or also when one is a resized or re-saved copy?
  readings:
    Identical files only: Images are duplicates only when their bytes are the same.
    Resized copies too: Images are duplicates when they look the same, whatever their size or compression.
    Similar shots too: Images are duplicates when they show nearly the same scene.
  pairs:
    - [
        "remove duplicate images from the scraped dataset before we pay to have it labelled",
        "remove duplicate images from the scraped dataset using a perceptual hash, before labelling",
      ]
    - [
        "Check for duplicate photos between the training folder and the test set.",
        "Check for duplicate photos between the training folder and the test set, by MD5.",
      ]
    - [
        "dedupe the camera trap pictures in the dataset, there are about 90k",
        "dedupe the camera trap pictures in the dataset, near copies from one burst count too",
      ]
  unrelated: ["the gallery shows a duplicate image when you scroll quickly"]
video_frames.sampling:
  when: (extract*|grab*|pull*|dump*|sampl*|export*|sav*) (\w+ ){0,2}(frames|stills)|(videos?|footage|clips) (to|into) (frames|images|stills) + videos?|footage|clips?|mp4s?|recordings?
  speaks: fps|(per|a|every|each) (second|minute)|every (\d+*|single|nth|other|tenth|frame)|all (of )?(the )?frames|key ?frames?|i frames|scene|\d+ (\w+ ){0,2}(frames|stills)|evenly|motion
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Should every frame of the {videos|footage|clips|recordings} be saved, or only one every so often?
  readings:
    Every frame: All frames are saved.
    About one a second: Frames are saved at a fixed interval.
    When the scene changes: A frame is saved only when the picture has changed noticeably.
  pairs:
    - [
        "extract frames from the warehouse footage so we can label forklifts, about 40 hours of it",
        "extract frames from the warehouse footage at 1 fps so we can label forklifts",
      ]
    - [
        "Turn the lecture videos into images and put them in a folder for each video.",
        "Turn the lecture videos into images, one at each scene change, in a folder for each video.",
      ]
    - [
        "dump the frames of the high speed clips as png for the tracking script",
        "dump all the frames of the high speed clips as png for the tracking script",
      ]
  unrelated: ["the video drops frames when the tab is in the background"]
audio.level_measure:
  when: normali(s|z)*|level out|even out|same (volume|level)|match the (volume|levels) + audio|wavs?|mp3s?|recordings?|podcasts?|episodes|tracks|voice*|clips + volume|levels?|loud*|quiet*|audio|wavs?
  speaks: peak*|lufs|lkfs|r ?128|rms|d ?b ?fs|replay ?gain|perceived|loudnorm|compress*|\d+ ?db
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Should the {recordings|clips|tracks|episodes|files} be matched by their highest peak or by how loud they sound?
  readings:
    Highest peak: Each file is scaled so that its highest sample reaches the same level.
    How loud they sound: Each file is scaled to the same perceived loudness.
  pairs:
    - [
        "normalize the audio on all the interview recordings, some guests were much quieter",
        "normalize the audio on all the interview recordings to -16 LUFS",
      ]
    - [
        "Get the drum WAVs to the same level before I pack them into the kit.",
        "Get the drum WAVs to the same level before I pack them, peaks at -1 dBFS.",
      ]
    - [
        "even out the volume across the voice clips in the tts dataset",
        "even out the volume across the voice clips in the tts dataset by rms",
      ]
  unrelated: ["normalize the file names of the podcast episodes to lower case"]
audio.channels:
  when: (to|into|as) (\w+ ){0,3}mono|single channel|downmix* + stereo|calls?|recordings?|audio|wavs?|interviews?|channels
  speaks: averag*|mix* (both|them|down|together|the)|sum*|(left|right|first|second|agent|customer) (channel|side|only)|channel (0|1|2|one|two)|separate*|split*|each channel|both channels|per (channel|speaker)
  type: behavior
  wrong: 0.35
  cost: medium
  ask: Should the channels be mixed together, or should one be kept or each saved separately?
  readings:
    Mixed together: The channels are averaged into one.
    Keep one channel: One channel is kept and the rest are discarded.
    Each saved separately: Every channel becomes its own mono file.
  pairs:
    - [
        "convert the call recordings to 16k mono for transcription, they come out of the pbx in stereo",
        "convert the call recordings to 16k mono for transcription, a separate file for each side",
      ]
    - [
        "Turn the field recorder's WAVs into mono before computing spectrograms.",
        "Turn the field recorder's WAVs into mono, left channel only, before computing spectrograms.",
      ]
    - [
        "load the stereo music clips as mono in the dataset class, librosa is fine",
        "load the stereo music clips as mono in the dataset class by averaging, librosa is fine",
      ]
  unrelated: ["switch the code font in the audio settings page to JetBrains Mono"]
audio.segment_cuts:
  when: (split*|cut*|chop*|slic*|segment*|break*) .. (audio|recordings?|wavs?|podcasts?|interviews?|audiobooks?|speech) .. (clips|segments|chunks|pieces|parts)
  speaks: silence*|pauses?|vad|voice activity|sentences?|utterances?|speaker (turns?|changes?)|exact*|fixed|hard cuts?|mid word|overlap*|timestamps|cue|chapters?|equal
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Should the {audio|recordings|interviews|speech} be cut at exact intervals, or at the nearest pause?
  readings:
    At exact intervals: Cuts fall at fixed times, even in the middle of a word or sound.
    At the nearest pause: Cuts fall in silences, so the pieces vary in length.
  pairs:
    - [
        "split the recordings into 30 second chunks for whisper, they're hour long meetings",
        "split the recordings into chunks of up to 30 seconds for whisper, cutting on silence",
      ]
    - [
        "Chop the forest audio into five-second clips for the birdsong classifier.",
        "Chop the forest audio into clips of exactly five seconds for the birdsong classifier.",
      ]
    - [
        "break the audiobook into short segments we can use to train a voice",
        "break the audiobook into short segments, one sentence each, to train a voice",
      ]
  unrelated: ["split the audio module into a decoder and a player"]
genome.coordinate_base:
  when: start (and )?(end|stop)|coordinates|positions|intervals|regions + genom*|chromosomes?|chr(\d+)?|fasta|exons?|variants|snps?|genes?|contigs?|primers? + csv|tsv|spreadsheet|table|list|excel|text file + extract*|fetch*|pull*|convert*|look ?up|overlap*|intersect*|get|slice
  speaks: $base|half open|inclusive|(from|is|are|in) (an? |the )?(bed|gff\d?|gtf|vcf)|(bed|gff|vcf|ucsc|ensembl) (style|convention)
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Are the {positions|coordinates|intervals|regions} counted from one with the end included, or from zero with the end left out?
  readings:
    From one, end included: Positions are one-based and closed, as in GFF and VCF files.
    From zero, end left out: Positions are zero-based and half-open, as in BED files.
  pairs:
    - [
        "extract the sequences from the fasta for the regions in my collaborator's spreadsheet",
        "extract the sequences from the fasta for the regions in the spreadsheet, they're 1-based inclusive",
      ]
    - [
        "Find which genes overlap the intervals in peaks.tsv, it has chrom, start and end.",
        "Find which genes overlap the intervals in peaks.tsv, which follows the BED convention.",
      ]
    - [
        "get the flanking bases for each of the snp positions in this csv, hg38",
        "get the flanking bases for each of the snp positions in this csv, hg38, copied from a vcf",
      ]
  unrelated: ["sort the table of genes alphabetically"]
grid_mean.area_weight:
  when: (global|regional|spatial|area|basin|national|domain) (mean|average)|(average|mean) .. over (the )?(globe|region|domain|grid|lat*|ocean|basin|country) + net ?cdf|xarray|grid*|era5|cmip(\d+)?|lat*|raster|reanalysis|climate
  speaks: weight*|unweighted|cos*|cell area|equal area|(simple|plain) (mean|average)|fldmean|equally
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Should grid cells count equally in the {mean|average}, or be weighted by their area?
  readings:
    Equally: Every grid cell counts the same.
    Weighted by area: Each grid cell counts in proportion to its area.
    Weighted by population: Each grid cell counts in proportion to the people in it.
  pairs:
    - [
        "compute the global mean temperature for each year from the netcdf files with xarray",
        "compute the global mean temperature for each year from the netcdf files, cos latitude weighted",
      ]
    - [
        "I need a national average of PM2.5 from the gridded product, one value a month.",
        "I need a national average of PM2.5 from the gridded product, weighted by population.",
      ]
    - [
        "average the era5 rainfall over the basin and plot it as a time series",
        "average the era5 rainfall over the basin, a plain mean is fine as it's tiny",
      ]
  unrelated: ["open the NetCDF file and list its variables"]
