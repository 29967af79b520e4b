# Actuators, control loops and robots.
actuator.lost_signal:
  when: control*|driv*|switch*|command*|operat*|steer*|open*|turn* + pump|heater|valve|motors?|relay|fan|rover|robot|boat|winch|conveyor|boiler|sprinklers?|actuator|dimmer + (over|via|through|from|by|using) (a |the |my |our )?(\w+ )?(mqtt|wifi|wi fi|bluetooth|ble|radio|lora|websockets?|gamepad|joystick|phone|cloud|server|zigbee|home assistant)
  speaks: fail ?safe|time* ?out|watchdog|dead ?man*|heartbeat|(lost|loses?|losing|drops?|no) (\w+ )?(signal|connection|link|contact|commands?|messages?)|(signal|connection|link|broker|wifi) (\w+ )?(lost|drops?|dies|down)|disconnect*|offline|out of range|last state
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What should the {device|pump|heater|valve|motor|rover|robot|fan} do if the connection is lost while it is running?
  readings:
    Keep its last command: The last command stays in force when the connection is lost.
    Stop safely: The device goes to its safe state shortly after the connection is lost.
    Follow a local rule: The device runs on its own local rule until the connection is back.
  pairs:
    - [
        "control the garden pump over mqtt, on and off topics, it's a sonoff with our own firmware",
        "control the garden pump over mqtt, and shut it off if the broker is down for a minute",
      ]
    - [
        "Let me drive the rover from a Bluetooth gamepad. Left stick for speed and right for steering.",
        "Let me drive the rover from a Bluetooth gamepad, braking after 300 ms with no commands.",
      ]
    - [
        "switch the barn fan from the cloud dashboard, the controller has a 4g modem",
        "switch the barn fan from the cloud dashboard, when offline it follows its own thermostat",
      ]
  unrelated: ["which gauge of wire do I need for a 12v pump?"]
actuator.after_power_loss:
  when: relays?|lights?|lamp|heater|pump|valve|outlets?|plug|switch|motor|oven|kiln|dimmer + power (cuts?|loss|outages?|failures?|blips?|goes out|comes back)|outages?|brown ?outs?|blackouts?|loses? power|unplugged + firmware|esp\w{0,4}|arduino|controller|sketch|smart|plc|pico|stm32\w{0,4}|handle|cope
  speaks: restor*|resum*|remember*|(last|previous|same) (state|setting|level)|(start|boot|come|stay|default)* (up |back |to )?(off|on|closed|open)|always (off|on)|until (someone|a)|where it (left|was)|manual*
  type: behavior
  wrong: 0.45
  cost: high
  ask: After a power cut, should the {output|relay|light|heater|pump|valve|motor} return to its previous state or stay off?
  readings:
    Stay off: After power returns, the output stays off until it is commanded.
    Return to its previous state: After power returns, the output goes back to the state it was in.
  pairs:
    - [
        "write the firmware for my aquarium relay box, four outlets with buttons, we get power cuts most weeks",
        "write the firmware for my aquarium relay box, four outlets that restore their state after power cuts",
      ]
    - [
        "Make the kiln controller handle power outages properly. It's an Arduino Mega with an SSR.",
        "Make the kiln controller handle power outages by staying off until someone presses start.",
      ]
    - [
        "the smart dimmer needs to cope with brownouts, it's an esp32 behind the wall plate",
        "the smart dimmer needs to cope with brownouts and come back at the previous level",
      ]
  unrelated: ["how big a ups do I need to ride out a power cut on the core switch?"]
threshold_control.hysteresis:
  when: (turn*|switch*|start*|run*|open*|kick*|activat*) (\w+ ){0,5}(when|if|once|whenever|above|below) + fans?|heaters?|pumps?|compressor|(de)?humidifier|vents?|cooler|boiler|valve|fridge|mister|extractor|lights? + (above|below|over|under|exceeds?|reach*|hits?|past|drops? to) \d+ + temp*|humidity|moisture|level|degrees|\d+ ?(c|f)|co2|ppm|lux|pressure|percent
  speaks: hysteresis|dead ?band|off (again )?(at|below|above|when|once|under|after)|(stop|close)s? (\w+ )?(at|below|above|when|once|after)|until|for (\d+|ten|five|two) (seconds|minutes)|minimum (on|run|off)|same (threshold|value|point)|pid|margin
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Should the {output|fan|heater|pump|compressor|humidifier|valve} switch back at the same threshold or only after a margin?
  readings:
    At the same threshold: The output switches on and off at one threshold.
    After a margin: The output switches back only once the reading is a margin past the threshold.
    After a fixed time: The output runs for a fixed time once it is triggered.
  pairs:
    - [
        "turn the cabinet fan on when the temperature goes above 35C, it's on a mosfet on pin 9",
        "turn the cabinet fan on when the temperature goes above 35C and off again below 31C",
      ]
    - [
        "Start the pump if soil moisture is under 30%. The sensor is a capacitive one on A0.",
        "Start the pump if soil moisture is under 30%, and run it for 20 seconds each time.",
      ]
    - [
        "run the dehumidifier whenever humidity is over 60 in the cellar, zigbee plug and node-red",
        "run the dehumidifier whenever humidity is over 60 in the cellar, with five points of hysteresis",
      ]
  unrelated: ["why does the laptop fan get loud above 60 degrees?"]
