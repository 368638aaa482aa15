import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Connector } from "@connecta/kit";
import type { Operation, VendorConnection } from "@connecta/kit/host";
import * as z from "zod";
import { REQUIRED_OPTIONS } from "../../../interop/test/required-options.ts";
import type { Package } from "../workspace.ts";
import { exportedNames } from "./exported-names.ts";
import { factsOf, type Surface } from "./surface.ts";

interface Provider {
  default(id: string, options: object): Connector;
  optionsSchema: z.ZodType;
}

const load = <T>({ folder }: Package, file: string): Promise<T> =>
  import(pathToFileURL(join(folder, file)).href);
const optionsOf = (schema: z.ZodType): Surface => factsOf("option ", z.toJSONSchema(schema, { io: "input" }));

function exportsOf({ folder, manifest }: Package): Surface {
  const surface: Surface = {};
  for (const [path, target] of Object.entries(manifest.exports)) {
    if (typeof target === "string") surface[`export ${path}`] = "file";
    else {
      for (const [name, kind] of exportedNames(join(folder, target["connecta-source"])))
        surface[`export ${path} ${name}`] = kind;
    }
  }
  for (const name of Object.keys(manifest.bin ?? {})) surface[`command ${name}`] = "command";
  return surface;
}

function verdictOf({ effect, setsState, namedOnly }: Operation): string {
  return [effect, setsState && "sets a state", namedOnly && `only through ${namedOnly}`]
    .filter(Boolean)
    .join(", ");
}

async function vendorOf(one: Package, provider: Provider): Promise<Surface> {
  const required: Record<string, object> = REQUIRED_OPTIONS;
  const connector = provider.default("id", { purpose: "Its surface", ...required[one.short] });
  const { tools, session } = (await connector.open()) as VendorConnection;
  const surface: Surface = { "contracts digest": session.index.pin.digest };
  for (const { name, effect, inputSchema, outputSchema } of tools) {
    surface[`tool ${name}`] = effect;
    Object.assign(surface, factsOf(`input ${name}`, inputSchema), factsOf(`output ${name}`, outputSchema));
  }
  for (const operation of session.index.operations) {
    if (operation.refused === undefined) surface[`operation ${operation.key}`] = verdictOf(operation);
  }
  await connector.close?.();
  return surface;
}

async function presetsOf(one: Package): Promise<Surface> {
  type Module = typeof import("../../../../packages/remote-mcp/src/presets/index.ts");
  const { PRESETS } = await load<Module>(one, "src/presets/index.ts");
  return Object.fromEntries(
    Object.entries(PRESETS).flatMap(([preset, { reads, writes }]) => [
      ...reads.map((tool) => [`tool ${preset}/${tool}`, "read"]),
      ...writes.map((tool) => [`tool ${preset}/${tool}`, "write"]),
    ]),
  );
}

function commandOf(name: string, flags: [flag: string, takesValue: boolean][]): Surface {
  return Object.fromEntries([
    [`command ${name}`, "command"],
    ...flags.map(([flag, takesValue]) => [
      `command ${name} --${flag}`,
      takesValue ? "takes a value" : "switch",
    ]),
  ]);
}

async function gatewayOf(one: Package): Promise<Surface> {
  const [{ fileSchema }, { META_TOOLS }, { COMMANDS }] = await Promise.all([
    load<typeof import("../../../../apps/gateway/src/node/config/file-schema.ts")>(
      one,
      "src/node/config/file-schema.ts",
    ),
    load<typeof import("../../../../apps/gateway/src/tools/definitions.ts")>(one, "src/tools/definitions.ts"),
    load<typeof import("../../../../apps/gateway/src/node/cli/commands.ts")>(one, "src/node/cli/commands.ts"),
  ]);
  const surface = optionsOf(fileSchema);
  for (const [name, { annotations, inputSchema }] of Object.entries(META_TOOLS)) {
    surface[`tool ${name}`] = annotations.readOnlyHint ? "read" : "write";
    Object.assign(surface, factsOf(`input ${name}`, inputSchema));
  }
  for (const [name, { flags = {} }] of COMMANDS) {
    const own = Object.entries(flags).map(([flag, { value }]): [string, boolean] => [flag, Boolean(value)]);
    Object.assign(surface, commandOf(`connecta ${name}`, own));
  }
  return surface;
}

async function forgeSurface(): Promise<Surface> {
  const { COMMANDS } = await import("../../../forge/src/commands/main.ts");
  const { GATE_DEFINITIONS } = await import("../../../forge/src/commands/gate.ts");
  const surface: Surface = {};
  for (const [name, open] of Object.entries(COMMANDS)) {
    const flags = Object.entries((await open()).command.flags);
    Object.assign(
      surface,
      commandOf(
        `connecta-forge ${name}`,
        flags.map(([flag, { type }]) => [flag, type === "string"]),
      ),
    );
  }
  for (const { checks, reads } of Object.values(GATE_DEFINITIONS)) {
    // An explanation and a suite's exception name a check by its id.
    for (const { id } of checks) surface[`check ${id}`] = "check";
    for (const [file, schema] of Object.entries(reads))
      Object.assign(
        surface,
        factsOf(`input ${basename(file, ".json")}`, z.toJSONSchema(schema, { io: "input" })),
      );
  }
  return surface;
}

/** A package's surface, as its source has it now. */
export async function readSurface(one: Package): Promise<Surface> {
  const surface = exportsOf(one);
  if (one.short === "gateway") return { ...surface, ...(await gatewayOf(one)) };
  if (one.short === "forge") return { ...surface, ...(await forgeSurface()) };
  if (surface["export . optionsSchema"] === undefined) return surface;
  const provider = await load<Provider>(one, "src/index.ts");
  return {
    ...surface,
    ...optionsOf(provider.optionsSchema),
    ...(existsSync(join(one.folder, "api")) && (await vendorOf(one, provider))),
    ...(one.short === "remote-mcp" && (await presetsOf(one))),
  };
}
