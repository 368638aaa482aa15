import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Connector, isObject, valueAt } from "@connecta/kit";
import { checkOptions, type OptionProblem, OptionsError } from "@connecta/kit/host";
import * as z from "zod";
import { checkAccess } from "../../access/check-access.ts";
import { verifyConnectors } from "../../access/verify-connectors.ts";
import { Gateway } from "../../gateway.ts";
import { settingsShape } from "../../settings.ts";
import { fromVault } from "../../vault/credentials.ts";
import type { ListenOptions } from "../listen.ts";
import { loadExecutor } from "../sandbox/load.ts";
import { locationOf, nameOf, storeSchema } from "../store/location.ts";
import { openState, type State, type StorePlace } from "../store/open.ts";
import type { ConfigFile } from "./config-file.ts";
import { KeptConnectors } from "./kept-connectors.ts";
import { loadProvider } from "./providers.ts";

export const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  connectors: z
    .record(z.string(), z.looseObject({ provider: z.string().min(1) }))
    .describe("The accounts that agents can reach, by id."),
  ...settingsShape,
  store: storeSchema.describe("The SQLite file, or a postgres:// URL. A relative path starts at this file."),
  listen: z
    .strictObject({
      host: z.string().min(1).optional().describe("Default: 127.0.0.1."),
      // Text is accepted because a variable is always text.
      port: z
        .union([z.int(), z.string().regex(/^\d+$/, "must be a number").transform(Number)])
        .pipe(z.int().min(0).max(65_535))
        .optional()
        .describe("Default: 7337."),
    })
    .prefault({}),
  proxy: z
    .string()
    .refine((url) => /^https?:\/\//.test(url) && URL.canParse(url), "must be an http:// or https:// URL")
    .optional()
    .describe("A proxy to reach vendors through, with CONNECT."),
});

/** A provider's factory, reading files from beside the configuration. Returns the problem as a string. */
export async function factoryOf(
  file: ConfigFile,
  provider: string,
): Promise<((id: string, options: object) => Connector) | string> {
  const readFile = (path: string): string => readFileSync(resolve(file.directory, path), "utf8");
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
        // Recognised by shape, since the provider may have its own copy of kit.
        const own = (error as { problems?: OptionProblem[] }).problems ?? [
          { path: [], message: `failed: ${(error as Error).message}` },
        ];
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
  const { settings, connectors, notices } = await readConfiguration(file);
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
      terminal: process.stderr.isTTY,
      previous: previous?.gateway,
      loadExecutor,
    });
    for (const notice of notices) gateway.log(notice);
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

export const openStoreOf = async (file: ConfigFile): Promise<State> => openState(placeOf(file));
