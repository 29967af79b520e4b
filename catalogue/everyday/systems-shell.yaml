# Shell scripts and command-line tools.
installer.location:
  when: install(er|ation)? script|installer|make install|install target|(script|one liner) .. install*|(puts?|copies|drops?|adds?) .. (on|in|to) (the |your |their )?path + binary|cli|tool|executable|command|path|completions?
  unless: uninstall*|dependenc*|python path|import path
  speaks: sudo|root|admin*|usr|opt|local bin|home|per user|current user|system ?wide|all users|everyone|prefix|app ?data|program files|global*|machine wide
  type: target
  wrong: 0.45
  cost: medium
  ask: Should the {tool|binary|cli|command} be installed for the current user or for the whole machine?
  readings:
    The whole machine: It is installed system-wide, which needs administrator rights.
    The current user: It is installed under the user's home directory, without administrator rights.
  pairs:
    - [
        "we need an install script for the cli, it should detect the arch and fetch the right release",
        "we need an install script for the cli that fetches the right release and never needs sudo",
      ]
    - [
        "Write a PowerShell installer that downloads our tool and adds it to the PATH. Customers are mostly on Windows 11.",
        "Write a PowerShell installer that downloads our tool to Program Files and adds it to the PATH for all users.",
      ]
    - [
        "add a make install target for the binary and its man page, plain gnu make",
        "add a make install target for the binary and its man page, under /usr/local by default",
      ]
  unrelated: ["the install script has a typo in its welcome banner, please correct it"]
uninstaller.user_data:
  when: (add|write|need|create|make|want|build|implement) .. (uninstall*|teardown script|removal script)|uninstall (script|command|flag|option|subcommand|target)
  speaks: keep*|leav*|preserv*|purg*|(config*|data|settings) (too|as well|stays?)|everything|no trace|only the|just the|asks?|asking|prompt*|including|wip*
  type: scope
  wrong: 0.4
  cost: high
  ask: Should uninstalling the {program|tool|agent|app|service|cli} also remove its settings and saved data?
  readings:
    No, keep them: Uninstalling removes the program and keeps its settings and data.
    Yes, remove everything: Uninstalling removes the program, its settings and its data.
    Ask each time: Uninstalling asks whether to remove settings and data.
  pairs:
    - [
        "add an uninstall command to the time tracker cli, a couple of people asked on github",
        "add an uninstall command to the time tracker cli, leave their config and history in place",
      ]
    - [
        "Write an uninstaller for our monitoring agent. It ships as a tarball with a systemd unit.",
        "Write an uninstaller for our monitoring agent that removes everything, the state in /var/lib too.",
      ]
    - [
        "we need an uninstall script for the mac app, it also puts a helper in launchagents",
        "we need an uninstall script for the mac app, prompt before touching the user's library",
      ]
  unrelated: ["how do I uninstall a homebrew formula that others depend on?"]
setup_script.existing_files:
  when: dotfiles|bootstrap script|setup script|init (command|subcommand)|scaffold*|stow + link*|symlink*|cop(y|ies)|writ(e|es)|creat(e|es)|generat*|install* + config*|rc|bashrc|zshrc|dotfiles|env|files
  speaks: overwrit*|clobber*|back* (\w+ )?up|bak|skip*|already|existing|exists?|force|refus*|merg*|append*|prompt*|replac*
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What should happen when a {file|config|dotfile} that it would write already exists?
  readings:
    Back it up, then replace: An existing file is renamed to a backup before the new one is written.
    Leave it alone: An existing file is kept, and the script says that it skipped it.
    Overwrite it: An existing file is overwritten.
  pairs:
    - [
        "script that symlinks my dotfiles into home, i'll run it on the work mac and two linux boxes",
        "script that symlinks my dotfiles into home, rename whatever is in the way to .bak first",
      ]
    - [
        "Add an init command that writes a starter config in the current directory. We use Click.",
        "Add an init command that writes a starter config in the current directory and refuses if one exists.",
      ]
    - [
        "the setup script should generate .env from the example file, new hires always forget that bit",
        "the setup script should generate .env from the example file, overwriting it on every run",
      ]
  unrelated: ["where does zsh look for dotfiles when ZDOTDIR is set?"]
