import { resolve } from "node:path";
import { type Connector, isObject, valueAt } from "@connecta/kit";
import { checkOptions, type OptionProblem, OptionsError } from "@connecta/kit/host";
import type * as z from "zod";
import { checkAccess } from "../../access/check-access.ts";
import { verifyConnectors } from "../../access/verify-connectors.ts";
import { Gateway } from "../../gateway.ts";
import { problemsThrown } from "../../option-problems.ts";
import { fromVault } from "../../vault/credentials.ts";
import type { ListenOptions } from "../listen.ts";
import { loadExecutor } from "../sandbox/load.ts";
import { locationOf, nameOf } from "../store/location.ts";
import { openState, type StorePlace } from "../store/open.ts";
import { readTextFile } from "../text-file.ts";
import type { ConfigFile } from "./config-file.ts";
import { fileSchema } from "./file-schema.ts";
import { KeptConnectors } from "./kept-connectors.ts";
import { loadProvider } from "./providers.ts";

/** A provider's factory, reading files from beside the configuration. Returns the problem as a string. */
export async function factoryOf(
  file: ConfigFile,
  provider: string,
): Promise<((id: string, options: object) => Connector) | string> {
  const readFile = (path: string): string => readTextFile(resolve(file.directory, path));
  const factory = await loadProvider(provider, file.path);
  return typeof factory === "string"
    ? factory
    : (id, options) => factory(id, options, { readFile, directory: file.directory });
}

async function makeConnectors(file: ConfigFile, problems: OptionProblem[]): Promise<Connector[]> {
  const entries = valueAt(file.value, "connectors");
  const made = Object.entries(isObject(entries) ? entries : {}).map(
    async ([id, entry]): Promise<Connector[]> => {
      const base = ["connectors", id];
      if (!isObject(entry) || typeof entry.provider !== "string" || entry.provider === "") return [];
      const { provider, ...options } = entry;
      const factory = await factoryOf(file, provider);
      try {
        if (typeof factory === "function")
          return [options.credential === undefined ? fromVault(factory, id, options) : factory(id, options)];
        problems.push({ path: [...base, "provider"], message: `is "${provider}", which ${factory}` });
      } catch (error) {
        const own = problemsThrown(error, `failed: ${(error as Error).message}`);
        problems.push(...own.map(({ path, message }) => ({ path: [...base, ...path], message })));
      }
      return [];
    },
  );
  return (await Promise.all(made)).flat();
}

export interface Configuration {
  settings: z.output<typeof fileSchema>;
  connectors: Connector[];
  /** What the operator should know, though it stops nothing. */
  notices: string[];
}

/** Checks the whole file, and reports all its problems at once. */
export async function readConfiguration(file: ConfigFile): Promise<Configuration> {
  const { value, problems } = checkOptions(fileSchema, file.value);
  const connectors = await makeConnectors(file, problems);
  const { problems: unusable, notices } = await verifyConnectors(connectors);
  problems.push(...unusable);
  // Read apart, so that a fault elsewhere in the file does not hide one in the grants.
  const access = fileSchema
    .pick({ connectors: true, pools: true, classification: true, auth: true, publicUrl: true })
    .loose()
    .safeParse(file.value, { jitless: true }).data;
  // With a connector missing, every grant that names it would be reported too.
  if (
    access !== undefined &&
    unusable.length === 0 &&
    connectors.length === Object.keys(access.connectors).length
  ) {
    problems.push(...(await checkAccess(access, connectors)));
  }
  // A value whose variable is not set has no other fault worth telling.
  const told = new Set(file.problems.map(({ path }) => path.join()));
  const all = [...file.problems, ...problems.filter(({ path }) => !told.has(path.join()))];
  if (value === undefined || all.length > 0) throw file.error(all);
  return { settings: value, connectors, notices };
}

export interface Deployment {
  gateway: Gateway;
  listen: ListenOptions;
  /** Where the store is. It has no password. */
  location: string;
  kept: KeptConnectors;
}

/** Opens the deployment that a file describes, perhaps to take the place of one that is running. */
export async function openGateway(file: ConfigFile, previous?: Deployment): Promise<Deployment> {
  return openConfiguration(file, await readConfiguration(file), previous);
}

export async function openConfiguration(
  file: ConfigFile,
  { settings, connectors, notices }: Configuration,
  previous?: Deployment,
): Promise<Deployment> {
  const place = placeOf(file);
  const location = nameOf(place.location);
  // In another store no earlier write would be recognised, and its twin would be sent.
  if (previous !== undefined && previous.location !== location)
    throw file.error([{ path: ["store"], message: "cannot change while the gateway runs. Restart it" }]);
  const { store, keys, secrets } = await openState(place);
  const kept = new KeptConnectors(connectors, settings.connectors, previous?.kept);
  try {
    const gateway = await Gateway.open({
      settings,
      connectors: kept.connectors,
      store,
      keys,
      secrets,
      notices,
      terminal: process.stderr.isTTY,
      previous: previous?.gateway,
      loadExecutor,
    });
    return { gateway, listen: { ...settings.listen, proxy: settings.proxy }, location, kept };
  } catch (error) {
    throw error instanceof OptionsError ? file.error(error.problems) : error;
  }
}

/** Reads only the store's part of the file, so that a freeze or an approval needs no credential and no faultless file. */
export function placeOf(file: ConfigFile): StorePlace {
  const { value, problems } = checkOptions(fileSchema.pick({ store: true }).loose(), file.value);
  const all = [...file.problems.filter(({ path }) => path[0] === "store"), ...problems];
  if (value === undefined || all.length > 0) throw file.error(all);
  const { directory, env } = file;
  return { location: locationOf(value.store, directory), key: env.CONNECTA_KEY, directory };
}
