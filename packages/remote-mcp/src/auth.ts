import { type Authorization, ConnectaError, type Failure, secretText } from "@connecta/kit";
import type { CallContext } from "@connecta/kit/host";
import type { ResponseHead } from "@connecta/kit/protocol";
import type { Server } from "./connector.ts";
import type { Errand } from "./lines/line.ts";
import { type Challenges, parseChallenge } from "./oauth/challenge.ts";

const NONE: Authorization = { headers: {}, secrets: [] };
/** How long a newly connected account can go unseen by calls that work without one. */
const LOOK_AGAIN_MS = 1000;

const bearer = (token: string): Authorization => ({
  headers: { authorization: `Bearer ${token}` },
  secrets: [token],
});

/** What one owner's requests are authorized with: a fixed token, a host's, a connected account's, or nothing. */
export class Authorizer {
  readonly #server: Server;
  readonly #challenges: Challenges;
  #held: Authorization;
  /** With no word on OAuth from the operator, a server is tried without until it asks. */
  #mayGoWithout: boolean;
  #withoutUntil = 0;

  constructor(server: Server, challenges: Challenges) {
    const { credential, oauth, preset } = server.settings;
    this.#server = server;
    this.#challenges = challenges;
    this.#held = credential === undefined ? NONE : bearer(credential);
    this.#mayGoWithout = oauth === undefined && preset === undefined;
  }

  /** The same object for as long as it holds. */
  authorize({ account }: CallContext): Authorization | Promise<Authorization> {
    if (this.#server.token !== undefined) return this.#fromHost();
    if (this.#server.oauth === undefined || account === undefined) return this.#held;
    if (!this.#mayGoWithout) return account.authorize();
    if (Date.now() < this.#withoutUntil) return NONE;
    return account.authorize().then(
      (authorization) => {
        this.#mayGoWithout = false;
        return authorization;
      },
      (error) => {
        if (!this.#mayGoWithout || !ConnectaError.is(error) || error.code !== "auth_required") throw error;
        this.#withoutUntil = Date.now() + LOOK_AGAIN_MS;
        return NONE;
      },
    );
  }

  /** Takes note of a 401 or a 403, and says what the caller can do. */
  refused({ status, headers }: ResponseHead, { context, authorization, effect }: Errand): Failure {
    const { id, oauth } = this.#server;
    if (oauth === undefined) return {};
    const challenge = parseChallenge(headers["www-authenticate"]);
    if (status === 403 && challenge.error !== "insufficient_scope") return {};
    this.#challenges.note(challenge);
    if (status === 403 && authorization !== NONE) {
      const advice = `The account lacks a scope (${challenge.scope ?? "unnamed"}). Ask the operator to add it to oauth.scopes, then call authorize_connector for "${id}".`;
      return { code: "auth_required", advice };
    }
    this.#mayGoWithout = false;
    context.account?.rejected(authorization);
    // A read is tried again with a renewed token. A write is never sent again unasked.
    const next = effect === "write" ? "Nothing was changed. Call once more; if that fails too, call" : "Call";
    return { code: "auth_required", advice: `${next} authorize_connector for "${id}".` };
  }

  async #fromHost(): Promise<Authorization> {
    // The host's error is not passed on: it may quote a token that we never saw, and so cannot withhold.
    const given = await Promise.resolve()
      .then(this.#server.token)
      .catch(() => undefined);
    const token = secretText.safeParse(given).data;
    if (token === undefined)
      throw new ConnectaError(
        "auth_required",
        `The host gave no token for ${this.#server.title}. Connect the app again.`,
      );
    if (this.#held.secrets[0] !== token) this.#held = bearer(token);
    return this.#held;
  }
}
