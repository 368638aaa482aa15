import { ConnectaError } from "@connecta/kit";
import type { CallContext, ErrorBody } from "@connecta/kit/host";
import type { GrantedTool } from "./access/grants.ts";
import type { Access, Caller } from "./access/pool.ts";
import { unknownAddress } from "./access/unknown-address.ts";
import type { Gateway } from "./gateway.ts";
import type { Rehearsal } from "./plans/step.ts";
import { within } from "./time.ts";
import { callAsWrite } from "./writes/reclassified.ts";
import { replayNote, stillRunning, withWhatWasDone } from "./writes/refusals.ts";
import type { WriteCall, WriteOptions } from "./writes/write-call.ts";

// The one road for every call, whether from a meta-tool, a direct tool, a program, a plan or the command:
//
//   admit → resolve → validate → grant → claim → send → read → withhold → shape → record
//
// The front end has admitted the caller. `tool.call` runs from validate to shape, in kit's Client, and
// comes back through the context for each vendor request: `grants` to grant it, `write` to claim it.

/** A vendor request ends at the deadline with a better message, so it is given a moment to do so. */
const READ_GRACE_MS = 250;

export interface Call extends WriteOptions {
  address: string;
  args: unknown;
  /** Whether the caller came by the route that admits writes. */
  mayWrite: boolean;
  /** Whether a waiting approval can be put to the person at the client. */
  canElicit?: boolean;
  signal?: AbortSignal;
}

export interface Success {
  data: unknown;
  write?: { id: string; replayed?: true; note?: string };
  more?: object;
  error?: undefined;
}

/** A failure has `data` when there is something to show for it: a program's logs, or a plan's report. */
export type Answer = Success | { error: ErrorBody; data?: unknown };

interface Resolved extends GrantedTool {
  access: Access;
  context: CallContext;
}

async function resolve(
  gateway: Gateway,
  caller: Caller,
  { address, signal }: Call,
  startedAt: number,
): Promise<Resolved> {
  caller.pool.countCall();
  const dot = address.indexOf(".");
  const id = address.slice(0, Math.max(dot, 0));
  if (gateway.credentials.holds(id)) await gateway.credentials.sync();
  const name = address.slice(dot + 1);
  let access = await caller.pool.access(id);
  if (access?.connection.catalog) access = await gateway.catalogs.of(caller, access, name);
  const granted = access?.grants.tools.get(name);
  if (access === undefined || granted === undefined) throw await unknownAddress(gateway, caller, address);
  return { ...granted, access, context: gateway.contextFor(caller, access, startedAt, signal) };
}

export async function takeRoad(gateway: Gateway, caller: Caller, call: Call): Promise<Answer> {
  const startedAt = Date.now();
  let address = "(unknown)";
  let answer: Answer;
  try {
    const resolved = await resolve(gateway, caller, call, startedAt);
    address = call.address;
    if (resolved.effect === "read") answer = await read(resolved, call);
    else if (call.mayWrite) answer = await write(gateway, caller, resolved, call);
    else
      throw new ConnectaError(
        "write_route_required",
        `${address} is a write. Make the same call with call_destructive_tool.`,
      );
    if (!answer.error) answer.data = gateway.changingSecrets.withhold(answer.data);
  } catch (error) {
    answer = { error: gateway.explain(error, address).toJSON() };
  }
  const outcome = answer.error ? answer.error.code : answer.write?.replayed ? "replayed" : "ok";
  gateway.record(caller, { address, outcome, startedAt, writeId: writeIdOf(answer) });
  return answer;
}

const writeIdOf = (answer: Answer): string | undefined =>
  answer.error ? answer.error.uncertainCall?.id : answer.write?.id;

async function read({ tool, context }: Resolved, call: Call): Promise<Answer> {
  const reading = tool.call(call.args, context).then((data) => ({ data }));
  const answer = await within(reading, context.deadline + READ_GRACE_MS - Date.now());
  if (answer === undefined)
    throw new ConnectaError(
      "unavailable",
      `${call.address} did not answer in time. Try again, or ask for less.`,
    );
  return answer;
}

/** No signal: once a call has begun to write, it is seen through whether or not anyone still listens. */
function callWriting(
  { tool, context }: Resolved,
  args: unknown,
  write: CallContext["write"],
): Promise<unknown> {
  const writing = { ...context, signal: undefined, write };
  return tool.effect === "write" ? tool.call(args, writing) : callAsWrite(tool, args, writing);
}

async function write(gateway: Gateway, caller: Caller, resolved: Resolved, call: Call): Promise<Answer> {
  const {
    access,
    context: { deadline },
  } = resolved;
  const writes: WriteCall = {
    ...call,
    caller,
    access,
    deadline,
    begun: 0,
    done: [],
    onWaiting: (approval) =>
      approval.mode === "elicit" && call.canElicit ? undefined : gateway.announce(approval),
  };
  const running = callWriting(resolved, call.args, (request, send) =>
    gateway.ledger.write(writes, request, send),
  ).then(
    (data): Answer => {
      const [first] = writes.done;
      if (first === undefined) return { data };
      const replayed = writes.done.every((done) => done.replayed);
      return {
        data,
        write: replayed ? { id: first.id, replayed, note: replayNote(first.id) } : { id: first.id },
      };
    },
    (error): Answer =>
      // A plan goes on past a step that is known to have happened.
      call.step && writes.confirmed
        ? { data: null, write: { id: writes.confirmed, replayed: true } }
        : { error: withWhatWasDone(gateway.explain(error, call.address), writes.done).toJSON() },
  );
  return (await within(gateway.track(running), deadline - Date.now())) ?? { error: stillRunning().toJSON() };
}

/** Takes a write along the road as far as its claim, and stops there. Its look-ups are made, and nothing is written. */
export async function rehearse(gateway: Gateway, caller: Caller, call: Call): Promise<Rehearsal> {
  const resolved = await resolve(gateway, caller, call, Date.now());
  if (resolved.effect === "read")
    throw new ConnectaError("invalid_args", `${call.address} is a read. Use connecta.call.`);
  let rehearsal: Rehearsal | undefined;
  try {
    await callWriting(resolved, call.args, async (request) => {
      rehearsal ??= await gateway.ledger.claims.rehearse({ caller, access: resolved.access }, request);
      throw new ConnectaError("connector_call_failed", "This write was only staged.");
    });
  } catch (error) {
    if (rehearsal === undefined) throw error;
  }
  if (rehearsal === undefined)
    throw new ConnectaError("invalid_args", `${call.address} would write nothing with these arguments.`);
  return rehearsal;
}
