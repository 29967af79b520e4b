# Firmware, sensors and telemetry.
device_reset.meaning:
  when: reset* (the |our |this )?(device|board|unit|module|controller|node|thermostat|gateway|sensor|esp\w{0,4})|(device|remote) reset|reset (button|command|pin) + button|hold*|press*|command|mqtt|remote*|gpio|firmware|serial|ble
  unless: password|form|game|score|chess
  speaks: factory|reboot*|restart*|eras*|wip*|clear*|defaults|settings|credentials|nvs|eeprom|power cycl*|soft|forget*|pairing
  type: terminology
  wrong: 0.5
  cost: high
  ask: Does resetting the {device|board|unit|controller|gateway|sensor} mean restarting it or erasing its settings?
  readings:
    Restart, keep settings: A reset restarts the device and keeps its saved settings.
    Erase all settings: A reset erases all saved settings and restarts the device.
    Forget only the network: A reset erases the network details and keeps the other settings.
  pairs:
    - [
        "a long press on the boot button should reset the unit, it's an nrf52 on zephyr",
        "a long press on the boot button should reset the unit to factory defaults, nrf52 on zephyr",
      ]
    - [
        "Add an MQTT command that resets the gateway, so support doesn't have to drive out there.",
        "Add an MQTT command that resets the gateway, a plain reboot with nothing lost.",
      ]
    - [
        "pressing both keys for three seconds resets the controller, arduino framework on an esp8266",
        "pressing both keys for three seconds resets the controller so it forgets the wifi and nothing else",
      ]
  unrelated: ["reset the board when someone presses new game in the chess app"]
ring_buffer.when_full:
  when: (ring|circular|rx|tx|receive|sample) buffer|fifo + add|write|need*|implement*|creat*|make|use|put|want|stor*|buffer the
  unless: inventory|cost|tax|sqs|named pipe|why
  speaks: full|overflow*|overrun*|overwrit*|drop*|discard*|oldest|newest|block*|reject*|back ?pressure|flow control|(last|latest|most recent) \d+|grow*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: When the {buffer|fifo} is full, which {data|bytes|samples|events|frames} should be lost?
  readings:
    The oldest: New data overwrites the oldest data in a full buffer.
    The newest: New data is dropped while the buffer is full.
    None, the writer waits: The writer is held back until the buffer has room.
  pairs:
    - [
        "write a circular buffer for the adc samples, 512 entries, filled from the dma callback",
        "write a circular buffer for the adc samples, 512 entries, overwriting the oldest when the reader lags",
      ]
    - [
        "We need a FIFO between the CAN interrupt and the logging task. It's FreeRTOS on an S32K.",
        "We need a FIFO between the CAN interrupt and the logging task. Count and drop new frames on overflow.",
      ]
    - [
        "add a tx buffer to the debug console so printf stops stalling the loop, rp2040",
        "add a tx buffer to the debug console on the rp2040, printf may block if there's no room",
      ]
  unrelated: ["why does the rx buffer contain a stray zero after boot?"]
sensor_read.failure:
  when: (log|logs|logging|record*|publish*|report*|send*|sampl*|poll*|read*) + sensors?|probes?|thermocouple|dht\d\d|ds18b20|bme\d+|bmp\d+|sht\d+|scd\d+|load cell|anemometer|thermistor + every|once (a|an|per)|each (minute|second|hour)|hz|periodic*|interval
  unless: dataframe|pandas|csv export|dashboard
  speaks: fail*|errors?|nan|null|invalid|bad read*|skip*|last (good|known|valid)|previous (value|reading)|retr(y|ies)|missing|time* ?out|(doesnt|no) (answer|respon*)|disconnect*|gap|unavailable
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should be recorded when a reading from the {sensor|probe|thermocouple} fails?
  readings:
    Nothing: A failed reading is skipped and leaves a gap.
    A missing-value marker: A failed reading is recorded with a marker that shows it is missing.
    The last good value: A failed reading is replaced by the last good one.
  pairs:
    - [
        "publish the dht22 humidity to mqtt every 30 seconds, micropython on a pico w in the shed",
        "publish the dht22 humidity to mqtt every 30 seconds, just skip that round if the read errors",
      ]
    - [
        "Record the four thermocouple channels once a second to a CSV. The rig vibrates quite a lot.",
        "Record the four thermocouple channels once a second to a CSV, with NaN for any that fail.",
      ]
    - [
        "send the tank level sensor to the display every 5s, it's ultrasonic and foam confuses it",
        "send the tank level sensor to the display every 5s, hold the last good value when foam confuses it",
      ]
  unrelated: ["which i2c address does the bme280 sensor use?"]
