import { ConnectaError } from "@connecta/kit";
import type { CallContext, ErrorBody } from "@connecta/kit/host";
import type { GrantedTool } from "./access/grants.ts";
import type { Access, Caller } from "./access/pool.ts";
import { unknownAddress } from "./access/unknown-address.ts";
import type { Gateway } from "./gateway.ts";
import { within } from "./time.ts";
import type { WriteCall, WriteOptions } from "./writes/ledger.ts";
import { callAsWrite } from "./writes/reclassified.ts";
import { replayNote, stillRunning, withWhatWasDone } from "./writes/refusals.ts";

// The one road for every call, from any front end:
//
//   admit → resolve → validate → grant → claim → send → read → withhold → shape → record
//
// The front end has admitted the caller. `tool.call` runs from validate to shape, in kit's Client, and
// comes back through the context for each vendor request: `grants` to grant it, `write` to claim it.

export interface Call extends WriteOptions {
  address: string;
  args: unknown;
  /** Whether the caller came by the route that admits writes. */
  mayWrite: boolean;
  /** Whether a waiting approval can be put to the person at the client. */
  canElicit?: boolean;
  signal?: AbortSignal;
}

export type Answer =
  | { data: unknown; write?: { id: string; replayed?: true; note?: string }; error?: undefined }
  | { error: ErrorBody };

export async function takeRoad(gateway: Gateway, caller: Caller, call: Call): Promise<Answer> {
  const startedAt = Date.now();
  let address = "(unknown)";
  let answer: Answer;
  try {
    caller.pool.countCall();
    const dot = call.address.indexOf(".");
    const id = call.address.slice(0, Math.max(dot, 0));
    if (gateway.credentials.holds(id)) await gateway.credentials.sync();
    const access = await caller.pool.access(id);
    const granted = access?.grants.tools.get(call.address.slice(dot + 1));
    if (access === undefined || granted === undefined) throw await unknownAddress(call.address, caller.pool);
    address = call.address;

    const context = gateway.contextFor(caller, access, startedAt, call.signal);
    if (granted.effect === "read") answer = { data: await granted.tool.call(call.args, context) };
    else if (call.mayWrite) answer = await write(gateway, caller, access, granted, call, context);
    else
      throw new ConnectaError(
        "write_route_required",
        `${address} is a write. Make the same call with call_destructive_tool.`,
      );
  } catch (error) {
    answer = { error: gateway.explain(error, address).toJSON() };
  }
  gateway.activity.record(
    caller.name,
    address,
    answer.error ? answer.error.code : answer.write?.replayed ? "replayed" : "ok",
    startedAt,
  );
  return answer;
}

async function write(
  gateway: Gateway,
  caller: Caller,
  access: Access,
  { tool }: GrantedTool,
  call: Call,
  base: CallContext,
): Promise<Answer> {
  const writes: WriteCall = {
    ...call,
    caller,
    access,
    deadline: base.deadline,
    steps: 0,
    done: [],
    onWaiting: (approval) =>
      approval.mode === "elicit" && call.canElicit ? undefined : gateway.announce(approval),
  };
  // No signal: once a call has begun to write, it is seen through whether or not anyone still listens.
  const context: CallContext = {
    ...base,
    signal: undefined,
    write: (request, send) => gateway.ledger.write(writes, request, send),
  };
  const running = (
    tool.effect === "write" ? tool.call(call.args, context) : callAsWrite(tool, call.args, context)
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
    (error): Answer => ({
      error: withWhatWasDone(gateway.explain(error, call.address), writes.done).toJSON(),
    }),
  );
  return (
    (await within(gateway.track(running), base.deadline - Date.now())) ?? { error: stillRunning().toJSON() }
  );
}
