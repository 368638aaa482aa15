import { existsSync, readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { basename, dirname, join } from "node:path";
import { isObject } from "@connecta/kit";
import { type Plan, quote } from "./plan.ts";

type Manifest = Record<string, unknown> &
  Partial<Record<"dependencies" | "devDependencies" | "scripts", object>>;

const readManifest = (path: string): Manifest => JSON.parse(readFileSync(path, "utf8"));
const print = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** In Connecta's own repository, a provider shares the workspace's tools and settings. */
export const isInWorkspace = (dir: string): boolean =>
  basename(dirname(dir)) === "packages" &&
  existsSync(join(dir, "../../tooling/tsconfig/package.tsconfig.json"));

/** The versions that this forge was installed with are the ones that its templates are written for. */
const installed = (name: string): string =>
  `^${readManifest(findPackageJSON(name, import.meta.url) as string).version}`;

/** What the folder's package.json already says is kept. */
export function manifestOf(dir: string, { name, title }: Plan): string {
  const inside = isInWorkspace(dir);
  const ours = (...names: string[]): object =>
    Object.fromEntries(
      names.map((each) => [`@connecta/${each}`, inside ? "workspace:^" : installed(`@connecta/${each}`)]),
    );
  const existing = existsSync(join(dir, "package.json")) ? readManifest(join(dir, "package.json")) : {};
  const scripts = inside
    ? {
        build: "tsup --config ../../tooling/tsconfig/tsup.config.ts",
        types: "tsc",
        compile: "node --conditions=connecta-source scripts/compile.ts",
      }
    : { build: "tsc", prepack: "tsc", test: "vitest run", compile: "node scripts/compile.ts" };
  const tools = inside ? {} : { "@types/node": "^24", typescript: "^7.1.2", vitest: "^5.1.2" };
  // `npm init` leaves a test script that only fails, a main file that does not exist and an empty description.
  const { main: _main, description, ...kept } = existing;
  const ownScripts = Object.entries(existing.scripts ?? {}).filter(
    ([, script]) => !script.includes("no test specified"),
  );
  return print({
    name: inside ? `@connecta/${name}` : `connecta-${name}`,
    version: "0.0.0",
    description: description || `${title} for the Connecta gateway`,
    ...(inside && { license: "MIT" }),
    ...kept,
    type: "module",
    engines: { node: ">=24" },
    files: ["api", "dist"],
    exports: {
      ".": {
        ...(inside && { "connecta-source": "./src/index.ts" }),
        types: "./dist/index.d.ts",
        default: "./dist/index.js",
      },
    },
    imports: { "#api": "./api/index.js" },
    scripts: { ...scripts, ...Object.fromEntries(ownScripts) },
    dependencies: { ...ours("kit"), zod: inside ? "catalog:" : installed("zod"), ...existing.dependencies },
    devDependencies: { ...ours("forge", "openapi", "testkit"), ...tools, ...existing.devDependencies },
  });
}

const STANDALONE_TSCONFIG = {
  compilerOptions: {
    target: "es2024",
    module: "nodenext",
    types: ["node"],
    strict: true,
    verbatimModuleSyntax: true,
    erasableSyntaxOnly: true,
    rewriteRelativeImportExtensions: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: "src",
    outDir: "dist",
  },
  include: ["src"],
};

function readmeOf({ name, title, prefix, mechanism, sandbox, research }: Plan, packageName: string): string {
  const example = mechanism.options?.credential;
  const variable = (...parts: string[]): string =>
    `\${${[prefix, ...parts]
      .join("_")
      .replace(/([a-z])([A-Z])/g, "$1_$2")
      .toUpperCase()}}`;
  const credential = isObject(example)
    ? Object.fromEntries(Object.keys(example).map((key) => [key, variable(key)]))
    : variable("token");
  const provider = packageName === `@connecta/${name}` ? name : packageName;
  const connector = {
    provider,
    purpose: `Our ${title} account`,
    ...(sandbox && { mode: "sandbox" }),
    credential,
  };
  return `# ${packageName}

${title} for the Connecta gateway.

\`\`\`sh
npm install ${packageName}
\`\`\`

\`\`\`json
${print({ connectors: { [name]: connector } })}\`\`\`

## The credential

${mechanism.permissions}

## Tools

\`${prefix}_api_search\` finds an operation, and \`${prefix}_api_details\` shows its contract. \`${prefix}_api_read\` and
\`${prefix}_api_write\` make it.

## Refused and withheld

TODO(words): say what is refused or withheld, and why.

## Limits

${research.rateLimits?.statement ?? ""}

## Checks

It passes the shared provider suite on loopback. It has not been run against a live account.
`;
}

export function projectFilesOf(dir: string, plan: Plan, packageName: string): Record<string, string> {
  const readme = { "README.md": readmeOf(plan, packageName) };
  if (isInWorkspace(dir))
    return {
      ...readme,
      "tsconfig.json": `{ "extends": ${quote("../../tooling/tsconfig/package.tsconfig.json")} }\n`,
    };
  return { ...readme, "tsconfig.json": print(STANDALONE_TSCONFIG), ".gitignore": "node_modules\ndist\n" };
}