sensor_report.interval_value:
  when: (sampl*|read*|measur*|poll*) + (send*|report*|upload*|publish*|transmit*|log|logs|stor*) (\w+ ){0,6}(every|once|each|per) + hz|khz|(every|each|per|a) second|\d+ ?ms|continuous* + sensor|adc|accelerometer|current|noise|vibration|wind|power|pressure|temperature|microphone|meter
  speaks: averag*|mean|median|min|max*|peak|rms|latest|last (one|value|sample|reading)|most recent|all (the |of )?(samples|readings|them)|batch*|raw|sum|total|instant*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Which value should each report carry from the many {samples|readings|measurements} taken since the last one?
  readings:
    The average: Each report carries the average of the samples in its interval.
    The latest: Each report carries only the most recent sample.
    Minimum, maximum and average: Each report carries the lowest, highest and average value of its interval.
  pairs:
    - [
        "sample the wind sensor at 4 hz and send it over lora every ten minutes",
        "sample the wind sensor at 4 hz and send mean and peak over lora every ten minutes",
      ]
    - [
        "Read the clamp meter current every second and publish once a minute. It's an ESP32 with ESPHome.",
        "Read the clamp meter current every second and publish the average once a minute, using ESPHome.",
      ]
    - [
        "poll the pressure sensor every 100ms for the local display and upload every 5 minutes",
        "poll the pressure sensor every 100ms for the display and upload the latest every 5 minutes",
      ]
  unrelated: ["what's the highest sample rate this adc can do per second?"]
telemetry.while_offline:
  when: (send*|upload*|publish*|post*|report*|push*|transmit*) .. (readings?|measurements?|telemetry|positions?|locations?|samples|sensor data|fixes|counts) + wifi|wi fi|cellular|lte|4g|gsm|modem|mqtt|nb iot|satellite|signal|coverage
  speaks: buffer*|queue*|stor(e|es|ed|ing)|cach*|backlog|backfill*|later|drop*|discard*|los(e|t|ing)|skip*|replay*|catch* up|only the (latest|current)|best effort|resend*|spool*
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should happen to {readings|measurements|positions|samples|counts} taken while the connection is down?
  readings:
    Drop them: Readings taken without a connection are lost.
    Store and send later: Readings are stored on the device and sent with their own timestamps after it reconnects.
  pairs:
    - [
        "have the tracker upload its position over lte every minute, the trucks go through the mountains a lot",
        "have the tracker upload its position over lte every minute, queue them in flash through the mountains",
      ]
    - [
        "Publish the cold room readings over MQTT. The Wi-Fi at the back of the warehouse is weak.",
        "Publish the cold room readings over MQTT. If the Wi-Fi is out, drop them, only the current one matters.",
      ]
    - [
        "send the door counts to our api through the gsm modem, it's a sim800 on a solar pole",
        "send the door counts to our api through the gsm modem, backfill any it couldn't deliver",
      ]
  unrelated: ["how do I read the wifi signal strength on an esp32?"]
channel.numbering:
  when: (relay|channel|output|input|servo|led|zone|port|valve|motor|slot|bit) (number )?\d{1,2} + board|expander|module|mux|multiplexer|driver|pca9685|pcf857\d|mcp230\d\d|ads1115|shift register|strip|register|controller|hat|plc + turn*|switch*|enabl*|set|sets|read*|driv*|toggl*|activat*|clear*|open*|puls*
  unless: gpio \d+|usb|tcp
  speaks: $base|index*|silk ?screen*|labell?ed|printed|marked|p\d|(first|second|third|fourth|fifth|sixth|seventh|eighth)|mask|0x\w+|datasheet|lsb|from (zero|one)|a\d|ain\d
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Is {channel|relay|output|input|servo|led|zone|valve|bit} {number} counted from zero or from one?
  readings:
    From zero: The first channel is number 0.
    From one: The first channel is number 1, as such boards are often labelled.
  pairs:
    - [
        "turn on relay 2 when the float switch trips, it's a four relay hat on the pi",
        "turn on relay 2 as printed on the hat when the float switch trips, they start at 1",
      ]
    - [
        "Read the pH probe on channel 1 of the ADC module. The library is already included.",
        "Read the pH probe on channel 1 of the ADC module, zero based, so the second input.",
      ]
    - [
        "set servo 4 to its centre at boot, they hang off a 16 way pwm driver",
        "set servo 4 to its centre at boot, the fourth connector on the 16 way pwm driver",
      ]
  unrelated: ["why does the relay board click twice at power on?"]
