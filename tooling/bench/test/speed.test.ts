import { expect, onTestFinished, test } from "vitest";
import { SOURCE, TOKEN, writeDeployment } from "../src/deployment.ts";
import { CHURCH, connectorsAt, DEVELOPER } from "../src/speed/connectors.ts";
import { Rig } from "../src/speed/rig.ts";
import { load } from "../src/speed/rounds.ts";
import { cellsOf } from "../src/speed/row.ts";
import { idFor, LIST, RECORD, ZONE } from "../src/speed/samples.ts";
import { gatewayPreview, gatewayRead, gatewayWrite } from "../src/speed/workloads.ts";

test("the gateway starts with every benchmarked provider, and answers each workload rightly", async () => {
  const rig = await Rig.open();
  onTestFinished(() => rig[Symbol.asyncDispose]());
  const connectors = connectorsAt(rig.vendorUrl, [...DEVELOPER, ...CHURCH]);
  const { serve } = writeDeployment(rig.directory, { connectors });
  const server = await rig.start({ args: [...SOURCE, ...serve] });
  for (const workload of [
    gatewayRead(RECORD, TOKEN),
    gatewayRead(RECORD, TOKEN, "2026-07-28"),
    gatewayRead(ZONE, TOKEN),
    gatewayPreview(LIST, TOKEN),
    gatewayWrite(TOKEN),
  ])
    await load(rig, { server, workload, calls: 20 });
  expect(rig.vendorRequests).toBe(100);
  const refused = { server, workload: gatewayRead(RECORD, "not-a-token"), calls: 1 };
  await expect(load(rig, refused)).rejects.toThrow(/not a tool's result/);
});

test("the samples have their stated sizes", () => {
  expect([RECORD, ZONE, LIST].map(({ text }) => text(idFor(1)).length)).toEqual([1024, 1024, 102_400]);
});

test.each([RECORD, ZONE])("a reply from $path whose secret was not withheld fails its check", (sample) => {
  const text = `{"data":{"status":200,"data":${sample.text(idFor(1))}}}`;
  const reply = JSON.stringify({ result: { content: [{ type: "text", text }] } });
  expect(() => gatewayRead(sample, TOKEN).check(reply, idFor(1))).toThrow(/redacted/);
});

test("a row's ratio is the median of its rounds' ratios, and decides its verdict", () => {
  const row = {
    name: "Read",
    unit: "µs",
    series: [300, 500, 900],
    beside: { name: "bare", series: [100, 250, 150] },
  };
  expect(cellsOf({ ...row, atMost: 4 })).toEqual(["Read", "500 µs (300–900)", "3.00× bare", "≤ 4×: met"]);
  expect(cellsOf({ ...row, atMost: 2 }).at(-1)).toBe("≤ 2×: **missed**");
});
