import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fileSchema } from "../../../apps/gateway/src/node/config/file-schema.ts";
import { MAINTAINED_PROVIDERS } from "../../../apps/gateway/src/node/config/providers.ts";
import { generatedPages, providerPages } from "../src/generate.ts";
import { pages, proseOf, REPOSITORY, read } from "../src/pages.ts";

const anchorsOf = (page) =>
  [...proseOf(read(page)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const missingFrom = (page, wanted) => wanted.filter((text) => !read(page).includes(text));

test("the generated pages are current", async () => {
  const generated = await generatedPages();
  const stale = [...new Set([...generated.keys(), ...providerPages()])].filter(
    (page) => !existsSync(join(REPOSITORY, page)) || read(page) !== generated.get(page),
  );
  expect(stale, 'Run "npm run manual"').toEqual([]);
});

test("every link leads to a file, and to a heading in it", () => {
  const broken = pages().flatMap((page) =>
    [...proseOf(read(page)).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, target, anchor]) => {
        const file = target === "" ? page : join(dirname(page), target);
        return !existsSync(join(REPOSITORY, file)) || (anchor !== "" && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the README leads to every page and every provider", () => {
  const wanted = [
    ...pages().filter((page) => dirname(page) === "docs"),
    ...MAINTAINED_PROVIDERS.map((name) => `packages/${name}`),
  ];
  expect(
    missingFrom(
      "README.md",
      wanted.map((target) => `](${target})`),
    ),
  ).toEqual([]);
});

test("every setting and every limit is documented", () => {
  const { limits } = fileSchema.parse({ connectors: {} });
  const inCode = (object) => Object.keys(object).map((key) => `\`${key}`);
  expect(missingFrom("docs/configuration.md", inCode(fileSchema.shape))).toEqual([]);
  expect(missingFrom("docs/limits.md", inCode(limits))).toEqual([]);
});
