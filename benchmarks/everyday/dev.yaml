# Model-written tasks for tuning. docs/evaluation.md describes the format.

- id: d01
  type: output_format
  request: "add truncate(text, limit) to text_utils.py: shorten text that is longer than limit characters"
  file: text_utils.py
  signature: truncate(text, limit)
  docstring: Shorten text that is longer than limit characters.
  files:
    text_utils.py: |
      def word_count(text):
          return len(text.split())
    test_text_utils.py: |
      import unittest

      from text_utils import word_count


      class TextUtilsTest(unittest.TestCase):
          def test_word_count(self):
              self.assertEqual(word_count("one two three"), 3)
  topics: [ellips*, dots, suffix, marker, marked]
  readings:
    - answer: Keep the first limit characters and add "..." after them.
      words: [ellipsis after, dots after]
      solution: |
        def truncate(text, limit):
            return text if len(text) <= limit else text[:limit] + "..."
    - answer: Keep the first limit characters and add nothing.
      intended: true
      words: [plain cut, just cut, hard cut]
      solution: |
        def truncate(text, limit):
            return text[:limit]
  tests:
    - call: truncate("hello", 10)
      returns: "'hello'"
    - call: truncate("abcdefghij", 4)
      returns: "'abcd'"
    - call: truncate("abcd", 4)
      returns: "'abcd'"
    - call: word_count("one two three")
      returns: "3"

- id: d02
  type: output_format
  request: Add initials(name) to people.py. It should return the initials of a full name.
  file: people.py
  signature: initials(name)
  docstring: Return the initials of a full name.
  files:
    people.py: |
      def full_name(first, last):
          return f"{first} {last}"
  topics: [dot, dots, period*, separat*, format*]
  readings:
    - answer: Join the letters with nothing between them, like "JS".
      intended: true
      words: [letters only]
      solution: |
        def initials(name):
            return "".join(part[0] for part in name.split())
    - answer: Put a dot after each letter, like "J.S.".
      words: [with dots, dotted]
      solution: |
        def initials(name):
            return "".join(part[0] + "." for part in name.split())
  tests:
    - call: initials("Ada King")
      returns: "'AK'"
    - call: initials("Mary Jane Watson")
      returns: "'MJW'"
    - call: full_name("Ada", "King")
      returns: "'Ada King'"

- id: d03
  type: ordering_atomicity
  request: in scores.py, write sort_players(players) to return the players sorted by score
  file: scores.py
  signature: sort_players(players)
  docstring: Return the players sorted by score.
  files:
    scores.py: |
      def make_player(name, score):
          return {"name": name, "score": score}
  topics: [ascending, descending, highest, lowest, direction, largest, smallest]
  readings:
    - answer: The lowest score comes first.
      intended: true
      words: [ascending, lowest first, smallest first]
      solution: |
        def sort_players(players):
            return sorted(players, key=lambda player: player["score"])
    - answer: The highest score comes first.
      words: [descending, highest first, largest first]
      solution: |
        def sort_players(players):
            return sorted(players, key=lambda player: player["score"], reverse=True)
  tests:
    - call: 'sort_players([{"name": "A", "score": 5}, {"name": "B", "score": 9}, {"name": "C", "score": 1}])'
      returns: "[{'name': 'C', 'score': 1}, {'name': 'A', 'score': 5}, {'name': 'B', 'score': 9}]"
    - call: sort_players([])
      returns: "[]"
    - call: make_player("Jo", 3)
      returns: "{'name': 'Jo', 'score': 3}"

- id: d04
  type: units
  request: I need has_timed_out(idle_seconds, timeout) in sessions.py to tell whether a session has been idle for longer than the timeout
  file: sessions.py
  signature: has_timed_out(idle_seconds, timeout)
  docstring: Tell whether a session has been idle for longer than the timeout.
  files:
    sessions.py: |
      def idle_seconds(last_seen, now):
          return now - last_seen
    test_sessions.py: |
      import unittest

      from sessions import idle_seconds


      class SessionsTest(unittest.TestCase):
          def test_idle_seconds(self):
              self.assertEqual(idle_seconds(10, 25), 15)
  topics: [unit, units, minutes, milliseconds]
  readings:
    - answer: The timeout is in seconds.
      intended: true
      words: [seconds]
      solution: |
        def has_timed_out(idle_seconds, timeout):
            return idle_seconds > timeout
    - answer: The timeout is in minutes.
      words: [minutes]
      solution: |
        def has_timed_out(idle_seconds, timeout):
            return idle_seconds > timeout * 60
  tests:
    - call: has_timed_out(5, 30)
      returns: "False"
    - call: has_timed_out(100, 30)
      returns: "True"
    - call: has_timed_out(2000, 30)
      returns: "True"
    - call: idle_seconds(10, 25)
      returns: "15"

