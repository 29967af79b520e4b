# Continuous integration, dependencies and releases.
ci_changed.none_match:
  when: (only|just) (\w+ ){0,7}(changed|touched|modified|affected)|(changed|touched|modified|affected) (\w+ ){0,2}only + tests?|specs?|pytest|jest|suites? + ci|pr|pull requests?|merge requests?|pipeline|workflow|actions
  speaks: none|nothing|no (tests?|match*|files|specs?|packages?)|(full|whole|entire) (suite|run) (if|when|for|on)|(if|when|otherwise) (\w+ ){0,8}(full|whole|everything)|fall* ?back|empty|pass(es)? (if|when)|skip*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should run when a change maps to none of the {tests|specs|packages}, such as a config edit?
  readings:
    Nothing, and it passes: When no tests are selected, the step passes without running any.
    The whole suite: When no tests are selected, the whole suite runs.
  pairs:
    - [
        "make ci run only the specs for files changed in the pull request, rspec takes 35 minutes",
        "make ci run only the specs for files changed in the pull request, falling back to all of them",
      ]
    - [
        "In the pipeline, test only the packages that were touched. It's a Go monorepo with forty modules.",
        "In the pipeline, test only the packages that were touched, and go green when there are none.",
      ]
    - [
        "pr workflow should just run jest on affected code, we're burning through our actions minutes",
        "pr workflow should just run jest on affected code, when that selects nothing run everything",
      ]
  unrelated: ["which tests changed between these two ci runs?"]
ci_regression.baseline:
  when: fail*|block*|flag*|warn*|comment*|gate|red + bench*|perf*|bundle size|binary size|image size|coverage|build time|lighthouse + slower|regress*|grows?|increas*|drops?|decreas*|worse|bigger|goes (up|down)|falls? + ci|pr|pull request|job|pipeline|build|check|merge
  unless: why|below \d+|under \d+
  speaks: than (the |on )?(\w+ )?(main|master|release|base|target|previous|last)|against|compared? (to|with)|versus|vs|baseline|relative to|merge base|committed|budget|from (main|master|the last)
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: What should the {result|benchmark|coverage|size|score} be compared against?
  readings:
    The main branch: The result is compared with the latest result on the main branch.
    The last release: The result is compared with that of the last release.
    A committed baseline: The result is compared with a baseline file that is updated on purpose.
  pairs:
    - [
        "fail the pr if the bundle size grows by more than 3%, we build with vite",
        "fail the pr if the bundle size grows by more than 3% compared to the target branch",
      ]
    - [
        "Have CI flag any benchmark that regresses by 10%. We use Criterion on a self-hosted runner.",
        "Have CI flag any benchmark that regresses by 10% against the last tagged release, using Criterion.",
      ]
    - [
        "block the merge when coverage drops, the lcov file is already produced by the test job",
        "block the merge when coverage drops relative to the number committed in coverage.json",
      ]
  unrelated: ["why did the coverage job fail after the node upgrade?"]
ci_coverage.scope:
  when: coverage + \d+ percent|(below|under|least|minimum|threshold) (of )?\d+ + requir*|enforc*|fail*|gate|block*|must|minimum|threshold
  unless: insurance|network|map
  speaks: overall|total|(whole|entire) (project|repo|codebase)|project wide|global*|per (file|package|module)|(each|every) (file|package|module)|(new|changed|modified|added) (code|lines|files)|diff|patch
  type: scope
  wrong: 0.45
  cost: medium
  ask: Does the coverage minimum of {number} apply to the whole project or to the changed code?
  readings:
    The whole project: The minimum applies to the project's total coverage.
    Only changed lines: The minimum applies to the lines that a change adds or edits.
    Each file: The minimum applies to every file separately.
  pairs:
    - [
        "enforce 80% test coverage in ci, it's a ten year old django app",
        "enforce 80% test coverage in ci on changed lines, it's a ten year old django app",
      ]
    - [
        "Make the build fail when coverage is under 90. JaCoCo is already in the Gradle file.",
        "Make the build fail when total coverage is under 90. JaCoCo is already in the Gradle file.",
      ]
    - [
        "we must have 75% coverage before merging, set that up in the vitest config",
        "we must have 75% coverage per file before merging, set that up in the vitest config",
      ]
  unrelated: ["open the html coverage report after the tests finish"]
