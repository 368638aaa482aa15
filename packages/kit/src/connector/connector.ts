import type { Sender } from "../http/sender.ts";
import type { OperationKey } from "../operations/format.ts";
import type { Effect } from "../operations/review.ts";
import type { Sign } from "../paging/cursor.ts";
import type { Schema } from "../schema/schema.ts";
import type { JsonObject } from "../values/json.ts";
import type { ConnectedAccount, OAuthClient, OAuthDiscovery } from "../vendor/oauth.ts";
import type { OAuthPolicy } from "./oauth-option.ts";
import type { OptionProblem } from "./options.ts";

/** One configured account at one vendor. Making one costs almost nothing; `open` loads the rest. */
export interface Connector {
  readonly id: string;
  readonly provider: string;
  readonly title: string;
  readonly purpose: string;
  /** What the guide is about, in at most 120 characters. */
  readonly summary: string;
  /** Equal for connectors whose equal requests are the same write. It does not depend on the credential. */
  readonly account: string;
  readonly callAdmission: CallAdmission | false;
  /** The credential's secret parts, which no connector's result may show. */
  readonly secrets: readonly string[];
  /** How far the withholding of secret fields in its replies goes. */
  readonly withholding: Withholding;
  /** Set when its account is connected through OAuth. */
  readonly oauth?: OAuthPolicy;
  /** Set when the host's vault supplies its credential: makes it again with one. Throws if the provider refuses it. */
  withCredential?(credential: unknown): Connector;
  /** What it cannot work without. A host that lacks one refuses the connector at start-up. */
  readonly needs?: readonly HostNeed[];
  /** At start-up: checks what the options refer to, such as a file. It reaches no network. */
  verify?(): Promise<{ problems: OptionProblem[]; notices: string[] }>;
  /** Loads code and data, and never waits for a network or another process. */
  open(): Promise<Connection>;
  /** Stops what its connection started. It can be opened again. */
  close?(): Promise<void>;
}

/**
 * Starting programs; a sender that holds a request to its `reach`; reading a file; or sending a GET only once.
 * Whatever a connector comes to rely on in its host gets a name here: an older gateway then asks to be updated.
 */
export type HostNeed = "child-processes" | "dns-pinning" | "files" | "get-writes";

/** By a reviewed list; by a guess from fields' names; or only what the operator named. Held secrets always go. */
export type Withholding = "reviewed" | "guessed" | "passed-through";

export interface CallAdmission {
  /** Requests in flight at once. */
  maxConcurrent?: number;
  /** At most `requests` in any `perMs` milliseconds. */
  rate?: { requests: number; perMs: number };
}

export interface Connection {
  readonly tools: readonly Tool[];
  /** Every operation that some tool can reach. */
  readonly operations: readonly OperationRef[];
  /** Named tools and operations that the caller may use, best first. */
  search(query: string, context: CallContext): Promise<SearchHit[]>;
  guide(context: CallContext): string;
  /** Says who the credential is, with one cheap read. */
  testCredential?(context: CallContext): Promise<string>;
  /** The OAuth flow for the host to run. */
  oauthClient?(sender: Sender): Promise<OAuthClient | undefined>;
  /** In place of `oauthClient`, where the server says what its flow is. */
  readonly oauthDiscovery?: OAuthDiscovery;
  /**
   * For a connector whose tools are a server's to list, and which has none itself: the connection with the tools
   * that this caller's account has. It is the same object until they change. Only the first answer waits for the
   * server, and one for which `wanted` is not among the tools.
   */
  catalog?(context: CallContext, wanted?: string): Promise<Connection>;
  /** The tools whose present definitions are not among the pins. It asks the server. */
  unaccepted?(context: CallContext): Promise<UnacceptedTool[]>;
  close?(): Promise<void>;
  /** For a connector whose tools are a server's to change. It asks that server. */
  drift?(context: CallContext): Promise<Drift>;
}

/** One definition of one tool. */
export interface ToolPin {
  tool: string;
  digest: string;
}

export interface UnacceptedTool extends ToolPin {
  /** Whether it is refused meanwhile. */
  held: boolean;
  /** The server's own text, which nobody has reviewed. */
  definition: JsonObject;
}

