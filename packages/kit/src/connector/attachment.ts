import type { ErrorBody } from "../errors.ts";
import type { Effect } from "../operations/review.ts";
import type { Connector } from "./connector.ts";

/** A running gateway, as one who adds connectors to it at run time sees it. */
export interface ConnectorHost {
  /**
   * Gives one caller a connector that no one else has. `tools` are the patterns that it is granted; approvals,
   * budgets and `readOnly` are those of `pool`.
   */
  attach(
    connector: Connector,
    to: { caller: string; pool?: string; tools: readonly string[] },
  ): Promise<Attachment>;
}

export interface Attachment {
  tools(): Promise<AttachedTool[]>;
  /** Has a connector whose tools are a server's ask for them again. */
  refresh(): Promise<void>;
  /** Has the token that the connector now sends, and the one before it, withheld like its `secrets`. */
  holdToken(token: string): void;
  /** Closes the connector. Later calls of its tools answer `unknown_address`. */
  detach(): Promise<void>;
}

export interface AttachedTool {
  address: string;
  description: string;
  effect: Effect;
  inputSchema: unknown;
  /** Takes the gateway's road, and never rejects. */
  call(
    args?: unknown,
    options?: { reason?: string; key?: string; repeatOf?: string; signal?: AbortSignal },
  ): Promise<{ data?: unknown; write?: { id: string; replayed?: true }; error?: ErrorBody }>;
}