ci_check.existing_findings:
  when: (add|enable|turn on|set up|introduce|run|wire|put) .. (lint*|eslint|ruff|mypy|pylint|shell ?check|clippy|rubocop|golangci|type ?check*|static analysis|semgrep|sonar*|hadolint) + ci|pipeline|workflow|actions|prs?|pull requests?|jenkins
  unless: new (project|repo)|cache|version|faster
  speaks: existing|baseline|(new|changed|touched) (code|files|lines|violations|findings|issues)|fix (them|all|everything|what*)|non ?blocking|advisory|warn* only|only warn*|report only|allow* (to )?fail*|already (clean|pass*)|passes|ratchet*|grandfather*
  type: scope
  wrong: 0.5
  cost: medium
  ask: What should be done about the problems that the new {check|linter|scan} finds in existing code?
  readings:
    Fix them now: Existing findings are fixed in this change, and the check blocks from then on.
    Block only new ones: Existing findings are recorded as a baseline, and only new ones fail the check.
    Report without blocking: The check reports all findings and does not fail the build.
  pairs:
    - [
        "add mypy to the ci pipeline, the codebase is around 90k lines and partly typed",
        "add mypy to the ci pipeline with a baseline file so just new errors break it",
      ]
    - [
        "Run ShellCheck in our GitHub Actions workflow. There are about sixty scripts under ops/.",
        "Run ShellCheck in our GitHub Actions workflow, and fix everything it finds in ops/ first.",
      ]
    - [
        "turn on clippy for pull requests, nobody has ever run it on this crate",
        "turn on clippy for pull requests as an advisory step, nobody has ever run it here",
      ]
  unrelated: ["bump the eslint version in the ci image"]
ci_scan.blocking_severity:
  when: trivy|snyk|grype|npm audit|pip audit|cargo audit|(vulnerability|security|dependency|image|container|cve) (scan*|audit*|check*)|scan* .. (vulnerabilit*|cves?) + ci|pipeline|workflow|build|actions|prs?|deploy*|push*
  unless: why
  speaks: critical|high|medium|moderate|severity|cvss|any (finding|vuln*|cve)|non ?blocking|report only|only report*|never (fail|block)|(dont|not|without) (fail|block)*|advisory|informational|fixable|unfixed
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Which findings of the {scan|audit|check} should fail the build?
  readings:
    High and critical ones: Only findings of high or critical severity fail the build.
    Any finding: Every finding fails the build.
    None, only report: Findings are reported and never fail the build.
  pairs:
    - [
        "add trivy to the pipeline after the docker build, our base image is debian bookworm",
        "add trivy to the pipeline after the docker build and stop on critical ones only",
      ]
    - [
        "We need a dependency audit in CI for the SOC 2 checklist. It's a Yarn project.",
        "We need a dependency audit in CI for the SOC 2 checklist, report only for now.",
      ]
    - [
        "scan the lockfile for vulnerabilities on prs, it's a small rust service",
        "scan the lockfile for vulnerabilities on prs, any finding at all turns it red",
      ]
  unrelated: ["why is the trivy step in ci downloading its database each time?"]
ci_flaky.remedy:
  when: flaky|flakey|flakes|flaking|intermittent*|randomly fail*|fail* (randomly|sometimes|at random) + tests?|specs?|suite|e2e + deal with|handle|sort|stop|do something|unblock*|take care|get .. green|blocking|make
  speaks: retr(y|ies|ied)*|re ?run*|quarantin*|skip*|disabl*|xfail|delet*|root cause|underlying|race|find out|figure out|investigat*|deterministic|mock*|wait for|real fix
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the flaky {tests|specs} be fixed at the cause, retried, or set aside?
  readings:
    Fix the cause: The cause of each intermittent failure is found and fixed.
    Retry on failure: A failing test is run again before it counts as failed.
    Set them aside: The flaky tests are moved out of the blocking run.
  pairs:
    - [
        "do something about the flaky e2e tests, every third merge gets stuck on them",
        "do something about the flaky e2e tests, two retries each is enough for now",
      ]
    - [
        "The upload specs fail randomly and it's blocking the release. Please take care of it.",
        "The upload specs fail randomly and it's blocking the release. Quarantine them in a separate job.",
      ]
    - [
        "make ci stop going red from the intermittent scheduler test, it's been weeks",
        "make ci stop going red from the intermittent scheduler test, track down the root cause",
      ]
  unrelated: ["which tests were marked flaky in last week's report?"]
