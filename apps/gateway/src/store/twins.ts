import type { Intent, Obstacle, WriteRecord } from "./ledger-store.ts";

/** The look-ups that the rules need. A store answers them from one snapshot. */
export interface History {
  readonly now: number;
  byId(id: string): WriteRecord | undefined;
  /** The newest write made with a key. */
  byKey(key: string): WriteRecord | undefined;
  /** The write, other than a failed one, that repeated this one. */
  repeatOf(id: string): WriteRecord | undefined;
  /** Twins that are pending or unknown, oldest first. */
  unsettled(fingerprint: string): WriteRecord[];
  /** The newest twin that succeeded since a time, optionally of one caller. */
  succeeded(fingerprint: string, since: number, caller?: string): WriteRecord | undefined;
}

/** Nothing is in the way. `twin` is the earlier write that this one deliberately sends again. */
export interface Clear {
  kind: "clear";
  twin?: WriteRecord;
}

function lastRepeat(write: WriteRecord, history: History): WriteRecord {
  let last = write;
  for (let next = history.repeatOf(last.id); next !== undefined; next = history.repeatOf(last.id))
    last = next;
  return last;
}

/** The write that carried out this one's intention: itself, or the repeat that made up for it. */
function standIn(write: WriteRecord, history: History): WriteRecord | undefined {
  let next: WriteRecord | undefined = write;
  while (next?.state === "unknown" || next?.state === "failed") next = history.repeatOf(next.id);
  return next;
}

function asObstacle(write: WriteRecord, history: History): Obstacle {
  return write.state === "unknown"
    ? { kind: "unknown", write, latest: lastRepeat(write, history).id }
    : { kind: "twin", write };
}

function judgeRepeat(intent: Intent, target: WriteRecord | undefined, history: History): Obstacle | Clear {
  if (target?.fingerprint !== intent.fingerprint) return { kind: "bad_repeat" };
  const repeat = history.repeatOf(target.id);
  if (repeat !== undefined) return asObstacle(repeat, history);
  for (const write of history.unsettled(intent.fingerprint)) {
    if (write.state === "pending") return { kind: "behind", write };
    // Naming one write does not excuse another that is still in doubt.
    if (write.id !== target.id && history.repeatOf(write.id) === undefined) return asObstacle(write, history);
  }
  // A failed write did nothing, so naming it must not get past a twin that has succeeded since.
  return target.state === "failed" ? judgeTwins(intent, history) : { kind: "clear", twin: target };
}

function judgeTwins(intent: Intent, history: History): Obstacle | Clear {
  const { fingerprint, caller, key, knownTwin, setsState, replayMs } = intent;
  const unsettled = history.unsettled(fingerprint);
  const pending = unsettled.find(({ state }) => state === "pending");
  if (pending !== undefined) return { kind: key === undefined ? "twin" : "behind", write: pending };

  const since = history.now - replayMs;
  const recent = history.succeeded(fingerprint, since, caller) ?? history.succeeded(fingerprint, since);
  const doubt = unsettled.at(-1);
  if (doubt !== undefined) {
    // Once a repeat has succeeded, its result answers for as long as any success does.
    const sendsAnew = key !== undefined && knownTwin === undefined;
    const answered = !sendsAnew && recent !== undefined && lastRepeat(doubt, history).id === recent.id;
    return asObstacle(answered ? recent : doubt, history);
  }
  if (recent === undefined || setsState) return { kind: "clear" };
  const deliberate = key !== undefined && (knownTwin === undefined || knownTwin.id === recent.id);
  return deliberate ? { kind: "clear", twin: recent } : { kind: "twin", write: recent };
}

/** The rules of the ledger: whether a write may be sent, given the ones before it. */
export function judge(intent: Intent, history: History): Obstacle | Clear {
  const { key, repeatOf, fingerprint } = intent;
  const keyed = key === undefined ? undefined : history.byKey(key);
  if (keyed !== undefined && keyed.fingerprint !== fingerprint) return { kind: "key_reused", write: keyed };
  if (repeatOf !== undefined) return judgeRepeat(intent, history.byId(repeatOf), history);
  const answering = keyed && (standIn(keyed, history) ?? keyed);
  if (answering !== undefined && answering.state !== "failed") return asObstacle(answering, history);
  return judgeTwins(intent, history);
}
