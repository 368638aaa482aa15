import {
  type Auth,
  type AuthContext,
  type Authorization,
  ConnectaError,
  type FailedReply,
  isObject,
  jsonIn,
  MintCache,
  type Minted,
  textAt,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";
import { rateLimitWait } from "../errors.ts";
import { HEADERS } from "../headers.ts";
import type { AppCredential } from "../options.ts";
import type { Scopes } from "../scopes.ts";
import { signAppJwt } from "./app-jwt.ts";
import { type Need, needOf, type Permissions, permissionsFor } from "./needs.ts";

const HOUR_MS = 3_600_000;

interface Installation {
  id: number;
  permissions?: Permissions;
}

function bearer(token: string): Authorization {
  return { headers: { authorization: `Bearer ${token}` }, secrets: [token] };
}

/** Acts as a GitHub App's installations, with a token for each repository and permission. */
export class AppAuth implements Auth {
  readonly #credential: AppCredential;
  readonly #scopes: Scopes;
  readonly #jwts = new MintCache<Authorization>();
  readonly #installations = new MintCache<Installation>();
  readonly #tokens = new MintCache<Authorization>();

  constructor(credential: AppCredential, scopes: Scopes) {
    this.#credential = credential;
    this.#scopes = scopes;
  }

  authorize(request: VendorRequest, context: AuthContext): Promise<Authorization> {
    if (request.operation === "GET /app") return this.#jwt();
    const need = needOf(request, this.#scopes);
    return this.#tokens.get(JSON.stringify(need).toLowerCase(), () => this.#mint(need, context));
  }

  rejected(authorization: Authorization): void {
    this.#tokens.drop(authorization);
    this.#jwts.drop(authorization);
  }

  #jwt(): Promise<Authorization> {
    return this.#jwts.get("", async () => {
      const { jwt, expiresAt } = await signAppJwt(this.#credential);
      return { value: bearer(jwt), expiresAt };
    });
  }

  async #mint(need: Need, context: AuthContext): Promise<Minted<Authorization>> {
    const { owner, repositories } = need;
    const installation = await this.#installations.get(owner.toLowerCase(), () => this.#find(owner, context));
    try {
      const body = { repositories, permissions: permissionsFor(need, installation.permissions) };
      const reply = await this.#asApp(`/app/installations/${installation.id}/access_tokens`, context, body);
      if (reply.status === 422) {
        throw new ConnectaError(
          "connector_call_failed",
          `GitHub gave no token for ${owner}/${repositories?.join(", ") ?? "*"}. This is ambiguous: the repository may not exist, or the App may lack it or a permission.`,
        );
      }
      const token = textAt(reply.data, "token");
      if (reply.status >= 300 || !token || !/^[\x21-\x7e]+$/.test(token)) throw refusal(reply, owner);
      const stated = Date.parse(textAt(reply.data, "expires_at") ?? "") || Number.POSITIVE_INFINITY;
      return { value: bearer(token), expiresAt: Math.min(stated, Date.now() + HOUR_MS) };
    } catch (error) {
      // The App may since have been installed again, or given the permission.
      this.#installations.drop(installation);
      throw error;
    }
  }

  async #find(owner: string, context: AuthContext): Promise<Minted<Installation>> {
    let reply = await this.#asApp(`/orgs/${owner}/installation`, context);
    if (reply.status === 404) reply = await this.#asApp(`/users/${owner}/installation`, context);
    const [id, permissions] = [valueAt(reply.data, "id"), valueAt(reply.data, "permissions")];
    if (reply.status >= 300 || typeof id !== "number") throw refusal(reply, owner);
    const value = { id, permissions: isObject(permissions) ? (permissions as Permissions) : undefined };
    return { value, expiresAt: Date.now() + HOUR_MS };
  }

  async #asApp(url: string, context: AuthContext, json?: object): Promise<FailedReply> {
    const jwt = await this.#jwt();
    const headers = { ...HEADERS, ...jwt.headers, ...(json && { "content-type": "application/json" }) };
    const response = await context.exchange({
      method: json ? "POST" : "GET",
      url,
      headers,
      body: json && JSON.stringify(json),
    });
    if (response.status === 401) this.#jwts.drop(jwt);
    return { status: response.status, headers: response.headers, data: jsonIn(response) };
  }
}

/** Why there is no token. The caller's own request has not left, so even a write's outcome is known. */
function refusal(reply: FailedReply, owner: string): ConnectaError {
  const { status } = reply;
  const said = `GitHub answered HTTP ${status} when the App asked for access to ${owner}, so the call was not sent.`;
  const retryAfterMs = rateLimitWait(reply);
  if (retryAfterMs !== undefined)
    return new ConnectaError("rate_limited", `${said} Wait before calling again.`, { retryAfterMs });
  if (status >= 500) return new ConnectaError("unavailable", `${said} Try again shortly.`);
  if (status < 400) return new ConnectaError("connector_call_failed", `${said} Its reply could not be used.`);
  const advice =
    status === 401
      ? "check appId, privateKey and this machine's clock"
      : `check that the App is installed on ${owner} and not suspended`;
  return new ConnectaError("auth_required", `${said} Ask the operator to ${advice}.`);
}
