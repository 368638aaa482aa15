import type { SignIn } from "@connecta/console/api";
import { ConnectaError } from "@connecta/kit";
import type { ErrorBody } from "@connecta/kit/host";
import * as z from "zod";
import type { Gateway } from "../gateway.ts";
import type { Incoming, PlainResponse } from "../http/exchange.ts";
import { overLimit } from "../http/rate-limit.ts";
import { CONSOLE_PATH } from "../operator/console-url.ts";
import { record } from "../operator/desk.ts";
import { MINUTE_MS } from "../time.ts";
import { activityEndpoints } from "./api/activity.ts";
import { approvalEndpoints } from "./api/approvals.ts";
import { callerEndpoints } from "./api/callers.ts";
import { connectorEndpoints } from "./api/connectors.ts";
import { poolEndpoints } from "./api/pools.ts";
import { unknownEndpoints } from "./api/unknown.ts";
import { type Endpoint, type Endpoints, readInput, word } from "./endpoint.ts";
import { json, refusal, respond } from "./responses.ts";
import { beginSession, sessionOf } from "./session.ts";

type Serve = (gateway: Gateway, incoming: Incoming) => Promise<PlainResponse>;

/** Room for a private key, or a read's arguments. */
const BODY_BYTES = 256 * 1024;
const SIGN_IN_LIMIT = { name: "console", max: 20, windowMs: MINUTE_MS };
const STATUS_OF: Partial<Record<ErrorBody["code"], number>> = {
  invalid_args: 400,
  not_found: 404,
  unknown_address: 404,
  conflict: 409,
  auth_required: 409,
  limit_exceeded: 413,
  unavailable: 503,
};

const ENDPOINTS: Endpoints<string> = {
  ...approvalEndpoints,
  ...unknownEndpoints,
  ...connectorEndpoints,
  ...activityEndpoints,
  ...callerEndpoints,
  ...poolEndpoints,
};

/** `allowedOrigins` is for MCP clients. Only the console's own page may call its API. */
function isFromOwnPage({ settings }: Gateway, { header }: Incoming): boolean {
  const [site, origin] = [header("sec-fetch-site"), header("origin")];
  if (site !== undefined) return site === "same-origin";
  if (origin === undefined) return true;
  return URL.parse(origin)?.host === header("host") || origin === URL.parse(settings.publicUrl ?? "")?.origin;
}

async function inputOf<Input>(schema: z.ZodType<Input>, incoming: Incoming): Promise<Input> {
  const text = await incoming.text(BODY_BYTES);
  if (text !== undefined) return readInput(schema, text);
  throw new ConnectaError(
    "limit_exceeded",
    `The request is past the console's limit of ${BODY_BYTES} bytes.`,
  );
}

const signIn: Serve = async (gateway, incoming) => {
  const wait = await overLimit(gateway, SIGN_IN_LIMIT, incoming);
  if (wait !== undefined)
    return refusal(429, `Too many attempts. Try again in ${wait} seconds.`, { "retry-after": String(wait) });
  const { link } = await inputOf<SignIn["input"]>(z.strictObject({ link: word }), incoming);
  const begun = await beginSession(gateway, incoming, link);
  if (begun === undefined)
    return refusal(401, 'This link has expired or was already used. Run "connecta console" for a new one.');
  const { session, key, cookie } = begun;
  await record(
    { operator: session.operator, store: gateway.store, keys: gateway.keys },
    "began the session",
    session.id,
  );
  return json({ key } satisfies SignIn["output"], { "set-cookie": cookie });
};

function forOperators({ input, run }: Endpoint<unknown, unknown>): Serve {
  return async (gateway, incoming) => {
    const session = await sessionOf(gateway, incoming);
    if (session === undefined)
      return refusal(401, 'You are not signed in. Run "connecta console" for a link.');
    const { store, keys } = gateway;
    const visit = { gateway, store, keys, incoming, session, operator: session.operator };
    return json(await run(visit, await inputOf(input, incoming)));
  };
}

/** It is told whether operators can also come in through the company's provider. */
const page: Serve = async ({ settings }) => {
  const { assets } = await import("@connecta/console");
  const body = settings.auth.signIn?.oidc?.operators.length ? "<body data-company-sign-in>" : "<body>";
  return respond(200, "text/html", assets.page.replace("<body>", body));
};

function file(name: "script" | "style" | "icon", type: string): Serve {
  return async (_gateway, { query = "" }) => {
    const { assets } = await import("@connecta/console");
    const lasting = new URLSearchParams(query).get("v") === assets.version;
    return respond(
      200,
      type,
      assets[name],
      lasting ? { "cache-control": "max-age=31536000, immutable" } : {},
    );
  };
}

/** By method and path. */
export const CONSOLE_ROUTES: ReadonlyMap<string, Serve> = new Map([
  [`GET ${CONSOLE_PATH}`, page],
  // The page's own addresses are relative, so that a proxy can put it under a prefix.
  [`GET ${CONSOLE_PATH}/`, async () => respond(308, "text/plain", "", { location: `..${CONSOLE_PATH}` })],
  [`GET ${CONSOLE_PATH}/app.js`, file("script", "text/javascript")],
  [`GET ${CONSOLE_PATH}/app.css`, file("style", "text/css")],
  [`GET ${CONSOLE_PATH}/icon.svg`, file("icon", "image/svg+xml")],
  [`POST ${CONSOLE_PATH}/api/sign-in`, signIn],
  ...Object.entries(ENDPOINTS).map(([name, endpoint]): [string, Serve] => [
    `POST ${CONSOLE_PATH}/api/${name}`,
    forOperators(endpoint),
  ]),
]);

/** Serves the console's page and its API. An agent's token means nothing here. */
export async function serveConsole(gateway: Gateway, incoming: Incoming): Promise<PlainResponse> {
  const { method, path } = incoming;
  const serve = CONSOLE_ROUTES.get(`${method === "HEAD" ? "GET" : method} ${path}`);
  if (serve === undefined) {
    const allow = ["GET", "POST"].find((other) => CONSOLE_ROUTES.has(`${other} ${path}`));
    return allow
      ? refusal(405, `Use ${allow} here.`, { allow })
      : refusal(404, "The console has no such address.");
  }
  if (method === "POST" && !isFromOwnPage(gateway, incoming))
    return refusal(403, "Only the console's own page may call this.");
  if (method === "POST" && !/^application\/json\b/i.test(incoming.header("content-type") ?? ""))
    return refusal(415, "Send application/json.");
  try {
    return await serve(gateway, incoming);
  } catch (error) {
    if (incoming.signal.aborted) return refusal(400, "The request was cut off.");
    const { code, message } = gateway.explain(error, "The console");
    return refusal(STATUS_OF[code] ?? 500, message);
  }
}
