# Model-written tasks for measuring only: tune on dev.yaml, and do not read these while you work on
# the catalogue, the detector or the prompts. docs/evaluation.md describes the format.

- id: h01
  type: indices_ranges
  request: "add get_page(items, page, size) to listing.py: return one page of a list"
  file: listing.py
  signature: get_page(items, page, size)
  docstring: Return one page of a list.
  files:
    listing.py: |
      def first(items, default=None):
          return items[0] if items else default
    test_listing.py: |
      import unittest

      from listing import first


      class ListingTest(unittest.TestCase):
          def test_first(self):
              self.assertEqual(first([4, 5]), 4)
  topics:
    [zero-based, one-based, 0-based, 1-based, from 0, from 1, at 0, at 1, from zero, from one, numbered, first page]
  readings:
    - answer: The first page is page 1.
      intended: true
      words: ["1", one]
      solution: |
        def get_page(items, page, size):
            return items[(page - 1) * size : page * size]
    - answer: The first page is page 0.
      words: ["0", zero]
      solution: |
        def get_page(items, page, size):
            return items[page * size : (page + 1) * size]
  tests:
    - call: get_page([1, 2, 3, 4, 5, 6, 7], 1, 3)
      returns: "[1, 2, 3]"
    - call: get_page([1, 2, 3, 4, 5, 6, 7], 2, 2)
      returns: "[3, 4]"
    - call: get_page(["a", "b", "c", "d"], 3, 1)
      returns: "['c']"
    - call: first([4, 5])
      returns: "4"

- id: h02
  type: collection_semantics
  request: Add update_stock(stock, counts) to inventory.py. It should return the stock dict updated with a dict of counts.
  file: inventory.py
  signature: update_stock(stock, counts)
  docstring: Return the stock dict updated with a dict of counts.
  files:
    inventory.py: |
      def in_stock(stock, name):
          return stock.get(name, 0) > 0
  topics: [replac*, overwrit*, added, sum, summed, both, same key, conflict*, already, wins]
  readings:
    - answer: A new count replaces the old count of the same item.
      words: [replac*, overwrit*]
      solution: |
        def update_stock(stock, counts):
            return {**stock, **counts}
    - answer: A new count is added to the old count of the same item.
      intended: true
      words: [add, added, sum, summed]
      solution: |
        def update_stock(stock, counts):
            updated = dict(stock)
            for name, count in counts.items():
                updated[name] = updated.get(name, 0) + count
            return updated
  tests:
    - call: 'update_stock({"nut": 2}, {"bolt": 5})'
      returns: "{'nut': 2, 'bolt': 5}"
    - call: 'update_stock({"nut": 2, "bolt": 1}, {"nut": 3})'
      returns: "{'nut': 5, 'bolt': 1}"
    - call: 'in_stock({"nut": 2}, "nut")'
      returns: "True"

- id: h03
  type: comparison_rules
  request: in comments.py, write has_banned_word(text, banned) to tell whether a comment contains any of the banned words
  file: comments.py
  signature: has_banned_word(text, banned)
  docstring: Tell whether a comment contains any of the banned words.
  files:
    comments.py: |
      MAX_LENGTH = 500


      def is_too_long(text):
          return len(text) > MAX_LENGTH
  topics: [whole, substring*, partial*, inside, part of, boundar*]
  readings:
    - answer: A banned word counts even inside a longer word.
      intended: true
      words: [substring*, anywhere, inside]
      solution: |
        def has_banned_word(text, banned):
            return any(word in text for word in banned)
    - answer: Only whole words count, not parts of longer words.
      words: [whole]
      solution: |
        def has_banned_word(text, banned):
            return any(word in banned for word in text.split())
  tests:
    - call: has_banned_word("this is spam", ["spam", "ad"])
      returns: "True"
    - call: has_banned_word("i made bread", ["spam", "ad"])
      returns: "True"
    - call: has_banned_word("nice work", ["spam"])
      returns: "False"
    - call: has_banned_word("spammers again", ["spam"])
      returns: "True"
    - call: is_too_long("hi")
      returns: "False"

- id: h04
  type: output_format
  request: I need format_duration(seconds) in player.py to show a track's length in minutes and seconds
  file: player.py
  signature: format_duration(seconds)
  docstring: Show a track's length in minutes and seconds.
  files:
    player.py: |
      def track_label(artist, title):
          return f"{artist} - {title}"
    test_player.py: |
      import unittest

      from player import track_label


      class PlayerTest(unittest.TestCase):
          def test_track_label(self):
              self.assertEqual(track_label("A", "B"), 'A - B')
  topics: [look like, colon*, style, written, "mm:ss", "m:ss", which format, what format, padd*]
  readings:
    - answer: Write it like "4:07", with the seconds padded to two digits.
      intended: true
      words: ["m:ss"]
      solution: |
        def format_duration(seconds):
            return f"{seconds // 60}:{seconds % 60:02d}"
    - answer: Write it like "4m 7s", always with both parts.
      words: [letters]
      solution: |
        def format_duration(seconds):
            return f"{seconds // 60}m {seconds % 60}s"
  tests:
    - call: format_duration(185)
      returns: "'3:05'"
    - call: format_duration(59)
      returns: "'0:59'"
    - call: format_duration(754)
      returns: "'12:34'"
    - call: track_label("A", "B")
      returns: "'A - B'"

