# Git history, branches and hooks.
git_undo.history:
  when: (undo|roll* ?back|back out|get rid of|take back|remove|drop) .. (commits?|merge|push)
  unless: hook|message|button|conflict markers|push notifications?|transaction
  speaks: revert*|reset*|rewrit*|force|rebase|(not|never|havent|hasnt|isnt|wasnt) (been |yet )?pushed|unpushed|only local|local only|new commit|history|amend*
  type: behavior
  wrong: 0.4
  cost: high
  ask: Should the {commit|merge|push} be undone by a new commit or erased from the history?
  readings:
    Add a reverting commit: A new commit reverses the change, and the history stays as it is.
    Erase it from history: The history is rewritten without the change, which needs a force push if it was shared.
  pairs:
    - [
        "undo the last two commits on develop, they broke the login page for everybody",
        "undo the last two commits on develop with a revert, others have pulled them already",
      ]
    - [
        "Please back out the merge of the pricing branch. It wasn't supposed to go in this week.",
        "Please back out the merge of the pricing branch. Reset and force push, nobody has fetched it.",
      ]
    - [
        "get rid of my wip commit from this morning, it's the one that says asdf",
        "get rid of my wip commit from this morning, i haven't pushed it anywhere yet",
      ]
  unrelated: ["remove the commit message hook from the husky folder"]
git_discard.untracked:
  when: (discard*|throw* (away|out)|wip(e|es|ing)|blow* away|get rid of|reset*|drop) .. (local|uncommitted|my) (changes|edits|work|modifications)|(reset*|clean*) (the |my |this )?(repo|working (tree|copy|dir*)|checkout|clone)|(clean|fresh|pristine) (checkout|working tree)
  unless: form|dialog|modal|editor|button|structure|readme
  speaks: untracked|ignored|tracked|stash*|git clean|new files|env|node modules|keep*|leav*|everything|fdx
  type: scope
  wrong: 0.4
  cost: high
  ask: Should files that git does not track be deleted along with the {changes|edits|modifications}?
  readings:
    No, tracked files only: Tracked files are restored, and untracked and ignored files stay.
    Untracked but not ignored: Untracked files are deleted too, and ignored files such as local settings stay.
    Everything, ignored too: Untracked and ignored files are all deleted, as in a fresh clone.
  pairs:
    - [
        "throw away my local changes and get me back to origin/main, this experiment went nowhere",
        "throw away my local changes to tracked files and get me back to origin/main, new files stay",
      ]
    - [
        "Have the deploy script reset the checkout before it pulls. People sometimes edit things on the server.",
        "Have the deploy script reset the checkout before it pulls, removing untracked files but not ignored ones.",
      ]
    - [
        "add a git alias that wipes all uncommitted work, i want to call it nuke",
        "add a git alias called nuke that wipes all uncommitted work, ignored build output too",
      ]
  unrelated: ["show a dialog asking whether to discard my changes when I close the editor"]
git_branches.cleanup_reach:
  when: (delet*|clean*|prun*|remov*|tid(y|ies)|purg*|get rid of) .. branches|branch (cleanup|pruning)
  unless: if|else|switch|code|dead|unreachable|office|bank
  speaks: local*|remote*|origin|(on|from) (github|gitlab|bitbucket|the server)|both|my (machine|laptop|clone)|everywhere|upstream
  type: scope
  wrong: 0.4
  cost: high
  ask: Should the branches be deleted only in this clone or on the remote too?
  readings:
    Only in this clone: Only local branches are deleted.
    On the remote too: The branches are deleted both locally and on the remote.
    Only on the remote: The branches are deleted on the remote, and local ones stay.
  pairs:
    - [
        "clean up the merged branches in this repo, there must be two hundred by now",
        "clean up the merged branches in this repo, local ones only, there must be two hundred",
      ]
    - [
        "Write a script that deletes feature branches with no commits in six months. Never touch release/*.",
        "Write a script that deletes feature branches with no commits in six months from origin. Never touch release/*.",
      ]
    - [
        "get rid of all the dependabot branches, we switched to renovate ages ago",
        "get rid of all the dependabot branches, both here and on github, we use renovate now",
      ]
  unrelated: ["remove the dead branches in this switch statement"]
git_secret.history:
  when: (committed|pushed|checked in|leaked|tracked|in (the )?(repo|repository|git)) + secrets?|passwords?|(api|private|ssh|aws) keys?|tokens?|credentials|env|(large|huge|big|\d+ ?(mb|gb)) (\w+ )?(files?|binar*|videos?|dump) + remov*|delet*|get (\w+ ){0,2}(out|rid)|take (\w+ ){0,2}out|purg*|scrub*|untrack*
  unless: hook|scanner|unused
  speaks: history|filter (repo|branch)|bfg|force push*|rewrit*|rm cached|going forward|from now on|(latest|current|new) commit|head|every commit|old commits|amend*
  type: scope
  wrong: 0.5
  cost: high
  ask: Should the {file|secret|key|password|token} be removed from past commits too, which rewrites the history?
  readings:
    Only from now on: It is removed in a new commit and stays in the earlier ones.
    From all of history: It is removed from every commit, and the rewritten history is force-pushed.
  pairs:
    - [
        "someone committed the .env with our stripe key last month, please remove it from the repo",
        "someone committed the .env last month, remove it in a new commit, the keys are rotated already",
      ]
    - [
        "A 900 MB video got pushed by accident and clones take forever. Get rid of it.",
        "A 900 MB video got pushed by accident. Get rid of it with filter-repo, we'll all re-clone.",
      ]
    - [
        "there's a db password in the repo under config/, take it out before we open source this",
        "there's a db password in the repo under config/, scrub it from all history before we open source",
      ]
  unrelated: ["add a hook that stops people from committing secrets"]
