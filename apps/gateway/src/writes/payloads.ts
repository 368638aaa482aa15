import type { ErrorBody, WriteReply } from "@connecta/kit/host";
import type { Keys } from "../keys.ts";

/** A write as an approver or an operator sees it. Private inputs are hidden before it is kept. */
export interface KeptRequest {
  /** The connector's title, which says the mode, and where the request goes. */
  target: string;
  origin: string;
  method: string;
  path: string;
  query?: unknown;
  headers?: unknown;
  body?: unknown;
  /** The agent's own words, unverified. */
  reason?: string;
  /** The call that would show whether it happened. */
  check?: { address: string; path: string };
}

/** A plan as its approver sees it. `twinId` and `unsettledId` mark a step whose twin was sent lately. */
export interface KeptPlan {
  steps: (KeptRequest & { twinId?: string; unsettledId?: string })[];
  reason?: string;
}

export type KeptResult = { reply: WriteReply; error?: undefined } | { error: ErrorBody };

/** Seals what the ledger and approvals keep. A request opens for its caller's rows, a result for its own row. */
export class Payloads {
  readonly #keys: Keys;

  constructor(keys: Keys) {
    this.#keys = keys;
  }

  sealRequest(caller: string, request: KeptRequest | KeptPlan): Promise<Uint8Array> {
    return this.#keys.seal(JSON.stringify(request), `request\n${caller}`);
  }

  /** Only an approval can be for a plan. */
  async openRequest<Kept extends KeptRequest | KeptPlan = KeptRequest>({
    caller,
    request,
  }: {
    caller: string;
    request?: Uint8Array;
  }): Promise<Kept | undefined> {
    return request && this.#keys.open(request, `request\n${caller}`);
  }

  sealResult(id: string, result: KeptResult): Promise<Uint8Array> {
    return this.#keys.seal(JSON.stringify(result), `write\n${id}`);
  }

  async openResult({ id, result }: { id: string; result?: Uint8Array }): Promise<KeptResult | undefined> {
    return result && this.#keys.open(result, `write\n${id}`);
  }
}
