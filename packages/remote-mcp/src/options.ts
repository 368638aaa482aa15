import { commonOptions, oauthOption, secretText } from "@connecta/kit";
import * as z from "zod";
import { safeUrl } from "./egress.ts";
import { PRESETS } from "./presets/index.ts";
import { keyOf } from "./presets/preset.ts";

const SAFE_URL = "must be an https:// URL (http:// only on loopback) with no user or fragment";
/** Headers that the protocol or the sender sets. */
const RESERVED_HEADER =
  /^(?:host|accept(?:-encoding)?|content-.*|connection|transfer-encoding|upgrade|expect|last-event-id|mcp-.*)$/i;

const toolNames = z.array(z.string().regex(/^[^*]+$/, "must be one tool's exact name")).default([]);
const noNul = z.string().regex(/^[^\0]*$/, "must not hold a NUL character");

const oauthSettings = z.strictObject({
  ...oauthOption.unwrap().shape,
  scopes: z
    .array(z.string().regex(/^[!#-[\]-~]+$/, "must be one scope"))
    .optional()
    .describe("Default: those that the server asks for."),
  clientId: secretText.optional().describe("An app that you registered. Default: one is registered for you."),
  clientSecret: secretText.optional(),
  clientMetadataUrl: z
    .string()
    .refine((url) => safeUrl(url)?.protocol === "https:", "must be an https:// URL")
    .optional()
    .describe("A client metadata document that you publish, for a server that takes one."),
});

const shape = z.strictObject({
  ...commonOptions,
  url: z.string().refine(safeUrl, SAFE_URL).optional().describe("The server's Streamable HTTP endpoint."),
  credential: z
    .string()
    .trim()
    .regex(/^(?:Basic )?[\x21-\x7e]+$/, 'must be the token alone, without the word "Bearer"')
    .optional()
    .describe("A bearer token. Leave it out for OAuth, or for a server that asks for nothing."),
  headers: z
    .record(
      z
        .string()
        .regex(/^[\w-]+$/, "must be a header's name")
        .refine((name) => !RESERVED_HEADER.test(name), "is a header that Connecta sets itself"),
      z.string().regex(/^[\x20-\x7e]+$/, "must be one line of ASCII text"),
    )
    .optional()
    .describe("Sent with every request to the server, and never to its authorization server."),
  oauth: z
    .union([z.literal(false), oauthSettings])
    .optional()
    .describe("Default: used if the server asks for it. false never uses it."),
  allowedOrigins: z
    .array(
      z
        .string()
        .refine((text) => safeUrl(text)?.origin === text, "must be an origin, such as https://login.example"),
    )
    .optional()
    .describe("Origins that OAuth may use besides the server's own."),
  allowPrivateAddresses: z
    .boolean()
    .optional()
    .describe("Let these origins be on a private network. Link-local addresses stay refused."),
  command: noNul.min(1).optional().describe("A program that serves MCP on stdio. No shell reads it."),
  args: z.array(noNul).optional(),
  env: z
    .record(z.string().regex(/^[^=\0]+$/, "must be a variable's name"), noNul)
    .optional()
    .describe("Its variables, besides PATH, HOME and a few more. It gets no others of the gateway's."),
  cwd: noNul.min(1).optional().describe("Default: the configuration file's folder."),
  preset: z.enum(["linear", "mixpanel", "notion", "stripe"]).optional().describe("A reviewed hosted server."),
  access: z
    .enum(["read-only", "read-write"])
    .optional()
    .describe("For the linear preset, which requires it."),
  mode: z.enum(["live", "sandbox"]).optional().describe("For the stripe preset, which requires it."),
  region: z.enum(["us", "eu", "in"]).optional().describe("For the mixpanel preset. Default: us."),
  classification: z
    .strictObject({ reads: toolNames, writes: toolNames })
    .prefault({})
    .describe("Tools by exact name. Any that is not listed as a read, here or by the preset, is a write."),
  withhold: z
    .array(z.string().min(1))
    .optional()
    .describe("Keys whose values are withheld wherever they occur in a result, also inside JSON text."),
  pinCatalog: z.boolean().optional().describe("Hold back a new or changed tool until you accept it."),
  catalogTtlMs: z.int().min(1).default(300_000).describe("How old the list of tools may get."),
});

export type Settings = z.output<typeof shape>;
export type OAuthSettings = z.output<typeof oauthSettings>;
type Problem = [option: keyof Settings, message: string];

export const hasAuthorization = (settings: Settings): boolean => keyOf(settings) !== undefined;

function* problemsIn(settings: Settings): Generator<Problem> {
  const { url, command, preset, oauth, credential, classification } = settings;
  const given = (...names: (keyof Settings)[]): (keyof Settings)[] =>
    names.filter((name) => settings[name] !== undefined);
  const [kind, another] = given("preset", "url", "command");
  if (kind === undefined) yield ["url", "is required, unless there is a command or a preset"];
  if (another !== undefined) yield [another, `cannot be given with ${kind}`];

  const http = given("credential", "headers", "oauth", "allowedOrigins", "allowPrivateAddresses", "baseUrl");
  if (command === undefined) for (const name of given("args", "env", "cwd")) yield [name, "needs a command"];
  else for (const name of http) yield [name, "is not for a command, which takes its secrets in env"];
  if (url !== undefined && settings.baseUrl !== undefined) yield ["baseUrl", "is for a preset; change url"];
  if (oauth && hasAuthorization(settings))
    yield ["oauth", "cannot be given with a credential or an Authorization header"];
  if (oauth && oauth.clientSecret !== undefined && oauth.clientId === undefined)
    yield ["oauth", "has a clientSecret, so it needs a clientId"];
  if (credential !== undefined && hasAuthorization({ ...settings, credential: undefined }))
    yield ["headers", "has an Authorization header, and so does credential; keep one"];

  const own = preset && PRESETS[preset];
  for (const name of given("access", "mode", "region"))
    if (name !== own?.option)
      yield [name, preset ? `is not an option of the ${preset} preset` : "needs its preset"];
  yield* own?.problems?.(settings) ?? [];
  for (const name of classification.reads) {
    if (classification.writes.includes(name)) yield ["classification", `lists ${name} as a read and a write`];
    if (own?.writes.includes(name)) yield ["classification", `lists ${name} as a read, but it writes`];
  }
}

export const optionsSchema = shape.superRefine((settings, context) => {
  for (const [option, message] of problemsIn(settings))
    context.addIssue({ code: "custom", path: [option], message });
});

export type RemoteMcpOptions = z.input<typeof shape>;
