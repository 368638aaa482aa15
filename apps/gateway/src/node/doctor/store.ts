import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { backlogOf } from "../../operator/backlog.ts";
import type { Store } from "../../store/store.ts";
import { isServer } from "../store/location.ts";
import { openState } from "../store/open.ts";
import { about, counted, type Finding } from "./finding.ts";

export function storeFailure(error: unknown): Finding {
  return about("store", "opening").failed(
    (error as Error).message,
    "Check store and CONNECTA_KEY, and that this user may write there.",
  );
}

export async function checkStore(store: Store): Promise<Finding[]> {
  const { waitingApprovals, unknownWrites, frozen } = await backlogOf(store);
  const writes = about("store", "writes");
  return [
    about("store", "opening").ok("It opens with this key."),
    ...(frozen ? [writes.warning("All writes are frozen.", "connecta writes thaw")] : []),
    ...(unknownWrites > 0
      ? [
          writes.warning(
            `Nobody has said what became of ${counted(unknownWrites, "write")}.`,
            'Settle each in the console, or with "connecta writes resolve".',
          ),
        ]
      : []),
    ...(waitingApprovals > 0
      ? [writes.note(`${counted(waitingApprovals, "approval")} waiting.`, "connecta approvals list")]
      : []),
  ];
}

/** Connects to no database server, and makes no store where there is none. */
export async function checkStoreOffline(location: string, key: string | undefined): Promise<Finding[]> {
  const opening = about("store", "opening");
  if (isServer(location)) return [opening.skipped("It is on a server, and this check is offline.")];
  try {
    if (!existsSync(location)) {
      let folder = dirname(location);
      while (!existsSync(folder)) folder = dirname(folder);
      accessSync(`${folder}/`, constants.W_OK);
      return [opening.ok("It will be made on the first start.")];
    }
    const { store } = await openState({ location, key });
    return await checkStore(store).finally(() => store.close());
  } catch (error) {
    return [storeFailure(error)];
  }
}