git_update.method:
  when: (updat*|sync*|refresh*|catch* up|bring*) (\w+ ){0,3}(branch|fork|pr) (\w+ ){0,4}(with|from|to) (the )?(latest )?(main|master|develop|upstream|trunk)|(pull*|get|bring*) (in )?(the )?(latest|new|recent) (\w+ ){0,3}(main|master|develop|upstream) (\w+ )?into|branch .. behind
  speaks: rebas*|merg(e|es|ing)|fast forward|ff|force|linear|cherry pick*|reset
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: Should the {branch|fork} be brought up to date by merging or by rebasing?
  readings:
    Merge: The new commits are merged in, and the branch's own commits stay as they are.
    Rebase: The branch's commits are replayed on top of the new ones, which needs a force push.
  pairs:
    - [
        "update my feature branch with the latest main, it's been open for three weeks",
        "update my feature branch with the latest main by rebasing, nobody else works on it",
      ]
    - [
        "Write a nightly action that syncs our fork with upstream. We carry about ten patches of our own.",
        "Write a nightly action that syncs our fork with upstream using a merge commit. We carry ten patches.",
      ]
    - [
        "the search branch is 140 commits behind develop, sort that out for me please",
        "the search branch is 140 commits behind develop, merge it in since two of us share it",
      ]
  unrelated: ["rename the branch from master to main in the workflow file"]
git_move.history:
  when: (mov(e|es|ing)|split*|extract*|pull*|import*|fold*|break*|spin*) (\w+ ){0,6}(own|separate|new|another|standalone) (repo|repository)|(mov(e|es|ing)|merg*|fold*|import*|combin*) (\w+ ){0,6}(into|to) (the |a |one |our )?(monorepo|single repo)
  unless: pattern|class|interface
  speaks: history|blame|commits?|subtree|filter repo|fresh|clean start|squash*|snapshot|just copy|log
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the {code|package|folder|library|service} take its commit history along to the other repository?
  readings:
    No, start fresh: The files are copied in one new commit, without their history.
    Yes, keep the history: The files arrive with the commits that touched them.
  pairs:
    - [
        "move the design tokens package into its own repo, other teams want to depend on it",
        "move the design tokens package into its own repo, keeping its history so blame still works",
      ]
    - [
        "Fold the billing service into the monorepo under services/. It has its own CI today.",
        "Fold the billing service into the monorepo under services/, squashed down to one commit.",
      ]
    - [
        "split the sdk folder out to a separate repository, we're making that part public",
        "split the sdk folder out to a separate repository with a fresh start, it's going public",
      ]
  unrelated: ["move the queries into a separate repository class"]
git_hook.fix_or_block:
  when: pre ?(commit|push)|(git|commit) hooks?|husky|lefthook|lint staged + format*|lint*|prettier|black|ruff|eslint|gofmt|rustfmt|clang|whitespace|style
  unless: why|skip|bypass|remove
  speaks: fix*|autofix*|rewrit*|re ?stag*|in place|write|block*|reject*|fail*|abort*|refus*|check (only|mode)|only check*|warn*|report*
  type: behavior
  wrong: 0.4
  cost: medium
  ask: Should the hook correct the {files|code|formatting} itself or only reject the commit?
  readings:
    Correct and carry on: The hook corrects what it can, stages the result and lets the commit through.
    Only reject: The hook changes nothing and rejects the commit when it finds a problem.
  pairs:
    - [
        "add a pre-commit hook for ruff and black, reviews are full of style comments",
        "add a pre-commit hook for ruff and black that fixes the files and restages them",
      ]
    - [
        "Set up Husky so that Prettier runs on every commit. We're on pnpm workspaces.",
        "Set up Husky so that Prettier runs in check mode on every commit and rejects unformatted code.",
      ]
    - [
        "i want a git hook running clang-format on the firmware sources, config is at the root",
        "i want a git hook running clang-format on the firmware sources, abort the commit, never edit",
      ]
  unrelated: ["why does the pre-commit lint take forty seconds?"]
line_endings.target:
  when: (normali*|fix*|standardi*|unif*|consistent|enforc*|convert*|clean*|sort out) .. (line endings?|newlines|eols?)|(line endings?|eols?) .. (mess|mixed|inconsistent|consistent)|gitattributes .. (line endings?|eol)
  speaks: lf|crlf|unix|dos|native|autocrlf|text auto|windows style
  type: string_localization
  wrong: 0.35
  cost: medium
  ask: Which line endings should the {files|repo|project|scripts} end up with?
  readings:
    LF everywhere: Every text file uses LF.
    LF except Windows scripts: Text files use LF, and Windows batch and project files use CRLF.
    Native to each machine: Files are stored with LF and checked out with each system's own endings.
  pairs:
    - [
        "fix the line endings in this repo once and for all, we have shell scripts and cmd files",
        "fix the line endings in this repo once and for all, LF except CRLF for the cmd files",
      ]
    - [
        "Add a .gitattributes to standardize line endings. The team is split between Visual Studio and Macs.",
        "Add a .gitattributes to standardize line endings, native on checkout for both Visual Studio and Macs.",
      ]
    - [
        "the newlines and eols are mixed all over the config folder, make a script to sort it",
        "the eols are mixed all over the config folder, make a script that turns them all unix",
      ]
  unrelated: ["how can I see which line endings a file has in vim?"]
