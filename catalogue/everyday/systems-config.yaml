# Configuration files, templates and environment variables.
config_write.which_file:
  when: config set|(sav*|writ*|stor*|persist*|remember*) .. (settings?|config*|preferences?|choice|defaults?|token|profile) + (project|repo|local|workspace|per directory) (\w+ ){0,9}(home|global|user|system)|(home|global|user|system) (\w+ ){0,9}(project|repo|local|workspace) + cli|command|tool|rc|\w+rc|config*
  speaks: (to|in|into) the (\w+ )?(project|repo|local|workspace|global|user|home) (one|file|config|level|\w+rc)|global flag|unless|by default|never the|nearest|whichever|where it
  type: target
  wrong: 0.5
  cost: medium
  ask: Should the {setting|choice|token|preference|profile} be saved to the project's config or to the user's own?
  readings:
    The user's config: The value is saved in the user's own config and applies to every project.
    The project's config: The value is saved in the project's config and applies only there.
  pairs:
    - [
        "the cli should remember the profile people pick, we load a repo level config and a global one",
        "the cli should remember the profile people pick, in the global config rather than the repo level one",
      ]
    - [
        "Add a config set command. The linter has a workspace file and a user file under ~/.config.",
        "Add a config set command that writes to the workspace file, leaving the user file under ~/.config alone.",
      ]
    - [
        "make the use command save the default region, there's a system wide ini and a per project ini",
        "make the use command save the default region to whichever of the system or project ini defines it",
      ]
  unrelated: ["where does git store the global config on windows?"]
config_sources.precedence:
  when: env vars?|env variables?|environment variables?|from the env*|dotenv|env file + config file|ya?ml|toml|ini|settings file|config json|flags?|command line|parameter store|consul + also|both|as well|too|support*|in addition|read*|load*|accept*
  unless: feature flags?|secrets? manager|workflow
  speaks: overrid*|preceden*|priorit*|wins?|beats?|fall* ?back|first|then|only (if|when)|trump*|on top|last resort|over the|conflict*
  type: ordering_atomicity
  wrong: 0.35
  cost: medium
  ask: When a setting is in both the environment and the {config|yaml|toml|ini|flags}, which one wins?
  readings:
    The environment: An environment variable overrides the same setting from the other source.
    The other source: An environment variable is used only when the other source lacks the setting.
  pairs:
    - [
        "let the exporter read its settings from env vars as well as the yaml, we're moving it into docker",
        "let the exporter read its settings from env vars as well as the yaml, env overrides the file",
      ]
    - [
        "Add support for a TOML config file. Everything comes from environment variables at the moment.",
        "Add support for a TOML config file, and use the environment variables only when a key is absent.",
      ]
    - [
        "load options from consul too, the daemon has a dotenv on every host that ops edits by hand",
        "load options from consul too, the dotenv on each host wins so ops can pin things",
      ]
  unrelated: ["list every environment variable the app uses in the readme"]
config_layers.combination:
  when: (per|project|local|user|host|environment|site|repo) (\w+ )?(config*|settings|overrides?|values)|config* (per|for each) + (global|base|default|shared|system|common|main|parent) (\w+ )?(config*|settings|one|file|values|ya?ml)|defaults + add|support*|load*|read*|allow|let|look*
  unless: save|config set
  speaks: merg*|key by key|on top|layer*|overlay*|inherit*|extends?|replac*|instead|first (one )?found|only (one|that)|whole|entire*|ignor*|fall* (back|through)
  type: collection_semantics
  wrong: 0.35
  cost: medium
  ask: Should the more specific {config|settings|values} file be merged with the general one or replace it?
  readings:
    Merge key by key: The specific file overrides only the keys that it sets.
    Replace it whole: When a specific file exists, the general one is not read.
  pairs:
    - [
        "support a project config for the formatter, today there's just the global one in the home dir",
        "support a project config for the formatter, when it's there the global one is ignored",
      ]
    - [
        "Let each kiosk have per-host settings. We ship a common file to all sixty of them.",
        "Let each kiosk have per-host settings, merged key by key over the common file we ship.",
      ]
    - [
        "load a local config next to the binary if there is one, the system config lives in /etc",
        "load a local config next to the binary, unset keys fall through to the system config in /etc",
      ]
  unrelated: ["print the default config when someone passes --show-defaults"]
