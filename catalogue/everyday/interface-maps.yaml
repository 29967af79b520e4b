# Maps, routes and location.
location.blur_radius:
  when: approximate*|rough*|fuzz*|obfuscat*|vague|general area|(hide|not|without|never) (\w+ ){0,2}exact + locations?|address*|positions?|whereabouts|pins?|coord* + map|profiles?|listings?|public*|other (users|people|members)
  speaks: \d+ ?(m|km|meters?|metres?|miles?|mi|ft|feet|kilomet*)|(a|one|half a) (km|mile|kilomet*)|decimals?|city|town|neighbou?rhood|post ?code|zip|geohash|district|block
  type: numerical_precision
  wrong: 0.5
  cost: high
  ask: How closely may others see where a {person|member|user|seller|host|listing} is?
  readings:
    About a kilometre: Locations are shown to within about one kilometre.
    About 100 metres: Locations are shown to within about 100 metres.
    Only the city: Only the city or town is shown.
  pairs:
    - [
        "show a rough location for each seller on the listing map, they're mostly selling from home",
        "show a rough location for each seller on the listing map, snapped to a 1 km grid on the server",
      ]
    - [
        "Dog sitters' profiles should have a map without their exact address. We have it geocoded.",
        "Dog sitters' profiles should have a map without their exact address, centred on the town and no closer.",
      ]
    - [
        "fuzz the pins before other users see them, it's a foraging app and people are protective",
        "fuzz the pins by about 100 m before other users see them, it's a foraging app",
      ]
  unrelated: ["give me a rough estimate for adding location pins to the map"]
nearby.distance_kind:
  when: nearest|closest|(sort*|order*|rank*) (\w+ ){0,6}distance|how far|distance (to|from) (each|the user) + stores?|shops?|branch*|drivers?|couriers?|clinics?|stations?|restaurants?|technicians?|pharmac*|locations?|venues?|chargers?|depots?
  unless: enemy|enemies|neighbou?rs?|embedding*|round*
  speaks: straight line|crow|haversine|great circle|geodesic|euclid*|driving|walking|(by|on the) road|road distance|(travel|drive) time|eta|rout*|matrix|st distance*|postgis|minutes
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Is the distance to a {place|store|driver|clinic|station|restaurant|technician|pharmacy} measured in a straight line or by travel?
  readings:
    In a straight line: Distance is measured in a straight line.
    By road: Distance is measured along the route.
    By travel time: Places are compared by the time that it takes to reach them.
  pairs:
    - [
        "show the three nearest clinics on the home screen, lots of our users live around the fjords",
        "show the three nearest clinics on the home screen by driving time, our users live around the fjords",
      ]
    - [
        "Sort the store finder results by distance. Each store has a latitude and a longitude.",
        "Sort the store finder results by distance. As the crow flies is fine for this.",
      ]
    - [
        "dispatch map should highlight the closest technician to a new job, positions update every 30s",
        "dispatch map should highlight the closest technician to a new job by road, use our osrm box",
      ]
  unrelated: ["change the Nearest stores heading to Stores near you"]
nearby.origin:
  when: near (me|you|them|the user)|nearby|around (me|you|them)|in (my|your|their) area|close by + show*|list*|find*|add|tab|section|filter*|search* + events?|places?|stores?|shops?|restaurants?|listings?|jobs?|users?|people|gyms?|offers?|groups?|trails?
  unless: bluetooth|ble|enemy|enemies
  speaks: gps|geolocation|(current|device|live|phone|phones|browser) (location|position)|(saved|home|profile|delivery) (address|city|location)|post ?code|zip|map (cent*|view*|bounds)|cent* of the map|ip|typ*|enter*
  type: target
  wrong: 0.4
  cost: medium
  ask: Near which point should nearby {places|events|stores|restaurants|listings|jobs|people|groups} be found?
  readings:
    The device's location: Nearby is measured from the device's current location.
    Their saved address: Nearby is measured from the address in the person's profile.
    A place they choose: Nearby is measured from a place that the person types or moves the map to.
  pairs:
    - [
        "add a nearby events section to the home tab, horizontal cards with the date on them",
        "add a nearby events section to the home tab, based on the phone's gps when they open it",
      ]
    - [
        "Show job seekers the jobs in their area first. Most of them browse during the commute.",
        "Show job seekers the jobs in their area first, going by the home address on their profile.",
      ]
    - [
        "need a list of trails close by under the map, ten is enough, maplibre",
        "need a list of trails close by under the map, measured from the map centre as they pan",
      ]
  unrelated: ["add a pin icon to the Nearby places tab"]
