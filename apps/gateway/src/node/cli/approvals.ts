import { decideApproval, findApproval } from "../../operator/approvals.ts";
import type { ApprovalRecord } from "../../store/ledger-store.ts";
import { describeRequest } from "../../writes/describe.ts";
import { Payloads } from "../../writes/payloads.ts";
import { type Command, JSON_FLAG, LIMIT_FLAG, limitOf, withStore } from "./command.ts";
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

async function requestLines(payloads: Payloads, approval: ApprovalRecord): Promise<string[]> {
  const request = await payloads.openRequest(approval);
  const warning = approval.twinId === undefined ? [] : [`This sends write ${approval.twinId} AGAIN.`];
  return [...warning, ...(request ? describeRequest(request) : [])];
}

function decide(state: "approved" | "denied", next: string): Command["run"] {
  return withStore(async (desk, { positionals: [id = ""] }) => {
    const approval = await decideApproval(desk, id, state);
    print(
      ...(await requestLines(new Payloads(desk.keys), approval)),
      "",
      `${approval.id} is ${state}. ${next}`,
    );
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
    run: withStore(async (desk, { positionals: [id = ""], switches }) => {
      const approval = await findApproval(desk, id);
      const payloads = new Payloads(desk.keys);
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
