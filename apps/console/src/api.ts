// What the page and the gateway say to each other. Times are epoch milliseconds.

import type { Drift, UnacceptedTool } from "@connecta/kit/host";

export type { Drift, UnacceptedTool };

/** A write as the vendor gets it, but for private inputs. */
export interface RequestView {
  /** Spelled by the gateway from the operation, never by the agent. */
  summary?: string;
  target: string;
  origin: string;
  method: string;
  path: string;
  query?: unknown;
  headers?: unknown;
  body?: unknown;
  /** The write that this one sends again. */
  twinId?: string;
  /** Its twin, which may have happened. */
  unsettledId?: string;
}

export interface ApprovalView {
  id: string;
  state: "waiting" | "approved" | "denied" | "used" | "expired";
  caller: string;
  pool: string;
  createdAt: number;
  expiresAt: number;
  decidedBy?: string;
  isPlan: boolean;
  requests: RequestView[];
  /** The agent's own words. */
  reason?: string;
}

export interface UnknownWriteView {
  id: string;
  caller: string;
  pool: string;
  operation: string;
  claimedAt: number;
  vendorRequestId?: string;
  cause?: string;
  request?: RequestView;
  check?: { address: string; path: string };
}

export interface Status {
  operator: string;
  frozen: boolean;
  waiting: string[];
  unknown: string[];
}

export interface Check {
  at: number;
  /** `ok`, `no test` or an error code. */
  result: string;
  detail: string;
  drift?: Drift;
  /** Whose account was tested, if not the operator's. */
  caller?: string;
}

export interface ConnectorView {
  id: string;
  title: string;
  purpose: string;
  withholding: "reviewed" | "guessed" | "passed-through";
  credential:
    | { source: "configuration" | "none" }
    /** With no `parts`, it is one text. */
    | { source: "vault"; parts: string[]; stored?: { by: string; at: number; usable: boolean } };
  oauth?: {
    perCaller: boolean;
    accounts: { owner: string; lapsed: boolean; by: string; at: number }[];
  };
  /** The last test, unless the credential or an account has changed since. */
  check?: Check;
  lastDay: { calls: number; errors: number };
}

export type Range = "hour" | "day" | "week" | "month";

export interface ActivityQuery {
  range: Range;
  connector?: string;
  caller?: string;
  errorsOnly?: boolean;
}

export interface Totals {
  start: number;
  connector: string;
  calls: number;
  errors: number;
  totalMs: number;
  slowestMs: number;
}

export interface CallsPage {
  calls: {
    at: number;
    caller: string;
    address: string;
    outcome: string;
    error: boolean;
    durationMs: number;
  }[];
  /** The cursor for older calls. */
  next?: string;
}

export interface ActivityView extends CallsPage {
  since: number;
  spanMs: number;
  spans: number;
  totals: Totals[];
}

export interface PoolView {
  /** `*` when the configuration has no pools. */
  name: string;
  readOnly: boolean;
  connectors: { id: string; title: string }[];
  /** Its grants, approvals and budgets, each as a sentence or a pattern. */
  grants: string[];
  rules: string[];
}

export interface Reach {
  tools: { name: string; write: boolean; description: string }[];
  operations: { key: string; write: boolean }[];
}

export interface CallersView {
  mcpUrl: string;
  pools: string[];
  tokens: { name: string; pool?: string; source: "configuration" | "store"; createdAt?: number }[];
  /** Whether people can sign in from a client that has only the URL. */
  signIn: boolean;
  people: {
    name: string;
    pool?: string;
    signedInAt: number;
    revoked: boolean;
    clients: { id: string; name: string }[];
  }[];
  invitations: { id: string; person: string; pool?: string; expiresAt: number }[];
}

export interface OperatorsView {
  sessions: { id: string; operator: string; createdAt: number; expiresAt: number; own: boolean }[];
  actions: { at: number; operator: string; action: string; subject: string }[];
}

/** The text that an agent would get. */
export interface ToolReply {
  text: string;
  isError: boolean;
}

type Nothing = Record<string, never>;
type Call<Input, Output = undefined> = { input: Input; output: Output };
type Named = { name: string; pool?: string };

/** Each is `POST /console/api/<name>` with a JSON body, so that nothing private is ever in a URL. */
export interface Api {
  status: Call<Nothing, Status>;
  freeze: Call<{ frozen: boolean }>;
  "sign-out": Call<Nothing>;

  approvals: Call<{ id?: string }, ApprovalView[]>;
  "approvals/decide": Call<{ id: string; decision: "approved" | "denied" }>;

  unknown: Call<Nothing, UnknownWriteView[]>;
  "unknown/check": Call<{ id: string }, ToolReply>;
  "unknown/resolve": Call<{ id: string; state: "succeeded" | "failed" }>;

  connectors: Call<Nothing, ConnectorView[]>;
  "connectors/test": Call<{ id: string; caller?: string }>;
  "connectors/unaccepted": Call<{ id: string; caller?: string }, UnacceptedTool[]>;
  "connectors/accept": Call<{ id: string; caller?: string; tools: { tool: string; digest: string }[] }>;
  "connectors/set-credential": Call<{ id: string; credential: string | Record<string, string> }>;
  "connectors/remove-credential": Call<{ id: string }>;
  "connectors/connect": Call<{ id: string; caller?: string }, { url: string }>;
  "connectors/disconnect": Call<{ id: string; owner: string }>;

  activity: Call<ActivityQuery, ActivityView>;
  "activity/older": Call<ActivityQuery & { cursor: string }, CallsPage>;

  callers: Call<Nothing, CallersView>;
  "tokens/create": Call<Named, { token: string }>;
  "tokens/revoke": Call<{ name: string }>;
  "people/invite": Call<Named, { url: string }>;
  /** A person's name, or the id of a client or an invitation. */
  "people/revoke": Call<{ target: string }>;

  pools: Call<Nothing, PoolView[]>;
  "pools/reach": Call<{ pool: string; connector: string }, Reach>;

  "playground/search": Call<{ pool: string; query: string }, ToolReply>;
  "playground/read": Call<{ pool: string; address: string; args: string }, ToolReply>;

  operators: Call<Nothing, OperatorsView>;
  "operators/end-session": Call<{ id: string }>;
}

/** The one call that needs no session. The page sends `key` with every other, in the x-console-key header. */
export type SignIn = Call<{ link: string }, { key: string }>;