script_steps.after_failure:
  when: script|runner|playbook|wrapper|makefile|loop + (each|every|all( of)?( the| our| my)?( \d+)?) (\w+ )?(repos?|repositories|hosts?|servers?|packages?|services?|projects?|subfolders?|steps|machines|databases|sites) + runs?|running|updat*|pull*|build*|upgrad*|execut*|deploy*
  unless: cron|every (day|night|hour)
  speaks: fail*|errors?|stop*|abort*|bail*|continu*|keep* going|carr(y|ies) on|set e|skip*|regardless|summary|halt*|best effort
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: If one {step|repo|host|server|package|service|project|site} fails, should the script stop or carry on with the rest?
  readings:
    Stop there: The script stops at the first failure.
    Carry on and report: The script tries the rest, lists the failures at the end and exits with an error.
  pairs:
    - [
        "bash script that runs git pull and make in each repo under ~/work, there's about thirty",
        "bash script that runs git pull and make in each repo under ~/work, keep going and list the failures",
      ]
    - [
        "Write a script to run the plugin update on all our client sites. WP-CLI is on the server.",
        "Write a script to run the plugin update on all our client sites, and abort at the first error.",
      ]
    - [
        "need a wrapper that builds every package in the monorepo one by one, we don't use turbo",
        "need a wrapper that builds every package in the monorepo one by one, bail as soon as one breaks",
      ]
  unrelated: ["what does the release script do for each package, in plain words?"]
script.platforms:
  when: (script|makefile|hook|installer|tool) (\w+ ){0,5}(portable|cross platform|work* (everywhere|anywhere|for everyone|on (any|every|all|other|everyones) \w+))|(portable|cross platform) (\w+ )?(script|makefile|installer)
  speaks: windows|macs?|mac ?os|macbooks?|osx|linux|ubuntu|debian|alpine|bsd|posix|wsl|busybox|dash|powershell|git bash|rhel|gnu
  type: scope
  wrong: 0.45
  cost: medium
  ask: Which systems must the {script|makefile|hook|installer|tool} run on?
  readings:
    Linux and macOS: It runs on Linux and macOS.
    Windows as well: It runs on Linux, macOS and native Windows.
    Any POSIX shell: It runs under a plain POSIX shell, without Bash or GNU tools.
  pairs:
    - [
        "make the dev setup script portable, right now it only runs properly on my machine",
        "make the dev setup script portable between macos and ubuntu, nobody here uses anything else",
      ]
    - [
        "The release script should work on everyone's laptop. Two contractors start on Monday.",
        "The release script should work on everyone's laptop, including native Windows without WSL.",
      ]
    - [
        "i want a portable entrypoint script for our images, it just waits for the db and execs",
        "i want a portable entrypoint script for our images, strict posix so it runs on busybox",
      ]
  unrelated: ["is the portable build of 7-zip any slower than the installed one?"]
script.dependency_conflict:
  when: (stdlib|standard library|builtins?|coreutils) only|only (\w+ ){0,2}(stdlib|standard library|builtins|coreutils)|(no|zero|without) (\w+ ){0,2}(dependencies|deps|packages|pip installs?)|pure (bash|sh|posix)|dependency free + (use|uses|using|with|via|through|import) (the )?(requests|pyyaml|jq|yq|click|rich|typer|pandas|numpy|boto3|paramiko|psutil|axios|chalk|commander|lodash|cobra|clap|tqdm|httpx)
  speaks: except|apart from|other than|besides|already (installed|there|a dep*|have)|vendor*|optional*|fall* ?back|if (its )?(available|installed)|instead of|allowed|exception
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Should it use {that package|requests|pyyaml|jq|click|rich|boto3|psutil|axios|chalk|tqdm} or stay free of outside dependencies?
  readings:
    Stay dependency-free: The feature is built without the named package.
    Allow that one package: The named package is added as the one outside dependency.
  pairs:
    - [
        "have the health script post its result using requests, and it must stay standard library only",
        "have the health script post its result using requests, otherwise standard library only, that one is allowed",
      ]
    - [
        "Parse the API reply with jq in the bootstrap script. It needs to be pure bash with nothing to install.",
        "Parse the API reply with jq if available and fall back to pure bash in the bootstrap script.",
      ]
    - [
        "color the cli output with chalk, we advertise zero dependencies so keep it that way",
        "color the cli output with chalk, vendored into src since we advertise zero dependencies",
      ]
  unrelated: ["which parts of requests are hard to do with the standard library?"]
