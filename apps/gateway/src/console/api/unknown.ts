import type { UnknownWriteView } from "@connecta/console/api";
import { ConnectaError } from "@connecta/kit";
import * as z from "zod";
import { record } from "../../operator/desk.ts";
import { findWrite, resolveWrite } from "../../operator/writes.ts";
import type { WriteRecord } from "../../store/ledger-store.ts";
import { BY_ID, type Endpoints, NOTHING, useTool, type Visit, word } from "../endpoint.ts";
import { requestView } from "./request-view.ts";

const MOST_SHOWN = 100;

export const unknownWrites = ({ store }: Visit): Promise<WriteRecord[]> =>
  store.listWrites({ state: "unknown", limit: MOST_SHOWN });

async function viewOf(visit: Visit, id: string): Promise<UnknownWriteView> {
  const { payloads } = visit.gateway.ledger;
  const write = await findWrite(visit, id);
  const { caller, pool, operation, claimedAt, vendorRequestId } = write;
  const kept = await payloads.openRequest(write);
  return {
    ...{ id, caller, pool, operation, claimedAt, vendorRequestId },
    cause: (await payloads.openResult(write))?.error?.message,
    request: kept && (await requestView(visit, kept)),
    check: kept?.check,
  };
}

export const unknownEndpoints: Endpoints<"unknown"> = {
  unknown: {
    input: NOTHING,
    run: async (visit) =>
      Promise.all((await unknownWrites(visit)).reverse().map(({ id }) => viewOf(visit, id))),
  },
  "unknown/check": {
    input: BY_ID,
    async run(visit, { id }) {
      const { caller, check } = await viewOf(visit, id);
      if (check === undefined)
        throw new ConnectaError("not_found", "No read is known to settle this write. Look at the vendor.");
      await record(visit, `read as ${caller} to settle`, id);
      // Under the writer's name, since callers can have accounts of their own, and another's would mislead.
      const reader = visit.gateway.callers.local(caller);
      return useTool(visit, reader, "call_tool", { address: check.address, args: { path: check.path } });
    },
  },
  "unknown/resolve": {
    input: z.strictObject({ id: word, state: z.enum(["succeeded", "failed"]) }),
    run: (visit, { id, state }) => resolveWrite(visit, id, state),
  },
};
