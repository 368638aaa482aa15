import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { SOURCE, scratchDirectory, stripeAt, writeDeployment } from "../src/deployment.ts";
import { serveOnLoopback } from "../src/loopback.ts";
import { answerIn, refundCall, send, toolCall } from "../src/mcp-call.ts";
import { ServerProcess } from "../src/server-process.ts";

/** The kernel refuses to grow any of the process's files past a few hundred kilobytes. It needs no privilege. */
const SMALL_DISK = ["sh", "-c", 'trap "" XFSZ; ulimit -f 800; exec "$@"', "sh"];

test("a full disk gives a clear error and sends nothing, and loses no write that was sent", async () => {
  const arrived = [];
  const directory = scratchDirectory();
  const vendor = await serveOnLoopback(async (request, response) => {
    if (request.method === "POST") arrived.push(new URLSearchParams(await text(request)).get("charge"));
    response.writeHead(200, { "content-type": "application/json" }).end('{"id":"obj_1"}');
  });
  onTestFinished(() => {
    vendor[Symbol.dispose]();
    directory[Symbol.dispose]();
  });
  const { serve } = writeDeployment(directory.path, { connectors: { stripe: stripeAt(vendor.url) } });
  async function start(through) {
    const server = await ServerProcess.start({ args: [...SOURCE, ...serve], through });
    onTestFinished(() => server.stop("SIGKILL"));
    const call = async (request) => answerIn(await send(server.url, request));
    return { server, call, refund: (charge) => call(refundCall(charge)) };
  }

  const full = await start(SMALL_DISK);
  const charges = Array.from({ length: 40 }, (_, index) => `ch_${index}`);
  const [sent, refused] = [[], []];
  for (const charge of charges) {
    const { error } = await full.refund(charge);
    (error === undefined ? sent : refused).push(charge);
    if (error === undefined) continue;
    expect(error.code).toBe("unavailable");
    expect(error.message).toMatch(/cannot record the write, because the disk .*full\. Nothing was sent\./);
  }
  expect(sent).not.toEqual([]);
  expect(refused).not.toEqual([]);
  expect(arrived).toEqual(sent);
  const read = toolCall("call_tool", { address: "stripe.stripe_api_read", args: { path: "/v1/balance" } });
  expect(await full.call(read)).toEqual({ data: { status: 200, data: { id: "obj_1" } } });
  await full.server.stop("SIGKILL");
  expect(full.server.stderr).toMatch(/A write was refused, because the disk .*full/);

  const roomy = await start();
  for (const charge of charges) {
    const { write, error } = await roomy.refund(charge);
    // The disk may have filled between a write's claim and its settling.
    if (sent.includes(charge))
      expect(write?.replayed ?? error.code).toBeOneOf([true, "write_outcome_unknown"]);
    else expect(write).toEqual({ id: expect.any(String) });
  }
  expect(arrived).toEqual([...sent, ...refused]);
});
