# What a report leaves out. These match marker words too: codeblock, numberedsteps, errormessage, versionnumber, attachment.
issue.actual:
  when: (doesnt|does not|dont|not|isnt|wont|stopped|no longer) work*|broken|fails?|failing|crash*|errors?|problem
  unless: $nobug
  speaks: errormessage|codeblock|attachment|actual*|instead|returns?|shows?|says|prints?|output|i (get|got|see)|blank|hangs?|\d{3}
  type: actual_behavior
  wrong: 0.5
  cost: high
  ask: What exactly happens when it goes wrong, and what does any error message say?
  readings:
    An error appears: It stops with an error message.
    The result is wrong: It finishes, but the result is wrong.
    Nothing happens: It hangs or does nothing.
  sample: The export is broken
  clear: it prints TypeError
issue.repro:
  when: $bug
  unless: $nobug
  speaks: codeblock|numberedsteps|steps|reproduc*|repro|(when|after|if|whenever) (i|we|you|a user|\w+ing)|(i|we) (ran|run|click*|call*|open*|tried)
  type: repro_steps
  wrong: 0.4
  cost: high
  ask: Which steps, command or code make this happen, and does it happen every time?
  readings:
    It happens every time: It happens every time, on any input.
    Only with certain input: It happens only with certain input or settings.
    Only now and then: It happens only now and then.
  sample: The app crashes
  clear: when I click Save
issue.expected:
  when: wrong|incorrect*|weird*|strange*|odd|unexpected*|inconsistent*|confusing
  unless: $nobug
  speaks: expect|expected|should*|instead|supposed|ought|rather than|must|would (like|be)|correct
  type: expected_behavior
  wrong: 0.55
  cost: medium
  ask: What result did you expect?
  readings:
    What it did before: It should behave as it did in an earlier version.
    What the docs say: It should behave as the documentation describes.
    Something new: It should behave in a new way.
  sample: The totals look wrong
  clear: they should include tax
issue.environment:
  when: install*|upgrad*|updat(e|ed|ing)|regression|used to|no longer|segfault*|my (machine|computer|laptop|phone) + $bug
  unless: $nobug
  speaks: versionnumber|version \w?\d+|v\d+|commit|latest|master|main
  type: environment
  wrong: 0.5
  cost: medium
  ask: Which version are you using, and on which system?
  readings:
    The latest release: It happens on the latest release.
    An older release: It happens on an older release.
    A build from source: It happens on a build from source.
  sample: Fails after the upgrade
  clear: on 2.3.1
issue.goal:
  when: improve*|better|nicer|enhance*|rework*|support for|feature request
  unless: $bug
  speaks: codeblock|for example|e g|should|that|such as|instead|propos*|attachment|currently|could|would
  type: expected_behavior
  wrong: 0.45
  cost: medium
  ask: What should be different once this is done?
  readings:
    A new option: It adds an option and keeps the default behaviour.
    A changed default: It changes the default behaviour.
  sample: Improve the search
  clear: it should match prefixes
issue.place:
  when: $bug|off|weird*|strange*
  unless: $nobug
  speaks: errormessage|codeblock
  type: target
  wrong: 0.5
  cost: medium
  ask: Which command, function or screen is this about?
  readings:
    A function or class: It is about a function or class of the library.
    A command: It is about a command or one of its options.
    A page or screen: It is about a page or screen.
  sample: Something is off with the output
  clear: in `render()`
