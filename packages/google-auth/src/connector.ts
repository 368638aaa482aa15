import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import * as z from "zod";
import { readKey } from "./key.ts";
import { checkSubjects, clientSchema, type GoogleSettings, isClient } from "./options.ts";
import type { GoogleApi } from "./vendor.ts";

const SCOPE_PREFIX = "https://www.googleapis.com/auth/";

/** What the gateway lends a provider that a configuration file names. */
export interface Host {
  readFile(path: string): string;
}

interface Definition<Settings> {
  provider: string;
  title: string;
  /** What the guide is about, in at most 120 characters. */
  summary: string;
  /** A strict object of `googleOptions` and the provider's own. */
  optionsSchema: z.ZodType<Settings>;
  /** The least that the admitted operations need, by short name: `calendar.readonly`. */
  scopes: { readOnly: readonly string[]; readWrite: readonly string[] };
  /** The default budget, from a limit that Google documents. */
  callAdmission?: Exclude<Connector["callAdmission"], false>;
  /** Should be a dynamic import, so that an idle connector costs almost nothing. */
  load(settings: Settings): Promise<GoogleApi>;
}

/** A Google provider's connector: the API that `load` describes, with all that Google's APIs have in common. */
export function googleConnector<Settings extends GoogleSettings>(
  id: string,
  options: unknown,
  host: Host | undefined,
  { optionsSchema, scopes, load, ...identity }: Definition<Settings>,
): Connector {
  const settings = parseOptions(id, optionsSchema.superRefine(checkSubjects), options);
  const { credential, readOnly } = settings;
  const client = isClient(credential)
    ? parseOptions(id, z.object({ credential: clientSchema }), { credential }).credential
    : undefined;
  const key = credential === undefined || client ? undefined : readKey(id, credential, host?.readFile);
  const wanted = (readOnly ? scopes.readOnly : scopes.readWrite).map((name) => SCOPE_PREFIX + name);
  return vendorConnector(id, settings, {
    ...identity,
    secrets: client ? [client.clientSecret] : (key?.secrets ?? []),
    oauth: client && settings.oauth,
    async load() {
      const [{ googleVendor }, api] = await Promise.all([import("./vendor.ts"), load(settings)]);
      return googleVendor(api, settings, { key, client, scopes: wanted });
    },
  });
}
