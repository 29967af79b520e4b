import type { Registries } from "../guard/packages/registry.ts";
import type { GuardPolicy } from "../guard/policy.ts";
import type { Config } from "./config.ts";

/** askfirst's own setting, or else the variable that the ecosystem's tool reads. A repository's files name none. */
function registriesOf(config: Config, env: NodeJS.ProcessEnv): Registries {
  return {
    npm: { setting: "npmRegistry", url: config.npmRegistry ?? env.NPM_CONFIG_REGISTRY },
    python: {
      setting: "pythonIndex",
      url: config.pythonIndex ?? env.PIP_INDEX_URL ?? env.UV_DEFAULT_INDEX ?? env.UV_INDEX_URL,
    },
    go: { setting: "goProxy", url: config.goProxy ?? env.GOPROXY?.split(/[,|]/)[0] },
    cargo: { setting: "cargoIndex", url: config.cargoIndex },
  };
}

export function guardPolicyOf(config: Config, signal: AbortSignal | undefined): GuardPolicy {
  const { env } = process;
  return {
    approved: config.allowPackages,
    env,
    scan: config.scan,
    async lookUp({ ecosystem, listedAs }) {
      if (!config.registryCheck) return null;
      const { describeListing, lookUp } = await import("../guard/packages/registry.ts");
      const listing = await lookUp(
        { ecosystem, name: listedAs ?? "" },
        { registries: registriesOf(config, env), env, signal },
      );
      return { note: describeListing(listing), answered: listing.state !== "not checked" };
    },
  };
}
