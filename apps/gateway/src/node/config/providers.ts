import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { type Connector, nearest } from "@connecta/kit";

/** For suggestions and the published schema. Any installed package can be a provider. */
export const MAINTAINED_PROVIDERS: readonly string[] = [
  "breeze",
  "ccb",
  "cloudflare",
  "github",
  "google-calendar",
  "microsoft-365",
  "google-docs",
  "google-drive",
  "google-forms",
  "google-gmail",
  "google-sheets",
  "google-slides",
  "notion",
  "openapi",
  "overflow",
  "planning-center",
  "remote-mcp",
  "stripe",
  "tithely",
  "vercel",
];

/** `readFile` is for options that name a file, since a provider's portable code cannot read one itself. */
export type Factory = (
  id: string,
  options: unknown,
  host: { readFile(path: string): string; directory?: string },
) => Connector;

export function locate(specifier: string, from: string): string | undefined {
  try {
    return createRequire(from).resolve(specifier);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND") return undefined;
    throw error;
  }
}

/** Services that have no provider, and a preset of remote-mcp in its place. */
const HOSTED = ["linear", "mixpanel"];

function missing(name: string): string {
  if (name.startsWith(".")) return "is not a file. The path starts at this configuration file";
  if (HOSTED.includes(name))
    return `is not a provider. Use "provider": "remote-mcp" with "preset": "${name}"`;
  const meant = nearest(name.replace(/^@connecta\//, ""), MAINTAINED_PROVIDERS, 0.35);
  if (meant === name || `@connecta/${meant}` === name)
    return `is not installed. Run: npm install @connecta/${meant}`;
  return meant === undefined
    ? `is not installed. Install it beside this file, or use one of ${MAINTAINED_PROVIDERS.join(", ")}`
    : `is not installed. Did you mean "${meant}"?`;
}

/** Finds a provider beside the configuration file, else beside the gateway. Returns the problem as a string. */
export async function loadProvider(name: string, configPath: string): Promise<Factory | string> {
  const specifiers = /^[a-z][a-z0-9-]*$/.test(name) ? [`@connecta/${name}`, name] : [name];
  // A vendor's own SDK often has the same bare name as our provider, and is not one.
  const candidates = MAINTAINED_PROVIDERS.includes(name) ? specifiers.slice(0, 1) : specifiers;
  try {
    for (const specifier of candidates) {
      const file =
        locate(specifier, configPath) ??
        (name.startsWith(".") ? undefined : locate(specifier, import.meta.url));
      if (file === undefined) continue;
      const { default: factory } = await import(pathToFileURL(file).href);
      return typeof factory === "function"
        ? factory
        : "is not a provider: its default export is not a function";
    }
    return missing(name);
  } catch (error) {
    return `could not be loaded: ${(error as Error).message.split("\n")[0]}`;
  }
}
