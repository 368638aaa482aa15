import { createHmac, randomUUID } from "node:crypto";
import type { CallContext, Sender } from "@connecta/kit/host";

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
    sees: () => true,
    grants: () => true,
    admit: async () => () => {},
    write: (_request, send) => send({ idempotencyKey: randomUUID() }),
    ...overrides,
  };
}
