# Weights, distances, speeds and other physical measures.
weight.bare_number:
  when: weigh*|heav*|overweight|payload|baggage|luggage + (over|above|under|below|than|max|maximum|limit (of|is|to)|up to|exceeds?|at|to) \d+(?! (percent|dollars|euros|items|parcels|boxes|bags|days|hours|cm|inches)\b) + parcels?|packages?|items?|ship*|bags?|pallets?|orders?|pets?|dogs?|freight|loads?|riders?|boxes|luggage|baggage
  unless: font|loss|class weights?|edges?|model
  speaks: kgs?|kilo*|lbs?|pounds?|grams?|ounces?|oz|tons?|tonnes?|stone|\d+ ?(kg|g|lb|lbs|oz|t)|metric|imperial
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the weight of {number} in kilograms or pounds?
  readings:
    Kilograms: The weight is in kilograms.
    Pounds: The weight is in pounds.
  pairs:
    - [
        "parcels heavier than 30 should go by freight instead of the courier, add it to the carrier picker",
        "parcels heavier than 30 kg should go by freight instead of the courier, add it to the carrier picker",
      ]
    - [
        "Dogs that weigh over 50 need the large grooming slot. Add the rule to the booking form.",
        "Dogs that weigh over 50 pounds need the large grooming slot. Add the rule to the booking form.",
      ]
    - [
        "flag bags as overweight above 23 on the check in screen, we fly between miami and bogota",
        "flag bags as overweight above 23kg on the check in screen, we fly between miami and bogota",
      ]
  unrelated: ["set the font weight to 600 on the order items"]
radius.bare_number:
  when: (within|radius (of|to|is|at)|(further|farther|closer|more|less) than|beyond|up to|range of) \d+(?= ;|$| (of|from|away|around|and|so|in|on|for|the|its|we|by|with)\b) + radius|distance|nearby|away|near|geofenc*|deliver*|drivers?|stores?|branch*|locations?|depot|postcode|gps|map|haversine|lat|latitude|coordinates
  unless: (border|corner|blur) radius
  speaks: kms?|kilomet*|miles?|mi|met(er|re)s?|feet|ft|yards?|\d+ ?(km|m|mi|ft)|minutes?|blocks|px|pixels|tiles
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the distance of {number} in kilometres, miles or metres?
  readings:
    Kilometres: The distance is in kilometres.
    Miles: The distance is in miles.
    Metres: The distance is in metres.
  pairs:
    - [
        "only offer delivery to addresses within 8 of the bakery, we already geocode them at checkout",
        "only offer delivery to addresses within 8 miles of the bakery, we already geocode them at checkout",
      ]
    - [
        "Staff may clock in only inside a radius of 100 around the job site, going by the phone's GPS.",
        "Staff may clock in only inside a radius of 100 metres around the job site, going by the phone's GPS.",
      ]
    - [
        "hide tutors who are more than 20 away from the student in the search results",
        "hide tutors who are more than 20km away from the student in the search results",
      ]
  unrelated: ["set the border radius to 8 on the store cards"]
speed.bare_number:
  when: speed*|faster than|wind|gusts? + (over|above|under|below|than|exceeds?|limit (of|is|to)|max|to|at|hits?|reach*) \d+(?! (seconds|minutes|hours|ms|times|vehicles|drivers|cars)\b) + vehicles?|drivers?|trucks?|vans?|scooters?|bikes?|boats?|fleet|wind|gusts?|cars?|drones?|gps|cranes?
  speaks: km ?h|kph|kmph|mph|knots?|kts?|m s|(miles|kilomet*|met(er|re)s) (per|an|a)|\d+ ?(kmh|kph|mph|km|kt)|beaufort|percent|rpm
  type: units
  wrong: 0.45
  cost: medium
  ask: In which unit is the speed of {number}?
  readings:
    Kilometres an hour: The speed is in kilometres an hour.
    Miles an hour: The speed is in miles an hour.
    Metres a second: The speed is in metres a second.
  pairs:
    - [
        "alert the fleet manager when a van's speed goes over 70, the trackers report every ten seconds",
        "alert the fleet manager when a van's speed goes over 70 mph, the trackers report every ten seconds",
      ]
    - [
        "Cancel the day's crane jobs if the forecast wind is above 12 and notify the site foreman.",
        "Cancel the day's crane jobs if the forecast wind is above 12 m/s and notify the site foreman.",
      ]
    - [
        "drop the scooter speed to 10 inside the park zones, the polygons are in the geojson",
        "drop the scooter speed to 10 km/h inside the park zones, the polygons are in the geojson",
      ]
  unrelated: ["speed up the drivers query, it's at 900 on the slow log"]
temperature.bare_number:
  when: temp|temps|temperatures?|thermostat|fridge|freezer|heating|frost|greenhouse + (over|above|under|below|than|exceeds?|to|at|hits?|reach*|past) (minus )?\d+(?! (percent|seconds|minutes|hours|days|decimals?|am|pm|00|30)\b)
  unless: llm|model|sampling|prompt|softmax|gpt|temp (files?|dirs?|folders?|tables?)|colou?r temp*|cpu|gpu
  speaks: celsius|centigrade|fahrenheit|kelvin|\d+ ?(c|f|k)|deg(rees?)? (c|f)|metric|imperial
  type: units
  wrong: 0.35
  cost: medium
  ask: Is the temperature of {number} in Celsius or Fahrenheit?
  readings:
    Celsius: The temperature is in degrees Celsius.
    Fahrenheit: The temperature is in degrees Fahrenheit.
  pairs:
    - [
        "text the duty manager if the storeroom temperature goes above 40, readings arrive over mqtt",
        "text the duty manager if the storeroom temperature goes above 40F, readings arrive over mqtt",
      ]
    - [
        "Show a warning on the walk planner when the forecast temperature is below 20 degrees.",
        "Show a warning on the walk planner when the forecast temperature is below 20 degrees Fahrenheit.",
      ]
    - [
        "open the greenhouse vents when it hits 35 and log it, the relay code is already there",
        "open the greenhouse vents when it hits 35 celsius and log it, the relay code is already there",
      ]
  unrelated: ["set the temperature to 0 for the summary prompt"]
