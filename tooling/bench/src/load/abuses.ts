import { deepStrictEqual, ok } from "node:assert/strict";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { HttpCall } from "../mcp-call.ts";
import { EXPORT, RECORD } from "../speed/samples.ts";
import { MIB, nextId, readCall, type Stage } from "./stage.ts";

/** Holds the gateway in a bad state, calls `meanwhile`, lets go, and says what it saw. `meanwhile` outlasts `calls`. */
export type Abuse = (stage: Stage, meanwhile: (calls?: Promise<unknown>) => Promise<void>) => Promise<string>;

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
const small = (): HttpCall => readCall("greedy", { path: RECORD.path + nextId() });

function tally(outcomes: unknown[]): string {
  const groups = Map.groupBy(outcomes, String);
  return [...groups].map(([outcome, { length }]) => `${length} ${outcome}`).join(", ");
}

async function until(holds: () => boolean, otherwise: string): Promise<void> {
  for (let waited = 0; !holds(); waited++) {
    ok(waited < 600, otherwise);
    await sleep(50);
  }
}

/** A client that writes a request's head and reads nothing until it is told to. */
async function begin(stage: Stage, { headers, body = "" }: HttpCall, length = body.length): Promise<Socket> {
  const socket = connect(Number(new URL(stage.server.url).port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  const lines = Object.entries({ ...headers, host: "localhost", "content-length": length }).map((pair) =>
    pair.join(": "),
  );
  socket.write(`POST /mcp HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n${body}`);
  return socket;
}

async function statusOf(socket: Socket): Promise<string> {
  const [chunk] = await once(socket, "data");
  socket.pause();
  return String(chunk).includes("rate_limited") ? "rate_limited" : String(chunk).slice(9, 12);
}

async function holding(sockets: Socket[], meanwhile: () => Promise<void>): Promise<void> {
  await meanwhile();
  for (const socket of sockets) socket.destroy();
}

const openClients: Abuse = async (stage, meanwhile) => {
  const sockets: Socket[] = [];
  for (let opened = 0; opened < 1000; opened += 100) {
    const batch = await Promise.all(times(100, () => begin(stage, small())));
    deepStrictEqual(new Set(await Promise.all(batch.map(statusOf))), new Set(["200"]));
    sockets.push(...batch);
  }
  await holding(sockets, meanwhile);
  return "Each was answered, and stayed open.";
};

const slowSenders: Abuse = async (stage, meanwhile) => {
  const part = Buffer.alloc(2 * MIB, " ");
  const sockets = await Promise.all(times(500, () => begin(stage, small(), 16 * MIB)));
  const refusals: string[] = [];
  for (const socket of sockets)
    statusOf(socket).then(
      (status) => refusals.push(status),
      () => {},
    );
  await Promise.all(sockets.map((socket) => new Promise((sent) => socket.write(part, sent))));
  await until(() => refusals.length > 450, "Too few were refused");
  await holding(sockets, meanwhile);
  return `${tally(refusals)}; the rest were waited for.`;
};

const slowReaders: Abuse = async (stage, meanwhile) => {
  const sockets = await Promise.all(
    times(100, () => begin(stage, readCall("greedy", { path: "/v1/customers/file" }))),
  );
  const outcomes = await Promise.all(sockets.map(statusOf));
  await holding(sockets, meanwhile);
  ok(outcomes.includes("200") && outcomes.includes("rate_limited"), tally(outcomes));
  return `${tally(outcomes)}.`;
};

const hungCalls: Abuse = async (stage, meanwhile) => {
  const hang = readCall("greedy", { path: "/v1/customers/hang" }, "unlimited");
  const sockets = await Promise.all(times(500, () => begin(stage, hang)));
  await until(() => stage.hung.size === 500, "Not all reached the vendor");
  await holding(sockets, meanwhile);
  await until(() => stage.hung.size === 0, "Calls outlived their callers");
  return "All reached the vendor, and were dropped when their callers left.";
};

const manyReads =
  (args: () => object, allowed: string[]): Abuse =>
  async (stage, meanwhile) => {
    const asking = Promise.all(times(100, () => stage.ask(readCall("greedy", args(), "unlimited"))));
    await meanwhile(asking);
    const outcomes = (await asking).map(({ error }) => error?.code ?? "ok");
    ok(
      outcomes.includes(allowed[0] as string) && outcomes.every((one) => allowed.includes(one)),
      tally(outcomes),
    );
    return `${tally(outcomes)}.`;
  };

const pastLimits: Abuse = async (stage, meanwhile) => {
  const bodies = [
    " ".repeat(17 * MIB),
    "[".repeat(8 * MIB) + "]".repeat(8 * MIB),
    `[${"{},".repeat(5 * MIB)}{}]`,
  ];
  const sending = bodies.flatMap((body) =>
    times(20, async () => {
      const socket = await begin(stage, { ...small(), body });
      return statusOf(socket).finally(() => socket.destroy());
    }),
  );
  await meanwhile(Promise.allSettled(sending));
  const outcomes = await Promise.all(sending);
  ok(
    outcomes.every((one) => ["400", "413", "rate_limited"].includes(one)),
    tally(outcomes),
  );
  return `${tally(outcomes)}.`;
};

export const ABUSES: Record<string, Abuse> = {
  "1,000 open clients": openClients,
  "500 senders that stop 2 MiB into a request": slowSenders,
  "100 readers that stop reading a 6 MiB reply": slowReaders,
  "500 calls to a vendor that hangs": hungCalls,
  "100 replies that inflate to 1 GiB": manyReads(
    () => ({ path: "/v1/customers/bomb" }),
    ["connector_call_failed", "rate_limited"],
  ),
  "100 replies of 5 MiB": manyReads(
    () => ({ path: EXPORT.path, query: { query: nextId() } }),
    ["ok", "rate_limited"],
  ),
  "60 requests past the limits of size, depth and values": pastLimits,
};