ci_deploy.concurrent_runs:
  when: deploy*|terraform apply|release (job|workflow)|publish* + (every|each|on) (merge|push|commit) + (several|many|lots of|multiple|dozens of|\d+) (\w+ )?(merges|pushes|prs|commits|times|devs|developers|engineers|people)|back to back|close together|minutes apart|busy|takes? (about |around )?\d+ min*
  speaks: cancel*|queue*|concurrency|one at a time|serial*|lock*|supersed*|(only|just) the (latest|newest)|wait*|in order|parallel|skip*
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: What should happen when a new {deploy|run|release} starts while the previous one is still in progress?
  readings:
    Wait its turn: Runs happen one at a time, in order.
    Cancel the older one: A new run cancels the one in progress.
    Finish, then only newest: The run in progress finishes, and only the newest waiting one follows it.
  pairs:
    - [
        "deploy to prod on every merge to main, the rollout takes about 15 minutes on ecs",
        "deploy to prod on every merge to main, one at a time as the rollout takes about 15 minutes",
      ]
    - [
        "Publish the docs site on each push. The writers often land commits back to back.",
        "Publish the docs site on each push, cancelling the older run when commits land back to back.",
      ]
    - [
        "run terraform apply on merge, we have 20 engineers working in that repo",
        "run terraform apply on merge, with 20 engineers let the current one finish and skip to the newest",
      ]
  unrelated: ["how many times did we deploy last month?"]
release.latest_meaning:
  when: (latest|newest|most recent) (\w+ )?(release|version|tag) + download*|fetch*|grab*|pull*|install*|pick*|resolv*|find*|gets?|check* (for|out)|self update + script|installer|updater|pipeline|ci|action|playbook|dockerfile|automatic*|hard ?coded|cron*
  unless: banner
  speaks: semver|highest|stable|pre ?releases?|betas?|rcs?|publish*|by date|created|sort v|version sort|lts|marked|same major|drafts?
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Is the latest {release|version|tag} the highest stable version or the one published most recently?
  readings:
    Highest stable version: The latest is the highest version number that is not a prerelease.
    Most recently published: The latest is whichever was published last, prereleases and backports included.
  pairs:
    - [
        "the provisioning script should download the latest version of the collector, we still patch the 1.x line too",
        "the provisioning script should download the latest version of the collector, highest semver and no betas",
      ]
    - [
        "Have the pipeline check out the newest tag of the firmware repo before it builds the image.",
        "Have the pipeline check out the newest tag of the firmware repo, by date, release candidates included.",
      ]
    - [
        "make the updater fetch the most recent release from our gitlab, the token is in the keychain",
        "make the updater fetch the most recent release from our gitlab, whatever was published last",
      ]
  unrelated: ["what's new in the latest release of terraform?"]
release.version_step:
  when: (bump*|increment*|rais*) .. version|(cut|tag|make|prepare|do|ship|publish) (a |the )?(new |next )?release|auto* .. version*|version bump*
  unless: (node|python|java|go|dependency|package|library|image|api|sdk) version|version of|build number|notes
  speaks: major|minor|patch|v?\d+ \d+|conventional|semantic release|commit (messages?|prefix*|types?)|labels?|calver|date based|changesets?|argument|input|prerelease
  type: target
  wrong: 0.4
  cost: high
  ask: Which part of the version number should go up for the {release|change}?
  readings:
    The patch number: The patch number goes up.
    The minor number: The minor number goes up.
    Whatever the commits imply: The commits since the last release decide which number goes up.
  pairs:
    - [
        "cut a new release of the client library, there's been about thirty commits since the last one",
        "cut a new release of the client library as a minor, there's been about thirty commits",
      ]
    - [
        "Add a workflow that bumps the version and tags it whenever something merges to main.",
        "Add a workflow that bumps the version from conventional commit prefixes and tags it on each merge.",
      ]
    - [
        "bump the version and publish the crate, the windows path thing is finally sorted",
        "bump the patch version and publish the crate, the windows path thing is finally sorted",
      ]
  unrelated: ["bump the node version in the dockerfile to 22"]