manual_override.duration:
  when: manual* (override|control|mode|switch|button)|overrid* (\w+ ){0,3}(schedule|automation|timer|thermostat|auto*)|override (button|switch) + schedule*|automat*|timer|thermostat|auto|program + heat*|lights?|pump|fan|irrigation|valve|blinds|door|hvac|sprinklers?|boiler|relay|vents?
  speaks: until|for (\d+|an?|one|two|half) (\w+ )?(hours?|minutes?|day)|expir*|time* ?out|permanent*|indefinite*|next (schedul*|slot|event|period|change)|resum*|revert*|temporar*|midnight
  type: behavior
  wrong: 0.5
  cost: medium
  ask: How long should a manual override last before the {schedule|automation|timer|thermostat} takes over again?
  readings:
    Until someone cancels it: A manual override lasts until someone cancels it.
    Until the next scheduled change: A manual override ends at the next scheduled change.
    For a fixed time: A manual override ends after a fixed time.
  pairs:
    - [
        "add a manual override button to the heating controller, it runs a weekly schedule now",
        "add a manual override button to the heating controller, good until the next slot in the schedule",
      ]
    - [
        "Let staff override the automation for the greenhouse vents from the wall panel.",
        "Let staff override the automation for the greenhouse vents from the wall panel for two hours.",
      ]
    - [
        "the coop door is on a timer, i want manual control from my phone as well",
        "the coop door is on a timer, i want manual control that holds until i switch back to auto",
      ]
  unrelated: ["override the default timer interval in the unit test"]
pwm.value_scale:
  when: (speed|brightness|duty|duty cycle|pwm|power|throttle|backlight|fan|motor|led) (\w+ ){0,2}(to|at|of) \d{1,3}(?= ;|$| (on|for|in|when|and|at|so|its|we|the|while|if|after|during|please)\b) + pwm|duty|motors?|leds?|fan|backlight|esc|dimmer|arduino|esp\w{0,4}|stm32\w{0,4}|driver
  unless: css|animation|game|sprite
  speaks: percent|out of|255|1023|4095|rpm|raw|counts?|(8|10|12) bit|hz|full scale|m s|steps
  type: units
  wrong: 0.45
  cost: medium
  ask: Is {number} a percentage or a raw value on the {output|motor|led|fan|backlight}'s own scale?
  readings:
    A percentage: The value is a percentage of full output.
    A raw value: The value is written as it is, on the hardware's own scale.
  pairs:
    - [
        "set the conveyor motor speed to 60 when the beam is broken, it's an l298n on an uno",
        "set the conveyor motor speed to 60% when the beam is broken, it's an l298n on an uno",
      ]
    - [
        "Dim the backlight to 20 after a minute without touches. It's on an LEDC channel.",
        "Dim the backlight to 20 out of 255 after a minute without touches, on the LEDC channel.",
      ]
    - [
        "run the fan at 80 during the purge cycle, timer 3 is already set up for pwm",
        "run the fan at 80 during the purge cycle, raw compare counts on the timer 3 pwm",
      ]
  unrelated: ["which pins on the arduino nano can do pwm?"]
motion.absolute_or_relative:
  when: (mov(e|es)|rotat*|turn*|jog*|driv*|go|goes|rais*) (\w+ ){0,7}(\d+|degrees|angle|position|distance|steps|mm)|(move|rotate|turn|jog) (command|function|service|action|method) + stepper|servo|axis|gantry|turntable|joint|arm|gimbal|actuator|stage|pan|tilt|cnc|carriage
  unless: css|sprite|chart|image|by \d+|to \d+
  speaks: absolute|relative|from (the |its )?(current|home|zero|origin)|from where|increment*|offset|further|additional|g9(0|1)|homed?|delta|target position
  type: terminology
  wrong: 0.45
  cost: high
  ask: Is the amount measured from the {motor|axis|arm|servo|stepper|turntable|stage}'s home position or from where it is now?
  readings:
    From where it is: The amount is a movement relative to the current position.
    From its home position: The amount is an absolute position, measured from home.
  pairs:
    - [
        "add a serial command that moves the z axis a given number of mm, we use accelstepper",
        "add a serial command that moves the z axis a given number of mm from its current spot",
      ]
    - [
        "Write a rotate function for the turntable that takes degrees. It has a 200-step motor.",
        "Write a rotate function for the turntable that takes degrees as an absolute angle from home.",
      ]
    - [
        "need a move service for the pan tilt head, two angles in the request, ros 2 humble",
        "need a move service for the pan tilt head, two angles in the request, both relative",
      ]
  unrelated: ["rotate the x axis labels 45 degrees on the chart"]