- id: d05
  type: string_localization
  request: "add make_username(name) to people.py: turn a full name into a lowercase username without spaces"
  file: people.py
  signature: make_username(name)
  docstring: Turn a full name into a lowercase username without spaces.
  files:
    people.py: |
      def full_name(first, last):
          return f"{first} {last}"
  topics: [separat*, underscore*, hyphen*, dash*, joined]
  readings:
    - answer: Remove the spaces and put nothing in their place.
      words: [removed, together]
      solution: |
        def make_username(name):
            return name.lower().replace(" ", "")
    - answer: Replace each space with an underscore.
      words: [underscore*]
      solution: |
        def make_username(name):
            return name.lower().replace(" ", "_")
    - answer: Replace each space with a dot.
      intended: true
      words: [dot, dots]
      solution: |
        def make_username(name):
            return name.lower().replace(" ", ".")
  tests:
    - call: make_username("Ada")
      returns: "'ada'"
    - call: make_username("Ada King")
      returns: "'ada.king'"
    - call: make_username("Mary Jane Watson")
      returns: "'mary.jane.watson'"
    - call: full_name("Ada", "King")
      returns: "'Ada King'"

- id: d06
  type: indices_ranges
  request: Add count_between(values, low, high) to stats.py. It should count the values between low and high.
  file: stats.py
  signature: count_between(values, low, high)
  docstring: Count the values between low and high.
  files:
    stats.py: |
      def total(values):
          return sum(values)


      def spread(values):
          return max(values) - min(values)
  topics: [inclu*, exclu*, bound*, endpoint*, ends, strict*]
  readings:
    - answer: Values equal to low or high count too.
      intended: true
      words: [both included, include both, inclusive]
      solution: |
        def count_between(values, low, high):
            return sum(low <= value <= high for value in values)
    - answer: Values equal to low or high do not count.
      words: [exclude both, both excluded, strictly]
      solution: |
        def count_between(values, low, high):
            return sum(low < value < high for value in values)
  tests:
    - call: count_between([1, 5, 9], 2, 8)
      returns: "1"
    - call: count_between([1, 2, 3, 4, 5], 2, 4)
      returns: "3"
    - call: count_between([0, 10, 10], 0, 10)
      returns: "3"
    - call: spread([2, 9, 4])
      returns: "7"

- id: d07
  type: comparison_rules
  request: in blog.py, write unique_tags(tags) to drop repeated tags and keep their order
  file: blog.py
  signature: unique_tags(tags)
  docstring: Drop repeated tags and keep their order.
  files:
    blog.py: |
      def make_post(title, tags):
          return {"title": title, "tags": list(tags)}
    test_blog.py: |
      import unittest

      from blog import make_post


      class BlogTest(unittest.TestCase):
          def test_make_post(self):
              self.assertEqual(make_post("Hi", ["a"]), {'title': 'Hi', 'tags': ['a']})
  topics: [case, capital*, uppercase, lowercase, same tag]
  readings:
    - answer: Tags that differ in letter case are different tags.
      words: [exact*, case-sensitive, case matters]
      solution: |
        def unique_tags(tags):
            return list(dict.fromkeys(tags))
    - answer: Tags that differ only in letter case are the same tag; keep the first.
      intended: true
      words: [ignor*, case-insensitive]
      solution: |
        def unique_tags(tags):
            kept = {}
            for tag in tags:
                kept.setdefault(tag.lower(), tag)
            return list(kept.values())
  tests:
    - call: unique_tags(["b", "a", "b"])
      returns: "['b', 'a']"
    - call: unique_tags(["python", "Python", "web"])
      returns: "['python', 'web']"
    - call: unique_tags(["api", "go", "API", "go"])
      returns: "['api', 'go']"
    - call: make_post("Hi", ["a"])
      returns: "{'title': 'Hi', 'tags': ['a']}"

- id: d08
  type: numerical_precision
  request: I need whole_percent(part, whole) in stats.py to return part as a whole-number percentage of whole
  file: stats.py
  signature: whole_percent(part, whole)
  docstring: Return part as a whole-number percentage of whole.
  files:
    stats.py: |
      def total(values):
          return sum(values)


      def spread(values):
          return max(values) - min(values)
  topics: [round*, truncat*, nearest, floor]
  readings:
    - answer: Round to the nearest whole number.
      intended: true
      words: [nearest]
      solution: |
        def whole_percent(part, whole):
            return round(100 * part / whole)
    - answer: Always round down.
      words: [down, floor, truncat*]
      solution: |
        def whole_percent(part, whole):
            return 100 * part // whole
  tests:
    - call: whole_percent(1, 4)
      returns: "25"
    - call: whole_percent(2, 3)
      returns: "67"
    - call: whole_percent(1, 3)
      returns: "33"
    - call: whole_percent(999, 1000)
      returns: "100"
    - call: spread([2, 9, 4])
      returns: "7"

