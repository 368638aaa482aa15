import type { ApprovalView } from "@connecta/console/api";
import * as z from "zod";
import { decideApproval } from "../../operator/approvals.ts";
import { freezeWrites } from "../../operator/writes.ts";
import type { ApprovalRecord } from "../../store/ledger-store.ts";
import type { KeptPlan, KeptRequest } from "../../writes/payloads.ts";
import { type Endpoints, NOTHING, type Visit, word } from "../endpoint.ts";
import { requestView } from "./request-view.ts";
import { unknownWrites } from "./unknown.ts";

const MOST_WAITING = 200;
const MOST_RECENT = 20;

const waiting = ({ store }: Visit): Promise<ApprovalRecord[]> =>
  store.listApprovals({ waitingOnly: true, limit: MOST_WAITING });

async function viewOf(visit: Visit, approval: ApprovalRecord): Promise<ApprovalView> {
  const { id, state, caller, pool, createdAt, expiresAt, decidedBy, twinId } = approval;
  const kept = (await visit.gateway.ledger.payloads.openRequest(approval)) as KeptRequest | KeptPlan;
  const steps = "steps" in kept ? kept.steps : [{ ...kept, twinId }];
  const requests = await Promise.all(steps.map((step) => requestView(visit, step)));
  const facts = { id, state, caller, pool, createdAt, expiresAt, decidedBy };
  return { ...facts, isPlan: "steps" in kept, requests, reason: kept.reason };
}

export const approvalEndpoints: Endpoints<"status" | "freeze" | "approvals"> = {
  // Every open page asks for this every few seconds. It comes from the store, so any replica can answer.
  status: {
    input: NOTHING,
    run: async (visit) => ({
      operator: visit.operator,
      frozen: await visit.store.isFrozen(),
      waiting: (await waiting(visit)).map(({ id }) => id),
      unknown: (await unknownWrites(visit)).map(({ id }) => id),
    }),
  },
  freeze: {
    input: z.strictObject({ frozen: z.boolean() }),
    run: (visit, { frozen }) => freezeWrites(visit, frozen),
  },
  approvals: {
    input: z.strictObject({ id: word.optional() }),
    async run(visit, { id }) {
      const { store } = visit;
      const found = [
        ...(await waiting(visit)),
        ...(await store.listApprovals({ waitingOnly: false, limit: MOST_RECENT })),
        id === undefined ? undefined : await store.getApproval(id),
      ].filter((approval) => approval !== undefined);
      const distinct = new Map(found.toReversed().map((approval) => [approval.id, approval]));
      const oldestFirst = [...distinct.values()].sort((a, b) => a.createdAt - b.createdAt);
      return Promise.all(oldestFirst.map((approval) => viewOf(visit, approval)));
    },
  },
  "approvals/decide": {
    input: z.strictObject({ id: word, decision: z.enum(["approved", "denied"]) }),
    run: async (visit, { id, decision }) => void (await decideApproval(visit, id, decision)),
  },
};
