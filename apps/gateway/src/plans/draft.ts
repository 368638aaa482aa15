import { ConnectaError, invalidArgs } from "@connecta/kit";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { newId } from "../keys.ts";
import { rehearse } from "../road.ts";
import { MINUTE_MS } from "../time.ts";
import { type Step, stepsLabel } from "./step.ts";

export interface PlanSummary {
  id: string;
  writes: { request: string; sentLately?: string; unsettled?: string }[];
  next: string;
}

/** The writes that one program stages. */
export class Draft {
  readonly #gateway: Gateway;
  readonly #caller: Caller;
  readonly #steps: Step[] = [];
  #length = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #failure?: unknown;

  constructor(gateway: Gateway, caller: Caller) {
    this.#gateway = gateway;
    this.#caller = caller;
  }

  /** Validates a write and adds it. Steps keep the order of the calls, even if the program awaits them together. */
  stage(address: string, args: unknown): Promise<{ step: number; sentLately?: string }> {
    const staged = this.#queue.then(() => this.#add(address, args));
    this.#queue = staged.catch(() => {});
    return staged;
  }

  /** Records that a write which the program meant to stage is not in the plan. */
  noteFailure(error: unknown): void {
    this.#failure ??= error;
  }

  /** Stores the plan, if anything was staged. */
  async keep(): Promise<PlanSummary | undefined> {
    const { store, keys, settings } = this.#gateway;
    // A program that did not await its stage calls, or swallowed their errors, must not pass for whole.
    const failure = this.#failure && this.#gateway.explain(this.#failure, "connecta.stage");
    if (this.#steps.length === 0) {
      if (failure) throw failure;
      return undefined;
    }
    const [id, caller] = [newId("p"), this.#caller.name];
    const steps = await keys.seal(JSON.stringify(this.#steps), stepsLabel(caller, id));
    await store.addPlan({ id, caller, steps }, Math.round(settings.limits.planMinutes * MINUTE_MS));
    const writes = this.#steps.map(({ request, twinId, unsettledId }) => ({
      request: `${request.method} ${request.path}`,
      sentLately: twinId,
      unsettled: unsettledId,
    }));
    // Warnings come first, since a preview keeps only the start.
    const next = [
      writes.some(({ sentLately }) => sentLately) &&
        "Some would be sent AGAIN: a write with sentLately has just been made. Unless that is meant, stage the others alone.",
      writes.some(({ unsettled }) => unsettled) &&
        "A write with unsettled may have happened already, and the plan stops there while that is unknown.",
      failure && `A stage call failed and is not in the plan: ${(failure as ConnectaError).message}`,
      "Nothing is sent yet. Run it with call_destructive_tool { plan: id }.",
    ];
    return { id, writes, next: next.filter(Boolean).join(" ") };
  }

  async #add(address: string, args: unknown): Promise<{ step: number; sentLately?: string }> {
    const { requestBytes } = this.#gateway.settings.limits;
    this.#length += JSON.stringify(args ?? null).length;
    if (this.#length > requestBytes)
      throw new ConnectaError(
        "limit_exceeded",
        `A plan's arguments may take ${requestBytes} bytes in all (limits.requestBytes). Split it.`,
      );
    const rehearsal = await rehearse(this.#gateway, this.#caller, { address, args, mayWrite: true });
    const same = this.#steps.findIndex(({ fingerprint }) => fingerprint === rehearsal.fingerprint);
    if (same !== -1 && !rehearsal.setsState)
      throw invalidArgs(
        `This write is already step ${same + 1} of the plan, and would be sent twice. Stage it once.`,
      );
    return { step: this.#steps.push({ ...rehearsal, address, args }), sentLately: rehearsal.twinId };
  }
}
