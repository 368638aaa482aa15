import { ConnectaError } from "@connecta/kit";
import type { ResolvedWrite } from "@connecta/kit/host";
import { strictest } from "../access/write-rules.ts";
import { type Keys, newId } from "../keys.ts";
import type { Rehearsal } from "../plans/step.ts";
import type { ApprovalMode, Settings } from "../settings.ts";
import type { ApprovalNeed, Claim, Intent, WriteRecord } from "../store/ledger-store.ts";
import type { Store } from "../store/store.ts";
import { MINUTE_MS } from "../time.ts";
import { DEPLOYMENT, ownerOf } from "../vault/account.ts";
import { LEASE_MS } from "./flights.ts";
import type { KeptRequest, Payloads } from "./payloads.ts";
import { mayWriteSeveral, type WriteCall } from "./write-call.ts";

/** Raised with any change to what a fingerprint covers, together with a migration for the old ones. */
const FINGERPRINT_VERSION = 1;

const APPROVALS_SEARCHED = 500;

type Asker = Pick<WriteCall, "caller" | "access" | "reason">;

export function checkFor({ access }: Asker, request: ResolvedWrite): KeptRequest["check"] {
  const read = request.settlingRead();
  return read && { address: `${access.connector.id}.${read.tool}`, path: read.path };
}

function keptRequestOf(call: Asker, request: ResolvedWrite): KeptRequest {
  const { id, title } = call.access.connector;
  const { origin, method, path } = request;
  return {
    target: `${id} (${title})`,
    origin,
    method,
    path,
    ...request.display(),
    reason: call.reason,
    check: checkFor(call, request),
  };
}

/** Puts a resolved write in the store's terms: what makes it the same as another, and what sending it would take. */
export class Claims {
  readonly #store: Store;
  readonly #keys: Keys;
  readonly #settings: Settings;
  readonly #payloads: Payloads;

  constructor(store: Store, keys: Keys, settings: Settings, payloads: Payloads) {
    this.#store = store;
    this.#keys = keys;
    this.#settings = settings;
    this.#payloads = payloads;
  }

  /** `position` says which of its call's writes this is. */
  async intentOf(call: WriteCall, request: ResolvedWrite, position: number): Promise<Intent> {
    const plain = this.#plainIntent(call, request);
    const staged = position === 0 ? call.step : undefined;
    if (staged && (staged.fingerprint !== plain.fingerprint || staged.origin !== request.origin)) {
      throw new ConnectaError(
        "conflict",
        "This step no longer comes to the request that was staged. Nothing was sent. Stage what is left as a new plan.",
      );
    }
    // In a call of several writes, `repeatOf` is about the one in the same position.
    const repeated = call.repeatOf === undefined ? undefined : await this.#store.getWrite(call.repeatOf);
    const isRepeat =
      repeated === undefined || repeated.step === position || repeated.fingerprint === plain.fingerprint;
    const [kind, key] = call.step ? ["step", call.step.key] : ["key", call.key];
    return {
      ...plain,
      replayMs: Math.max(
        plain.replayMs,
        Date.now() - (await this.#begunAt(call, request, position, repeated)),
      ),
      key: key === undefined ? undefined : this.#keys.digest(`${kind}\n${plain.caller}\n${position}\n${key}`),
      repeatOf: isRepeat ? call.repeatOf : undefined,
      knownTwin: call.step && { id: staged?.twinId },
    };
  }

  async claimOf(call: WriteCall, request: ResolvedWrite, intent: Intent, position: number): Promise<Claim> {
    const { connector, rules } = call.access;
    // A plan's approval covers what its approver saw: each step's first write, and no repeat.
    const plan = position === 0 && intent.repeatOf === undefined ? call.step : undefined;
    const covered = plan?.approved ?? "host";
    const need = (mode: ApprovalMode): ApprovalNeed | undefined => {
      if (mode === "host" || strictest([mode, covered]) === covered) return undefined;
      return {
        mode,
        digest: this.#keys.digest(
          ["approval", mode, intent.caller, request.origin, intent.fingerprint].join("\n"),
        ),
      };
    };
    const mode = rules.approvalFor(request);
    return {
      ...intent,
      id: newId("w"),
      pool: call.caller.pool.name,
      address: `${connector.id}.${request.tool}`,
      operation: request.operation.key,
      step: position,
      leaseMs: LEASE_MS,
      spending: rules.spendingFor(request),
      approver: plan?.approver,
      approvals: {
        first: need(mode),
        repeat: need(strictest([mode, rules.repeatApproval])),
        newId: newId("ap"),
        expireMs: Math.round(this.#settings.approvals.expireMinutes * MINUTE_MS),
      },
      request: await this.#payloads.sealRequest(intent.caller, keptRequestOf(call, request)),
    };
  }

  /** What a write would be and would need, with nothing claimed or spent. */
  async rehearse(call: Asker, request: ResolvedWrite): Promise<Rehearsal> {
    const { rules } = call.access;
    const intent = this.#plainIntent(call, request);
    // Called for its refusal: an amount that a budget cannot read is better told now.
    rules.spendingFor(request);
    const stagedAt = Date.now();
    const obstacle = await this.#store.findObstacle(intent);
    const twin = obstacle && "write" in obstacle ? obstacle.write : undefined;
    const twinId = twin?.state === "succeeded" ? twin.id : undefined;
    const approval = strictest([
      rules.approvalFor(request),
      twinId === undefined ? "host" : rules.repeatApproval,
    ]);
    return {
      fingerprint: intent.fingerprint,
      setsState: intent.setsState,
      stagedAt,
      twinId,
      unsettledId: twinId === undefined ? twin?.id : undefined,
      approval,
      request: keptRequestOf(call, request),
    };
  }

  /** When the work that this call goes on with began. What was sent since is replayed, however long the pause. */
  async #begunAt(
    call: WriteCall,
    request: ResolvedWrite,
    position: number,
    repeated?: WriteRecord,
  ): Promise<number> {
    if (repeated !== undefined && position < repeated.step) return 0;
    if (call.step !== undefined) return call.step.stagedAt;
    const { caller, access } = call;
    if (!caller.pool.mayAsk || !mayWriteSeveral(access, request.tool)) return Date.now();
    const approvals = await this.#store.listApprovals({ waitingOnly: false, limit: APPROVALS_SEARCHED });
    const pause = approvals.findLast(
      (approval) =>
        (approval.state === "waiting" || approval.state === "approved") &&
        approval.caller === caller.name &&
        approval.address === `${access.connector.id}.${request.tool}` &&
        approval.operation !== request.operation.key,
    );
    return pause === undefined
      ? Date.now()
      : pause.createdAt - this.#settings.writes.replayMinutes * MINUTE_MS;
  }

  #plainIntent({ caller, access: { connector } }: Asker, request: ResolvedWrite): Intent {
    const owner = ownerOf(connector, caller.name);
    // Where each caller has an account of its own, equal requests by two callers are two writes.
    const account = owner === DEPLOYMENT ? connector.account : JSON.stringify([connector.account, owner]);
    return {
      fingerprint: `${FINGERPRINT_VERSION}:${this.#keys.digest(`write\n${account}\n${request.canonical}`)}`,
      caller: caller.name,
      setsState: request.setsState,
      replayMs: this.#settings.writes.replayMinutes * MINUTE_MS,
    };
  }
}
