import { createHmac, randomUUID } from "node:crypto";
import type { CallContext, Sender } from "@connecta/kit/host";

const ACCESS_TOKEN = "testkit-access-Zr81kQ";
const CONNECTED = { headers: { authorization: `Bearer ${ACCESS_TOKEN}` }, secrets: [ACCESS_TOKEN] };

/** A host that grants everything and keeps no ledger. */
export function testContext(
  sender: Sender,
  secrets: readonly string[],
  overrides: Partial<CallContext> = {},
): CallContext {
  return {
    caller: "tester",
    sender,
    deadline: Date.now() + 30_000,
    secrets,
    sign: (text) => createHmac("sha256", "testkit").update(text).digest("base64url"),
    account: { authorize: async () => CONNECTED, rejected() {} },
    sees: () => true,
    grants: () => true,
    admit: async () => () => {},
    write: (_request, send) => send({ idempotencyKey: randomUUID() }),
    ...overrides,
  };
}
