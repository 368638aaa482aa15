import { placeholdersIn } from "../research/schema.ts";
import { authSource } from "./auth-source.ts";
import { amendSource, pagingSource, reviewSource, secretsSource } from "./judgments.ts";
import { type Plan, quote } from "./plan.ts";

function indexSource(plan: Plan): string {
  const { name, title, factory, optionsType, sandbox, mechanism } = plan;
  const identity = [
    `provider: ${quote(name)}`,
    sandbox
      ? `title: settings.mode === "live" ? ${quote(`${title} (live)`)} : ${quote(`${title} (sandbox)`)}`
      : `title: ${quote(title)}`,
    `summary: ${quote(`${title}: how to find an operation, and how lists page.`)}`,
    `secrets: credential === undefined ? [] : [${authSource(plan).secret}]`,
    ...(sandbox ? ["target: settings.mode"] : []),
    ...(mechanism.kind === "authorization-code" ? ["oauth: settings.oauth"] : []),
    `load: async () => (await import("./vendor.ts")).${factory}Vendor(settings)`,
  ];
  return `import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { type ${optionsType}, optionsSchema } from "./options.ts";

export { type ${optionsType}, optionsSchema };

export function ${factory}(id: string, options: ${optionsType}): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { credential } = settings;
  return vendorConnector(id, settings, {
    ${identity.join(",\n    ")},
  });
}

export default ${factory};
`;
}

function optionsSource(plan: Plan): string {
  const { title, optionsType, sandbox, mechanism } = plan;
  const linked = mechanism.kind === "authorization-code";
  const options = [
    "...commonOptions",
    `credential: ${authSource(plan).option}.optional().describe(${quote(`The credential that ${title} issued.`)})`,
    ...(sandbox
      ? ['mode: z.enum(["live", "sandbox"]).describe("The real account, or the vendor\'s sandbox.")']
      : []),
    ...(linked ? ["oauth: oauthOption"] : []),
  ];
  return `import { commonOptions, ${linked ? "oauthOption, " : ""}secretText } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ${options.join(",\n  ")},
});

export type ${optionsType} = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
`;
}

function vendorSource(plan: Plan): string {
  const { title, factory, prefix, research, sandbox, identity, takesHeaders } = plan;
  const headers = Object.entries(research.headers ?? {}).map(
    ([name, value]) => `${quote(name.toLowerCase())}: ${quote(value)}`,
  );
  const ids = placeholdersIn(identity.key);
  const params =
    ids.length === 0 ? "" : `, params: ${quote(Object.fromEntries(ids.map((name) => [name, "me"])))}`;
  const questions = [
    ...(ids.length > 0 ? ['path: give its values, where "me" is only a guess.'] : []),
    ...(identity.path ? [] : ['name: take the field that names the account, where "name" is only a guess.']),
  ];
  const amend = amendSource(plan) ? ["amend"] : [];
  return `import { type Lookup, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
${amend.length > 0 ? 'import { amend } from "./amend.ts";\n' : ""}import { authOf } from "./auth.ts";
import { failure } from "./errors.ts";
import { guide } from "./guide.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { secrets } from "./secrets.ts";
import { vocabulary } from "./vocabulary.ts";

${questions.map((question) => `// TODO(auth): ${question}\n`).join("")}async function whoAmI(lookup: Lookup): Promise<string> {
  const { data } = await lookup({ operation: ${quote(identity.key)}${params} });
  return textAt(data, ${quote(identity.path?.join(".") ?? "name")}) ?? ${quote(`An account at ${title}`)};
}