wifi.best_network:
  when: wi ?fi|ssids?|access points?|hotspots? + (best|right|preferred|one of the|which) (\w+ ){0,4}(networks?|ssids?|access points?|aps?|one)|(several|multiple|saved|known|list of|two|three) (\w+ )?(networks|ssids|access points) + join*|connect*|pick*|choos*|roam*|select*
  speaks: rssi|strongest|signal|priorit*|in order|list order|first (one|in|that|available)|last (used|connected|one)|most recent*|prefer the|fall* ?back|5 ?ghz
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: When several known {networks|access points|ssids} are in range, which one should be joined?
  readings:
    The strongest signal: The known network with the strongest signal is joined.
    The first in the list: The first available network in the saved order is joined.
    The last one used: The network that was used last is tried first.
  pairs:
    - [
        "let the badge store several wifi networks and connect on its own, esp32-c3 with arduino",
        "let the badge store several wifi networks and connect to the strongest, esp32-c3 with arduino",
      ]
    - [
        "The kiosk should pick the best Wi-Fi network at startup. It knows the shop's and a phone hotspot.",
        "The kiosk should pick the best Wi-Fi network at startup, trying them in order with the hotspot last.",
      ]
    - [
        "robot needs to join one of the saved ssids after waking, it moves between two labs",
        "robot needs to join one of the saved ssids after waking, starting with the last used",
      ]
  unrelated: ["which wifi channel is least crowded in my flat?"]
ota.reach:
  when: (add|implement|need|support|build|set up|want|enable) .. (ota|fota|over the air|remote (firmware )?updates?|firmware updates?)
  unless: expo|react native|code ?push|progress|screen
  speaks: boot ?loader|(application|app) (image|partition|firmware|only)|only the (app*|firmware)|file ?system|rootfs|spiffs|littlefs|kernel|whole (image|system|os)|full (image|system)|modem|co ?processor|radio
  type: scope
  wrong: 0.35
  cost: high
  knows: 0.8
  ask: Should remote updates replace only the application, or other parts of the {device|board|gateway|unit} too?
  readings:
    Only the application: Updates replace the application and nothing else.
    Application and its files: Updates replace the application and its file system or system image.
    The bootloader too: Updates can replace everything, including the bootloader.
  pairs:
    - [
        "add ota to the irrigation controller, esp32 with 8mb flash, binaries will sit on s3",
        "add ota to the irrigation controller, the firmware plus the littlefs web ui, binaries on s3",
      ]
    - [
        "We need remote firmware updates for the Yocto gateways before the first hundred ship.",
        "We need remote firmware updates for the Yocto gateways, covering rootfs, kernel and the bootloader.",
      ]
    - [
        "implement fota over ble for the wristband, nrf52840 and the phone app is ours",
        "implement fota over ble for the wristband, nrf52840, application image and nothing else",
      ]
  unrelated: ["add a progress screen for the ota download in the expo app"]
