import { ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { join } from "node:path";
import { BUILT, TOKEN, writeDeployment } from "../deployment.ts";
import { serveOnLoopback } from "../loopback.ts";
import { CACHED } from "../server-process.ts";
import { connectorsAt } from "./connectors.ts";
import type { Rig } from "./rig.ts";
import { cpuPerCall, type Subject } from "./rounds.ts";
import type { Row } from "./row.ts";
import { RECORD } from "./samples.ts";
import { gatewayRead } from "./workloads.ts";

/** Only a name: every request goes to the gateway's own port. */
const PUBLIC_URL = "https://gateway.example";
const REDIRECT_URI = "https://client.example/callback";
const METRICS = { metricsToken: "metrics-of-the-bench-0123456789" };

/** Accepts an invitation, consents and redeems the code, as a browser and a client would. */
async function accessToken(gateway: string, invitation: string): Promise<string> {
  const cookies: string[] = [];
  async function send(link: string, form?: Record<string, string> | string): Promise<Response> {
    const response = await fetch(new URL(link.replace(PUBLIC_URL, ""), gateway), {
      redirect: "manual",
      headers: {
        cookie: cookies.join("; "),
        origin: PUBLIC_URL,
        ...(typeof form === "string" && { "content-type": "application/json" }),
      },
      ...(form && { method: "POST", body: typeof form === "string" ? form : new URLSearchParams(form) }),
    });
    ok(response.status < 400, `${link} answered ${response.status}`);
    cookies.push(...response.headers.getSetCookie().map((line) => line.split(";")[0] as string));
    return response;
  }
  const next = async (...args: Parameters<typeof send>): Promise<string> =>
    String((await send(...args)).headers.get("location"));
  const json = async (...args: Parameters<typeof send>) =>
    (await (await send(...args)).json()) as { client_id: string; access_token: string };

  await send(invitation, {});
  const { client_id } = await json(
    "/sign-in/register",
    JSON.stringify({ redirect_uris: [REDIRECT_URI], token_endpoint_auth_method: "none" }),
  );
  const client = { client_id, redirect_uri: REDIRECT_URI };
  const code_verifier = randomBytes(32).toString("base64url");
  const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
  const asking = new URLSearchParams({
    ...client,
    response_type: "code",
    code_challenge,
    code_challenge_method: "S256",
  });
  const back = await next(await next(await next(`/sign-in/authorize?${asking}`), { action: "allow" }));
  const code = String(new URL(back).searchParams.get("code"));
  return (await json("/sign-in/token", { ...client, grant_type: "authorization_code", code, code_verifier }))
    .access_token;
}

/** A workload's issuer, with one token of the usual kind and size. */
async function outsideIssuer(owned: AsyncDisposableStack): Promise<{ settings: object; token: string }> {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const keys = JSON.stringify({ keys: [publicKey.export({ format: "jwk" })] });
  const { url } = owned.use(await serveOnLoopback((_request, response) => void response.end(keys)));
  const claims = {
    iss: url,
    aud: `${PUBLIC_URL}/mcp`,
    sub: "owner:acme:project:shop:environment:production",
    exp: Math.floor(Date.now() / 1000) + 3600,
  };
  const body = [{ alg: "RS256" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return {
    settings: { issuer: url, jwksUrl: url, rules: [{ claims: { sub: claims.sub } }] },
    token: `${body}.${sign("sha256", Buffer.from(body), privateKey).toString("base64url")}`,
  };
}

/** The same read, by each kind of token. Each subject has a gateway of its own. */
export async function signInSubjects(
  rig: Rig,
  owned: AsyncDisposableStack,
  command: string[],
  calls: number,
) {
  async function subject(
    name: string,
    settings: object,
    tokenAt: (url: string, config: string) => Promise<string>,
  ): Promise<Subject> {
    const connectors = connectorsAt(rig.vendorUrl, ["cloudflare"]);
    const { config, serve } = writeDeployment(join(rig.directory, name), {
      connectors,
      publicUrl: PUBLIC_URL,
      ...settings,
    });
    const server = await rig.start({ args: [...command, ...serve] });
    return { server, calls, workload: gatewayRead(RECORD, await tokenAt(server.url, config)) };
  }
  const signedIn = (name: string, settings: object): Promise<Subject> =>
    subject(name, { auth: { signIn: { tokenMinutes: 60 } }, ...settings }, (url, config) => {
      const invite = [...command, "people", "invite", "bench", "--json", "--config", config];
      return accessToken(
        url,
        JSON.parse(execFileSync(process.execPath, invite, { env: CACHED, encoding: "utf8" })).url,
      );
    });
  const issuer = await outsideIssuer(owned);
  return {
    configured: await subject("configured", {}, async () => TOKEN),
    oauth: await signedIn("oauth", {}),
    metered: await signedIn("metered", { telemetry: METRICS }),
    outside: await subject("outside", { auth: { issuers: [issuer.settings] } }, async () => issuer.token),
  };
}

export async function signIn(rig: Rig, rounds: number): Promise<Row[]> {
  await using owned = new AsyncDisposableStack();
  const { configured, oauth, metered, outside } = await cpuPerCall(
    rig,
    await signInSubjects(rig, owned, BUILT, 4000),
    rounds,
  );
  const [unit, beside] = ["µs", { name: "configured token", series: configured }];
  return [
    { name: "1 KiB read: a configured token", unit, series: configured },
    { name: "1 KiB read: an OAuth token", unit, series: oauth, beside, atMost: 1.1 },
    { name: "1 KiB read: an OAuth token, metrics on", unit, series: metered, beside, atMost: 1.1 },
    { name: "1 KiB read: an outside issuer's JWT", unit, series: outside, beside, atMost: 1.1 },
  ];
}
