import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isObject, type Pin } from "@connecta/kit";
import type { Index } from "../compile.ts";
import { DescriptionError } from "../description.ts";
import { sha256 } from "./file-bytes.ts";

const FILE_NAMES = ["contracts.json", "routes.json", "index.js", "index.d.ts"] as const;

export type IndexFiles = Record<(typeof FILE_NAMES)[number], string>;

const HEADER = "// Written by this package's `compile` script. Do not edit.";

/** One route, contract or schema on each line, so that a diff shows what changed. */
export function renderIndex({ routes, contracts }: Index, origin: Omit<Pin, "digest">): IndexFiles {
  const lines = (record: object): string =>
    Object.entries(record)
      .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
      .join(",\n");
  const routesText = `[\n${routes.map((route) => JSON.stringify(route)).join(",\n")}\n]\n`;
  const contractsText = `{"operations":{\n${lines(contracts.operations)}\n},"schemas":{\n${lines(contracts.schemas)}\n}}\n`;
  const pin: Pin = { ...origin, digest: sha256([routesText, contractsText]) };
  return {
    "routes.json": routesText,
    "contracts.json": contractsText,
    "index.js": `${HEADER}
export default {
  pin: {
${Object.entries(pin)
  .map(([field, value]) => `    ${field}: ${JSON.stringify(value)},`)
  .join("\n")}
  },
  routes: () => import("./routes.json", { with: { type: "json" } }),
  contracts: () => import("./contracts.json", { with: { type: "json" } }),
  contractsFile: () => new URL("./contracts.json", import.meta.url),
};
`,
    "index.d.ts": `${HEADER}
import type { IndexSource } from "@connecta/kit";

declare const index: IndexSource;
export default index;
`,
  };
}

export async function readIndexFiles(folder: string): Promise<Partial<IndexFiles>> {
  const files: Partial<IndexFiles> = {};
  for (const name of FILE_NAMES) {
    try {
      files[name] = await readFile(join(folder, name), "utf8");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }
  return files;
}

/** The index that the files hold; an empty one when there are none yet. */
export function parseIndex(files: Partial<IndexFiles>, folder: string): Index {
  try {
    const routes = JSON.parse(files["routes.json"] ?? "[]");
    const contracts = JSON.parse(files["contracts.json"] ?? '{"operations":{},"schemas":{}}');
    if (routes.every(isObject) && isObject(contracts.operations) && isObject(contracts.schemas)) {
      return { routes, contracts };
    }
  } catch {
    // Text that is not JSON and JSON of the wrong shape have the same remedy.
  }
  throw new DescriptionError(
    `The index in ${folder} is damaged. Restore it from version control, or delete it to start again.`,
  );
}

export function staleFiles(files: IndexFiles, existing: Partial<IndexFiles>): (keyof IndexFiles)[] {
  return FILE_NAMES.filter((name) => files[name] !== existing[name]);
}

export async function writeIndexFiles(folder: string, files: IndexFiles): Promise<void> {
  await mkdir(folder, { recursive: true });
  // An interrupted run must not leave half a file: routes.json is the only record of what was accepted.
  for (const name of FILE_NAMES) await writeFile(join(folder, `${name}.tmp`), files[name]);
  for (const name of FILE_NAMES) await rename(join(folder, `${name}.tmp`), join(folder, name));
}
