import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";

// What docs/architecture.md says of every provider, so that knowing one is knowing them all.

const PACKAGES = join(import.meta.dirname, "../../../packages");
const PROVIDERS = globSync("*/api", { cwd: PACKAGES }).map((api) => api.slice(0, -"/api".length));

const FILES = [
  ...["index", "options", "vendor", "review", "guide", "vocabulary"].map((name) => `src/${name}.ts`),
  "test/connect.ts",
  "test/suite.test.ts",
  "scripts/compile.ts",
];
/** The one file that may declare each hook. */
const HOMES = {
  amend: "amend",
  check: "guards",
  prepare: "guards",
  failure: "errors",
  pager: "paging",
  secrets: "secrets",
  privateInputs: "secrets",
};
const SECTIONS = ["The credential", "Tools", "Refused and withheld", "Limits", "Checks"];
/** Other words for limit, cursor, fields, query and a period's start. */
const STRAY_ARGUMENT =
  /^(?:page|offset|per_?page|page_?(?:size|token)|max(?:Results|Rows)|select|raw|q|\w+From)$/i;
/** Other words for url, and for what page and truncated say. */
const STRAY_KEY = /^(?:link|webUrl|hasMore|nextCursor|nextPageToken|totalCount|\w+Truncated)$/;

test("there are providers to check", () => expect(PROVIDERS).toContain("stripe"));

describe.each(PROVIDERS)("%s", (name) => {
  const read = (path) => readFileSync(join(PACKAGES, name, path), "utf8");
  const surface = Object.keys(JSON.parse(read("surface.json")));
  const named = (pattern) => surface.flatMap((key) => pattern.exec(key)?.[1] ?? []);

  test("has the usual files, with each hook in its own", () => {
    expect(FILES.filter((file) => !existsSync(join(PACKAGES, name, file)))).toEqual([]);
    const astray = globSync("src/**/*.ts", { cwd: join(PACKAGES, name) }).flatMap((file) =>
      [...read(file).matchAll(/^(?:export )?(?:function|const) (\w+)/gm)]
        .filter(([, hook]) => Object.hasOwn(HOMES, hook) && file !== `src/${HOMES[hook]}.ts`)
        .map(([, hook]) => `${hook} in ${file}`),
    );
    expect(astray).toEqual([]);
  });

  test("exports its factory and its options alone", () => {
    const factory = name.replaceAll("-", "");
    const exported = named(/^export \S+ (\w+)$/).map((one) => one.toLowerCase());
    expect(exported.sort()).toEqual(["default", factory, `${factory}options`, "optionsschema"].sort());
  });

  test("has the README's sections in the usual order", () => {
    const headings = [...read("README.md").matchAll(/^## (.*)/gm)].map(([, heading]) => heading);
    expect(headings.filter((heading) => SECTIONS.includes(heading))).toEqual(SECTIONS);
    expect(headings.slice(-3)).toEqual(SECTIONS.slice(-3));
  });

  test("uses the usual words in its named tools", () => {
    const inputs = named(/^input (?!\w+_api_)\w+\.(\w+)$/);
    const outputs = named(/^output (?!\w+_api_)\w+\.(?:items\[\]\.)?(\w+)$/);
    expect(inputs).toContain("fields");
    expect(outputs).toContain("truncated");
    expect(inputs.filter((one) => STRAY_ARGUMENT.test(one))).toEqual([]);
    expect(outputs.filter((one) => STRAY_KEY.test(one))).toEqual([]);
  });
});