version_check.compatibility:
  when: (in)?compatib*|mismatch*|too old|out of date|unsupported + versions? + clients?|cli|agents?|plugins?|firmware|servers?|daemons?|peers? + refus*|reject*|warn*|check*|block*|abort*|exit*|only (load|accept|connect)
  unless: browser|why
  speaks: major|minor|exact*|identical|same version|equal*|at least|minimum|or (newer|later|higher)|range|semver|n 1|protocol (number|version)|within|older than
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: When do two versions count as compatible for the {client|cli|agent|plugin|firmware}?
  readings:
    Same major version: Versions are compatible when their major numbers are equal.
    Same major and minor: Versions are compatible when their major and minor numbers are equal.
    At least a minimum: Any version at or above a stated minimum is compatible.
  pairs:
    - [
        "the controller should reject agents with an incompatible version when they register, they send it in a header",
        "the controller should reject agents with an incompatible version, meaning anything below a minimum set in config",
      ]
    - [
        "Only load plugins whose version is compatible with the host. Each has a manifest with that field.",
        "Only load plugins whose version is compatible with the host, which is the same major number.",
      ]
    - [
        "warn in the desktop tool on a firmware version mismatch, we read it over usb at connect",
        "warn in the desktop tool on a firmware version mismatch in major or minor, patches can differ",
      ]
  unrelated: ["why does pip say this wheel is not compatible with my python version?"]
dependency_update.majors:
  when: (updat*|upgrad*|bump*|refresh*) (all |the |our |my |outdated |old |every |npm |python |go ){0,3}(dependenc*|deps|packages|libraries|gems|crates|modules)|(dependencies|deps|packages) .. (up to date|outdated|out of date)|(set up|add|enable|configure) (dependabot|renovate)
  unless: array|use effect|apt|readme|docs|list
  speaks: majors?|minors?|patch*|breaking|semver|ranges?|security|vulnerab*|cves?|lock ?file only|compatible|to v?\d+|absolute latest
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the update include major versions of the {dependencies|packages|libraries|gems|crates}, which may need code changes?
  readings:
    No, compatible updates only: Only minor and patch updates are applied.
    Yes, majors too: Every dependency goes to its newest version, and the code is adapted.
    Only security fixes: Only updates that fix known vulnerabilities are applied.
  pairs:
    - [
        "update all the dependencies in this project, nobody has touched it since 2022",
        "update all the dependencies in this project, majors too, and adapt whatever breaks",
      ]
    - [
        "Set up Renovate for the repo, with its pull requests grouped once a week.",
        "Set up Renovate for the repo, with minor and patch updates only, grouped once a week.",
      ]
    - [
        "our gems are badly out of date, upgrade the gems before the audit next week",
        "upgrade the gems before the audit next week, just the ones with known cves",
      ]
  unrelated: ["update the deps array of this useEffect so it stops looping"]
pinning.fixed_yet_latest:
  when: pin|pins|pinned|pinning|reproducible|lock* .. versions?|exact versions? + always (\w+ ){0,3}(latest|newest|most recent)|(latest|newest) (\w+ ){0,3}(on |at |in )?(every|each) (build|run|deploy)|(use|using|from|with) (the )?latest tag + images?|dependenc*|packages?|actions|versions?|builds?|dockerfile|toolchain
  unless: post|message|comment|gpio
  speaks: renovate|dependabot|bot|pull requests?|prs?|except|apart from|separate (job|workflow|build)|resolv* .. (once|now|today)|as of (today|now)|weekly|nightly
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: Pinned {versions|images|dependencies|packages|actions} cannot also follow the latest release, so which matters more?
  readings:
    Pin them: Versions are pinned to today's latest and change only when someone updates them.
    Always the latest: Every build takes the latest versions, so builds may differ.
    Pin, with automatic proposals: Versions are pinned, and a bot proposes each update as a change.
  pairs:
    - [
        "pin the base images by digest and make sure we always build on the latest patches",
        "pin the base images by digest and have renovate propose bumps so we always get the latest patches",
      ]
    - [
        "Builds must be fully reproducible. Install the newest compiler on every build in the Dockerfile.",
        "Builds must be fully reproducible. A separate workflow can try the newest compiler on every build.",
      ]
    - [
        "lock all the package versions in the lab image, students should always have the latest numpy",
        "lock all the package versions in the lab image except numpy, students should always have the latest",
      ]
  unrelated: ["pin the latest message at the top of the channel"]