config_template.unset_variable:
  when: envsubst|(substitut*|interpolat*|expand*|fill*|render*|inject*|replac*) (\w+ ){0,8}(env vars?|env variables?|environment variables?|(from|with) (the )?env*) + templates?|config*|conf|ya?ml|manifests?|placeholders?|ini
  speaks: unset|(not|isnt|arent) (set|defined)|undefined|missing|empty|blank|defaults?|fail*|exit*|abort*|errors?|requir*|leav*|strict
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should happen when a variable in the {template|config|manifest} is not set?
  readings:
    Stop with an error: A variable that is not set stops the run with an error that names it.
    Use an empty string: A variable that is not set is replaced by an empty string.
    Leave the placeholder: A variable that is not set stays in the output as written.
  pairs:
    - [
        "run the k8s manifests through envsubst before apply, the image tag and domain differ per cluster",
        "run the k8s manifests through envsubst before apply and abort if any variable is undefined",
      ]
    - [
        "Expand environment variables inside the YAML config when it loads. The service is written in Go.",
        "Expand environment variables inside the YAML config when it loads, with unset ones becoming empty strings.",
      ]
    - [
        "entrypoint should fill the haproxy template from env, there's about a dozen values in it",
        "entrypoint should fill the haproxy template from env, leave unknown placeholders exactly as written",
      ]
  unrelated: ["which package provides envsubst on alpine?"]
config_reload.invalid:
  when: (reload*|re ?read*|hot load*|pick* up) .. (config*|settings|rules|certs?|certificates?)|(config*|settings) .. (reload*|without .. restart*)|sighup
  unless: page|browser|webpack|vite
  speaks: invalid|bad|broken|malformed|pars* (error|fail)*|validat*|typos?|(old|previous|last good|current) (one|config*|settings|rules|values)|exit*|crash*|fail*|reject*
  type: edge_cases
  wrong: 0.35
  cost: medium
  ask: What should the {service|daemon|proxy|agent|server} do when the reloaded configuration is invalid?
  readings:
    Keep the old one: An invalid configuration is logged, and the previous one stays in force.
    Exit with an error: An invalid configuration stops the process.
    Apply the valid parts: The valid settings are applied, and the invalid ones keep their old values.
  pairs:
    - [
        "make the daemon reload its config on SIGHUP, ops edit it by hand on the box",
        "make the daemon reload its config on SIGHUP, keep the previous one if it doesn't parse",
      ]
    - [
        "The proxy should pick up new routing rules without a restart. They're in a mounted ConfigMap.",
        "The proxy should pick up new routing rules without a restart, and exit if they are invalid.",
      ]
    - [
        "re-read the settings file whenever it changes, this is the greenhouse agent, python 3.11",
        "re-read the settings file whenever it changes, apply the good keys and log the bad ones",
      ]
  unrelated: ["vite doesn't reload the page when I change the tailwind config"]
config_handoff.format:
  when: (export*|writ*|dump*|sav*|generat*|emit*) .. (outputs?|settings|config*|values|variables|secrets|credentials|endpoints|build info|metadata) (\w+ ){0,4}(to|into|in|as) (a|some) file + load*|read*|pick* up|consum*|use|uses|sourc*
  speaks: json|ya?ml|toml|ini|dotenv|env (file|format|lines)|key value|properties|xml|csv|export lines|tfvars|hcl
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Which file format does the reader of those {values|outputs|settings|variables|secrets} expect?
  readings:
    KEY=value lines: The values are written as dotenv lines.
    JSON: The values are written as a JSON object.
    YAML: The values are written as a YAML mapping.
  pairs:
    - [
        "write the pulumi stack outputs to a file so the integration tests can read them, there's six or so",
        "write the pulumi stack outputs to a file as flat json so the integration tests can read them",
      ]
    - [
        "Have the sidecar dump the Vault secrets into a file that the Java service loads when it boots.",
        "Have the sidecar dump the Vault secrets into a file in properties format for the Java service to load.",
      ]
    - [
        "save the build info in a file for the deploy job to pick up, sha, branch and time",
        "save the build info in a file for the deploy job to pick up, dotenv style lines",
      ]
  unrelated: ["write the output to a file as well as the screen, is that tee?"]
