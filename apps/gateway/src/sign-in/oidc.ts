import { type JsonObject, textAt } from "@connecta/kit";
import * as oauth from "oauth4webapi";
import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import { redirect } from "../http/page.ts";
import { hashToken, newId, randomText } from "../keys.ts";
import { signInLink } from "../operator/sessions.ts";
import { isSecureUrl } from "../secure-url.ts";
import type { PersonRecord } from "../store/sign-in-store.ts";
import { MINUTE_MS } from "../time.ts";
import { baseOf, PATHS } from "./addresses.ts";
import { readCookie, setCookie } from "./browser.ts";
import { claimAt, ruleFor } from "./claims.ts";
import { discover, requestOptions } from "./discovery.ts";
import { fetchForIssuer } from "./egress.ts";
import { Records } from "./records.ts";
import { Refusal } from "./refusal.ts";
import type { OidcSettings } from "./settings.ts";

const ATTEMPT_MS = 10 * MINUTE_MS;

interface Attempt {
  verifier: string;
  nonce: string;
  /** The path here that the person goes on to. */
  next: string;
}

/** A cookie for each attempt, so that two tabs can sign in at once. */
const cookieFor = (state: string): string => `oidc_${hashToken(state).slice(0, 8)}`;

/** Signs people in through the company's OpenID Connect provider. */
export class CompanySignIn {
  readonly title: string;
  readonly #gateway: Gateway;
  readonly #settings: OidcSettings;
  readonly #attempts: Records<Attempt>;
  readonly #redirectUri: string;

  constructor(gateway: Gateway, settings: OidcSettings) {
    this.title = settings.title ?? new URL(settings.issuer).hostname;
    this.#gateway = gateway;
    this.#settings = settings;
    this.#attempts = new Records(gateway, "oidc");
    this.#redirectUri = baseOf(gateway.settings) + PATHS.callback;
  }