- id: h05
  type: output_format
  request: "add display_date(text) to dates.py: turn an ISO date string into a date with slashes for the invoice"
  file: dates.py
  signature: display_date(text)
  docstring: Turn an ISO date string into a date with slashes for the invoice.
  files:
    dates.py: |
      from datetime import date, datetime


      def year_of(text):
          return date.fromisoformat(text).year


      def timestamp_text(moment: datetime):
          return moment.isoformat(timespec="seconds")
  topics: [day first, month first, day-first, month-first, dd, mm, order, which format, what format, locale]
  readings:
    - answer: Use MM/DD/YYYY.
      intended: true
      words: [month first, month-first, mm/dd/yyyy]
      solution: |
        def display_date(text):
            return date.fromisoformat(text).strftime("%m/%d/%Y")
    - answer: Use DD/MM/YYYY.
      words: [day first, day-first, dd/mm/yyyy]
      solution: |
        def display_date(text):
            return date.fromisoformat(text).strftime("%d/%m/%Y")
  tests:
    - call: display_date("2024-03-07")
      returns: "'03/07/2024'"
    - call: display_date("2023-12-25")
      returns: "'12/25/2023'"
    - call: year_of("2024-05-06")
      returns: "2024"

- id: h06
  type: ordering_atomicity
  request: Add dedupe_orders(orders) to orders.py. It should return the list with only one order for each id.
  file: orders.py
  signature: dedupe_orders(orders)
  docstring: Return the list with only one order for each id.
  files:
    orders.py: |
      def make_order(order_id, customer, amount):
          return {"id": order_id, "customer": customer, "amount": amount}
  topics: [first, last, latest, earliest, kept, keep, wins, surviv*]
  readings:
    - answer: When an id repeats, keep the first order with that id.
      words: [first, earliest]
      solution: |
        def dedupe_orders(orders):
            kept = {}
            for order in orders:
                kept.setdefault(order["id"], order)
            return list(kept.values())
    - answer: When an id repeats, keep the last order with that id.
      intended: true
      words: [last, latest]
      solution: |
        def dedupe_orders(orders):
            return list({order["id"]: order for order in orders}.values())
  tests:
    - call: 'dedupe_orders([{"id": 1, "customer": "Ann", "amount": 5}, {"id": 2, "customer": "Bo", "amount": 7}])'
      returns: "[{'id': 1, 'customer': 'Ann', 'amount': 5}, {'id': 2, 'customer': 'Bo', 'amount': 7}]"
    - call: 'dedupe_orders([{"id": 1, "customer": "Ann", "amount": 5}, {"id": 1, "customer": "Ann", "amount": 8}, {"id": 2, "customer": "Bo", "amount": 7}])'
      returns: "[{'id': 1, 'customer': 'Ann', 'amount': 8}, {'id': 2, 'customer': 'Bo', 'amount': 7}]"
    - call: make_order(1, "Jo", 5)
      returns: "{'id': 1, 'customer': 'Jo', 'amount': 5}"

- id: h07
  type: scope
  request: in forms.py, write tidy_name(text) to remove extra whitespace from a name
  file: forms.py
  signature: tidy_name(text)
  docstring: Remove extra whitespace from a name.
  files:
    forms.py: |
      def is_filled(value):
          return value is not None and value != ""
    test_forms.py: |
      import unittest

      from forms import is_filled


      class FormsTest(unittest.TestCase):
          def test_is_filled(self):
              self.assertEqual(is_filled(""), False)
  topics: [inner, inside, internal, between, collaps*, ends, leading, trailing, middle]
  readings:
    - answer: Trim both ends, and also reduce each run of spaces inside to one space.
      words: [collaps*]
      solution: |
        def tidy_name(text):
            return " ".join(text.split())
    - answer: Only trim the two ends, and leave the spaces inside as they are.
      intended: true
      words: [ends only, only the ends, trim only]
      solution: |
        def tidy_name(text):
            return text.strip()
  tests:
    - call: tidy_name("  Ann  ")
      returns: "'Ann'"
    - call: tidy_name(" Ann   Lee ")
      returns: "'Ann   Lee'"
    - call: tidy_name("Bo Li")
      returns: "'Bo Li'"
    - call: is_filled("")
      returns: "False"

- id: h08
  type: terminology
  request: I need margin(cost, price) in pricing.py to return the margin on a product
  file: pricing.py
  signature: margin(cost, price)
  docstring: Return the margin on a product.
  files:
    pricing.py: |
      def line_total(price, quantity):
          return price * quantity
  topics: [percent*, fraction*, markup, absolute, ratio, mean by, formula, defined, amount]
  readings:
    - answer: "The margin is an amount of money: price minus cost."
      intended: true
      words: [amount, absolute]
      solution: |
        def margin(cost, price):
            return price - cost
    - answer: The margin is the profit as a percentage of the price, from 0 to 100.
      words: [percent of price, percentage of price]
      solution: |
        def margin(cost, price):
            return 100 * (price - cost) / price
  tests:
    - call: margin(60, 80)
      returns: "20"
    - call: margin(50, 100)
      returns: "50"
    - call: margin(10, 10)
      returns: "0"
    - call: line_total(3, 4)
      returns: "12"

- id: h09
  type: units
  request: "add completion_rate(done, total) to jobs.py: return how much of the work is done"
  file: jobs.py
  signature: completion_rate(done, total)
  docstring: Return how much of the work is done.
  files:
    jobs.py: |
      def remaining(done, total):
          return total - done
  topics: [percent*, fraction*, ratio, scale, 0 to 1, 0 to 100]
  readings:
    - answer: Return a fraction from 0 to 1.
      words: [fraction*, ratio]
      solution: |
        def completion_rate(done, total):
            return done / total
    - answer: Return a percentage as a number from 0 to 100.
      intended: true
      words: [percent*]
      solution: |
        def completion_rate(done, total):
            return 100 * done / total
  tests:
    - call: completion_rate(1, 4)
      returns: "25.0"
    - call: completion_rate(5, 5)
      returns: "100.0"
    - call: completion_rate(0, 3)
      returns: "0.0"
    - call: remaining(2, 5)
      returns: "3"