export function ${factory}Vendor(settings: Settings): Vendor {
  return {
    name: ${quote(title)},
    baseUrl: ${sandbox ? `settings.mode === "sandbox" ? ${quote(sandbox)} : ` : ""}${quote(research.baseUrl)},
    ...authOf(settings),
    index: { ${["source", "review", ...amend].join(", ")} },
    hatches: { prefix: ${quote(prefix)}${takesHeaders ? ", headers: true" : ""} },
    secrets,${headers.length > 0 ? `\n    headers: () => ({ ${headers.join(", ")} }),` : ""}
    failure,
    pager,
    vocabulary,
    guide,
    tools: [],
    testCredential: whoAmI,
  };
}
`;
}

const ERRORS = `import { type FailedReply, type Failure, textAt } from "@connecta/kit";

// TODO(errors): take the message from where the vendor puts it, and map the vendor's own codes.
export function failure({ data }: FailedReply): Failure {
  return { detail: textAt(data, "message") ?? textAt(data, "error.message") ?? textAt(data, "error") };
}
`;

const VOCABULARY = `import type { Vocabulary } from "@connecta/kit";

// TODO(words): what people call each resource, which operations are the common ones, and where a name misleads.
export const vocabulary: Vocabulary = { resources: {}, common: [], notes: {} };
`;

const guideSource = ({
  prefix,
}: Plan): string => `// TODO(words): add what the schemas cannot say: units, which read yields each id, and traps.
export const guide = [
  "Find an operation with ${prefix}_api_search, and read its contract with ${prefix}_api_details.",
  "While page.hasMore is true, pass page.nextCursor as cursor. Use fields to keep a reply small.",
];
`;

function connectSource({ name, factory, sandbox, mechanism }: Plan): string {
  return `import { useHarness } from "@connecta/testkit";
import { ${factory} } from "../src/index.ts";

export const credential = ${quote(mechanism.options?.credential)};

export const connect = (overrides = {}) =>
  ${factory}(${quote(name)}, { purpose: "Tests", ${sandbox ? 'mode: "sandbox", ' : ""}credential, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));
`;
}

function suiteSource({ title, probes, identity, mechanism, pagingTokens }: Plan): string {
  const named = (identity.path ?? ["name"]).reduceRight<unknown>((inner, key) => ({ [key]: inner }), "Ada");
  const setUp = `
  setUp: (vendor) =>
    vendor.intercept(({ text }) =>
      text.includes("grant_type=") ? { json: { access_token: "minted-token-Vb47sKe2", expires_in: 3600 } } : undefined,
    ),`;
  return `import { providerSuite } from "@connecta/testkit";
import { connect } from "./connect.ts";

providerSuite(${quote(title)}, {
  connect,${mechanism.kind === "client-credentials" ? setUp : ""}
  examples: {},
  probes: {
    read: ${quote(probes.read)},${probes.write ? `\n    write: ${quote(probes.write)},` : ""}
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["connector_call_failed", false],
    404: ["connector_call_failed", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: { replies: [{ json: ${quote(named)} }], says: "Ada" },
  harmless: ${quote(pagingTokens)},
});
`;
}

const compileSource = ({ compiledFrom }: Plan): string => `import { describeScope } from "@connecta/forge";
import { compileCommand } from "@connecta/openapi/node";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: ${quote(compiledFrom.source)},
  describe: describeScope(new URL("../", import.meta.url)),
});
`;

export function sourcesOf(plan: Plan): Record<string, string> {
  const amend = amendSource(plan);
  return {
    ...(amend && { "src/amend.ts": amend }),
    "scripts/compile.ts": compileSource(plan),
    "src/index.ts": indexSource(plan),
    "src/options.ts": optionsSource(plan),
    "src/vendor.ts": vendorSource(plan),
    "src/auth.ts": authSource(plan).file,
    "src/review.ts": reviewSource(plan),
    "src/secrets.ts": secretsSource(plan),
    "src/paging.ts": pagingSource(plan),
    "src/errors.ts": ERRORS,
    "src/guide.ts": guideSource(plan),
    "src/vocabulary.ts": VOCABULARY,
    "test/connect.ts": connectSource(plan),
    "test/suite.test.ts": suiteSource(plan),
  };
}
