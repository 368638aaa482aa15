import { fromBase64, toBase64, toBytes } from "@connecta/kit";
import type { Sender } from "@connecta/kit/host";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import type { ApprovalRecord } from "../store/ledger-store.ts";
import { sleep } from "../time.ts";

const ATTEMPTS = 3;

/** Announces a waiting approval, signed as Standard Webhooks specifies. It carries no argument. Throws if undelivered. */
export async function announce(
  approval: ApprovalRecord,
  url: string | undefined,
  webhook: { url: string; secret: string },
  sender: Sender,
): Promise<void> {
  const { id, caller, pool, address, operation, createdAt, expiresAt } = approval;
  const data = { id, url, caller, pool, address, operation, expiresAt: new Date(expiresAt).toISOString() };
  const body = JSON.stringify({
    type: "approval.waiting",
    timestamp: new Date(createdAt).toISOString(),
    data,
  });
  const key = webhook.secret.startsWith("whsec_")
    ? fromBase64(webhook.secret.slice(6))
    : toBytes(webhook.secret);
  const { origin, pathname, search } = new URL(webhook.url);

  for (let attempt = 1; ; attempt++) {
    const timestamp = String(Math.floor(Date.now() / 1000));
    const headers = {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${toBase64(hmac(sha256, key, toBytes(`${id}.${timestamp}.${body}`)))}`,
    };
    const request = {
      origin,
      path: pathname + search,
      method: "POST",
      headers,
      body,
      once: true,
      timeoutMs: 5000,
      maxBytes: 65_536,
    };
    const status = await sender.send(request).then(
      (response) => response.status,
      () => undefined,
    );
    if (status !== undefined && status < 300) return;
    if (attempt === ATTEMPTS)
      throw new Error(status === undefined ? "it could not be reached" : `it answered HTTP ${status}`);
    await sleep(250 * attempt ** 2);
  }
}
