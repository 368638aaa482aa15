import { once } from "node:events";
import { inert } from "../../inert.ts";
import { findWrite, freezeWrites, resolveWrite } from "../../operator/writes.ts";
import type { WriteRecord, WriteState } from "../../store/ledger-store.ts";
import { describeRequest } from "../../writes/describe.ts";
import { Payloads } from "../../writes/payloads.ts";
import { type Command, JSON_FLAG, LIMIT_FLAG, limitOf, UsageError, withStore } from "./command.ts";
import { factLines, isoTime, print, printJson, printRows } from "./output.ts";

const STATES: readonly string[] = ["pending", "succeeded", "failed", "unknown"];
const EXPORT_PAGE = 1000;

function auditOf(write: WriteRecord): Record<string, string | undefined> {
  const { id, state, caller, pool, address, operation, approver, vendorRequestId, repeatOf, resolvedBy } =
    write;
  const times = { claimedAt: isoTime(write.claimedAt), settledAt: isoTime(write.settledAt) };
  return {
    id,
    state,
    ...times,
    caller,
    pool,
    address,
    operation,
    approver,
    vendorRequestId,
    repeatOf,
    resolvedBy,
  };
}

export const writeCommands: Record<string, Command> = {
  "writes list": {
    summary: "List writes, newest first",
    flags: {
      state: { value: "STATE", help: `Only those that are ${STATES.join(", ")}` },
      ...LIMIT_FLAG,
      ...JSON_FLAG,
    },
    run: withStore(async ({ store }, invocation) => {
      const { state } = invocation.flags;
      if (state !== undefined && !STATES.includes(state))
        throw new UsageError(`--state must be one of ${STATES.join(", ")}.`);
      const writes = await store.listWrites({
        state: state as WriteState | undefined,
        limit: limitOf(invocation),
      });
      if (await store.isFrozen())
        console.error('Writes are frozen. "connecta writes thaw" lets them go again.');
      printRows(
        writes.map(auditOf),
        ["id", "state", "claimedAt", "caller", "address", "operation"],
        invocation.switches.json,
        "No writes.",
      );
    }),
  },
  "writes show": {
    arguments: "<id>",
    summary: "Show one write: its request, its outcome and how to check it",
    flags: JSON_FLAG,
    run: withStore(async (desk, { positionals: [id = ""], switches }) => {
      const write = await findWrite(desk, id);
      const payloads = new Payloads(desk.keys);
      const [request, result] = [await payloads.openRequest(write), await payloads.openResult(write)];
      if (switches.json) return printJson({ ...auditOf(write), request, result });
      print(
        ...factLines(auditOf(write)),
        "",
        ...(request ? describeRequest(request) : ["Its request is no longer kept."]),
      );
      if (result !== undefined)
        print(
          "",
          result.error ? `error: ${inert(result.error.message)}` : `result: ${inert(result.reply, 2)}`,
        );
      if (write.state !== "unknown") return;
      const check =
        request?.check &&
        `connecta call ${request.check.address} '${JSON.stringify({ path: request.check.path }).replaceAll("'", "%27")}'`;
      print(
        "",
        `To find out: ${check ?? "look at the vendor"}`,
        `Then:        connecta writes resolve ${write.id} succeeded|failed`,
      );
    }),
  },
  "writes resolve": {
    arguments: "<id> <succeeded|failed>",
    summary: "Say what became of an unknown write. After failed, its twin is sent",
    run: withStore(async (desk, { positionals: [id = "", state] }) => {
      if (state !== "succeeded" && state !== "failed")
        throw new UsageError("Say succeeded if the write happened, or failed if it did not.");
      await resolveWrite(desk, id, state);
      print(`${id} is recorded as ${state}.`);
    }),
  },
  "writes freeze": {
    summary: "Stop all writes at once, in every process that shares the store",
    run: withStore(async (desk) => {
      await freezeWrites(desk, true);
      print("Writes are frozen. Those already sent will be settled; reads still work.");
    }),
  },
  "writes thaw": {
    summary: "Let writes go again",
    run: withStore(async (desk) => {
      await freezeWrites(desk, false);
      print("Writes are allowed.");
    }),
  },
  "writes export": {
    summary: "Print every write's audit record as JSON Lines, newest first",
    run: withStore(async ({ store }) => {
      let page = await store.listWrites({ limit: EXPORT_PAGE });
      for (
        ;
        page.length > 0;
        page = await store.listWrites({ limit: EXPORT_PAGE, before: page.at(-1)?.id })
      ) {
        if (!process.stdout.write(page.map((write) => `${JSON.stringify(auditOf(write))}\n`).join("")))
          await once(process.stdout, "drain");
      }
    }),
  },
};
