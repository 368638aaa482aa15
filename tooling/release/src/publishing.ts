import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { tarballOf } from "./pack.ts";
import { type Manifest, type Package, UPDATE, writeJson } from "./workspace.ts";

const KEYWORDS = ["connecta", "mcp"];
/** npm adds the README by itself, and pnpm the repository's LICENSE. */
const NOTES = ["CHANGELOG.md", "MIGRATING.md"];
/** These have other people's code built in, and must carry its licences. */
const INLINING = ["gateway", "kit"];

function completed(manifest: Manifest): Manifest {
  const { files = [], keywords = [] } = manifest;
  return {
    ...manifest,
    files: [...new Set([...files, ...NOTES])],
    keywords: [...new Set([...KEYWORDS, ...keywords])],
  };
}

/** Adds the fields that every published package has. */
export function completeManifest({ folder, manifest }: Package): void {
  const complete = completed(manifest);
  if (!isDeepStrictEqual(complete, manifest)) writeJson(join(folder, "package.json"), complete);
}

/** What publint and are-the-types-wrong find in a package's tarball, and what it lacks. */
export async function publishingProblems({ name, short, manifest }: Package): Promise<string[]> {
  const bytes = new Uint8Array(readFileSync(tarballOf(short)));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const problems = messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`);

  const packed = createPackageFromTarballData(bytes);
  const entrypoints = Object.keys(manifest.exports).filter(
    (path) => typeof manifest.exports[path] !== "string",
  );
  const analysis = await checkPackage(packed, { entrypoints });
  if (!analysis.types) problems.push("has no types");
  for (const problem of analysis.types ? analysis.problems : []) {
    // The packages are ES modules only, for a Node that has always known `exports`.
    const how =
      "resolutionKind" in problem
        ? problem.resolutionKind
        : "resolutionOption" in problem && problem.resolutionOption;
    if (how !== "node10" && how !== "node16-cjs")
      problems.push(`are-the-types-wrong: ${JSON.stringify(problem)}`);
  }

  for (const file of ["LICENSE", "README.md", ...(INLINING.includes(short) ? ["dist/NOTICES.txt"] : [])]) {
    if (!packed.fileExists(`/node_modules/${name}/${file}`)) problems.push(`has no ${file}`);
  }
  if (!isDeepStrictEqual(completed(manifest), manifest))
    problems.push(`lacks publishing fields. Run: ${UPDATE}`);
  return problems.map((problem) => `${name} ${problem}`);
}