exit_code.conflict:
  when: always (exit*|return*) (with )?(code )?(0|zero|success*)|never (fail*|exit* non ?zero)|exit* (0|zero) (no matter|regardless|whatever|even) + (ci|build|pipeline|job|cron|systemd|jenkins|caller|hook|commit|monitoring) (\w+ ){0,6}(fail*|red|block*|stop*|notic*|retr(y|ies)|restart*|alert*)|(fail*|block*|stop*) the (build|pipeline|job|commit|deploy)
  speaks: unless|except|only (on|when|if|for)|warnings?|strict|flag|(report|status|marker) file|separate step|reads? the|pars(e|es|ing)
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: A {script|wrapper|check|hook} that always exits with 0 cannot signal failure by its exit code, so which should give?
  readings:
    Exit nonzero on failure: The script exits with a nonzero code when it finds a failure.
    Always exit with zero: The script always exits with 0 and reports failures in its output.
  pairs:
    - [
        "the smoke test script must always exit 0, and the pipeline should stop if a test is broken",
        "the smoke test script must always exit 0, the pipeline will stop in a separate step that reads the report",
      ]
    - [
        "Make the licence check never fail. It also has to block the commit when it finds GPL code.",
        "Make the licence check never fail unless it finds GPL code, and then it should block the commit.",
      ]
    - [
        "backup wrapper should exit 0 no matter what, then systemd can restart it when the upload breaks",
        "backup wrapper should exit 0 no matter what except a broken upload, so systemd can restart it then",
      ]
  unrelated: ["why does grep exit with 1 when it finds nothing?"]
script.unattended_prompt:
  when: confirm*|prompts?|prompting|are you sure|y n|ask* (me |the user )?(before|first|for) + cron*|unattended|non ?interactive*|headless|in ci|from ci|pipelines?|systemd|scheduled|no (user )?(input|interaction)|piped + script|cli|command|tool|installer
  unless: llm|model|system prompt|email
  speaks: yes flag|(a|the|with|pass*|add|unless) (yes|force|y)|assume yes|tty|isatty|terminal|when (run )?(by hand|interactive*|manually)|abort*|refus*|skip* the (prompt|confirm*)|env var*
  type: contradiction
  wrong: 0.5
  cost: high
  ask: What should the {script|command|tool|installer} do about the confirmation when it runs with nobody there to answer?
  readings:
    Refuse without a flag: With no terminal, the command refuses to act unless a flag confirms it.
    Go ahead unasked: With no terminal, the command goes ahead without asking.
  pairs:
    - [
        "the purge script should ask before deleting anything, and it runs from cron at 4am",
        "the purge script should ask before deleting when there's a tty, from cron it just goes ahead",
      ]
    - [
        "Add an are-you-sure prompt to the db reset command. Our pipelines call it as well.",
        "Add an are-you-sure prompt to the db reset command. Our pipelines will pass --yes to get past it.",
      ]
    - [
        "installer has to be fully unattended and confirm each partition change with the operator",
        "installer should confirm each partition change, and abort in unattended mode if one is needed",
      ]
  unrelated: ["how do I change the colour of my zsh prompt?"]
