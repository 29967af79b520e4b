import { AskfirstError } from "../core/errors.ts";
import type { Model } from "../core/ports.ts";
import { defaultSource, prepareDefault } from "./default.ts";
import { embeddedModel, localSize } from "./embedded.ts";
import { requireKey, resolveEndpoint } from "./hosted/endpoint.ts";
import { hubSource, type LocalSource, pathSource } from "./local.ts";
import { parseModelName } from "./name.ts";
import type { ModelSettings } from "./settings.ts";

export type { ModelSettings };

interface ModelDescription {
  name: string;
  destination: string;
  /** Usable now, with nothing to download, start or set. */
  ready: boolean;
  detail: string;
}

/** Downloads and imports a local model if need be. Its weights are loaded at the first request. */
export async function openModel(settings: ModelSettings): Promise<Model> {
  const name = parseModelName(settings.name, settings.endpoint);
  if (name.kind === "hosted") {
    const endpoint = resolveEndpoint(name, settings);
    requireKey(endpoint);
    const { hostedModel } = await import("./hosted/hosted.ts");
    return hostedModel(endpoint, settings);
  }
  if (name.kind === "default") {
    const chosen = await prepareDefault(settings);
    return embeddedModel(chosen.name, chosen.weights, settings);
  }
  const source = name.kind === "hub" ? hubSource(name, settings) : await pathSource(name.path, settings);
  return embeddedModel(source.name, await source.prepare(), settings);
}

/** Downloads nothing and sends no prompt. What would stop `openModel` is reported in `detail`, with its remedy. */
export async function describeModel(settings: ModelSettings): Promise<ModelDescription> {
  let identity = { name: settings.name ?? "default", destination: settings.endpoint ? "unknown" : "local" };
  try {
    const name = parseModelName(settings.name, settings.endpoint);
    if (name.kind === "default") return await describeLocal(await defaultSource(settings), settings);
    if (name.kind === "hub") return await describeLocal(hubSource(name, settings), settings);
    if (name.kind === "path") return await describeLocal(await pathSource(name.path, settings), settings);
    const endpoint = resolveEndpoint(name, settings);
    identity = { name: endpoint.name, destination: endpoint.origin };
    requireKey(endpoint);
    const { probe } = await import("./hosted/probe.ts");
    return { ...identity, ...(await probe(endpoint, settings.env)) };
  } catch (error) {
    if (!(error instanceof AskfirstError)) throw error;
    return { ...identity, ready: false, detail: `${error.message} ${error.remedy}` };
  }
}

async function describeLocal(source: LocalSource, settings: ModelSettings): Promise<ModelDescription> {
  const weights = await source.peek();
  const detail = weights
    ? `${(weights.parameters / 1e9).toFixed(1)}B parameters (${localSize(weights, settings)}), at ${weights.path}`
    : `It will be ${source.firstUse} at its first use.`;
  return { name: source.name, destination: "local", ready: weights !== null, detail };
}
