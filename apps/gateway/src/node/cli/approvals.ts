import type { ApprovalRecord, Store } from "../../store/store.ts";
import { describeRequest, inert, Payloads } from "../../writes/payloads.ts";
import { type Command, JSON_FLAG, LIMIT_FLAG, limitOf, operatorName, withStore } from "./command.ts";
import { factLines, isoTime, print, printJson, printRows } from "./output.ts";

function factsOf(approval: ApprovalRecord): Record<string, string | undefined> {
  const { id, state, caller, pool, address, operation, twinId, decidedBy } = approval;
  return {
    id,
    state,
    caller,
    pool,
    address,
    operation,
    repeats: twinId,
    createdAt: isoTime(approval.createdAt),
    expiresAt: isoTime(approval.expiresAt),
    decidedBy,
  };
}

async function find(store: Store, id = ""): Promise<ApprovalRecord> {
  const approval = await store.getApproval(id);
  if (approval === undefined)
    throw new Error(`There is no approval ${inert(id)}. "connecta approvals list" shows those that wait.`);
  return approval;
}

async function requestLines(payloads: Payloads, approval: ApprovalRecord): Promise<string[]> {
  const request = await payloads.openRequest(approval);
  const warning = approval.twinId === undefined ? [] : [`This sends write ${approval.twinId} AGAIN.`];
  return [...warning, ...(request ? describeRequest(request) : [])];
}

function decide(state: "approved" | "denied", next: string): Command["run"] {
  return withStore(async ({ store, keys }, { positionals: [id] }) => {
    const approval = await find(store, id);
    if (!(await store.decideApproval(approval.id, state, operatorName())))
      throw new Error(`${approval.id} is ${approval.state}, so it cannot be ${state}.`);
    print(...(await requestLines(new Payloads(keys), approval)), "", `${approval.id} is ${state}. ${next}`);
  });
}

export const approvalCommands: Record<string, Command> = {
  "approvals list": {
    summary: "List the writes that wait for approval",
    flags: { all: { help: "Also those decided, used or expired" }, ...LIMIT_FLAG, ...JSON_FLAG },
    run: withStore(async ({ store }, invocation) => {
      const { all, json } = invocation.switches;
      const approvals = await store.listApprovals({ waitingOnly: !all, limit: limitOf(invocation) });
      printRows(
        approvals.map(factsOf),
        ["id", "state", "expiresAt", "caller", "address", "operation"],
        json,
        "Nothing waits for approval.",
      );
    }),
  },
  "approvals show": {
    arguments: "<id>",
    summary: "Show the exact request that an approval is for",
    flags: JSON_FLAG,
    run: withStore(async ({ store, keys }, { positionals: [id], switches }) => {
      const approval = await find(store, id);
      const payloads = new Payloads(keys);
      if (!switches.json)
        return print(...factLines(factsOf(approval)), "", ...(await requestLines(payloads, approval)));
      const { reason, check: _check, ...request } = (await payloads.openRequest(approval)) ?? {};
      printJson({ ...factsOf(approval), request, agentsWords: reason });
    }),
  },
  "approvals approve": {
    arguments: "<id>",
    summary: "Approve one write, once",
    run: decide("approved", "It is sent when the agent makes the same call again."),
  },
  "approvals deny": {
    arguments: "<id>",
    summary: "Deny a write, or withdraw an unused approval",
    run: decide("denied", "Nothing is sent."),
  },
};