cli_force.meaning:
  when: (add|need|want|implement|give|support) .. force (flag|option|switch|mode)|(add|need|want|implement|support) (a |an )?force (to|on|for)|(takes?|accepts?) (a )?force
  unless: push|physics|gravity|sensor
  speaks: overwrit*|skip*|bypass*|ignor*|even (if|when)|without (asking|prompt*|confirm*)|re(build|run|download|do)*|means?|so (that )?it|prompt*|confirm*|cache*
  type: terminology
  wrong: 0.5
  cost: high
  ask: What should the force {flag|option|switch} override?
  readings:
    Only the confirmation: The force flag skips the confirmation and keeps every safety check.
    The safety checks too: The force flag goes ahead even when a safety check objects.
    The up-to-date check: The force flag redoes work that would be skipped as already done.
  pairs:
    - [
        "add a --force flag to the publish command, a few people have asked for one",
        "add a --force flag to the publish command that skips the confirmation and nothing more",
      ]
    - [
        "The provisioning tool needs to accept --force. It's argparse, and the options live in one place.",
        "The provisioning tool needs to accept --force, which reruns steps that are marked as done.",
      ]
    - [
        "give envctl destroy a force option, short form -f, and mention it in the help",
        "give envctl destroy a force option so it proceeds even if the environment is locked",
      ]
  unrelated: ["is it safe to force push to my own feature branch?"]
cli_filters.combination:
  when: (multiple|several|repeated|repeatable|more than one|many) (\w+ )?(tags?|labels?|filters?|patterns?|match*|greps?)|(tag|label|filter|pattern|match) (flag|option)? ?(\w+ ){0,3}(more than once|multiple times|several times|repeatable|repeated) + cli|flags?|options?|command|subcommand|args?|arguments?|script
  speaks: any of|all of|either|at least one|every (tag|label|filter|pattern|one)|must (all|match|have)|anded|ored|union|intersect*|last (one )?wins|match* (any|all)|(or|and) (them|logic|semantics)
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: With several {filters|tags|labels|patterns} given, must an item match all of them or any one?
  readings:
    Any one: An item is selected when it matches at least one of the given values.
    All of them: An item is selected only when it matches every given value.
  pairs:
    - [
        "let the hosts list command take --tag more than once, it's cobra so StringSlice should do",
        "let the hosts list command take --tag more than once, a host needs all of them to show",
      ]
    - [
        "Our log search script should accept multiple patterns. At the moment it only reads the first argument.",
        "Our log search script should accept multiple patterns and print lines that match any of them.",
      ]
    - [
        "support several labels in the test runner cli, like -l slow -l db, we use clap 4",
        "support several labels in the test runner cli, like -l slow -l db, run the union",
      ]
  unrelated: ["the help text for the tag flag is printed several lines too low"]
cli_flag.old_name:
  when: (renam*|chang*|replac*) (the |our )?(\w+ ){0,4}(flag|option|subcommand|env var*|environment variables?|config (key|option|setting)s?) + to|with|into
  unless: feature flag|dropdown|select|default|value|help|description|colou?r|country
  speaks: alias*|deprecat*|old (one|name|flag|key|spelling)s?|both|backwards?|compat*|break*|still (work|accept)*|clean cut|no one uses|nobody uses|unreleased|fall* ?back|warn*
  type: scope
  wrong: 0.5
  cost: high
  ask: Should the old name of the {option|flag|subcommand|variable|key|setting} keep working?
  readings:
    No, remove it: Only the new name is accepted.
    Yes, with a warning: The old name still works and prints a deprecation warning.
  pairs:
    - [
        "rename the --out flag to --output in our cli, it's the only abbreviated one left",
        "rename the --out flag to --output in our cli, keep the old one as a hidden alias",
      ]
    - [
        "Change the DB_URL env var to DATABASE_URL. The agent is installed at a few dozen customers.",
        "Change the DB_URL env var to DATABASE_URL. Breaking is fine, it goes in the next major.",
      ]
    - [
        "rename the workers config key to concurrency, people keep misreading what it does",
        "rename the workers config key to concurrency, accept both for now and log a warning",
      ]
  unrelated: ["change the default of the timeout flag to 60 seconds"]