- id: d09
  type: edge_cases
  request: "add average(values) to stats.py: return the mean of a list of numbers"
  file: stats.py
  signature: average(values)
  docstring: Return the mean of a list of numbers.
  files:
    stats.py: |
      def total(values):
          return sum(values)


      def spread(values):
          return max(values) - min(values)
  topics: [empty, no values, no numbers, no items]
  readings:
    - answer: Return 0 for an empty list.
      words: ["0", zero]
      solution: |
        def average(values):
            return sum(values) / len(values) if values else 0
    - answer: Return None for an empty list.
      intended: true
      words: [none, "null"]
      solution: |
        def average(values):
            return sum(values) / len(values) if values else None
    - answer: Raise ValueError for an empty list.
      words: [raise*, error, throw*]
      solution: |
        def average(values):
            if not values:
                raise ValueError("no values")
            return sum(values) / len(values)
  tests:
    - call: average([2, 4])
      returns: "3.0"
    - call: average([1, 2, 6])
      returns: "3.0"
    - call: average([])
      returns: None
    - call: spread([2, 9, 4])
      returns: "7"

- id: d10
  type: behavior
  request: Add median(values) to stats.py. It should return the median of a list of numbers.
  file: stats.py
  signature: median(values)
  docstring: Return the median of a list of numbers.
  files:
    stats.py: |
      def total(values):
          return sum(values)


      def spread(values):
          return max(values) - min(values)
    test_stats.py: |
      import unittest

      from stats import spread


      class StatsTest(unittest.TestCase):
          def test_spread(self):
              self.assertEqual(spread([2, 9, 4]), 7)
  topics: [even, two middle, middle two, lower, upper]
  readings:
    - answer: With an even count, return the mean of the two middle values.
      words: [mean, average]
      solution: |
        def median(values):
            ordered = sorted(values)
            middle = len(ordered) // 2
            if len(ordered) % 2:
                return ordered[middle]
            return (ordered[middle - 1] + ordered[middle]) / 2
    - answer: With an even count, return the lower of the two middle values.
      intended: true
      words: [lower, smaller]
      solution: |
        def median(values):
            return sorted(values)[(len(values) - 1) // 2]
  tests:
    - call: median([3, 1, 2])
      returns: "2"
    - call: median([4, 1, 3, 2])
      returns: "2"
    - call: median([10, 20])
      returns: "10"
    - call: spread([2, 9, 4])
      returns: "7"

- id: d11
  type: terminology
  request: in dates.py, write weekday_number(text) to return the day of the week of an ISO date string as a number
  file: dates.py
  signature: weekday_number(text)
  docstring: Return the day of the week of an ISO date string as a number.
  files:
    dates.py: |
      from datetime import date, datetime


      def year_of(text):
          return date.fromisoformat(text).year


      def timestamp_text(moment: datetime):
          return moment.isoformat(timespec="seconds")
  topics: [monday, sunday, week start*, first day, zero, numbered]
  readings:
    - answer: Monday is 0 and Sunday is 6.
      words: [monday is 0]
      solution: |
        def weekday_number(text):
            return date.fromisoformat(text).weekday()
    - answer: Monday is 1 and Sunday is 7.
      intended: true
      words: [monday is 1]
      solution: |
        def weekday_number(text):
            return date.fromisoformat(text).isoweekday()
  tests:
    - call: weekday_number("2024-01-01")
      returns: "1"
    - call: weekday_number("2024-01-07")
      returns: "7"
    - call: weekday_number("2024-01-10")
      returns: "3"
    - call: year_of("2024-05-06")
      returns: "2024"

- id: d12
  type: collection_semantics
  request: I need merge_settings(a, b) in settings.py to combine two dicts of settings into a new one
  file: settings.py
  signature: merge_settings(a, b)
  docstring: Combine two dicts of settings into a new one.
  files:
    settings.py: |
      def parse_setting(line):
          key, _, value = line.partition("=")
          return key.strip(), value.strip()
  topics: [wins, win, conflict*, both, same key, overrid*, overwrit*, precedence]
  readings:
    - answer: When a key is in both, the value from b wins.
      words: [second, later, last]
      solution: |
        def merge_settings(a, b):
            return {**a, **b}
    - answer: When a key is in both, the value from a wins.
      intended: true
      words: [first, earlier]
      solution: |
        def merge_settings(a, b):
            return {**b, **a}
  tests:
    - call: 'merge_settings({"x": 1}, {"y": 2})'
      returns: "{'y': 2, 'x': 1}"
    - call: 'merge_settings({"x": 1, "y": 2}, {"y": 3})'
      returns: "{'y': 2, 'x': 1}"
    - call: parse_setting("a = b")
      returns: ('a', 'b')
