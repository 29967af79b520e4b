# Units and tolerances.
float.tolerance:
  when: is close|almost equal|approx* equal*|nearly equal|floats? equal|compare floats
  speaks: relative|absolute|abs|rel|toler*|tol|eps*|within
  type: numerical_precision
  wrong: 0.55
  cost: medium
  ask: Should {name} use a relative or an absolute tolerance?
  readings:
    Relative: Two numbers are close when they differ by at most 1e-9 times the larger magnitude.
    Absolute: Two numbers are close when they differ by at most 1e-9.
  sample: add is_close(a, b)
  clear: relative tolerance
  pairs:
    - [
        "write is_close(a, b) for the physics tests, they are doubles",
        "write is_close(a, b) for the physics tests, with a relative tolerance",
      ]
    - [
        "Check that the two totals are nearly equal, floating point keeps tripping us up.",
        "Check that the two totals are nearly equal, meaning within a thousandth.",
      ]
bytes.base:
  when: $format|readable|human + bytes|file ?size|size
  unless: font|page|image|width|chunk*|hex
  speaks: 1024|1000|kib|mib|binary|decimal units|si|base
  type: units
  wrong: 0.55
  cost: high
  ask: Is a kilobyte 1024 bytes or 1000?
  readings:
    1024 bytes: Each unit of size is 1024 times the one before.
    1000 bytes: Each unit of size is 1000 times the one before.
  said: ["1024", "1000"]
  sample: add format_bytes(n)
  clear: powers of 1024
  pairs:
    - [
        "write format_bytes(n) for the upload list, one decimal is plenty",
        "write format_bytes(n) for the upload list, in powers of 1024",
      ]
    - [
        "Make the file size human readable in the attachments panel of the inbox.",
        "Make the file size human readable counting 1000 bytes to a kB.",
      ]
bytes.convert:
  when: bytes to (kb|mb|gb|kilobytes|megabytes|gigabytes)|(kb|mb|gb|kilobytes|megabytes) to bytes|parse size
  speaks: 1024|1000|binary|decimal|si
  type: units
  wrong: 0.55
  cost: high
  ask: Does {name} count 1024 or 1000 bytes to the kilobyte?
  readings:
    1024 bytes: A kilobyte is 1024 bytes, and a megabyte is 1024 kilobytes.
    1000 bytes: A kilobyte is 1000 bytes, and a megabyte is 1000 kilobytes.
  said: ["1024", "1000"]
  words: convert*
  examples:
    - { when: (kb|kilobytes) to, args: { kb|kilobytes|n|size: 2 }, gives: [2048, 2000] }
    - { when: (mb|megabytes) to, args: { mb|megabytes|n|size: 1 }, gives: [1048576, 1000000] }
    - { when: to (kb|kilobytes), args: { (n )?bytes|n|size|b: 128000 }, gives: [125, 128] }
    - { when: parse size, args: { $text: 2KB }, gives: [2048, 2000] }
  sample: add kb_to_bytes(kb)
  clear: 1024 bytes each
  pairs:
    - [
        "write bytes_to_mb(n) for the quota check, return a float",
        "write bytes_to_mb(n) for the quota check, using 1024 steps",
      ]
    - [
        "Convert the plan limit from GB to bytes before comparing it with usage.",
        "Convert the plan limit from GB to bytes using decimal units as disks do.",
      ]
number.format:
  when: format (a |the )?(large |big )?(number|num|count|int*)|humani(s|z)e number
  unless: phone|card|decimals|places|precision
  speaks: commas?|thousands?|separators?|like|e g|\d+k?|locale|k|suffix*
  type: output_format
  wrong: 0.4
  cost: high
  ask: How should {name} write a large number?
  readings:
    Commas between thousands: It writes the whole number with commas between thousands.
    Short, with K or M: It shortens the number to one decimal with the suffix K, M or B.
  words: string|display|readable
  examples: [{ args: { $number|count: 1500000 }, gives: ["1,500,000", 1.5M] }]
  sample: add format_number(n)
  clear: with commas
  pairs:
    - [
        "write format_number(n) for the follower badge, it can get pretty big",
        "write format_number(n) for the follower badge, so 1500 is 1.5K",
      ]
    - [
        "Format the count of views under each video, it is hard to read now.",
        "Format the count of views under each video, with commas between thousands.",
      ]
