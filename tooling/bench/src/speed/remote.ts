import { deepStrictEqual, equal } from "node:assert/strict";
import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { remoteAt } from "../deployment.ts";
import { type Loopback, serveOnLoopback } from "../loopback.ts";
import { answerIn, send, toolCall } from "../mcp-call.ts";
import type { Message } from "../mcp-stand-in.ts";
import { median } from "../median.ts";
import { answer } from "./remote-server.ts";
import type { Rig } from "./rig.ts";
import { interleave } from "./rounds.ts";
import type { Row } from "./row.ts";
import { idFor, SIZED, type Size } from "./samples.ts";
import type { Workload } from "./workloads.ts";

const HUNG = 100;
const TIMED_CALLS = 1000;
const HOLD_MS = 20_000;
const BEARER = "bearer-of-the-bench-0123456789";

export const STDIO = {
  command: process.execPath,
  args: [fileURLToPath(new URL("remote-server.ts", import.meta.url))],
};

export interface RemoteSite extends Loopback {
  /** Lets each call that /hung has not answered go on. */
  held: (() => void)[];
}

/** /json is a 2026 server; /stream a 2025 one that answers in events; /hung holds every call. */
export async function remoteSite(rig: Rig): Promise<RemoteSite> {
  const held: (() => void)[] = [];
  function respond(path: string, message: Message, response: ServerResponse): void {
    if (message.id === undefined) response.writeHead(202).end();
    else if (path !== "/stream") response.setHeader("content-type", "application/json").end(answer(message));
    else if (message.method === "server/discover") response.writeHead(400).end();
    else
      response
        .setHeader("content-type", "text/event-stream")
        .end(`event: message\ndata: ${answer(message)}\n\n`);
  }
  const site = await serveOnLoopback(async (request, response) => {
    if (request.method !== "POST") return void response.writeHead(405).end();
    const [path = "", message] = [request.url, JSON.parse(await text(request)) as Message];
    if (message.method !== "tools/call") return respond(path, message, response);
    if (path === "/hung") return void held.push(() => respond(path, message, response));
    rig.vendorRequests++;
    respond(path, message, response);
  });
  return { ...site, held };
}

export const connectorTo = (site: RemoteSite, path: string): object =>
  remoteAt({ url: site.url + path, credential: BEARER });

export const remoteRead = (
  connector: string,
  token: string,
  requests = 1,
  size: Size = "1 KiB",
): Workload => ({
  requests,
  call: (id) => toolCall("call_tool", { address: `${connector}.read`, args: { id, size } }, token),
  check: (reply, id) =>
    deepStrictEqual(answerIn(reply), { data: { content: [{ type: "text", text: SIZED[size].text(id) }] } }),
});

/** The median time of one call after another, in microseconds, while `hung` calls wait on another server. */
export async function latencyBeside(
  site: RemoteSite,
  url: string,
  token: string,
  hung: number,
  calls: number,
): Promise<number> {
  const [quick, stuck] = [remoteRead("remote", token), remoteRead("hung", token)];
  const waiting = Array.from({ length: hung }, (_, n) => send(url, stuck.call(idFor(n))));
  for (const giveUpAt = Date.now() + HOLD_MS; site.held.length < hung && Date.now() < giveUpAt; )
    await sleep(5);
  const times: number[] = [];
  for (let n = 0; n < calls; n++) {
    const began = performance.now();
    const reply = await send(url, quick.call(idFor(n)));
    times.push((performance.now() - began) * 1000);
    quick.check(reply, idFor(n));
  }
  equal(site.held.length, hung);
  for (const goOn of site.held.splice(0)) goOn();
  for (const [n, reply] of (await Promise.all(waiting)).entries()) stuck.check(reply, idFor(n));
  return median(times);
}

export async function remote(rig: Rig, rounds: number): Promise<Row[]> {
  using site = await remoteSite(rig);
  const connectors = { remote: connectorTo(site, "/json"), hung: connectorTo(site, "/hung") };
  const { args, token } = rig.install({ connectors });
  const { url } = await rig.start({ args });
  const { alone, crowded } = await interleave({ alone: 0, crowded: HUNG }, { rounds, warmUp: 2 }, (hung) =>
    latencyBeside(site, url, token, hung, TIMED_CALLS),
  );

  return [
    {
      name: `1 KiB remote read: its latency, with ${HUNG} calls hung on another server`,
      unit: "µs",
      series: crowded,
      beside: { name: "with none", series: alone },
      atMost: 1.1,
    },
  ];
}