ota.install_moment:
  when: ota|fota|firmware|auto ?updat*|self updat* + (check*|poll*|look*) for|download*|pull*|new (version|image|build|firmware)|available + install*|appl(y|ies)|flash*|reboot*|updat* (itself|themselves|automatically)|automatic* + devices?|units?|machines?|kiosks?|printers?|chargers?|locks?|robots?|controllers?|pumps?|gateways?|boards?
  speaks: idle|immediately|right away|straight away|at once|as soon as|night*|window|\d+ ?am|next (boot|restart|power)*|confirm*|approv*|prompt*|ask*|docked|not (in use|running|busy)|between (jobs|sessions)
  type: ordering_atomicity
  wrong: 0.5
  cost: high
  ask: When may the {device|unit|machine|kiosk|charger|robot|controller} restart to install an update?
  readings:
    As soon as it arrives: An update is installed as soon as it has been downloaded.
    When it is idle: An update waits until the device is not in use.
    When someone confirms: An update waits until someone confirms it.
  pairs:
    - [
        "the chargers should check for new firmware daily and install it, the manifest url is fixed",
        "the chargers should check for new firmware daily and install it when no car is plugged in and they're idle",
      ]
    - [
        "Have the laser cutter's controller download and apply OTA images from our server automatically.",
        "Have the laser cutter's controller download OTA images and apply them after the operator confirms.",
      ]
    - [
        "make the display units pull new firmware and flash it, they hang in meeting rooms",
        "make the display units pull new firmware and flash it right away, a short blank screen is fine",
      ]
  unrelated: ["which firmware version is installed on the lab printer?"]
sensor_payload.resolution:
  when: (pack*|fit*|squeez*|encod*|shrink*|stor*|send*|compress*) (\w+ ){0,7}((one|a single|two|1|2) bytes?|u?int(8|16)|as (an )?(integers?|ints?)|fixed point|(few|fewer|fewest) bytes) + temperature|temp|humidity|voltage|pressure|readings?|weight|level|current|sensor|battery
  speaks: tenths?|hundredths?|decimals?|resolution|steps? of|(times|x|by|scaled?) ?10+|whole (degrees?|numbers?|percent|units?)|nearest|milli*|centi*|mv|half (a )?degrees?|0 \d+|precision|q\d+|raw
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: How fine must the {reading|temperature|voltage|humidity|pressure|weight} still be once it is packed into an integer?
  readings:
    Tenths of a unit: The value is scaled by 10 before it is rounded.
    Whole units: The value is rounded to a whole unit.
    Hundredths of a unit: The value is scaled by 100 before it is rounded.
  pairs:
    - [
        "squeeze the hive temperature into two bytes for the sigfox message, it's a float right now",
        "squeeze the hive temperature into two bytes for the sigfox message, in hundredths of a degree",
      ]
    - [
        "Store the battery voltage as an integer in the EEPROM log. Floats are wasting too much room.",
        "Store the battery voltage as an integer in the EEPROM log, in steps of 100 mV.",
      ]
    - [
        "encode humidity in a single byte for the ble advert, we're nearly out of space",
        "encode humidity in a single byte for the ble advert, whole percent is plenty",
      ]
  unrelated: ["how many bytes does a float take on an avr?"]
deep_sleep.always_reachable:
  when: deep ?sleep*|hibernat*|radio (off|powered down)|(sleep|asleep|powered down) (\w+ ){0,2}(between|most of) + (respond*|react*|answer*|receiv*|accept*|listen*|reachable|connected) (\w+ ){0,6}(instant*|immediate*|any ?time|at all times|right away|real time|always)|always (\w+ )?(reachable|connected|listening|online) + mqtt|wifi|wi fi|commands?|ble|http|server|app|lora*|network
  speaks: next wake*|when it wakes|on wak*|retained|queued?|light sleep|modem sleep|delay* is (fine|ok)|(on|with) (mains|usb|external) power|plugged in|wake (pin|on)|interrupt
  type: contradiction
  wrong: 0.5
  cost: high
  ask: A sleeping {device|node|sensor|board|lock} cannot hear commands, so should battery life or a quick response come first?
  readings:
    Battery life: The device sleeps deeply and handles waiting commands when it next wakes.
    A quick response: The device stays connected in a lighter sleep and uses more power.
  pairs:
    - [
        "put the valve node in deep sleep for 15 minutes at a time, it should react to mqtt commands instantly",
        "put the valve node in deep sleep for 15 minutes at a time, it should react immediately on waking to retained mqtt commands",
      ]
    - [
        "The lock needs deep sleep to last a year, and it must be always reachable over Wi-Fi.",
        "The lock must be always reachable over Wi-Fi, so use light sleep in place of deep sleep.",
      ]
    - [
        "keep the radio off between readings and let the app connect over ble, it has to answer at any time",
        "keep the radio off between readings on battery, it has to answer the app at any time only on usb power",
      ]
  unrelated: ["how much current does the esp32 draw in deep sleep?"]
