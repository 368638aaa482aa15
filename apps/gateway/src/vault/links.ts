import { ConnectaError } from "@connecta/kit";
import type { Gateway } from "../gateway.ts";
import { hashToken, randomText } from "../keys.ts";
import { MINUTE_MS, sleep } from "../time.ts";
import { accountOf, nameOf, type Opened } from "./account.ts";
import type { Attempt } from "./oauth-messages.ts";

export const CALLBACK_PATH = "/oauth/callback/";
/** After a connector's redirect URI: its client metadata document. */
export const METADATA_SUFFIX = "/client.json";
export const LINK_MINUTES = 10;

export const redirectUriOf = (base: string, id: string): string =>
  `${base.replace(/\/+$/, "")}${CALLBACK_PATH}${id}`;

/** Where this gateway takes callbacks. A note says why they may not arrive. */
export type CallbackBase = () => Promise<{ url: string; note?: string }>;

export interface LinkRequest {
  owner: string;
  by: string;
  /** Whether it may take the place of a working account. Only the operator's link may. */
  replace: boolean;
}

export interface Outcome {
  connected: boolean;
  message: string;
}

const linkLabel = (hash: string, connector: string, owner: string): string =>
  ["link", hash, connector, owner].join("\n");

export async function issueLink(
  gateway: Gateway,
  opened: Opened,
  request: LinkRequest,
): Promise<{ url: string; note?: string }> {
  const { key, begin } = await accountOf(gateway, opened, request.owner);
  const base = await gateway.callbackBase();
  const redirectUri = redirectUriOf(base.url, key.connector);
  const metadataUrl = redirectUri.startsWith("https:") ? redirectUri + METADATA_SUFFIX : undefined;
  const { client, keep } = await begin({ redirectUri, metadataUrl });
  const attempt: Attempt = { state: randomText(24), verifier: randomText(32), redirectUri, client: keep };
  const hash = hashToken(attempt.state);
  const kept = JSON.stringify({ ...attempt, ...request });
  const sealed = await gateway.keys.seal(kept, linkLabel(hash, key.connector, key.owner));
  await gateway.store.openLink(hash, { ...key, sealed, ttlMs: LINK_MINUTES * MINUTE_MS });
  const { authorizationUrl } = await import("./oauth-messages.ts");
  return { url: await authorizationUrl(client, attempt), note: base.note };
}

/** Waits until a link is used, at any gateway on this store, or expires. True if it connected an account. */
export async function linkUsed({ store }: Gateway, url: string): Promise<boolean> {
  const hash = hashToken(new URL(url).searchParams.get("state") ?? "");
  for (;;) {
    const state = await store.linkState(hash);
    if (state !== "open" && state !== "taken") return state === "connected";
    await sleep(100);
  }
}

async function connect(
  gateway: Gateway,
  id: string,
  link: Attempt & LinkRequest,
  query: URLSearchParams,
): Promise<string> {
  const { store, keys, log } = gateway;
  const refuse = (message: string): ConnectaError => new ConnectaError("auth_required", message);
  await gateway.credentials.sync();
  const opened = await gateway.callers.local(link.by).pool.access(id);
  if (opened === undefined) throw refuse("This gateway has no such connector.");
  const { key, resume, binding, label } = await accountOf(gateway, opened, link.owner);
  const inTheWay = refuse(
    "An account is already connected, and it was kept. Only the operator can replace it.",
  );
  // Asked before the code is redeemed too, because at some vendors new tokens end the ones before them.
  const present = await store.getAccount(key);
  if (!link.replace && present?.binding === binding && present.state !== "lapsed") throw inTheWay;

  const { redeemCode } = await import("./oauth-messages.ts");
  const reply = await redeemCode(resume(link.client), gateway.sender, query, link);
  if (reply.tokens === undefined) throw refuse(`${reply.problem} Ask for a new link to try again.`);
  const sealed = await keys.seal(JSON.stringify({ ...reply.tokens, client: link.client }), label);
  if (!(await store.connectAccount({ ...key, binding, connectedBy: link.by, sealed }, link.replace)))
    throw inTheWay;
  gateway.accounts.forget();
  log.info(`An account was connected to ${nameOf(key)}, with the link that ${link.by} asked for`);
  return `${opened.connector.title} is connected as "${nameOf(key)}". You can close this page.`;
}

/** Takes a vendor's callback. The state alone says whose account it is: the browser has no identity here. */
export function redeemLink(gateway: Gateway, id: string, query: URLSearchParams): Promise<Outcome> {
  return gateway.accounts.seeThrough(async () => {
    const { store, keys } = gateway;
    const startedAt = Date.now();
    const hash = hashToken(query.get("state") ?? "");
    // Anyone can come here, so the store's write lock is taken only for a link that exists.
    const taken = (await store.linkState(hash)) === "open" ? await store.takeLink(hash, id) : undefined;
    if (taken === undefined)
      return { connected: false, message: "This link has expired or was already used. Ask for a new one." };
    const link = await keys.open<Attempt & LinkRequest>(taken.sealed, linkLabel(hash, id, taken.owner));
    const outcome = await connect(gateway, id, link, query).then(
      (message) => ({ connected: true, message }),
      (error) => ({ connected: false, message: gateway.explain(error, "The callback").message }),
    );
    gateway.activity.record(
      link.by,
      `${id}.(connect)`,
      outcome.connected ? "ok" : "auth_required",
      startedAt,
    );
    // The account stands whether or not a waiting command hears of it.
    await store.closeLink(hash, outcome.connected ? "connected" : "failed").catch(() => {});
    return outcome;
  });
}