location.refused:
  when: (use|get|ask for|request|detect|grab|read|cent* .. on|need*|requir*) (the |their |my )?(users? |phones? |devices? )?(current )?(location|gps position)|geolocation|location permission + map|app|screen|page|check in|clock in|site
  unless: file|window location|header|ip
  speaks: den(y|ies|ied)|refus*|declin*|fall* ?back|says? no|otherwise|default*|manual*|without (it|permission)|not (granted|allowed|available)|block*|if (they|it) (dont|wont|cant|fails)
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should the {app|page|screen|map} do when someone refuses to share their location?
  readings:
    Use a default place: Without a location, the feature carries on from a default place.
    Ask them to type it: Without a location, the person enters a place by hand.
    Block the feature: Without a location, the feature cannot be used.
  pairs:
    - [
        "grab the user's location when they clock in so managers can see they were on site",
        "grab the user's location when they clock in, and if permission is denied they can't clock in",
      ]
    - [
        "Use geolocation on the tide times page to pick the right beach when it loads.",
        "Use geolocation on the tide times page, and fall back to a box where they type a town.",
      ]
    - [
        "centre the map on the user's current location at startup, it's leaflet in a capacitor app",
        "centre the map on the user's current location at startup, default to Lisbon if we can't get it",
      ]
  unrelated: ["reword the location permission text in the app's Info.plist"]
location.background_tracking:
  when: (track*|record*|shar*|report*|log*|send*) .. (location|position|route|gps|whereabouts) + drivers?|couriers?|riders?|runs?|walks?|hikes?|rides?|friends|family|staff|workers?|technicians? + app|phones?|ios|android|expo|flutter|react native
  speaks: background|foreground|(while|when) (the app is |its |in )?(open|use|closed|locked)|screen (is )?(off|locked|on)|always|pocket|app is (open|closed)|locked
  type: scope
  wrong: 0.55
  cost: high
  ask: Should location tracking carry on while the {app|phone} is in the background or locked?
  readings:
    No, only while open: Location is tracked only while the app is on screen.
    Yes, during an activity: Location is tracked in the background during a trip, shift or session.
    Yes, all the time: Location is tracked in the background at all times.
  pairs:
    - [
        "have the courier app send its location every 15 seconds so customers can watch the map",
        "have the courier app send its location every 15 seconds during a delivery, in the background too",
      ]
    - [
        "Record the route of a dog walk in the Flutter app and draw it when they finish.",
        "Record the route of a dog walk in the Flutter app, and keep going with the screen off.",
      ]
    - [
        "let friends share their position with each other in the festival app, little avatars on the map",
        "let friends share their position in the festival app, foreground only so we don't eat battery",
      ]
  unrelated: ["rename the share location button in the drivers app to Go online"]
map.results_follow_view:
  when: map + (next to|beside|alongside|with|and|above|below|under) (the |a )?(\w+ )?(list|results)|(list|results) (\w+ ){0,2}(next to|beside|alongside|under|below) (the |a )?map|map view + listings?|results|search|pins?|markers?|properties|venues?
  unless: hash ?map|source ?map|heat ?map|function|array
  speaks: pan*|bounds|bounding|viewport|visible area|(in|into) view|search this area|as (you|they) (move|drag|zoom)|independent*|same (results|set|list)|current page|(doesnt|does not|never) (change|refetch)
  type: scope
  wrong: 0.45
  cost: medium
  ask: When someone moves the map, should the {results|listings|properties|venues} change to those in view?
  readings:
    No, they stay: The map shows the current results, and moving it does not change them.
    Yes, automatically: Moving the map loads the results for the area in view.
    Yes, on request: Moving the map offers a button that searches the area in view.
  pairs:
    - [
        "add a map next to the list of rental listings with a pin for each, google maps key is in env",
        "add a map next to the list of rental listings, refetch for the visible area whenever it's moved",
      ]
    - [
        "The venue search needs a map view as well. Mapbox, with price bubbles for markers.",
        "The venue search needs a map view, with a Search this area button that appears after a drag.",
      ]
    - [
        "show the search results beside a map on desktop, hovering a card highlights its marker",
        "show the search results beside a map on desktop, always the same results however they zoom",
      ]
  unrelated: ["make the pins in the map view a bit bigger"]
route.stop_order:
  when: (route|directions|itinerary) + (multiple|several|all( the| their| of)?|\d+|todays|days|selected) (\w+ )?(stops|waypoints|deliveries|addresses|visits|places)|multi stop
  unless: router|express|api route|endpoint|ip|bus
  speaks: optimi*|shortest|fastest|quickest|best order|(given|listed|same|that|their|entered|added) order|in (the )?order|reorder*|tsp|by (appointment|time)|as (listed|entered)|sequence
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should the route visit the {stops|deliveries|addresses|places|waypoints} in the order given, or reorder them to be shortest?
  readings:
    In the order given: The route visits the stops in the order that they are listed.
    Reorder them: The stops are reordered to make the route as short as possible.
  pairs:
    - [
        "draw a route through all of today's deliveries on the driver's map, usually 15 to 20 of them",
        "draw a route through all of today's deliveries on the driver's map, optimised for the shortest drive",
      ]
    - [
        "Give tourists walking directions between the selected places on their day plan, using Mapbox.",
        "Give tourists walking directions between the selected places, in the order they added them.",
      ]
    - [
        "nurses need a multi-stop route for their home visits, open it from the schedule screen",
        "nurses need a multi-stop route for their home visits, sequenced by appointment time",
      ]
  unrelated: ["number the markers for all the stops on the route, white on blue"]
