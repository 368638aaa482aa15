import { ConfigFile } from "../../../../apps/gateway/src/node/config/config-file.ts";
import { openGateway } from "../../../../apps/gateway/src/node/config/load.ts";
import { listenWith } from "../../../../apps/gateway/src/node/listen.ts";
import type { Claim } from "../../../../apps/gateway/src/store/ledger-store.ts";
import type { Store } from "../../../../apps/gateway/src/store/store.ts";

// The fault run's control: the real gateway, over a Store with the fault that the run is there to find.

/** Forgets each claim until its write is settled, like a gateway that keeps its record after sending. */
function forgetting(store: Store): Pick<Store, "claim" | "settle"> {
  const unrecorded = new Map<string, Claim>();
  return {
    async claim(claim) {
      unrecorded.set(claim.id, claim);
      return { kind: "claimed", fence: 0, idempotencyKey: claim.id };
    },
    async settle(id, _fence, settlement) {
      const outcome = await store.claim(unrecorded.get(id) as Claim);
      unrecorded.delete(id);
      return outcome.kind === "claimed" && store.settle(id, outcome.fence, settlement);
    },
  };
}

const { gateway } = await openGateway(new ConfigFile(process.argv.at(-1)));
Object.assign(gateway.store, forgetting({ ...gateway.store }));
const listener = await listenWith(gateway, { port: 0 });
process.once("SIGTERM", () => void listener.close());
console.log(listener.url);