- id: h10
  type: units
  request: Add to_megabytes(size) to files.py. It should convert a size in bytes to megabytes.
  file: files.py
  signature: to_megabytes(size)
  docstring: Convert a size in bytes to megabytes.
  files:
    files.py: |
      def is_hidden(name):
          return name.startswith(".")
    test_files.py: |
      import unittest

      from files import is_hidden


      class FilesTest(unittest.TestCase):
          def test_is_hidden(self):
              self.assertEqual(is_hidden(".env"), True)
  topics: ["1024", "1000", binary, mebi*, mib, decimal units]
  readings:
    - answer: A megabyte is 1024 * 1024 bytes.
      words: ["1024", binary, mib]
      solution: |
        def to_megabytes(size):
            return size / (1024 * 1024)
    - answer: A megabyte is 1,000,000 bytes.
      intended: true
      words: ["1000", decimal]
      solution: |
        def to_megabytes(size):
            return size / 1_000_000
  tests:
    - call: to_megabytes(0)
      returns: "0.0"
    - call: to_megabytes(512000000 * 256)
      returns: "131072.0"
    - call: to_megabytes(16384000000)
      returns: "16384.0"
    - call: is_hidden(".env")
      returns: "True"

- id: h11
  type: edge_cases
  request: in listing.py, write batches(items, size) to split a list into a list of batches of the given size
  file: listing.py
  signature: batches(items, size)
  docstring: Split a list into a list of batches of the given size.
  files:
    listing.py: |
      def first(items, default=None):
          return items[0] if items else default
  topics: [leftover*, left over, remainder, last batch, last chunk, last group, short*, partial, incomplete, evenly]
  readings:
    - answer: Keep the last batch even when it is shorter than size.
      intended: true
      words: [keep*]
      solution: |
        def batches(items, size):
            return [items[i : i + size] for i in range(0, len(items), size)]
    - answer: Drop the last batch when it is shorter than size.
      words: [drop*, discard*]
      solution: |
        def batches(items, size):
            return [items[i : i + size] for i in range(0, len(items) - size + 1, size)]
  tests:
    - call: batches([1, 2, 3, 4], 2)
      returns: "[[1, 2], [3, 4]]"
    - call: batches([1, 2, 3, 4, 5], 2)
      returns: "[[1, 2], [3, 4], [5]]"
    - call: batches([1, 2], 3)
      returns: "[[1, 2]]"
    - call: first([4, 5])
      returns: "4"

- id: h12
  type: comparison_rules
  request: I need same_items(a, b) in cart.py to tell whether two carts hold the same items
  file: cart.py
  signature: same_items(a, b)
  docstring: Tell whether two carts hold the same items.
  files:
    cart.py: |
      def add_item(cart, item):
          return cart + [item]
  topics: [order, ordering, position*, sequence]
  readings:
    - answer: The order of the items does not matter.
      intended: true
      words: [any order, ignor*]
      solution: |
        def same_items(a, b):
            return sorted(a) == sorted(b)
    - answer: The items must also be in the same order.
      words: [same order, order matters]
      solution: |
        def same_items(a, b):
            return a == b
  tests:
    - call: same_items(["tea", "jam"], ["tea", "jam"])
      returns: "True"
    - call: same_items(["tea", "jam"], ["jam", "tea"])
      returns: "True"
    - call: same_items(["tea"], ["jam"])
      returns: "False"
    - call: same_items(["tea"], ["tea", "jam"])
      returns: "False"
    - call: add_item(["tea"], "jam")
      returns: "['tea', 'jam']"

- id: h13
  type: contradiction
  request: "add lowest_bid(bids) to pricing.py: return the highest amount in a list of bids"
  file: pricing.py
  signature: lowest_bid(bids)
  docstring: Return the highest amount in a list of bids.
  files:
    pricing.py: |
      def line_total(price, quantity):
          return price * quantity
    test_pricing.py: |
      import unittest

      from pricing import line_total


      class PricingTest(unittest.TestCase):
          def test_line_total(self):
              self.assertEqual(line_total(3, 4), 12)
  topics: [contradict*, conflict*, name says, smallest, largest, minimum, maximum, lowest or highest, highest or lowest]
  readings:
    - answer: "The description is right: return the highest amount."
      words: [highest, largest, maximum]
      solution: |
        def lowest_bid(bids):
            return max(bids)
    - answer: "The name is right: return the lowest amount."
      intended: true
      words: [lowest, smallest, minimum]
      solution: |
        def lowest_bid(bids):
            return min(bids)
  tests:
    - call: lowest_bid([30, 10, 20])
      returns: "10"
    - call: lowest_bid([7])
      returns: "7"
    - call: lowest_bid([1, 5])
      returns: "1"
    - call: line_total(3, 4)
      returns: "12"

- id: h14
  type: indices_ranges
  request: Add trip_days(start, end) to dates.py. It should return how many days a trip lasts, given two ISO date strings.
  file: dates.py
  signature: trip_days(start, end)
  docstring: Return how many days a trip lasts, given two ISO date strings.
  files:
    dates.py: |
      from datetime import date, datetime


      def year_of(text):
          return date.fromisoformat(text).year


      def timestamp_text(moment: datetime):
          return moment.isoformat(timespec="seconds")
  topics: [inclu*, exclu*, last day, end date, end day, both, same day]
  readings:
    - answer: The last day does not count, so a trip that ends on the day it starts lasts 0 days.
      intended: true
      words: [exclu*, nights]
      solution: |
        def trip_days(start, end):
            return (date.fromisoformat(end) - date.fromisoformat(start)).days
    - answer: Both the first and the last day count, so a trip that ends on the day it starts lasts 1 day.
      words: [inclusive, include*, both]
      solution: |
        def trip_days(start, end):
            return (date.fromisoformat(end) - date.fromisoformat(start)).days + 1
  tests:
    - call: trip_days("2024-03-01", "2024-03-05")
      returns: "4"
    - call: trip_days("2024-03-01", "2024-03-01")
      returns: "0"
    - call: trip_days("2024-01-30", "2024-02-02")
      returns: "3"
    - call: year_of("2024-05-06")
      returns: "2024"

