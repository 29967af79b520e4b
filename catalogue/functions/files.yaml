# File names, files and retries.
extension.dot:
  when: (file|get|extract)* (the )?(extension|ext)|extension of|^extension
  unless: browser|chrome|vscode|$remove|chang*|replac*|without
  speaks: dot|period|like|e g|splitext|$becomes (tar )?(gz|txt|pdf|png|jpg)
  type: output_format
  wrong: 0.5
  cost: high
  ask: What is the extension of a name such as a.tar.gz?
  readings:
    Last part, no dot: It returns the text after the last dot, without the dot.
    Last part, with dot: It returns the last dot and the text after it.
    Everything after first dot: It returns all the text after the first dot of the file name.
  said: [without (the |a )?(leading )?dot, (with|including) (the |a )?(leading )?dot, null]
  words: name|filename|path
  examples: [{ args: { $path: a.tar.gz }, gives: [gz, .gz, tar.gz] }]
  sample: add get_extension(filename)
  clear: without the dot
  pairs:
    - [
        "write get_extension(filename) for the uploader, it picks the icon",
        "write get_extension(filename) for the uploader, without the dot",
      ]
    - [
        "Show the file extension in its own column of the downloads table.",
        "Show the file extension in its own column so a.tar.gz gives gz.",
      ]
extension.double:
  when: ($remove|chang*|replac*) (the |its )?(file )?(extension|ext)|^(get |file )?stem
  unless: words?|browser
  speaks: last|final|all|tar|double|first|splitext
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: How much of a name such as a.tar.gz is its extension?
  readings:
    Only the last part: Only the part from the last dot is the extension.
    Everything from first dot: Everything from the first dot of the file name is the extension.
  words: name|filename|path
  examples: [{ when: $remove|stem, args: { $path: a.tar.gz }, gives: [a.tar, a] }]
  sample: add strip_extension(filename)
  clear: only the last one
  pairs:
    - [
        "write strip_extension(filename) for the backup names, it returns a string",
        "write strip_extension(filename) for the backup names, only the last one",
      ]
    - [
        "Remove the extension from each upload to get a default title for it.",
        "Remove the extension from each upload including double ones such as tar.gz.",
      ]
filename.unsafe:
  when: (saniti*|safe|clean*) (a |the )?file ?names?
  speaks: underscores?|hyphens?|dash*|replac*|remov*|strip*|drop*
  type: behavior
  wrong: 0.4
  cost: high
  ask: What should {name} do with characters that a file name cannot hold?
  readings:
    Replace with underscores: Each character that a file name cannot hold is replaced by "_".
    Remove them: Characters that a file name cannot hold are removed.
    Replace with hyphens: Each character that a file name cannot hold is replaced by "-".
  examples: [{ args: { $path|$text: "a:b.txt" }, gives: [a_b.txt, ab.txt, a-b.txt] }]
  sample: add sanitize_filename(name)
  clear: use underscores
  pairs:
    - [
        "write sanitize_filename(name) for the exports, it must work on windows",
        "write sanitize_filename(name) for the exports, using underscores",
      ]
    - [
        "Make a safe file name from the video title before the download starts.",
        "Make a safe file name from the video title by dropping forbidden characters.",
      ]
filename.taken:
  when: (unique|next|available|free) file ?name
  speaks: like|e g|suffix|underscore|parenthes*|\d+|timestamp|uuid
  type: output_format
  wrong: 0.4
  cost: high
  ask: How should {name} change a name that is taken?
  readings:
    As a_1.txt: It adds "_" and the lowest free number from 1 before the extension.
    As a (1).txt: It adds a space and the lowest free number from 1 in parentheses before the extension.
  examples: [{ args: { $path: a.txt, existing( names)?|taken|used: [a.txt] }, gives: [a_1.txt, a (1).txt] }]
  sample: add unique_filename(name, existing)
  clear: like a_1.txt
  pairs:
    - [
        "write unique_filename(name, existing) for uploads, existing is a set",
        "write unique_filename(name, existing) for uploads, like a_1.txt",
      ]
    - [
        "Pick the next available file name when someone saves a second scan.",
        "Pick the next available file name with a counter in parentheses.",
      ]
files.recursive:
  when: (list|find|count|scan)* (all )?(the )?(\w+ )?files + dir|directory|folder|path|root
  speaks: recursi*|sub ?(folders?|dir*)|top level|tree|walk*|nested|directly
  type: scope
  wrong: 0.6
  cost: medium
  ask: Should {name} look inside subfolders?
  readings:
    No, that folder only: It looks only in the given folder, not in its subfolders.
    Yes, all subfolders: It looks in the given folder and all its subfolders.
  said: [non recursive|top level only, (?<!non )recursive*]
  sample: add list_files(folder)
  clear: recursively
  pairs:
    - [
        "write list_files(folder) for the photo importer, use pathlib for it",
        "write list_files(folder) for the photo importer, going through subfolders",
      ]
    - [
        "Count the pdf files in the invoices directory and print the result.",
        "Count the pdf files in the invoices directory at the top level only.",
      ]
file.exists:
  when: ^(save|write|copy|move|export) + path|file|filename|dest|dst|destination
  unless: function|helper|script|tests?
  speaks: overwrit*|exist*|append*|replac*|already
  type: behavior
  wrong: 0.65
  cost: low
  ask: What should {name} do when the file already exists?
  readings:
    Overwrite it: An existing file is overwritten.
    Raise an error: It raises an error when the file already exists.
  sample: add save_report(report, path)
  clear: overwrite it
  pairs:
    - [
        "save_report(report, path) is needed for the cli, reports are markdown",
        "save_report(report, path) is needed for the cli, overwriting what is there",
      ]
    - [
        "Export the notes to a file when the user picks that from the menu.",
        "Export the notes to a file and refuse if it already exists.",
      ]
retry.attempts:
  when: retry*|retries + retries|times|n|tries
  speaks: total|in all|attempts|includ*|first|additional|extra|more times|after
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Does the number of tries include the first call?
  readings:
    No, retries are extra: It makes one call and then up to that many retries.
    Yes, it is the total: The number is the total count of calls, including the first.
  sample: add retry(fn, times)
  clear: in total
  pairs:
    - [
        "write retry(fn, times) for the flaky scraper, no backoff needed",
        "write retry(fn, times) for the flaky scraper, times is the total",
      ]
    - [
        "Retry the upload 3 times, the hotel wifi drops a lot.",
        "Retry the upload 3 times, on top of the first attempt.",
      ]