cli_output.machine_format:
  when: machine (readable|friendly|pars*)|(pars(e)?able|scriptable|script friendly|structured) (output|mode|format)|output .. (other (tools|scripts|programs)|pars(e)?able|scriptable)|(scripts?|tools?) can (parse|consume|read) + cli|command|output|stdout|prints?|tool
  unless: logs?|logging|llm|model
  speaks: json\w{0,1}|ndjson|csv|tsv|tabs?|ya?ml|xml|key value|one .. per line|nul*|sarif|junit|jq|columns
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Which format should the {command|tool|script|cli} print for other programs to read?
  readings:
    One JSON document: The output is a single JSON document.
    One JSON object per line: The output is one JSON object on each line.
    Tab-separated lines: The output is plain lines of tab-separated fields.
  pairs:
    - [
        "give the status command a machine readable mode, the ops team wants to build on it",
        "give the status command a machine readable mode, a single json object on stdout",
      ]
    - [
        "Make the scanner's output parseable. It prints thousands of findings as a coloured table today.",
        "Make the scanner's output parseable, as NDJSON with each finding flushed when it is found.",
      ]
    - [
        "the inventory tool needs script friendly output, people are scraping the pretty version",
        "the inventory tool needs script friendly output, tab separated with no header so cut works",
      ]
  unrelated: ["the machine prints a readable error now, so close that ticket"]
cli_language.switch:
  when: translat*|locali(s|z)*|gettext|i18n|po files?|(french|german|spanish|japanese|portuguese|chinese) (messages|version|strings|output) + cli|command line|installer|terminal|scripts?|help text|tui
  unless: translat* .. (to|into) (python|bash|go|rust|powershell)|website|browser|page
  speaks: lang|lc (all|messages)|(system|os|users?) (locale|language)|flag|env var*|environment|config*|setting|menu|ask*|always|detect*
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: What should decide the language of the {program|tool|cli|installer|script} messages?
  readings:
    The system locale: Messages follow the system's locale.
    An explicit option: Messages stay in the default language unless an option or setting chooses another.
  pairs:
    - [
        "wire the german translations into our backup cli, the catalog is compiled and sits in locale/de",
        "wire the german translations into our backup cli, picked from LC_MESSAGES like other unix tools",
      ]
    - [
        "Localize the setup script's output into Spanish for the Madrid office. The strings are ready.",
        "Localize the setup script's output into Spanish, shown only when the --es flag is given.",
      ]
    - [
        "add i18n to the tui, we have japanese strings from a contributor, it's rust with fluent",
        "add i18n to the tui with the japanese strings, chosen by a language key in the config",
      ]
  unrelated: ["translate this script into powershell for the windows team"]
process_kill.grace:
  when: (kill|kills|killing|terminat*) .. (process*|jobs?|workers?|servers?|commands?|child*|scripts?|instances|anything|whatever) + script|watchdog|cron*|wrapper|timeout|longer than|stuck|hung|runaway|more than|over
  unless: enemy|enemies|player|ec2|query|queries
  speaks: sig(term|kill|int)|kill 9|term|graceful*|grace|forc*|politely|immediately|straight away|escalat*|clean* (up|exit)|hard|ctrl c
  type: behavior
  wrong: 0.35
  cost: high
  ask: Should the {process|job|worker|server|command} get a chance to exit cleanly before it is killed?
  readings:
    Yes, then force it: The process is asked to stop, and is killed if it still runs after a grace period.
    Yes, and never force it: The process is asked to stop and is reported if it does not.
    No, kill it at once: The process is killed at once.
  pairs:
    - [
        "cron script to kill any render process running longer than six hours, they hog the shared workstation",
        "cron script to kill any render process running longer than six hours, sigterm then sigkill after a minute",
      ]
    - [
        "Write a watchdog that kills the import worker if it uses more than 8 GB. The host is RHEL 9.",
        "Write a watchdog that kills the import worker if it uses more than 8 GB, immediately and with no warning.",
      ]
    - [
        "need a wrapper that terminates the child command after 20 minutes, it writes to a local db",
        "need a wrapper that terminates the child command after 20 minutes, only ever with SIGINT as it writes a db",
      ]
  unrelated: ["what killed my process last night, was it the oom killer?"]
