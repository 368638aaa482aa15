import { ConnectaError } from "@connecta/kit";
import { inert } from "../inert.ts";
import type { WriteRecord } from "../store/ledger-store.ts";
import { type Desk, record } from "./desk.ts";

export async function findWrite({ store }: Desk, id: string): Promise<WriteRecord> {
  const write = await store.getWrite(id);
  if (write !== undefined) return write;
  throw new ConnectaError(
    "not_found",
    `There is no write ${inert(id)}. "connecta writes list" shows the ids.`,
  );
}

/** Says what became of an unknown write. After `failed`, its twin is sent. */
export async function resolveWrite(desk: Desk, id: string, state: "succeeded" | "failed"): Promise<void> {
  if (await desk.store.resolveWrite(id, state, desk.operator))
    return record(desk, `resolved as ${state}`, id);
  const write = await findWrite(desk, id);
  throw new ConnectaError("conflict", `${id} is ${write.state}; only an unknown write can be resolved.`);
}

export async function freezeWrites(desk: Desk, frozen: boolean): Promise<void> {
  await desk.store.setFrozen(frozen);
  await record(desk, frozen ? "froze" : "thawed", "all writes");
}
