import { realpath, stat } from "node:fs/promises";
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isObject } from "@connecta/kit";
import { type Description, DescriptionError } from "../description.ts";
import { bundle } from "../read/bundle.ts";
import { toDescription } from "../read/formats.ts";
import { MAX_BYTES, readStored, sha256, unpack } from "./file-bytes.ts";

export interface DescriptionFile {
  /** The file's name without its folder, as in `people.json.gz`. */
  name: string;
  json: unknown;
}

interface Reading {
  /** What was left out, and why. */
  warnings: string[];
  /** Each file that was wanted, by its path from the description's folder: the hash of its stored bytes, or null. */
  sources: Record<string, string | null>;
}

const isInside = (path: string, folder: string): boolean =>
  path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

function pathOf(url: URL): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw new DescriptionError("It is not a file's path.");
  }
}

/** A description may come from anyone, so it reaches only JSON and YAML files in the folders given. */
async function checkReach(path: string, folders: string[]): Promise<void> {
  const real = await realpath(path).catch(() => undefined);
  if (real === undefined) throw new DescriptionError(`There is no file at ${path}.`);
  if (!folders.some((folder) => isInside(real, folder)))
    throw new DescriptionError(`${path} is outside ${folders.at(-1)}.`);
  if (!/\.(?:json|ya?ml)$/i.test(real) || !(await stat(real)).isFile()) {
    throw new DescriptionError(`${path} is not a .json, .yaml or .yml file.`);
  }
}

/** Reads JSON or YAML, gzipped or not, with the files that it refers to. `bytes` are the uncompressed ones. */
export async function readDocument(
  path: string,
  project = process.cwd(),
): Promise<Reading & { json: unknown; bytes: Uint8Array[] }> {
  // A start from the cache needs no parser.
  const { parseFile } = await import("../read/parse.ts");
  const folder = dirname(resolve(path));
  const sources: Reading["sources"] = {};
  const bytes: Uint8Array[] = [];
  let total = 0;
  const read = async (file: string): Promise<unknown> => {
    const stored = await readStored(file);
    sources[relative(folder, file)] = sha256([stored]);
    const plain = unpack(stored, file);
    total += plain.length;
    if (total > MAX_BYTES)
      throw new DescriptionError(`With ${file}, the description is past its limit of 64 MiB.`);
    bytes.push(plain);
    return parseFile(plain, file);
  };
  const json = await read(path);

  const warnings = new Set<string>();
  if (isObject(json) && (json.openapi ?? json.swagger) !== undefined) {
    const [own, outer] = await Promise.all([realpath(folder), realpath(project).catch(() => project)]);
    const folders = isInside(own, outer) ? [outer] : [own];
    const loaded = new Map<string, Promise<unknown>>();
    const load = async (url: URL): Promise<unknown> => {
      const file = pathOf(url);
      sources[relative(folder, file)] ??= null;
      if (!loaded.has(file))
        loaded.set(
          file,
          checkReach(file, folders).then(() => read(file)),
        );
      return loaded.get(file);
    };
    await bundle(json, pathToFileURL(path), load, (message) => warnings.add(message));
  }
  return { json, bytes, sources, warnings: [...warnings] };
}

/**
 * Reads OpenAPI 3.0 or 3.1, Swagger 2 or Google Discovery, in JSON or YAML, as one OpenAPI 3 description.
 * References reach the files in its folder, or in all of `project` if it is in there. Throws a DescriptionError.
 */
export async function readDescription(
  path: string,
  { project }: { project?: string } = {},
): Promise<Reading & { description: Description; sha256: string }> {
  const { json, bytes, sources, warnings } = await readDocument(path, project);
  const description = toDescription(json, (message) => warnings.push(message), path);
  return { description, warnings, sources, sha256: sha256(bytes) };
}
