import { isObject, jsonIn, sentence, shorten, textAt } from "@connecta/kit";
import { type OAuthClient, type Sender, SendFailure, scrubber } from "@connecta/kit/host";
import * as oauth from "oauth4webapi";
import { MINUTE_MS } from "../time.ts";

// OAuth's messages, on oauth4webapi. This file is loaded on first use.

const MAX_REPLY_BYTES = 256 * 1024;

export interface Tokens {
  access: string;
  refresh?: string;
  /** When to stop using the access token, in epoch milliseconds: early enough for a request that has to queue. */
  staleAt?: number;
  /** The flow that issued them, if it was discovered. */
  client?: OAuthClient;
}

export interface Attempt {
  state: string;
  verifier: string;
  redirectUri: string;
  /** The flow that the link began, if it was discovered. */
  client?: OAuthClient;
}

export type TokenReply =
  | { tokens: Tokens }
  /** `unspent` says why the server cannot have used what was sent. */
  | { tokens?: undefined; problem: string; unspent?: "unreachable" | "rate_limited" | "invalid_client" };

function serverOf(client: OAuthClient, issuer?: string | null): oauth.AuthorizationServer {
  return {
    issuer: client.issuer ?? (issuer || client.tokenEndpoint),
    token_endpoint: client.tokenEndpoint,
    authorization_response_iss_parameter_supported: client.statesIssuer,
  };
}

function clientAuthOf({ clientSecret, clientAuth }: OAuthClient): oauth.ClientAuth {
  if (clientSecret === undefined) return oauth.None();
  if (clientAuth !== "basic") return oauth.ClientSecretPost(clientSecret);
  // The library also encodes "-" and "_", which the many servers that decode nothing then take for another client.
  const encoded = (text: string): string => new URLSearchParams({ v: text }).toString().slice(2);
  return (_server, { client_id }, _body, headers) =>
    headers.set("authorization", `Basic ${btoa(`${encoded(client_id)}:${encoded(clientSecret)}`)}`);
}

function quote(code: string | undefined, description: string | undefined, secrets: string[]): string {
  const words = [code, description && `(${description})`].filter(Boolean).join(" ");
  return words && `: ${shorten(scrubber(secrets)(words), 300)}`;
}

/** Makes one token request, through our sender, at most once. `secret` is the code or token that it carries. */
async function requestTokens(
  client: OAuthClient,
  sender: Sender,
  secret: string,
  request: (options: oauth.TokenEndpointRequestOptions) => Promise<Response>,
): Promise<TokenReply> {
  const { name, timeoutMs, clientId, clientSecret = "" } = client;
  const { origin, pathname, search } = new URL(client.tokenEndpoint);
  const askedAt = Date.now();
  let status = 0;
  let data: Record<string, unknown> = {};
  try {
    const response = await request({
      additionalParameters: client.tokenParams,
      // An endpoint was checked when it was configured or found: it is plain HTTP only on loopback.
      [oauth.allowInsecureRequests]: true,
      async [oauth.customFetch](_url, { headers, body }) {
        const reply = await sender.send({
          origin,
          path: pathname + search,
          method: "POST",
          headers: { ...headers, "user-agent": "Connecta", ...client.tokenHeaders },
          body: String(body),
          once: true,
          reach: client.reach,
          timeoutMs,
          maxBytes: MAX_REPLY_BYTES,
        });
        status = reply.status;
        const json = jsonIn(reply);
        data = isObject(json) ? json : {};
        // No one is signed in by this flow, so a fault in an ID token must not cost the tokens beside it.
        const used = Object.entries(data).filter(([key, value]) => key !== "id_token" && value !== null);
        return Response.json(Object.fromEntries(used), { status: status < 300 ? 200 : 400 });
      },
    });
    const issued = await oauth.processRefreshTokenResponse(
      serverOf(client),
      { client_id: clientId },
      response,
    );
    const lifeMs = issued.expires_in === undefined ? undefined : issued.expires_in * 1000;
    const staleAt = lifeMs === undefined ? undefined : askedAt + lifeMs - Math.min(2 * MINUTE_MS, lifeMs / 2);
    return { tokens: { access: issued.access_token, refresh: issued.refresh_token, staleAt } };
  } catch (error) {
    if (SendFailure.is(error)) {
      return error.mayHaveLeft
        ? { problem: `${name}'s answer to the token request did not arrive.` }
        : { problem: `${name} could not be reached.`, unspent: "unreachable" };
    }
    const code = textAt(data, "error");
    if (status < 300 && code === undefined) return { problem: `${name} sent tokens that could not be read.` };
    const said = quote(code, textAt(data, "error_description"), [secret, clientSecret]);
    const problem = sentence(`${name} answered the token request with HTTP ${status}${said}`);
    if (status === 429) return { problem, unspent: "rate_limited" };
    // A server checks the client before it looks at the grant.
    const badClient = code === "invalid_client" && (status === 400 || status === 401);
    return { problem, unspent: badClient ? "invalid_client" : undefined };
  }
}

export async function authorizationUrl(
  client: OAuthClient,
  { state, verifier, redirectUri }: Attempt,
): Promise<string> {
  const url = new URL(client.authorizationEndpoint);
  const params = {
    ...client.authorizationParams,
    ...(client.scopes.length > 0 && { scope: client.scopes.join(" ") }),
    response_type: "code",
    client_id: client.clientId,
    redirect_uri: redirectUri,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  };
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
  return url.href;
}

export async function redeemCode(
  client: OAuthClient,
  sender: Sender,
  query: URLSearchParams,
  { state, verifier, redirectUri }: Attempt,
): Promise<TokenReply> {
  const server = serverOf(client, query.get("iss"));
  const app = { client_id: client.clientId };
  const malformed = { problem: `The answer from ${client.name} was not one that this link expects.` };
  let checked: URLSearchParams;
  try {
    checked = oauth.validateAuthResponse(server, app, query, state);
  } catch (error) {
    if (!(error instanceof oauth.AuthorizationResponseError)) return malformed;
    return {
      problem: sentence(`${client.name} gave no access${quote(error.error, error.error_description, [])}`),
    };
  }
  const [code, another] = checked.getAll("code");
  if (!code || another !== undefined) return malformed;
  return requestTokens(client, sender, code, (options) =>
    oauth.authorizationCodeGrantRequest(
      server,
      app,
      clientAuthOf(client),
      checked,
      redirectUri,
      verifier,
      options,
    ),
  );
}

export function refreshTokens(client: OAuthClient, sender: Sender, refresh: string): Promise<TokenReply> {
  const app = { client_id: client.clientId };
  return requestTokens(client, sender, refresh, (options) =>
    oauth.refreshTokenGrantRequest(serverOf(client), app, clientAuthOf(client), refresh, options),
  );
}
