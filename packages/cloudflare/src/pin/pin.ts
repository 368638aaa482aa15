import {
  ConnectaError,
  invalidArgs,
  isObject,
  type Lookup,
  nearest,
  type Reshape,
  type Route,
  textAt,
  type VendorRequest,
} from "@connecta/kit";
import { ACCOUNT, STORED_CONTENT, ZONE } from "../operations.ts";
import { ID, type PinnedIds } from "../options.ts";
import { type Reference, referencesIn } from "./references.ts";

const SCOPED = /^\/(?:accounts|zones)\/\{/;

/** Operations above any one account that a pin admits: public data, and those whose ids or rows it checks. */
const ADMITTED = new Set([
  "GET /accounts",
  "GET /certificates",
  "GET /ips",
  "GET /memberships",
  "GET /oauth/scopes",
  "GET /user",
  "GET /user/tokens/permission_groups",
  "GET /user/tokens/verify",
  "GET /zones",
  "POST /zones",
]);

/** Bodies that are the caller's own data, where a key such as `account_id` means nothing to Cloudflare. */
const OWN_DATA =
  /^\/accounts\/\{account_id\}\/(?:ai\/run|d1|storage\/kv|vectorize|queues\/\{\w+\}\/messages|workflows\/\{\w+\}\/instances)\b/;

/** Where an account's record says which zone it is about. */
const ROW_ZONES = ["zone_id", "zone_tag", "zoneId", "zone.id", "ruleset.zone_tag"];
/** An account's records that belong to one zone, which their path does not name. */
const ZONE_RECORDS = [`${ACCOUNT}/workers/domains/{domain_id}`, `${ACCOUNT}/rum/site_info/{site_id}`];
const NO_COUNTS = { count: undefined, total_count: undefined, total_pages: undefined };

/** How long a zone is taken to stay in its account. */
const OWNERSHIP_MS = 300_000;

/** Keeps a connector inside the operator's accounts and zones. What it cannot show to be inside, it refuses. */
export class Pin {
  readonly ids: PinnedIds;
  readonly #tokenAccount: string | undefined;
  /** Zones seen to belong to a pinned account, each with the time until which that is trusted. */
  readonly #owned = new Map<string, number>();

  /** `tokenAccount` may verify the token even when it is outside the pin. */
  constructor(ids: PinnedIds, tokenAccount: string | undefined) {
    this.ids = ids;
    this.#tokenAccount = tokenAccount;
  }

  /** Asks for the pinned account's zones only, so that pages are not mostly filtered out. */
  narrow({ operation, query }: VendorRequest): void {
    const { accounts, zones } = this.ids;
    if (operation === "GET /zones" && !zones && accounts.length === 1 && query.match !== "any")
      query.account ??= { id: accounts[0] };
  }

  async check(request: VendorRequest, lookup: Lookup): Promise<void> {
    const { operation, route, params, query, body } = request;
    if (operation === `GET ${ACCOUNT}/tokens/verify` && params.account_id === this.#tokenAccount) return;
    if (!SCOPED.test(route.path) && !ADMITTED.has(operation) && !route.path.startsWith("/radar/"))
      throw this.#refusal(`${operation} reaches beyond one account or zone.`);
    if (operation === "POST /zones" && (this.ids.zones || !textAt(body, "account.id")))
      throw this.#refusal("A new zone is inside only where a whole account is, named by body.account.id.");
    if (operation === `PUT ${ACCOUNT}/workers/domains` && this.ids.zones && !textAt(body, "zone_id"))
      throw this.#refusal("body.zone_id is needed to show which zone the hostname is in.");
    if (operation === `DELETE ${ACCOUNT}` && this.ids.zones)
      throw this.#refusal("Deleting an account deletes all of its zones.");
    const references = [...referencesIn(params, "path"), ...referencesIn(query, "query")];
    if (!OWN_DATA.test(route.path)) references.push(...referencesIn(body, "body"));
    await this.admit(references, lookup);
    // Reading such a record fails when it is another zone's, and so must changing it.
    if (this.ids.zones && request.effect === "write" && ZONE_RECORDS.includes(route.path))
      await lookup({ operation: `GET ${route.path}`, params });
  }

  /** Refuses on what is known before it asks Cloudflare who owns a zone. */
  async admit(references: readonly Reference[], lookup: Lookup): Promise<void> {
    const { accounts, zones } = this.ids;
    const unproven = new Map<string, Reference>();
    for (const reference of references) {
      const { kind, id } = reference;
      const inside = {
        account: accounts.includes(id),
        zone: zones ? zones.includes(id) : ID.test(id),
        // A name is looked up within the path's account.
        "zone name": zones === undefined,
        organization: false,
      };
      if (!inside[kind]) throw this.#outside(reference);
      if (kind === "zone" && !zones && (this.#owned.get(id) ?? 0) < Date.now()) unproven.set(id, reference);
    }
    for (const [id, reference] of unproven) {
      const zone = await lookup({ operation: `GET ${ZONE}`, params: { zone_id: id } }).catch((error) => {
        // A zone that the credential cannot see gets the same answer as another account's.
        if (ConnectaError.is(error) && ["not_found", "invalid_args"].includes(error.code)) return undefined;
        throw error;
      });
      if (!accounts.includes(textAt(zone?.data, "result.account.id") ?? "")) throw this.#outside(reference);
      this.#owned.set(id, Date.now() + OWNERSHIP_MS);
    }
  }

  /** Whether a row of this operation's result is inside. Undefined where all of them must be. */
  #rowTest({ method, path }: Route): ((row: unknown) => boolean) | undefined {
    const { accounts, zones } = this.ids;
    const among = (ids: readonly string[], at: string) => (row: unknown) =>
      ids.includes(textAt(row, at) ?? "");
    if (method !== "GET") return undefined;
    if (path === "/accounts") return among(accounts, "id");
    if (path === "/memberships") return among(accounts, "account.id");
    if (path === "/zones") return zones ? among(zones, "id") : among(accounts, "account.id");
    if (!zones || !path.startsWith(ACCOUNT) || OWN_DATA.test(path) || STORED_CONTENT.has(`GET ${path}`))
      return undefined;
    return (row) => ROW_ZONES.every((at) => !textAt(row, at) || among(zones, at)(row));
  }

  filters(route: Route): boolean {
    return this.#rowTest(route) !== undefined;
  }

  reshape(route: Route): Reshape | undefined {
    // The credential check needs to say who we are, and nothing of the user's other accounts.
    if (route.path === "/user")
      return (data) => ({ result: { id: textAt(data, "result.id"), email: textAt(data, "result.email") } });
    const inside = this.#rowTest(route);
    if (inside === undefined) return undefined;
    return (data) => {
      if (!isObject(data) || data.result == null) return data;
      if (!Array.isArray(data.result)) {
        if (inside(data.result)) return data;
        throw this.#refusal("That record belongs to a zone outside the pin.");
      }
      // The counts would tell of what was left out.
      const info = isObject(data.result_info) ? { ...data.result_info, ...NO_COUNTS } : undefined;
      return { ...data, result: data.result.filter(inside), result_info: info };
    };
  }

  #outside({ kind, id, where }: Reference): ConnectaError {
    const known = (kind === "account" ? this.ids.accounts : this.ids.zones) ?? [];
    const meant = nearest(id, known, 0.25);
    const fault = kind === "zone name" ? "cannot be checked: give the zone's id" : "is outside the pin";
    const problem = `The ${kind} in ${where.slice(0, 200)} ${fault}.`;
    return this.#refusal(meant === undefined ? problem : `${problem} Did you mean ${meant}?`);
  }

  #refusal(problem: string): ConnectaError {
    return invalidArgs(
      `${problem} This connector is pinned to ${describePin(this.ids)}, and no argument widens that.`,
    );
  }
}

export function describePin({ accounts, zones }: PinnedIds): string {
  const list = (kind: string, ids: readonly string[]): string =>
    ids.length > 3 ? `${ids.length} ${kind}s (see list_${kind}s)` : `${kind} ${ids.join(", ")}`;
  if (zones === undefined) return `${list("account", accounts)} with all zones there`;
  return accounts.length === 0
    ? list("zone", zones)
    : `${list("account", accounts)} and ${list("zone", zones)}`;
}