dimensions.bare_number:
  when: \d+ ?(x|by) ?\d+|(margins?|bleed|width|height|length|longest side|thickness) (of|to|is|over|at) \d+(?= ;|$| (and|so|in|on|for|all|the|its|we|with)\b) + labels?|print*|pdf|paper|posters?|parcels?|box(es)?|packag*|stickers?|badges?|laser|cnc|frames?|shel*|lockers?
  unless: css|div|flex*|grid|modal|iframe|bounding|text ?box|matrix|print (the|a|out)
  speaks: mm|cm|millimet*|centimet*|inch*|pts?|points|px|pixels?|met(er|re)s?|feet|ft|\d+(x\d+)? ?(mm|cm|pt|px)|\d+(x\d+)?in|a[3-7]|dpi
  type: units
  wrong: 0.45
  cost: medium
  ask: Are the measurements of the {item|label|page|parcel|box|poster|sticker|badge} in millimetres, centimetres or inches?
  readings:
    Millimetres: The measurements are in millimetres.
    Centimetres: The measurements are in centimetres.
    Inches: The measurements are in inches.
  pairs:
    - [
        "generate the jar labels as a pdf, 5 x 3 each, with the batch number at the bottom",
        "generate the jar labels as a pdf, 5 x 3 cm each, with the batch number at the bottom",
      ]
    - [
        "Treat a parcel as oversize when it will not fit in 24 by 18 by 12, and hide the locker option.",
        "Treat a parcel as oversize when it will not fit in 24 by 18 by 12 inches, and hide lockers.",
      ]
    - [
        "give the poster export a bleed of 3 on every side, the print shop sent it back",
        "give the poster export a bleed of 3mm on every side, the print shop sent it back",
      ]
  unrelated: ["lay the badges out 3 by 2 in the css grid"]
angle.zero_direction:
  when: (heading|bearing|direction|azimuth|orientation) + degrees|angle|\d+ 360 + arrows?|icons?|markers?|compass|maps?|vehicles?|wind|boats?|robots?|drones?|panels?|antennas?|gps
  unless: flex|gradient|text direction
  speaks: north|east|clockwise|counter ?clockwise|anti ?clockwise|ccw|cw|x axis|(0|zero) (is|means|points|at|being)|compass (style|convention|bearing|degrees)|math* convention|atan2
  type: units
  wrong: 0.4
  cost: medium
  ask: Where is zero for the {angle|heading|bearing|direction}, and which way does it increase?
  readings:
    North, going clockwise: Zero is north, and the angle grows clockwise.
    East, going anticlockwise: Zero is east, along the x axis, and the angle grows anticlockwise.
  pairs:
    - [
        "rotate each bus marker on the map by the heading from the feed, it's a number in degrees",
        "rotate each bus marker on the map by the heading from the feed, degrees clockwise from north",
      ]
    - [
        "Add the mower robot's direction as an angle to the status message. Another team draws it.",
        "Add the mower robot's direction as an angle to the status message, measured from the x axis.",
      ]
    - [
        "let installers enter the orientation of the solar panels in degrees on the survey form",
        "let installers enter the orientation of the solar panels in degrees, where 0 is north and 90 east",
      ]
  unrelated: ["put an angle bracket icon after the map heading"]
units.storage_or_display:
  when: (switch*|chang*|convert*|mov*|go|support*|add|offer*) (\w+ ){0,5}(metric|imperial|kilograms|kg|kilomet(er|re)s|miles|celsius|fahrenheit|lbs|centimet(er|re)s|inches|litres|liters) + app|site|system|everything|profiles?|users?|tracker|platform|dashboard|database
  unless: metrics? (for|to|endpoint)|prometheus|grafana|(a|new|custom) metric
  speaks: display*|(on|in) (the )?(screen|ui)|stor*|migrat*|under the hood|internally|per user|preference|setting|toggle|existing (data|values|rows)|only show
  type: scope
  wrong: 0.4
  cost: high
  ask: Should the stored {values|weights|distances|measurements|temperatures} be converted, or only the way they are shown?
  readings:
    Only how they are shown: Stored values stay as they are and are converted for display.
    The stored values too: Existing data is converted, and new values are stored in the new unit.
    Each user chooses: Stored values stay as they are, and each user picks the unit to see.
  pairs:
    - [
        "switch the lifting tracker over to kilograms, most of our users turned out to be in europe",
        "switch the lifting tracker over to kilograms on screen only, the tables can stay in pounds",
      ]
    - [
        "Change the mileage system from miles to kilometres now that the company has moved to Ireland.",
        "Change the mileage system from miles to kilometres, and migrate the existing rows as well.",
      ]
    - [
        "we need to support fahrenheit in the sous vide app for the american launch",
        "we need to support fahrenheit in the sous vide app as a per user preference",
      ]
  unrelated: ["add a metric for cache hits to the app dashboard"]