  /** Sends the browser to the provider. */
  async begin(next: string): Promise<Response> {
    const { clientId, scopes } = this.#settings;
    const url = await this.#asking(next, async () => {
      const { authorization_endpoint: endpoint = "" } = await this.#discover();
      if (!isSecureUrl(endpoint)) throw new Error("its metadata has no https:// authorization_endpoint");
      return new URL(endpoint);
    });
    const [state, verifier, nonce] = [randomText(32), randomText(32), randomText(32)];
    await this.#attempts.keep(state, { verifier, nonce, next }, { ttlMs: ATTEMPT_MS });
    const params = {
      response_type: "code",
      client_id: clientId,
      redirect_uri: this.#redirectUri,
      scope: [...new Set(["openid", ...scopes])].join(" "),
      state,
      nonce,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    };
    for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
    return redirect(url.href, [setCookie(this.#gateway, cookieFor(state), state, ATTEMPT_MS)]);
  }

  /** Takes the provider's answer, once, and only from the browser that asked. */
  async finish(incoming: Incoming): Promise<{ claims: JsonObject; next: string }> {
    const query = new URLSearchParams(incoming.query);
    const state = query.get("state") ?? "";
    const attempt =
      readCookie(this.#gateway, incoming, cookieFor(state)) === state
        ? await this.#attempts.get(state)
        : undefined;
    if (attempt === undefined || !(await this.#attempts.spend(state))) throw Refusal.expired();
    const { next } = attempt.value;
    if (query.get("error") === "access_denied")
      throw new Refusal(403, "You are not signed in", `${this.title} did not let this sign-in go ahead.`, {
        href: next,
        text: "Try again",
      });
    return { claims: await this.#asking(next, () => this.#claims(query, state, attempt.value)), next };
  }

  /** Puts a person in the pool that their claims now give them. Without one, what they had is ended. */
  async admit(claims: JsonObject): Promise<PersonRecord> {
    const { store, keys, log } = this.#gateway;
    const { issuer, rules } = this.#settings;
    const identity = keys.digest(`identity\n${issuer}\n${claims.sub}`);
    const label = labelOf(claims);
    const rule = ruleFor(rules, claims);
    if (rule === undefined) await store.signOutPerson(identity);
    // The label is only for people to read: an address can pass to someone else, who then gets another name.
    const name = `sso:${label}:${newId("").slice(1, 9)}`;
    const person = rule && (await store.admitPerson(identity, { name, pool: rule.pool, issuer }));
    if (person !== undefined && person.revokedAt === undefined) return person;
    log(
      `${label} was not signed in: ${person ? "they are revoked" : `no rule matches their claims (${Object.keys(claims).join(", ")})`}`,
    );
    throw new Refusal(
      403,
      "You have no access here",
      `${this.title} knows you as ${label}, and this gateway gives that account no access. Ask the person who runs it.`,
    );
  }

  /** The single-use link that begins a console session, for someone whose claims make them an operator. */
  async consoleLink(claims: JsonObject): Promise<string> {
    const { store, keys, settings, log } = this.#gateway;
    // Not the user name, which a person may be able to choose: this goes on the record of approvals.
    const operator = labelOf({ ...claims, preferred_username: undefined });
    if (ruleFor(this.#settings.operators, claims) !== undefined)
      return signInLink({ operator, store, keys }, baseOf(settings), operator, this.#settings);
    log(`${operator} was not let into the console`);
    throw new Refusal(
      403,
      "You are not an operator",
      `${this.title} knows you as ${operator}, and that account may not use the console.`,
    );
  }

  #discover(): Promise<oauth.AuthorizationServer> {
    const { issuer } = this.#settings;
    return discover(issuer, fetchForIssuer(this.#gateway.sender, issuer));
  }

  async #claims(query: URLSearchParams, state: string, { verifier, nonce }: Attempt): Promise<JsonObject> {
    const { issuer, clientId, clientSecret, rules, operators } = this.#settings;
    const options = requestOptions(fetchForIssuer(this.#gateway.sender, issuer));
    const server = await this.#discover();
    const client = { client_id: clientId };
    // Providers disagree on how to decode a Basic header, so the form is preferred where it is taken.
    const inForm = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    const auth =
      clientSecret === undefined
        ? oauth.None()
        : (inForm ? oauth.ClientSecretPost : oauth.ClientSecretBasic)(clientSecret);
    const params = oauth.validateAuthResponse(server, client, query, state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      auth,
      params,
      this.#redirectUri,
      verifier,
      options,
    );
    const tokens = await oauth.processAuthorizationCodeResponse(server, client, response, {
      expectedNonce: nonce,
      requireIdToken: true,
    });
    await oauth.validateApplicationLevelSignature(server, response, options);
    const claims = oauth.getValidatedIdTokenClaims(tokens) as oauth.IDToken;

    // Some providers keep all but the subject out of the ID token.
    const wanted = ["email", ...[...rules, ...operators].flatMap((rule) => Object.keys(rule.claims))];
    if (server.userinfo_endpoint === undefined || wanted.every((name) => claimAt(claims, name) !== undefined))
      return claims;
    const info = await oauth.processUserInfoResponse(
      server,
      client,
      claims.sub,
      await oauth.userInfoRequest(server, client, tokens.access_token, options),
    );
    // An address is taken together with the word on whether it is verified.
    const { email, email_verified } =
      claims.email_verified === undefined && info.email !== undefined ? info : claims;
    return { ...info, ...claims, email, email_verified };
  }

  /** What goes wrong with the provider is for the operator's log, not for the visitor. */
  async #asking<T>(next: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const code = textAt(error, "error")?.replace(/\W/g, "").slice(0, 40);
      this.#gateway.log(
        `Sign-in through ${this.#settings.issuer} failed: ${(error as Error).message}${code ? ` (${code})` : ""}`,
      );
      throw new Refusal(
        502,
        "You are not signed in",
        `Signing in with ${this.title} failed. The gateway's log has the cause.`,
        { href: next, text: "Try again" },
      );
    }
  }
}

function labelOf(claims: JsonObject): string {
  const words = [claimAt(claims, "email"), claims.preferred_username, claims.sub];
  return String(words.find((word) => typeof word === "string" && word !== ""))
    .replace(/[^\w@.+-]/g, "_")
    .slice(0, 64);
}
