// `@connecta/gateway/store`: what a Store in another package is made from.

export { DAY_MS } from "../time.ts";
export { type ActivityStore, connectorOf, isError, rollUp, SPANS_KEPT } from "./activity-store.ts";
export { MAX_OPEN_LINKS, MAX_WAITING_PER_CALLER } from "./bounds.ts";
export type {
  ApprovalNeed,
  ApprovalRecord,
  ApprovalRequest,
  Claim,
  ClaimOutcome,
  Intent,
  LedgerStore,
  Spending,
  WriteRecord,
} from "./ledger-store.ts";
export { type Batch, type Cell, type Maintenance, NOT_EMPTY } from "./maintenance.ts";
export type { OperatorStore } from "./operator-store.ts";
export type { PinStore, ToolPin } from "./pin-store.ts";
export type { PlanRecord, PlanStart, PlanStore } from "./plan-store.ts";
export type { NewSignInRecord, SignInKey, SignInStore } from "./sign-in-store.ts";
export { type Store, StoreError } from "./store.ts";
export { type History, judge } from "./twins.ts";
export type { AccountKey, AccountRecord, LinkState, NewAccount, VaultStore } from "./vault-store.ts";
