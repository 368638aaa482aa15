import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { Shares } from "../src/access/shares.ts";
import { HttpFront } from "../src/http/front.ts";
import { deploy, hold, tokenOf } from "./support.ts";

const headers = {
  authorization: `Bearer ${tokenOf("alice")}`,
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};
const direct = { pools: { alice: { tools: ["*"], surface: "direct" } }, limits: { concurrentCalls: 8 } };
const read = (id) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name: "billing__stripe_api_read", arguments: { path: "/v1/balance" } },
});
const post = (url, body, signal) =>
  fetch(url, { method: "POST", headers, body: JSON.stringify(body), signal });

function spy(object, method) {
  const spied = vi.spyOn(object, method);
  onTestFinished(() => spied.mockRestore());
  return spied;
}

/** How many places are taken and given back from now on. */
function watchShares() {
  const [take, give] = [spy(Shares.prototype, "take"), spy(Shares.prototype, "give")];
  const sum = ({ mock }) => mock.calls.reduce((total, [, amount]) => total + amount, 0);
  return () => ({ taken: sum(take), given: sum(give) });
}

/** Sends a whole request, and closes the connection without waiting for the reply. */
async function sendAndLeave(url, message) {
  const body = JSON.stringify(message);
  const head = Object.entries({ ...headers, host: "localhost", "content-length": body.length });
  const socket = connect(new URL(url).port, "127.0.0.1").resume();
  socket.end(`POST /mcp HTTP/1.1\r\n${head.map((pair) => pair.join(": ")).join("\r\n")}\r\n\r\n${body}`);
  await once(socket, "close");
}

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

test("a client that leaves during its call gives its share back", async () => {
  const { url, vendor } = await deploy(direct);
  const [calls, leaving, reply] = [watchShares(), new AbortController(), hold(vendor)];
  const asked = post(url, [read(1), read(2)], leaving.signal).catch(() => {});
  await reply.arrived;
  leaving.abort();
  await asked;
  await eventually(calls).toEqual({ taken: 2, given: 2 });
});

test("a client that has left before its call begins gives its share back", async () => {
  const { url } = await deploy(direct);
  const calls = watchShares();
  await sendAndLeave(url, read(1));
  await eventually(calls).toEqual({ taken: 1, given: 1 });
});

test("a request ends if its client leaves while its token is looked up", async () => {
  const { url, gateway } = await deploy(direct);
  const [handle, left] = [spy(HttpFront.prototype, "handle"), Promise.withResolvers()];
  spy(gateway.callers, "authenticate").mockImplementation(() => left.promise);
  await sendAndLeave(url, read(1));
  const call = handle.mock.calls.findIndex(([{ method }]) => method === "POST");
  await eventually(() => handle.mock.calls[call][0].signal.aborted).toBe(true);
  left.resolve(gateway.callers.local("alice", "alice"));
  await eventually(() => handle.mock.settledResults[call].type).toBe("fulfilled");
});

test("a batch has no more room than its calls would have one by one", async () => {
  const { url, vendor } = await deploy(direct);
  const batchOf = (length) =>
    post(
      url,
      Array.from({ length }, (_call, id) => read(id)),
    );
  expect([(await batchOf(7)).status, vendor.requests.length]).toEqual([429, 0]);
  expect([(await batchOf(6)).status, vendor.requests.length]).toEqual([200, 6]);
});