angle.unit:
  when: angle|compass heading|bearing|theta
  unless: brackets?|markdown|html|text|title|clock|camera angle|different angle|ball bearing|bearing in mind
  speaks: degrees?|radians?|deg|rad|360|180|pi
  type: units
  wrong: 0.4
  cost: high
  ask: Is the {cue} in degrees or radians?
  readings:
    Degrees: Angles are in degrees.
    Radians: Angles are in radians.
  sample: add angle_between(a, b)
  clear: in degrees
  pairs:
    - [
        "write angle_between(a, b) for two vectors, they are 2d tuples",
        "write angle_between(a, b) for two vectors, returned in degrees",
      ]
    - [
        "Let the turret turn to a given angle when the player clicks the map.",
        "Let the turret turn to a given angle which is passed in radians.",
      ]
  unrelated: ["look at this bug from a different angle"]
distance.unit:
  when: haversine|distance + haversine|lat*|gps|cities|coordinates
  speaks: km|kilomet*|miles?|met(er|re)s|unit
  type: units
  wrong: 0.45
  cost: high
  ask: In what unit should {name} return the distance?
  readings:
    Kilometres: The distance is in kilometres.
    Metres: The distance is in metres.
    Miles: The distance is in miles.
  said: [in (km|kilomet*), in met(er|re)s, in miles]
  sample: add haversine(lat1, lon1, lat2, lon2)
  clear: in km
  pairs:
    - [
        "write haversine(a, b) for the store finder, points are tuples",
        "write haversine(a, b) for the store finder, the result in km",
      ]
    - [
        "Show the distance between the two gps fixes on the run summary screen.",
        "Show the distance between the two gps fixes in miles on the summary.",
      ]
temperature.direction:
  when: convert* (the |a )?temp*
  speaks: celsius|fahrenheit|kelvin|units?|scale|c|f
  type: units
  wrong: 0.7
  cost: high
  ask: Which way should {name} convert?
  readings:
    Celsius to Fahrenheit: It converts Celsius to Fahrenheit.
    Fahrenheit to Celsius: It converts Fahrenheit to Celsius.
  examples: [{ args: { temp|temperature|$number|degrees|t: 50 }, gives: [122, 10] }]
  sample: add convert_temperature(value)
  clear: Celsius to Fahrenheit
  pairs:
    - [
        "write convert_temperature(value) for the weather widget, one decimal is fine",
        "write convert_temperature(value) for the weather widget, celsius to fahrenheit",
      ]
    - [
        "Convert the temperatures in these recipes so my cousin can use them.",
        "Convert the temperatures in these recipes from Fahrenheit into Celsius.",
      ]
bmi.units:
  when: bmi|body mass
  speaks: kg|kilo*|met(er|re)s|cm|centimet*|pounds|lbs?|inch*|m|metric|imperial
  type: units
  wrong: 0.45
  cost: high
  ask: In what units does {name} take weight and height?
  readings:
    Kilograms and metres: Weight is in kilograms and height is in metres.
    Kilograms and centimetres: Weight is in kilograms and height is in centimetres.
    Pounds and inches: Weight is in pounds and height is in inches, so the result is multiplied by 703.
  sample: add bmi(weight, height)
  clear: kg and metres
  pairs:
    - [
        "write bmi(weight, height) for the intake form, return a float",
        "write bmi(weight, height) for the intake form, in kg and metres",
      ]
    - [
        "Show the member's body mass index on the profile page of the gym app.",
        "Show the member's body mass index from their pounds and inches.",
      ]