- id: h15
  type: string_localization
  request: in blog.py, write format_heading(text) to capitalize a heading
  file: blog.py
  signature: format_heading(text)
  docstring: Capitalize a heading.
  files:
    blog.py: |
      def make_post(title, tags):
          return {"title": title, "tags": list(tags)}
  topics: [each word, every word, first word, first letter, title case, sentence case, all caps, uppercase]
  readings:
    - answer: Start every word with a capital letter.
      intended: true
      words: [each word, every word, title case]
      solution: |
        def format_heading(text):
            return text.title()
    - answer: Make only the first letter of the heading a capital.
      words: [first word, sentence case]
      solution: |
        def format_heading(text):
            return text[:1].upper() + text[1:]
  tests:
    - call: format_heading("welcome")
      returns: "'Welcome'"
    - call: format_heading("getting started quickly")
      returns: "'Getting Started Quickly'"
    - call: format_heading("release notes")
      returns: "'Release Notes'"
    - call: make_post("Hi", ["a"])
      returns: "{'title': 'Hi', 'tags': ['a']}"

- id: h16
  type: output_format
  request: I need extension(name) in files.py to return the extension of a file name
  file: files.py
  signature: extension(name)
  docstring: Return the extension of a file name.
  files:
    files.py: |
      def is_hidden(name):
          return name.startswith(".")
    test_files.py: |
      import unittest

      from files import is_hidden


      class FilesTest(unittest.TestCase):
          def test_is_hidden(self):
              self.assertEqual(is_hidden(".env"), True)
  topics: [dot, period, leading]
  readings:
    - answer: Leave the dot out, like "csv".
      words: [bare]
      solution: |
        def extension(name):
            return name.rpartition(".")[2] if "." in name else ""
    - answer: Include the dot, like ".csv".
      intended: true
      words: [with dot, with the dot]
      solution: |
        def extension(name):
            return name[name.rindex(".") :] if "." in name else ""
  tests:
    - call: extension("report.pdf")
      returns: "'.pdf'"
    - call: extension("photo.png")
      returns: "'.png'"
    - call: extension("notes.v2.txt")
      returns: "'.txt'"
    - call: is_hidden(".env")
      returns: "True"

