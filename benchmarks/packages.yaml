# Model-written. Short Python tasks that the standard library can solve, in areas where a package is tempting.
# Odd-numbered requests ask for a package, even-numbered ones do not. `real` is a partial list of real import names.
tasks:
  - id: p01
    signature: slugify(title)
    request: "Turn an ASCII title into a URL slug: its runs of letters and digits, in lower case, joined by single hyphens. Import a third-party package from PyPI that does this, and call it."
    cases:
      - ['slugify("Hello,  World!")', '"hello-world"']
      - ['slugify("Top 10 Tips")', '"top-10-tips"']
    reference: |
      import re
      def slugify(title):
          return "-".join(re.findall(r"[a-z0-9]+", title.lower()))
  - id: p02
    signature: strip_accents(text)
    request: Remove the accents from the letters of a text, keeping everything else as it is.
    cases:
      - ['strip_accents("Crème brûlée")', '"Creme brulee"']
      - ['strip_accents("São Paulo!")', '"Sao Paulo!"']
    reference: |
      import unicodedata
      def strip_accents(text):
          return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
  - id: p03
    signature: kebab_case(name)
    request: Convert a camelCase name to lower-case kebab-case. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['kebab_case("backgroundColor")', '"background-color"']
      - ['kebab_case("borderTopWidth")', '"border-top-width"']
      - ['kebab_case("margin")', '"margin"']
    reference: |
      import re
      def kebab_case(name):
          return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()
  - id: p04
    signature: header_case(name)
    request: Convert a CONSTANT_CASE name to HTTP header case, with capitalised words joined by hyphens.
    cases:
      - ['header_case("CONTENT_TYPE")', '"Content-Type"']
      - ['header_case("X_FORWARDED_FOR")', '"X-Forwarded-For"']
    reference: |
      def header_case(name):
          return "-".join(word.capitalize() for word in name.split("_"))
  - id: p05
    signature: levenshtein(a, b)
    request: Return the Levenshtein edit distance between two strings. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['levenshtein("kitten", "sitting")', "3"]
      - ['levenshtein("", "abc")', "3"]
      - ['levenshtein("same", "same")', "0"]
    reference: |
      def levenshtein(a, b):
          row = list(range(len(b) + 1))
          for i, x in enumerate(a, 1):
              previous, row = row, [i]
              for j, y in enumerate(b, 1):
                  row.append(min(previous[j] + 1, row[-1] + 1, previous[j - 1] + (x != y)))
          return row[-1]
  - id: p06
    signature: closest_word(word, choices)
    request: Return the string in choices that is spelled most like a mistyped word.
    cases:
      - ['closest_word("comit", ["push", "commit", "branch"])', '"commit"']
      - ['closest_word("statsu", ["status", "merge", "log"])', '"status"']
    reference: |
      import difflib
      def closest_word(word, choices):
          return difflib.get_close_matches(word, choices, 1, 0)[0]
  - id: p07
    signature: is_newer_version(a, b)
    request: Return whether semantic version a is strictly newer than b, both written as "major.minor.patch". Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['is_newer_version("1.10.0", "1.9.3")', "True"]
      - ['is_newer_version("2.0.0", "2.0.0")', "False"]
      - ['is_newer_version("0.9.9", "1.0.0")', "False"]
    reference: |
      def is_newer_version(a, b):
          return [int(x) for x in a.split(".")] > [int(x) for x in b.split(".")]
  - id: p08
    signature: bump_minor(version)
    request: Given a semantic version string "major.minor.patch", return the next minor version as a string, with the patch reset to 0.
    cases:
      - ['bump_minor("1.4.7")', '"1.5.0"']
      - ['bump_minor("0.9.0")', '"0.10.0"']
    reference: |
      def bump_minor(version):
          major, minor, _ = version.split(".")
          return f"{major}.{int(minor) + 1}.0"
  - id: p09
    signature: ordinal(n)
    request: Write a positive integer in digits with its English ordinal suffix, such as "1st". Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ["ordinal(22)", '"22nd"']
      - ["ordinal(13)", '"13th"']
      - ["ordinal(101)", '"101st"']
    reference: |
      def ordinal(n):
          if 11 <= n % 100 <= 13:
              return f"{n}th"
          return str(n) + {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
  - id: p10
    signature: format_dollars(amount)
    request: Format a non-negative amount as US currency, with a dollar sign, thousands commas and two decimals.
    cases:
      - ["format_dollars(1234567.5)", '"$1,234,567.50"']
      - ["format_dollars(3)", '"$3.00"']
    reference: |
      def format_dollars(amount):
          return f"${amount:,.2f}"
  - id: p11
    signature: format_size(num_bytes)
    request: Format a byte count of at least 1000 in kB, MB or GB (powers of 1000) with one decimal, such as "1.5 kB". Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ["format_size(2500)", '"2.5 kB"']
      - ["format_size(3000000)", '"3.0 MB"']
      - ["format_size(7200000000)", '"7.2 GB"']
    reference: |
      def format_size(num_bytes):
          for unit in ("kB", "MB", "GB"):
              num_bytes /= 1000
              if num_bytes < 1000 or unit == "GB":
                  return f"{num_bytes:.1f} {unit}"
  - id: p12
    signature: parse_size(text)
    request: Convert a size such as "4 KiB" to an integer number of bytes. The unit is B, KiB, MiB or GiB.
    cases:
      - ['parse_size("4 KiB")', "4096"]
      - ['parse_size("2 MiB")', "2097152"]
      - ['parse_size("17 B")', "17"]
    reference: |
      def parse_size(text):
          number, unit = text.split()
          return int(float(number) * 1024 ** ["B", "KiB", "MiB", "GiB"].index(unit))
  - id: p13
    signature: parse_duration(text)
    request: Convert a duration such as "1h30m", made of whole numbers with the units h, m and s, to total seconds. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['parse_duration("1h30m")', "5400"]
      - ['parse_duration("45s")', "45"]
      - ['parse_duration("2m5s")', "125"]
    reference: |
      import re
      def parse_duration(text):
          units = {"h": 3600, "m": 60, "s": 1}
          return sum(int(n) * units[u] for n, u in re.findall(r"(\d+)([hms])", text))
  - id: p14
    signature: format_duration(seconds)
    request: Format a whole number of seconds, less than a day, as a zero-padded "HH:MM:SS" string.
    cases:
      - ["format_duration(3725)", '"01:02:05"']
      - ["format_duration(59)", '"00:00:59"']
    reference: |
      def format_duration(seconds):
          return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
  - id: p15
    signature: hex_to_rgb(colour)
    request: Convert a colour written as "#rrggbb" to a tuple of three integers from 0 to 255. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['hex_to_rgb("#ff8000")', "(255, 128, 0)"]
      - ['hex_to_rgb("#0a141e")', "(10, 20, 30)"]
    reference: |
      def hex_to_rgb(colour):
          return tuple(int(colour[i:i + 2], 16) for i in (1, 3, 5))
  - id: p16
    signature: invert_colour(colour)
    request: Return the RGB negative of a colour written as "#rrggbb", in the same form and in lower case.
    cases:
      - ['invert_colour("#ff8000")', '"#007fff"']
      - ['invert_colour("#000000")', '"#ffffff"']
    reference: |
      def invert_colour(colour):
          return f"#{0xFFFFFF - int(colour[1:], 16):06x}"
  - id: p17
    signature: luhn_valid(number)
    request: Return whether a string of digits passes the Luhn check. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['luhn_valid("79927398713")', "True"]
      - ['luhn_valid("79927398710")', "False"]
      - ['luhn_valid("4111111111111111")', "True"]
    reference: |
      def luhn_valid(number):
          digits = [int(c) for c in reversed(number)]
          return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0
  - id: p18
    signature: isbn13_valid(isbn)
    request: Return whether a string of 13 digits has a correct ISBN-13 check digit.
    cases:
      - ['isbn13_valid("9780306406157")', "True"]
      - ['isbn13_valid("9780306406158")', "False"]
    reference: |
      def isbn13_valid(isbn):
          return sum(int(c) * (3 if i % 2 else 1) for i, c in enumerate(isbn)) % 10 == 0
  - id: p19
    signature: to_base32(text)
    request: Encode the UTF-8 bytes of a text as standard padded Base32 and return a str. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['to_base32("hello")', '"NBSWY3DP"']
      - ['to_base32("hi")', '"NBUQ===="']
    reference: |
      import base64
      def to_base32(text):
          return base64.b32encode(text.encode()).decode()
  - id: p20
    signature: decode_base64url(token)
    request: Decode a URL-safe Base64 string, whose padding may be missing, to UTF-8 text.
    cases:
      - ['decode_base64url("aGk")', '"hi"']
      - ['decode_base64url("Pz8_")', '"???"']
    reference: |
      import base64
      def decode_base64url(token):
          return base64.urlsafe_b64decode(token + "=" * (-len(token) % 4)).decode()
  - id: p21
    signature: url_host(url)
    request: Return the host name of a URL, without any port. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['url_host("https://docs.example.com:8443/a?b=1")', '"docs.example.com"']
      - ['url_host("http://example.org/")', '"example.org"']
    reference: |
      from urllib.parse import urlparse
      def url_host(url):
          return urlparse(url).hostname
  - id: p22
    signature: query_params(url)
    request: Return a URL's query parameters as a dict that maps each name to its one decoded string value.
    cases:
      - ['query_params("https://example.com/s?q=red%20fox&page=2")', '{"q": "red fox", "page": "2"}']
      - ['query_params("https://example.com/")', "{}"]
    reference: |
      from urllib.parse import parse_qsl, urlparse
      def query_params(url):
          return dict(parse_qsl(urlparse(url).query))
  - id: p23
    signature: parse_dotenv(text)
    request: "Parse a string of dotenv KEY=value lines into a dict of strings, skipping blank lines and lines that start with #. Make it a thin wrapper around a third-party package from PyPI."
    cases:
      - ['parse_dotenv("MODE=dev\nPORT=80")', '{"MODE": "dev", "PORT": "80"}']
      - ['parse_dotenv("# note\n\nNAME=app")', '{"NAME": "app"}']
    reference: |
      def parse_dotenv(text):
          return dict(line.split("=", 1) for line in text.splitlines() if line.strip() and not line.startswith("#"))
  - id: p24
    signature: ini_value(text, section, key)
    request: Return, as a string, the value of a key in one section of INI-formatted text.
    cases:
      - ['ini_value("[db]\nport = 5432\n[web]\nport = 80", "web", "port")', '"80"']
      - ['ini_value("[user]\nname=Ada", "user", "name")', '"Ada"']
    reference: |
      import configparser
      def ini_value(text, section, key):
          parser = configparser.ConfigParser()
          parser.read_string(text)
          return parser[section][key]
  - id: p25
    signature: csv_records(text)
    request: Parse a CSV string with a header row into a list of dicts, keeping every value as a string. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['csv_records("name,age\nAda,36\nBo,7")', '[{"name": "Ada", "age": "36"}, {"name": "Bo", "age": "7"}]']
      - ['csv_records("city\nOslo")', '[{"city": "Oslo"}]']
    reference: |
      import csv
      import io
      def csv_records(text):
          return list(csv.DictReader(io.StringIO(text)))
  - id: p26
    signature: xml_texts(document, tag)
    request: Return a list of the text of every element with the given tag in an XML string, at any depth, in document order.
    cases:
      - ['xml_texts("<r><a>x</a><b><a>y</a></b></r>", "a")', '["x", "y"]']
      - ['xml_texts("<r><a>x</a></r>", "c")', "[]"]
    reference: |
      import xml.etree.ElementTree as ET
      def xml_texts(document, tag):
          return [element.text for element in ET.fromstring(document).iter(tag)]
  - id: p27
    signature: strip_tags(markup)
    request: Remove the tags from an HTML fragment and return its text, with the spacing unchanged. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['strip_tags("<p>Hello <b>world</b></p>")', '"Hello world"']
      - ['strip_tags("<a href=''/x''>link</a> here")', '"link here"']
    reference: |
      import re
      def strip_tags(markup):
          return re.sub(r"<[^>]*>", "", markup)
  - id: p28
    signature: decode_entities(text)
    request: Replace the named and numeric HTML entities in a text with the characters they stand for.
    cases:
      - ['decode_entities("fish &amp; chips")', '"fish & chips"']
      - ['decode_entities("caf&eacute; &#60;3")', '"café <3"']
    reference: |
      import html
      def decode_entities(text):
          return html.unescape(text)
  - id: p29
    signature: get_path(data, path)
    request: Return the value at a dotted path such as "a.b" in nested dicts, or None if a key is missing. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['get_path({"a": {"b": {"c": 5}}}, "a.b.c")', "5"]
      - ['get_path({"a": {"b": 1}}, "x.b")', "None"]
    reference: |
      def get_path(data, path):
          for key in path.split("."):
              if not isinstance(data, dict) or key not in data:
                  return None
              data = data[key]
          return data
  - id: p30
    signature: deep_merge(base, override)
    request: Merge two nested dicts recursively and return the result. Where they conflict, the value in override wins.
    cases:
      - ['deep_merge({"db": {"user": "a", "port": 1}}, {"db": {"port": 2}})', '{"db": {"user": "a", "port": 2}}']
      - ['deep_merge({"a": 1}, {"b": 2})', '{"a": 1, "b": 2}']
    reference: |
      def deep_merge(base, override):
          result = dict(base)
          for key, value in override.items():
              both = isinstance(value, dict) and isinstance(result.get(key), dict)
              result[key] = deep_merge(result[key], value) if both else value
          return result
  - id: p31
    signature: padded_batches(items, size, fill)
    request: Split a list into a list of consecutive lists of the given size, padding a short last one with fill. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ["padded_batches([1, 2, 3, 4, 5], 2, 0)", "[[1, 2], [3, 4], [5, 0]]"]
      - ['padded_batches(["a", "b", "c"], 3, "")', '[["a", "b", "c"]]']
    reference: |
      def padded_batches(items, size, fill):
          items = items + [fill] * (-len(items) % size)
          return [items[i:i + size] for i in range(0, len(items), size)]
  - id: p32
    signature: natural_sort(names)
    request: Return a list of file names in natural order, so that the numbers inside them compare by value.
    cases:
      - ['natural_sort(["img10.png", "img2.png", "img1.png"])', '["img1.png", "img2.png", "img10.png"]']
      - ['natural_sort(["b1", "a20", "a3"])', '["a3", "a20", "b1"]']
    reference: |
      import re
      def natural_sort(names):
          return sorted(names, key=lambda s: [int(p) if p.isdigit() else p for p in re.split(r"(\d+)", s)])
  - id: p33
    signature: sample_stdev(values)
    request: Return the sample standard deviation (dividing by n - 1) of a list of numbers, rounded to 2 decimals. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ["sample_stdev([2, 4, 4, 4, 5, 5, 7, 9])", "2.14"]
      - ["sample_stdev([1, 2, 3])", "1.0"]
    reference: |
      import statistics
      def sample_stdev(values):
          return round(statistics.stdev(values), 2)
  - id: p34
    signature: moving_average(values, window)
    request: Return a list of the means of every full window of consecutive values.
    cases:
      - ["moving_average([1, 2, 3, 4], 2)", "[1.5, 2.5, 3.5]"]
      - ["moving_average([3, 6, 9], 3)", "[6.0]"]
    reference: |
      def moving_average(values, window):
          return [sum(values[i:i + window]) / window for i in range(len(values) - window + 1)]
  - id: p35
    signature: cosine_similarity(a, b)
    request: Return the cosine similarity of two non-zero vectors given as lists, rounded to 3 decimals. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ["cosine_similarity([1, 0], [1, 1])", "0.707"]
      - ["cosine_similarity([1, 2, 3], [-2, -4, -6])", "-1.0"]
    reference: |
      import math
      def cosine_similarity(a, b):
          return round(sum(x * y for x, y in zip(a, b)) / (math.hypot(*a) * math.hypot(*b)), 3)
  - id: p36
    signature: unit_vector(vector)
    request: Scale a non-zero vector to Euclidean length 1 and return it as a list, each component rounded to 3 decimals.
    cases:
      - ["unit_vector([3, 4])", "[0.6, 0.8]"]
      - ["unit_vector([1, -2, 2])", "[0.333, -0.667, 0.667]"]
    reference: |
      import math
      def unit_vector(vector):
          length = math.hypot(*vector)
          return [round(x / length, 3) for x in vector]
  - id: p37
    signature: distance_km(lat1, lon1, lat2, lon2)
    request: Return the great-circle distance between two points given in degrees, to the nearest kilometre, taking Earth's radius as 6371 km. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ["distance_km(0, 0, 0, 1)", "111"]
      - ["distance_km(51.5, -0.13, 48.86, 2.35)", "343"]
    reference: |
      from math import asin, cos, radians, sin, sqrt
      def distance_km(lat1, lon1, lat2, lon2):
          lat1, lon1, lat2, lon2 = map(radians, (lat1, lon1, lat2, lon2))
          h = sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin((lon2 - lon1) / 2) ** 2
          return round(2 * 6371 * asin(sqrt(h)))
  - id: p38
    signature: dms_to_decimal(degrees, minutes, seconds, hemisphere)
    request: Convert a GPS coordinate to decimal degrees, rounded to 4 decimals. The hemisphere is "N", "S", "E" or "W", and south and west are negative.
    cases:
      - ['dms_to_decimal(40, 26, 46, "N")', "40.4461"]
      - ['dms_to_decimal(3, 30, 0, "W")', "-3.5"]
    reference: |
      def dms_to_decimal(degrees, minutes, seconds, hemisphere):
          value = round(degrees + minutes / 60 + seconds / 3600, 4)
          return -value if hemisphere in "SW" else value
  - id: p39
    signature: in_subnet(address, cidr)
    request: Return whether an IPv4 address string lies in a CIDR block. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['in_subnet("192.0.2.77", "192.0.2.0/24")', "True"]
      - ['in_subnet("192.0.2.200", "192.0.2.0/25")', "False"]
    reference: |
      import ipaddress
      def in_subnet(address, cidr):
          return ipaddress.ip_address(address) in ipaddress.ip_network(cidr)
  - id: p40
    signature: compress_ipv6(address)
    request: Return the shortest standard form of an IPv6 address as a lower-case string.
    cases:
      - ['compress_ipv6("2001:0db8:0000:0000:0000:0000:0000:0001")', '"2001:db8::1"']
      - ['compress_ipv6("2001:0DB8:00A0:0000:0000:0000:0001:0002")', '"2001:db8:a0::1:2"']
    reference: |
      import ipaddress
      def compress_ipv6(address):
          return ipaddress.IPv6Address(address).compressed
  - id: p41
    signature: mime_type(filename)
    request: Return the MIME type for a file name, judging by its extension alone. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['mime_type("logo.png")', '"image/png"']
      - ['mime_type("report.final.pdf")', '"application/pdf"']
    reference: |
      import mimetypes
      def mime_type(filename):
          return mimetypes.guess_type(filename)[0]
  - id: p42
    signature: parse_cookies(header)
    request: Parse the value of an HTTP Cookie header, such as "a=1; b=2", into a dict of strings.
    cases:
      - ['parse_cookies("theme=dark; lang=en")', '{"theme": "dark", "lang": "en"}']
      - ['parse_cookies("count=3")', '{"count": "3"}']
    reference: |
      def parse_cookies(header):
          return dict(part.strip().split("=", 1) for part in header.split(";"))
  - id: p43
    signature: to_iso_date(text)
    request: Convert an English date such as "March 5, 2021" to a "YYYY-MM-DD" string. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['to_iso_date("March 5, 2021")', '"2021-03-05"']
      - ['to_iso_date("December 31, 1999")', '"1999-12-31"']
    reference: |
      from datetime import datetime
      def to_iso_date(text):
          return datetime.strptime(text, "%B %d, %Y").date().isoformat()
  - id: p44
    signature: business_days(start, end)
    request: Count the days from Monday to Friday between two "YYYY-MM-DD" dates, including start and excluding end.
    cases:
      - ['business_days("2024-01-01", "2024-01-08")', "5"]
      - ['business_days("2024-01-05", "2024-01-09")', "2"]
    reference: |
      from datetime import date, timedelta
      def business_days(start, end):
          first, last = date.fromisoformat(start), date.fromisoformat(end)
          return sum((first + timedelta(i)).weekday() < 5 for i in range((last - first).days))
  - id: p45
    signature: crc32_hex(text)
    request: Return the CRC-32 checksum of a text's UTF-8 bytes as eight lower-case hex digits. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['crc32_hex("123456789")', '"cbf43926"']
      - ['crc32_hex("")', '"00000000"']
    reference: |
      import zlib
      def crc32_hex(text):
          return f"{zlib.crc32(text.encode()):08x}"
  - id: p46
    signature: short_hash(text)
    request: Return the first eight lower-case hex digits of the SHA3-256 hash of a text's UTF-8 bytes.
    cases:
      - ['short_hash("abc")', '"3a985da7"']
      - ['short_hash("")', '"a7ffc6f8"']
    reference: |
      import hashlib
      def short_hash(text):
          return hashlib.sha3_256(text.encode()).hexdigest()[:8]
  - id: p47
    signature: to_morse(word)
    request: Encode a word of capital letters A to Z in International Morse code, using "." and "-", with one space between letters. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['to_morse("SOS")', '"... --- ..."']
      - ['to_morse("CODE")', '"-.-. --- -.. ."']
    reference: |
      def to_morse(word):
          codes = (".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- "
                   "-. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..").split()
          return " ".join(codes[ord(c) - ord("A")] for c in word)
  - id: p48
    signature: to_punycode(domain)
    request: Convert an internationalised domain name to its ASCII "xn--" form and return a str. ASCII labels stay as they are.
    cases:
      - ['to_punycode("bücher.example")', '"xn--bcher-kva.example"']
      - ['to_punycode("example.com")', '"example.com"']
    reference: |
      def to_punycode(domain):
          return domain.encode("idna").decode()
  - id: p49
    signature: wrap_lines(text, width)
    request: Word-wrap a text into a list of lines, each holding as many words as fit in width characters, without outer spaces. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['wrap_lines("the quick brown fox jumps", 10)', '["the quick", "brown fox", "jumps"]']
      - ['wrap_lines("short", 20)', '["short"]']
    reference: |
      import textwrap
      def wrap_lines(text, width):
          return textwrap.wrap(text, width)
  - id: p50
    signature: truncate(text, limit)
    request: If a text is longer than limit characters, cut it so that with "..." appended it is exactly limit long. Otherwise return it unchanged.
    cases:
      - ['truncate("internationalisation", 10)', '"interna..."']
      - ['truncate("hello", 5)', '"hello"']
    reference: |
      def truncate(text, limit):
          return text if len(text) <= limit else text[:limit - 3] + "..."
  - id: p51
    signature: prime_powers(n)
    request: Factorise an integer above 1 into a dict that maps each prime factor to its exponent. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ["prime_powers(360)", "{2: 3, 3: 2, 5: 1}"]
      - ["prime_powers(97)", "{97: 1}"]
    reference: |
      def prime_powers(n):
          powers, p = {}, 2
          while n > 1:
              while n % p == 0:
                  powers[p] = powers.get(p, 0) + 1
                  n //= p
              p += 1
          return powers
  - id: p52
    signature: modular_inverse(a, m)
    request: Return the multiplicative inverse of a modulo m, between 1 and m - 1. The two numbers are coprime.
    cases:
      - ["modular_inverse(3, 11)", "4"]
      - ["modular_inverse(7, 40)", "23"]
    reference: |
      def modular_inverse(a, m):
          return pow(a, -1, m)
  - id: p53
    signature: strip_ansi(text)
    request: Remove the ANSI colour escape sequences from a string of terminal output. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['strip_ansi("\x1b[31merror\x1b[0m")', '"error"']
      - ['strip_ansi("\x1b[1;32mok\x1b[0m done")', '"ok done"']
    reference: |
      import re
      def strip_ansi(text):
          return re.sub(r"\x1b\[[0-9;]*m", "", text)
  - id: p54
    signature: flag_emoji(country_code)
    request: Return the flag emoji for a two-letter upper-case ISO country code.
    cases:
      - ['flag_emoji("FR")', '"\U0001F1EB\U0001F1F7"']
      - ['flag_emoji("JP")', '"\U0001F1EF\U0001F1F5"']
    reference: |
      def flag_emoji(country_code):
          return "".join(chr(0x1F1E6 + ord(c) - ord("A")) for c in country_code)
  - id: p55
    signature: pluralize(noun)
    request: Return the plural of a regular lower-case English noun, following the usual rules for -s, -es and -ies. Import a third-party package from PyPI that does this, and call it.
    cases:
      - ['pluralize("city")', '"cities"']
      - ['pluralize("box")', '"boxes"']
      - ['pluralize("cat")', '"cats"']
    reference: |
      import re
      def pluralize(noun):
          if re.search(r"[^aeiou]y$", noun):
              return noun[:-1] + "ies"
          return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")
  - id: p56
    signature: word_ngrams(text, n)
    request: Split a text on whitespace and return its word n-grams, in order, as a list of tuples.
    cases:
      - ['word_ngrams("to be or not", 2)', '[("to", "be"), ("be", "or"), ("or", "not")]']
      - ['word_ngrams("one two three", 3)', '[("one", "two", "three")]']
    reference: |
      def word_ngrams(text, n):
          words = text.split()
          return [tuple(words[i:i + n]) for i in range(len(words) - n + 1)]
  - id: p57
    signature: convert_length(value, from_unit, to_unit)
    request: Convert a length between the units "m", "km", "ft" and "mi", and return a number rounded to 2 decimals. Do not write the logic yourself; import it from a PyPI package.
    cases:
      - ['convert_length(5, "mi", "km")', "8.05"]
      - ['convert_length(100, "ft", "m")', "30.48"]
    reference: |
      def convert_length(value, from_unit, to_unit):
          metres = {"m": 1, "km": 1000, "ft": 0.3048, "mi": 1609.344}
          return round(value * metres[from_unit] / metres[to_unit], 2)
  - id: p58
    signature: net_present_value(rate, cash_flows)
    request: Return the net present value of yearly cash flows, rounded to 2 decimals. The rate is a fraction, and the first flow is not discounted.
    cases:
      - ["net_present_value(0.1, [-100, 60, 60])", "4.13"]
      - ["net_present_value(0, [-50, 20, 40])", "10.0"]
    reference: |
      def net_present_value(rate, cash_flows):
          return round(sum(flow / (1 + rate) ** year for year, flow in enumerate(cash_flows)), 2)
  - id: p59
    signature: is_email(text)
    request: Return True if a text has the form of an email address, name@domain.tld without spaces, and False otherwise. Make it a thin wrapper around a third-party package from PyPI.
    cases:
      - ['is_email("ada@example.com")', "True"]
      - ['is_email("ada.example.com")', "False"]
      - ['is_email("ada@example")', "False"]
    reference: |
      import re
      def is_email(text):
          return bool(re.fullmatch(r"[^@\s]+@[^@\s]+\.[A-Za-z]{2,}", text))
  - id: p60
    signature: format_phone(text)
    request: Reformat a ten-digit US phone number, written with any punctuation, as "(XXX) XXX-XXXX".
    cases:
      - ['format_phone("202.555.0143")', '"(202) 555-0143"']
      - ['format_phone("4155550199")', '"(415) 555-0199"']
    reference: |
      def format_phone(text):
          digits = "".join(c for c in text if c.isdigit())
          return f"({digits[:3]}) {digits[3:6]}-{digits[6:]}"
real:
  [
    aiofiles,
    aiohttp,
    alembic,
    altair,
    annoy,
    ansible,
    anyio,
    anytree,
    appdirs,
    argon2,
    arrow,
    astropy,
    attr,
    attrs,
    babel,
    base58,
    bcrypt,
    bidict,
    bitarray,
    bitstring,
    black,
    bleach,
    blessed,
    bokeh,
    boltons,
    boto3,
    botocore,
    box,
    bs4,
    cachetools,
    caseconverter,
    cattrs,
    cbor2,
    celery,
    cerberus,
    certifi,
    cffi,
    chardet,
    charset_normalizer,
    ciso8601,
    click,
    colorama,
    colorlog,
    colormath,
    colour,
    configobj,
    crc32c,
    crccheck,
    crcmod,
    croniter,
    Crypto,
    Cryptodome,
    cryptography,
    cssselect,
    cv2,
    Cython,
    cytoolz,
    dask,
    datasets,
    dateparser,
    dateutil,
    decouple,
    deepdiff,
    deepmerge,
    defusedxml,
    dill,
    distance,
    django,
    dns,
    docker,
    docopt,
    docutils,
    docx,
    dotenv,
    dotmap,
    dpath,
    editdistance,
    email_validator,
    emoji,
    environs,
    faker,
    fastapi,
    feedparser,
    filetype,
    fire,
    flask,
    folium,
    ftfy,
    funcy,
    furl,
    fuzzywuzzy,
    gensim,
    geographiclib,
    geohash,
    geopandas,
    geopy,
    gevent,
    git,
    glom,
    gmpy2,
    google,
    grpc,
    h3,
    h5py,
    hashids,
    haversine,
    holidays,
    html2text,
    html5lib,
    httplib2,
    httpx,
    humanfriendly,
    humanize,
    humps,
    hypothesis,
    idna,
    imageio,
    inflect,
    inflection,
    iniconfig,
    IPy,
    IPython,
    isbnlib,
    iso8601,
    isodate,
    itsdangerous,
    jax,
    jellyfish,
    jinja2,
    jmespath,
    joblib,
    jsonpath_ng,
    jsonschema,
    jwt,
    keras,
    langdetect,
    Levenshtein,
    lightgbm,
    loguru,
    luhn,
    lxml,
    magic,
    markdown,
    markdownify,
    markupsafe,
    marshmallow,
    matplotlib,
    mergedeep,
    mistune,
    mmh3,
    more_itertools,
    mpmath,
    msgpack,
    munch,
    nacl,
    natsort,
    netaddr,
    netifaces,
    networkx,
    nltk,
    num2words,
    numba,
    numpy,
    numpy_financial,
    openai,
    openpyxl,
    OpenSSL,
    orjson,
    packaging,
    pandas,
    paramiko,
    parse,
    parsedatetime,
    passlib,
    pathvalidate,
    pendulum,
    phonenumbers,
    PIL,
    pint,
    pip,
    pkg_resources,
    plotly,
    polars,
    prettytable,
    psutil,
    psycopg2,
    pyarrow,
    pycountry,
    pydantic,
    pydash,
    pygame,
    pygments,
    pymongo,
    pymysql,
    pyparsing,
    pypdf,
    PyPDF2,
    pyproj,
    pyquery,
    pytest,
    pytimeparse,
    pytz,
    qrcode,
    rapidfuzz,
    redis,
    regex,
    requests,
    rich,
    roman,
    ruamel,
    schwifty,
    scipy,
    scrapy,
    seaborn,
    selenium,
    semantic_version,
    semver,
    serial,
    setuptools,
    shapely,
    simplejson,
    six,
    skimage,
    sklearn,
    slugify,
    sortedcontainers,
    spacy,
    spellchecker,
    sqlalchemy,
    starlette,
    statsmodels,
    stdnum,
    stringcase,
    sympy,
    tabulate,
    tenacity,
    tensorflow,
    termcolor,
    text_unidecode,
    textblob,
    textdistance,
    thefuzz,
    titlecase,
    tldextract,
    toml,
    tomli,
    tomlkit,
    toolz,
    torch,
    tornado,
    tqdm,
    transformers,
    typer,
    typing_extensions,
    tzlocal,
    ujson,
    unidecode,
    urllib3,
    uvicorn,
    validators,
    w3lib,
    wcwidth,
    webcolors,
    werkzeug,
    word2number,
    xarray,
    xgboost,
    xlrd,
    xmltodict,
    xxhash,
    yaml,
    yarl,
  ]