/** Names of tools, against the list that was reviewed. */
export interface Drift {
  added: string[];
  gone: string[];
  changed: string[];
  /** Refused until the operator accepts them. */
  held: string[];
}

export type Hatch = "search" | "details" | "read" | "write" | "upload";

export interface Tool {
  readonly name: string;
  /** Set for the tools that kit makes of an index. */
  readonly hatch?: Hatch;
  readonly description: string;
  readonly effect: Effect;
  /** False for a write that only adds. */
  readonly destructive: boolean;
  readonly inputSchema: Schema;
  readonly outputSchema: Schema;
  /** The operations that a named tool may use. A hatch has none: it reaches those of its effect. */
  readonly operations?: readonly OperationRef[];
  /** The schemas as a server wrote them, where the two above hold only the part that kit enforces. */
  readonly published?: { inputSchema: unknown; outputSchema?: unknown };
  call(args: unknown, context: CallContext): Promise<unknown>;
  /** For a read that the host counts as a write, where watching the sender would not show what became of it. */
  callAsWrite?(args: unknown, context: CallContext): Promise<unknown>;
}

export interface OperationRef {
  readonly key: OperationKey;
  readonly effect: Effect;
}

export interface SearchHit {
  /** Positive, and comparable between connectors. */
  score: number;
  describe(): { tool: string; effect: Effect; args: JsonObject };
  /** For the hits that are shown, since it may load contracts. A brief one has only the required arguments. */
  explain(brief: boolean): Promise<{ summary: string; signature: string }>;
}

/** A validated request, as the vendor would get it. Grants, rules and the ledger judge this, not the tool. */
export interface ResolvedRequest {
  readonly tool: string;
  readonly operation: OperationRef;
  readonly method: string;
  /** With its values filled in and encoded. */
  readonly path: string;
  readonly query: JsonObject;
  readonly body: unknown;
}

export interface ResolvedWrite extends ResolvedRequest {
  readonly origin: string;
  /** Equal for two writes that are the same request. It leaves out credentials, boundaries and idempotency keys. */
  readonly canonical: string;
  readonly setsState: boolean;
  /** Its body is one that an upload hatch sends, whichever tool sends it here. */
  readonly isUpload?: boolean;
  /** The request for a person to read, with private inputs hidden. */
  display(): { query?: unknown; headers?: unknown; body?: unknown };
  /** A read that would show whether the write happened. */
  settlingRead(): { tool: string; path: string } | undefined;
}

/** What a write's vendor answered, with secrets withheld. Plain JSON, so that a host can keep and replay it. */
export interface WriteReply {
  status: number;
  data: unknown;
  truncated?: string[];
}

export interface WriteAttempt {
  idempotencyKey: string;
  /** Takes the vendor's own id for the request, whatever the outcome. */
  onRequestId?(id: string): void;
}

/** What the host lends a connector for one call. */
export interface CallContext {
  readonly caller: string;
  readonly sender: Sender;
  /** When the caller stops waiting, in epoch milliseconds. Like `signal`, it ends reads and never a write. */
  readonly deadline: number;
  readonly signal?: AbortSignal;
  readonly sign: Sign;
  /** Every secret that the host holds. Passing the same array each time lets kit reuse its matcher. */
  readonly secrets: readonly string[];
  /** For a connector that uses OAuth. */
  readonly account?: ConnectedAccount;
  /** For a connector with a `catalog`: pins these if nothing is pinned yet, and returns all that is. */
  pin?(first: readonly ToolPin[]): Promise<ToolPin[]>;
  /** Tells the operator, and no agent. */
  log?(line: string): void;
  /** Whether the caller may know of a tool, or of an operation reached through it. */
  sees(tool: string, operation?: OperationRef): boolean;
  /** Whether the caller may make this request. */
  grants(request: ResolvedRequest): boolean;
  /** Waits for the connector's budget and returns the function that gives the place back. */
  admit(): Promise<() => void>;
  /**
   * Calls `send` at most once, if the write is new and allowed. `send` rejects with `write_outcome_unknown`
   * unless the write surely did or did not happen.
   */
  write(request: ResolvedWrite, send: (attempt: WriteAttempt) => Promise<WriteReply>): Promise<WriteReply>;
}
