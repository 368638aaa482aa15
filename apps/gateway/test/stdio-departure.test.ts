import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { sleep } from "../src/time.ts";
import { billingOptions, CLI, fakeVendor, hold, project } from "./support.ts";

test("writes under way are settled although the stdio client has died", async () => {
  const vendor = await fakeVendor();
  const { directory, json } = project({
    connectors: { billing: { provider: "stripe", ...billingOptions(vendor) } },
  });
  const child = spawn(process.execPath, [...CLI, "stdio"], { cwd: directory });
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "test", version: "1" };
  send({
    id: 0,
    method: "initialize",
    params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo },
  });
  await once(child.stdout, "data");
  send({ method: "notifications/initialized" });

  const replies = [];
  for (const id of [1, 2]) {
    const held = hold(vendor);
    const args = { method: "POST", path: "/v1/refunds", body: { charge: `ch_${id}` } };
    const params = {
      name: "call_destructive_tool",
      arguments: { address: "billing.stripe_api_write", args },
    };
    send({ id, method: "tools/call", params });
    await held.arrived;
    replies.push(held);
  }
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
  for (const { answer } of replies) {
    // The first answer meets the broken pipe while the second write is still out.
    await sleep(50);
    answer({ json: {} });
  }
  expect(await exited).toEqual([0, null]);
  expect((await json("writes", "list")).map(({ state }) => state)).toEqual(["succeeded", "succeeded"]);
});