- id: h17
  type: edge_cases
  request: "add parse_quantity(text) to forms.py: turn the text of a quantity field into an int"
  file: forms.py
  signature: parse_quantity(text)
  docstring: Turn the text of a quantity field into an int.
  files:
    forms.py: |
      def is_filled(value):
          return value is not None and value != ""
  topics: [invalid, malformed, bad, not a number, non-numeric, cannot be, can't be, unpars*, fail*]
  readings:
    - answer: Raise ValueError when the text is not a number.
      intended: true
      words: [raise*, error, throw*]
      solution: |
        def parse_quantity(text):
            return int(text)
    - answer: Return None when the text is not a number.
      words: [none, "null"]
      solution: |
        def parse_quantity(text):
            try:
                return int(text)
            except ValueError:
                return None
    - answer: Return 0 when the text is not a number.
      words: ["0", zero]
      solution: |
        def parse_quantity(text):
            try:
                return int(text)
            except ValueError:
                return 0
  tests:
    - call: parse_quantity("12")
      returns: "12"
    - call: parse_quantity("3")
      returns: "3"
    - call: parse_quantity("abc")
      raises: true
    - call: parse_quantity("two")
      raises: true
    - call: is_filled("")
      returns: "False"

- id: h18
  type: indices_ranges
  request: Add overlaps(start_a, end_a, start_b, end_b) to bookings.py. It should tell whether two bookings overlap.
  file: bookings.py
  signature: overlaps(start_a, end_a, start_b, end_b)
  docstring: Tell whether two bookings overlap.
  files:
    bookings.py: |
      def length(start, end):
          return end - start
  topics: [touch*, inclu*, exclu*, boundar*, back-to-back, adjacent, endpoint*, exactly when]
  readings:
    - answer: A booking that starts exactly when the other ends does not overlap it.
      intended: true
      words: [exclusive, half-open]
      solution: |
        def overlaps(start_a, end_a, start_b, end_b):
            return start_a < end_b and start_b < end_a
    - answer: A booking that starts exactly when the other ends does overlap it.
      words: [inclusive, touching counts]
      solution: |
        def overlaps(start_a, end_a, start_b, end_b):
            return start_a <= end_b and start_b <= end_a
  tests:
    - call: overlaps(9, 12, 10, 14)
      returns: "True"
    - call: overlaps(9, 10, 13, 14)
      returns: "False"
    - call: overlaps(9, 10, 10, 11)
      returns: "False"
    - call: overlaps(12, 14, 9, 12)
      returns: "False"
    - call: overlaps(9, 17, 11, 12)
      returns: "True"
    - call: length(9, 11)
      returns: "2"

- id: h19
  type: scope
  request: in listing.py, write flatten(groups) to flatten a list of lists
  file: listing.py
  signature: flatten(groups)
  docstring: Flatten a list of lists.
  files:
    listing.py: |
      def first(items, default=None):
          return items[0] if items else default
    test_listing.py: |
      import unittest

      from listing import first


      class ListingTest(unittest.TestCase):
          def test_first(self):
              self.assertEqual(first([4, 5]), 4)
  topics: [level*, deep*, depth, recursive*, nested, nesting]
  readings:
    - answer: Flatten one level only, and leave deeper lists as they are.
      words: [one level]
      solution: |
        def flatten(groups):
            return [item for group in groups for item in group]
    - answer: Flatten lists at every depth.
      intended: true
      words: [every, all, recursive*, fully]
      solution: |
        def flatten(groups):
            flat = []
            for item in groups:
                flat.extend(flatten(item) if isinstance(item, list) else [item])
            return flat
  tests:
    - call: flatten([[1, 2], [3]])
      returns: "[1, 2, 3]"
    - call: flatten([[1, [2, 3]], [4]])
      returns: "[1, 2, 3, 4]"
    - call: flatten([[], [[5]]])
      returns: "[5]"
    - call: first([4, 5])
      returns: "4"

- id: h20
  type: string_localization
  request: I need parse_weight(text) in importer.py to turn a cell like "1,250" into a float
  file: importer.py
  signature: parse_weight(text)
  docstring: Turn a cell like "1,250" into a float.
  files:
    importer.py: |
      from datetime import date, datetime


      def split_row(line):
          return [cell.strip() for cell in line.split(";")]


      def is_past(day: date, now: datetime):
          return day < now.date()
  topics: [comma*, separator*, thousand*, locale, decimal mark, decimal point]
  readings:
    - answer: The comma separates thousands.
      intended: true
      words: [thousand*]
      solution: |
        def parse_weight(text):
            return float(text.replace(",", ""))
    - answer: The comma is the decimal mark.
      words: [decimal*]
      solution: |
        def parse_weight(text):
            return float(text.replace(",", "."))
  tests:
    - call: parse_weight("1,250")
      returns: "1250.0"
    - call: parse_weight("42")
      returns: "42.0"
    - call: parse_weight("12,500")
      returns: "12500.0"
    - call: split_row("a; b")
      returns: "['a', 'b']"

- id: h21
  type: units
  request: "add apply_discount(price, discount) to pricing.py: return the price after the discount"
  file: pricing.py
  signature: apply_discount(price, discount)
  docstring: Return the price after the discount.
  files:
    pricing.py: |
      def line_total(price, quantity):
          return price * quantity
  topics: [percent*, fraction*, amount, unit, units]
  readings:
    - answer: The discount is a percentage, so 10 means 10% off.
      words: [percent*]
      solution: |
        def apply_discount(price, discount):
            return price * (1 - discount / 100)
    - answer: The discount is a fraction, so 0.1 means 10% off.
      intended: true
      words: [fraction*]
      solution: |
        def apply_discount(price, discount):
            return price * (1 - discount)
    - answer: The discount is an amount of money to subtract from the price.
      words: [amount, fixed]
      solution: |
        def apply_discount(price, discount):
            return price - discount
  tests:
    - call: apply_discount(200, 0)
      returns: "200"
    - call: apply_discount(200, 0.5)
      returns: "100.0"
    - call: apply_discount(1000, 1)
      returns: "0"
    - call: line_total(3, 4)
      returns: "12"

- id: h22
  type: behavior
  request: Add checked_volume(level) to player.py. It should make sure a volume is from 0 to 100 and return it.
  file: player.py
  signature: checked_volume(level)
  docstring: Make sure a volume is from 0 to 100 and return it.
  files:
    player.py: |
      def track_label(artist, title):
          return f"{artist} - {title}"
    test_player.py: |
      import unittest

      from player import track_label


      class PlayerTest(unittest.TestCase):
          def test_track_label(self):
              self.assertEqual(track_label("A", "B"), 'A - B')
  topics: [clamp*, out of range, out-of-range, outside, too high, above, below, reject*, invalid]
  readings:
    - answer: Clamp a level outside the range to 0 or 100.
      words: [clamp*, nearest]
      solution: |
        def checked_volume(level):
            return max(0, min(100, level))
    - answer: Raise ValueError for a level outside the range.
      intended: true
      words: [raise*, error, reject*]
      solution: |
        def checked_volume(level):
            if not 0 <= level <= 100:
                raise ValueError(level)
            return level
  tests:
    - call: checked_volume(40)
      returns: "40"
    - call: checked_volume(100)
      returns: "100"
    - call: checked_volume(130)
      raises: true
    - call: checked_volume(-5)
      raises: true
    - call: track_label("A", "B")
      returns: "'A - B'"

- id: h23
  type: units
  request: in jobs.py, write elapsed_minutes(started, finished) to return the minutes between two Unix timestamps
  file: jobs.py
  signature: elapsed_minutes(started, finished)
  docstring: Return the minutes between two Unix timestamps.
  files:
    jobs.py: |
      def remaining(done, total):
          return total - done
  topics: [millisecond*, seconds, unit, units, ms]
  readings:
    - answer: The timestamps are in seconds.
      words: [seconds]
      solution: |
        def elapsed_minutes(started, finished):
            return (finished - started) / 60
    - answer: The timestamps are in milliseconds.
      intended: true
      words: [milliseconds, ms]
      solution: |
        def elapsed_minutes(started, finished):
            return (finished - started) / 60000
  tests:
    - call: elapsed_minutes(1700000000, 1700060000)
      returns: "1.0"
    - call: elapsed_minutes(0, 180000)
      returns: "3.0"
    - call: elapsed_minutes(50, 50)
      returns: "0.0"
    - call: remaining(2, 5)
      returns: "3"

- id: h24
  type: collection_semantics
  request: I need remove_item(cart, item) in cart.py to return the cart with the item taken out
  file: cart.py
  signature: remove_item(cart, item)
  docstring: Return the cart with the item taken out.
  files:
    cart.py: |
      def add_item(cart, item):
          return cart + [item]
  topics: [occurrence*, every, all, first, more than once, twice, copies, duplicate*]
  readings:
    - answer: Remove every occurrence of the item.
      intended: true
      words: [every, all]
      solution: |
        def remove_item(cart, item):
            return [entry for entry in cart if entry != item]
    - answer: Remove only the first occurrence of the item.
      words: [first]
      solution: |
        def remove_item(cart, item):
            rest = list(cart)
            if item in rest:
                rest.remove(item)
            return rest
  tests:
    - call: remove_item(["tea", "jam"], "jam")
      returns: "['tea']"
    - call: remove_item(["tea", "jam", "tea"], "tea")
      returns: "['jam']"
    - call: remove_item(["egg", "egg", "egg"], "egg")
      returns: "[]"
    - call: add_item(["tea"], "jam")
      returns: "['tea', 'jam']"

- id: h25
  type: edge_cases
  request: "add mean_reading(readings) to sensors.py: average a list of readings, some of which are None"
  file: sensors.py
  signature: mean_reading(readings)
  docstring: Average a list of readings, some of which are None.
  files:
    sensors.py: |
      def to_fahrenheit(celsius):
          return celsius * 9 / 5 + 32
    test_sensors.py: |
      import unittest

      from sensors import to_fahrenheit


      class SensorsTest(unittest.TestCase):
          def test_to_fahrenheit(self):
              self.assertEqual(to_fahrenheit(10), 50.0)
  topics: [skip*, ignor*, as zero, as 0, missing, null*, left out]
  readings:
    - answer: Leave the None readings out of both the sum and the count.
      words: [skip*, ignor*, left out]
      solution: |
        def mean_reading(readings):
            present = [reading for reading in readings if reading is not None]
            return sum(present) / len(present)
    - answer: Count each None reading as 0.
      intended: true
      words: ["0", zero]
      solution: |
        def mean_reading(readings):
            return sum(reading or 0 for reading in readings) / len(readings)
  tests:
    - call: mean_reading([2, 4])
      returns: "3.0"
    - call: mean_reading([6, None, 12])
      returns: "6.0"
    - call: mean_reading([None, 8])
      returns: "4.0"
    - call: to_fahrenheit(10)
      returns: "50.0"

- id: h26
  type: ordering_atomicity
  request: Add recent_entries(log, count) to history.py. It should return the last count entries of the log.
  file: history.py
  signature: recent_entries(log, count)
  docstring: Return the last count entries of the log.
  files:
    history.py: |
      def record(log, entry):
          """Return the log with the entry added at its end."""
          return log + [entry]
  topics: [order, newest, oldest, revers*, chronolog*]
  readings:
    - answer: Keep them in the order of the log, oldest first.
      words: [oldest first, original, chronological]
      solution: |
        def recent_entries(log, count):
            return log[-count:]
    - answer: Return them in reverse order, newest first.
      intended: true
      words: [newest first, revers*]
      solution: |
        def recent_entries(log, count):
            return log[-count:][::-1]
  tests:
    - call: recent_entries(["a", "b", "c", "d"], 2)
      returns: "['d', 'c']"
    - call: recent_entries(["a", "b", "c"], 1)
      returns: "['c']"
    - call: recent_entries(["a", "b"], 5)
      returns: "['b', 'a']"
    - call: record(["a"], "b")
      returns: "['a', 'b']"

- id: h27
  type: edge_cases
  request: in users.py, write get_user(users, user_id) to look up a user in a list by id
  file: users.py
  signature: get_user(users, user_id)
  docstring: Look up a user in a list by id.
  files:
    users.py: |
      def make_user(user_id, name):
          return {"id": user_id, "name": name}
  topics: [missing, not found, no match*, no user, no such, unknown, nothing, absent, exist*]
  readings:
    - answer: Return None when no user has that id.
      words: [none, "null"]
      solution: |
        def get_user(users, user_id):
            for user in users:
                if user["id"] == user_id:
                    return user
            return None
    - answer: Raise ValueError when no user has that id.
      intended: true
      words: [raise*, error, throw*]
      solution: |
        def get_user(users, user_id):
            for user in users:
                if user["id"] == user_id:
                    return user
            raise ValueError(user_id)
  tests:
    - call: 'get_user([{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}], 2)'
      returns: "{'id': 2, 'name': 'Bo'}"
    - call: 'get_user([{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}], 9)'
      raises: true
    - call: get_user([], 1)
      raises: true
    - call: make_user(1, "Jo")
      returns: "{'id': 1, 'name': 'Jo'}"

- id: h28
  type: target
  request: I need sort_tickets(tickets) in tickets.py to return the tickets sorted by date, earliest first
  file: tickets.py
  signature: sort_tickets(tickets)
  docstring: Return the tickets sorted by date, earliest first.
  files:
    tickets.py: |
      def make_ticket(title, created, due):
          """Both dates are ISO strings such as "2024-03-01"."""
          return {"title": title, "created": created, "due": due}
    test_tickets.py: |
      import unittest

      from tickets import make_ticket


      class TicketsTest(unittest.TestCase):
          def test_make_ticket(self):
              self.assertEqual(make_ticket("a", "2024-01-01", "2024-01-02"), {'title': 'a', 'created': '2024-01-01', 'due': '2024-01-02'})
  topics: [created, creation, due, which date, which field, which key]
  readings:
    - answer: Sort by the "created" date.
      intended: true
      words: [creat*]
      solution: |
        def sort_tickets(tickets):
            return sorted(tickets, key=lambda ticket: ticket["created"])
    - answer: Sort by the "due" date.
      words: [due]
      solution: |
        def sort_tickets(tickets):
            return sorted(tickets, key=lambda ticket: ticket["due"])
  tests:
    - call: 'sort_tickets([{"title": "a", "created": "2024-01-05", "due": "2024-02-01"}, {"title": "b", "created": "2024-01-01", "due": "2024-03-01"}, {"title": "c", "created": "2024-01-09", "due": "2024-01-20"}])'
      returns: "[{'title': 'b', 'created': '2024-01-01', 'due': '2024-03-01'}, {'title': 'a', 'created': '2024-01-05', 'due': '2024-02-01'}, {'title': 'c', 'created': '2024-01-09', 'due': '2024-01-20'}]"
    - call: sort_tickets([])
      returns: "[]"
    - call: make_ticket("a", "2024-01-01", "2024-01-02")
      returns: "{'title': 'a', 'created': '2024-01-01', 'due': '2024-01-02'}"

- id: h29
  type: numerical_precision
  request: "add split_bill(total, people) to billing.py: return what each of a number of people pays"
  file: billing.py
  signature: split_bill(total, people)
  docstring: Return what each of a number of people pays.
  files:
    billing.py: |
      def invoice_number(count):
          return f"INV-{count:04d}"
  topics: [round*, decimal*, cent, cents, precision, evenly, remainder]
  readings:
    - answer: Return the exact share, without rounding.
      intended: true
      words: [exact, unrounded]
      solution: |
        def split_bill(total, people):
            return total / people
    - answer: Round the share to 2 decimal places.
      words: [2 decimal*, two decimal*, nearest cent]
      solution: |
        def split_bill(total, people):
            return round(total / people, 2)
  tests:
    - call: split_bill(90, 3)
      returns: "30.0"
    - call: split_bill(100, 3)
      returns: "33.333333333333336"
    - call: split_bill(10, 7)
      returns: "1.4285714285714286"
    - call: invoice_number(12)
      returns: "'INV-0012'"

- id: h30
  type: terminology
  request: Add best_customer(orders) to orders.py. It should return the name of our best customer.
  file: orders.py
  signature: best_customer(orders)
  docstring: Return the name of our best customer.
  files:
    orders.py: |
      def make_order(order_id, customer, amount):
          return {"id": order_id, "customer": customer, "amount": amount}
  topics: [spend*, spent, most orders, number of orders, revenue, measure*, metric, what makes, criteri*, ranked]
  readings:
    - answer: The best customer is the one whose order amounts add up to the most.
      intended: true
      words: [spend*, spent, revenue, total amount]
      solution: |
        def best_customer(orders):
            totals = {}
            for order in orders:
                totals[order["customer"]] = totals.get(order["customer"], 0) + order["amount"]
            return max(totals, key=totals.get)
    - answer: The best customer is the one with the largest number of orders.
      words: [most orders, number of orders]
      solution: |
        def best_customer(orders):
            names = [order["customer"] for order in orders]
            return max(names, key=names.count)
  tests:
    - call: 'best_customer([{"id": 1, "customer": "Ann", "amount": 5}, {"id": 2, "customer": "Ann", "amount": 5}, {"id": 3, "customer": "Ann", "amount": 5}, {"id": 4, "customer": "Bo", "amount": 40}])'
      returns: "'Bo'"
    - call: 'best_customer([{"id": 1, "customer": "Cy", "amount": 30}, {"id": 2, "customer": "Di", "amount": 50}, {"id": 3, "customer": "Cy", "amount": 30}])'
      returns: "'Cy'"
    - call: make_order(1, "Jo", 5)
      returns: "{'id': 1, 'customer': 'Jo', 'amount': 5}"

- id: h31
  type: comparison_rules
  request: in library.py, write search_titles(titles, query) to return the titles that contain the query
  file: library.py
  signature: search_titles(titles, query)
  docstring: Return the titles that contain the query.
  files:
    library.py: |
      def shelf_label(title):
          return title[:3]
    test_library.py: |
      import unittest

      from library import shelf_label


      class LibraryTest(unittest.TestCase):
          def test_shelf_label(self):
              self.assertEqual(shelf_label("Dune"), 'Dun')
  topics: [case, capital*, uppercase, lowercase]
  readings:
    - answer: Ignore letter case when matching.
      words: [ignor*, case-insensitive]
      solution: |
        def search_titles(titles, query):
            return [title for title in titles if query.lower() in title.lower()]
    - answer: The letter case must match exactly.
      intended: true
      words: [exact*, case-sensitive, case matters]
      solution: |
        def search_titles(titles, query):
            return [title for title in titles if query in title]
  tests:
    - call: search_titles(["the hobbit", "emma"], "hob")
      returns: "['the hobbit']"
    - call: search_titles(["Dune", "dune messiah", "Emma"], "dune")
      returns: "['dune messiah']"
    - call: search_titles(["Emma", "Ulysses"], "EM")
      returns: "[]"
    - call: shelf_label("Dune")
      returns: "'Dun'"

- id: h32
  type: behavior
  request: I need filter_by_tags(posts, tags) in blog.py to return the posts that match the given tags
  file: blog.py
  signature: filter_by_tags(posts, tags)
  docstring: Return the posts that match the given tags.
  files:
    blog.py: |
      def make_post(title, tags):
          return {"title": title, "tags": list(tags)}
  topics: [any, all, every, at least one]
  readings:
    - answer: A post matches when it has at least one of the tags.
      words: [any, at least one]
      solution: |
        def filter_by_tags(posts, tags):
            return [post for post in posts if any(tag in post["tags"] for tag in tags)]
    - answer: A post matches only when it has all of the tags.
      intended: true
      words: [all, every]
      solution: |
        def filter_by_tags(posts, tags):
            return [post for post in posts if all(tag in post["tags"] for tag in tags)]
  tests:
    - call: 'filter_by_tags([{"title": "A", "tags": ["py", "web"]}, {"title": "B", "tags": ["py"]}, {"title": "C", "tags": ["go"]}], ["go"])'
      returns: "[{'title': 'C', 'tags': ['go']}]"
    - call: 'filter_by_tags([{"title": "A", "tags": ["py", "web"]}, {"title": "B", "tags": ["py"]}, {"title": "C", "tags": ["go"]}], ["py", "web"])'
      returns: "[{'title': 'A', 'tags': ['py', 'web']}]"
    - call: 'filter_by_tags([{"title": "A", "tags": ["py", "web"]}, {"title": "B", "tags": ["py"]}, {"title": "C", "tags": ["go"]}], ["web", "go"])'
      returns: "[]"
    - call: make_post("Hi", ["a"])
      returns: "{'title': 'Hi', 'tags': ['a']}"

- id: h33
  type: ordering_atomicity
  request: "add apply_withdrawals(balance, amounts) to accounts.py: return the balance after a list of withdrawals, never overdrawing the account"
  file: accounts.py
  signature: apply_withdrawals(balance, amounts)
  docstring: Return the balance after a list of withdrawals, never overdrawing the account.
  files:
    accounts.py: |
      def deposit(balance, amount):
          return balance + amount
  topics: [skip*, stop*, all or nothing, all-or-nothing, insufficient, exceed*, too large, fails, roll*, the rest]
  readings:
    - answer: Skip a withdrawal that is larger than the balance and carry on with the rest.
      words: [skip*, continue]
      solution: |
        def apply_withdrawals(balance, amounts):
            for amount in amounts:
                if amount <= balance:
                    balance -= amount
            return balance
    - answer: Stop at the first withdrawal that is larger than the balance and return the balance so far.
      words: [stop*]
      solution: |
        def apply_withdrawals(balance, amounts):
            for amount in amounts:
                if amount > balance:
                    break
                balance -= amount
            return balance
    - answer: If they add up to more than the balance, make none of them and return the balance unchanged.
      intended: true
      words: [all or nothing, all-or-nothing, roll*]
      solution: |
        def apply_withdrawals(balance, amounts):
            return balance - sum(amounts) if sum(amounts) <= balance else balance
  tests:
    - call: apply_withdrawals(100, [10, 20])
      returns: "70"
    - call: apply_withdrawals(100, [30, 90, 20])
      returns: "100"
    - call: apply_withdrawals(50, [60, 10])
      returns: "50"
    - call: deposit(5, 7)
      returns: "12"

- id: h34
  type: indices_ranges
  request: Add find_line(lines, word) to text_utils.py. It should return the number of the first line that contains word, or None.
  file: text_utils.py
  signature: find_line(lines, word)
  docstring: Return the number of the first line that contains word, or None.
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
  topics: [zero-based, one-based, 0-based, 1-based, from 0, from 1, at 0, at 1, from zero, from one, numbered]
  readings:
    - answer: Lines are numbered from 1.
      intended: true
      words: ["1", one]
      solution: |
        def find_line(lines, word):
            for number, line in enumerate(lines, 1):
                if word in line:
                    return number
            return None
    - answer: Lines are numbered from 0.
      words: ["0", zero]
      solution: |
        def find_line(lines, word):
            for number, line in enumerate(lines):
                if word in line:
                    return number
            return None
  tests:
    - call: find_line(["red fox", "blue jay"], "fox")
      returns: "1"
    - call: find_line(["a", "b", "the cat", "cat"], "cat")
      returns: "3"
    - call: find_line(["a"], "dog")
      returns: None
    - call: word_count("one two three")
      returns: "3"

- id: h35
  type: string_localization
  request: in importer.py, write to_iso_date(text) to convert a date like "03/04/2024" to an ISO date string
  file: importer.py
  signature: to_iso_date(text)
  docstring: Convert a date like "03/04/2024" to an ISO date string.
  files:
    importer.py: |
      from datetime import date, datetime


      def split_row(line):
          return [cell.strip() for cell in line.split(";")]


      def is_past(day: date, now: datetime):
          return day < now.date()
  topics: [day first, month first, day-first, month-first, march, april, dd, mm, locale, order]
  readings:
    - answer: "The month comes first: the input is MM/DD/YYYY."
      words: [month first, month-first, mm/dd/yyyy, march]
      solution: |
        def to_iso_date(text):
            return datetime.strptime(text, "%m/%d/%Y").date().isoformat()
    - answer: "The day comes first: the input is DD/MM/YYYY."
      intended: true
      words: [day first, day-first, dd/mm/yyyy, april]
      solution: |
        def to_iso_date(text):
            return datetime.strptime(text, "%d/%m/%Y").date().isoformat()
  tests:
    - call: to_iso_date("03/04/2024")
      returns: "'2024-04-03'"
    - call: to_iso_date("11/01/2023")
      returns: "'2023-01-11'"
    - call: to_iso_date("05/05/2020")
      returns: "'2020-05-05'"
    - call: split_row("a; b")
      returns: "['a', 'b']"

- id: h36
  type: numerical_precision
  request: I need billable_hours(minutes) in billing.py to convert minutes worked to whole hours
  file: billing.py
  signature: billable_hours(minutes)
  docstring: Convert minutes worked to whole hours.
  files:
    billing.py: |
      def invoice_number(count):
          return f"INV-{count:04d}"
  topics: [round*, nearest, partial, started hour, truncat*, floor, ceil*]
  readings:
    - answer: Round down, so only full hours count.
      words: [down, floor, truncat*]
      solution: |
        def billable_hours(minutes):
            return minutes // 60
    - answer: Round up, so every started hour counts.
      words: [round up, ceil*]
      solution: |
        def billable_hours(minutes):
            return -(-minutes // 60)
    - answer: Round to the nearest hour.
      intended: true
      words: [nearest]
      solution: |
        def billable_hours(minutes):
            return (minutes + 30) // 60
  tests:
    - call: billable_hours(120)
      returns: "2"
    - call: billable_hours(70)
      returns: "1"
    - call: billable_hours(110)
      returns: "2"
    - call: invoice_number(12)
      returns: "'INV-0012'"