robot.coordinate_frame:
  when: robots?|drones?|rovers?|arms?|grippers?|agvs?|amrs?|ros|quadcopters?|end effector|lidar + (x y|xy|xyz|coordinates|positions?|poses?|waypoints?|offset|velocity|goal|obstacles?|detections?) + publish*|send*|return*|report*|accept*|takes?|output*|command*|mov(e|es)|giv(e|es)
  unless: game|sprite|canvas|arm64|docker
  speaks: frames?|base link|odom|world|global|body|relative to|ned|enu|tf2?|map coordinates|lat*|gps|origin|tcp
  type: target
  wrong: 0.45
  cost: high
  ask: Are the {coordinates|positions|waypoints|poses|detections} relative to the {robot|drone|rover|arm} itself or to the fixed world?
  readings:
    The fixed world: Coordinates are in the fixed frame of the map or workspace.
    The robot's body: Coordinates are in the frame of the robot's own body.
    The sensor or tool: Coordinates are in the frame of the sensor or tool concerned.
  pairs:
    - [
        "publish the position of each detected pallet from the robot's depth camera, the planner team will subscribe",
        "publish the position of each detected pallet from the robot's depth camera, in the map frame",
      ]
    - [
        "Add a command that sends the drone an xyz velocity. We talk to it through MAVSDK.",
        "Add a command that sends the drone an xyz velocity in body axes, so x is its nose.",
      ]
    - [
        "the arm should accept an xy offset to nudge the pick, operators type it on the pendant",
        "the arm should accept an xy offset to nudge the pick, relative to the gripper's own axes",
      ]
  unrelated: ["build the ros image for arm64 and publish it"]
robot.obstacle_response:
  when: obstacles?|something (is )?in (the|its) way|path is blocked|bump*|collisions?|(person|someone) (\w+ ){0,2}(front|path) + robot|rover|agv|amr|drone|mower|vacuum|cart|car + handl*|detect*|react*|deal|avoid*|respond*|add|should
  unless: game|sprite|unity|godot|player|phaser
  speaks: stop*|halt*|brak*|wait*|paus*|(go|goes|steer|driv|rout|navigat)* around|re ?plan*|re ?rout*|revers*|back* (up|off|away)|turn*|slow*|hover*|detour|abort*
  type: behavior
  wrong: 0.45
  cost: high
  ask: When something blocks its way, should the {robot|rover|drone|mower|cart} wait or find a way around?
  readings:
    Find a way around: The robot steers around the obstacle and carries on.
    Stop until it clears: The robot stops and carries on once the way is clear.
    Stop and call someone: The robot stops and stays stopped until someone resumes it.
  pairs:
    - [
        "add obstacle handling to the warehouse robot, the front lidar is on /scan already",
        "add obstacle handling to the warehouse robot, it waits in its lane until the way is clear",
      ]
    - [
        "The mower should react when the ultrasonic sensors see an obstacle. There are three across the front.",
        "The mower should react when the ultrasonic sensors see an obstacle, by steering around it.",
      ]
    - [
        "make the delivery cart deal with something in its way, it follows tape in a hospital corridor",
        "make the delivery cart deal with something in its way, halt and page a porter",
      ]
  unrelated: ["add obstacles to the car game so that level two is harder"]
emergency_stop.resuming:
  when: e ?stop|emergency (stop|button)|kill switch|safety (switch|interlock|door|curtain)|interlock|light curtain|(over ?current|over ?temp*|overheat*|stall) (protection|cut ?off|shutdown|trip) + motors?|robot|machine|conveyor|spindle|arm|heater|laser|press|plc|firmware|gpio|actuators?|pump
  unless: feature flag
  speaks: latch*|(manual*|operator|explicit|separate) (\w+ )?(reset|restart|start)|reset (button|command)|acknowledg*|re ?arm*|resum*|automatically|auto ?re*|until|power cycl*|carr(y|ies) on|re ?home|by itself
  type: behavior
  wrong: 0.35
  cost: high
  ask: Once the stop condition clears, may the {machine|robot|motor|conveyor|heater|laser|pump} start again by itself?
  readings:
    No, it needs a reset: The machine stays stopped until someone resets it on purpose.
    Yes, it carries on: The machine carries on once the condition has cleared.
  pairs:
    - [
        "handle the e-stop input in the conveyor firmware, it's normally closed on gpio 12",
        "handle the e-stop input in the conveyor firmware, latched until the blue reset button is pressed",
      ]
    - [
        "Add overheat protection to the pump driver. There's an NTC on the heatsink, limit 85C.",
        "Add overheat protection to the pump driver at 85C, resuming by itself once it's under 70C.",
      ]
    - [
        "wire the lid interlock into the laser controller code, it's a reed switch",
        "wire the lid interlock into the laser controller code, the operator has to acknowledge before it fires again",
      ]
  unrelated: ["add a kill switch feature flag for the new checkout"]
