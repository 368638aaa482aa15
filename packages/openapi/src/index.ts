import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { lazy } from "@connecta/kit/host";
import type { Host } from "./connector/load.ts";
import { type OpenApiOptions, optionsSchema, secretsOf } from "./options.ts";

export { type Compiled, type CompileOptions, compile } from "./compile.ts";
export { type Description, DescriptionError } from "./description.ts";
export { fromListing, type ListingOptions } from "./listing/listing.ts";
export { type OpenApiOptions, optionsSchema };

/** Any API as a connector. The gateway passes `host`; without it, a relative `spec` starts at the working folder. */
export function openapi(id: string, options: OpenApiOptions, host: Host = {}): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const loader = lazy(async () => new (await import("./connector/load.ts")).Loader(id, settings, host));
  // `baseUrl` is applied here and not by kit, so that it leaves the operator's own token URL alone.
  const connector = vendorConnector(
    id,
    { ...settings, baseUrl: undefined },
    {
      provider: "openapi",
      title: `${id} API`,
      summary: "An API from its own description: how to find, call and page its operations.",
      secrets: secretsOf(settings.credential),
      withholding: "guessed",
      oauth: settings.oauth,
      load: async () => (await loader()).vendor(),
    },
  );
  return {
    ...connector,
    needs: typeof settings.spec === "string" ? ["files"] : [],
    verify: async () => (await loader()).verify(),
  };
}

export default openapi;
