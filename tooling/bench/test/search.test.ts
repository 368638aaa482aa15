import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, test } from "vitest";
import { readRequests } from "../search/requests.ts";
import { searchRig, shareWithin } from "../search/rig.ts";

const rig = await searchRig();
afterAll(() => rig[Symbol.asyncDispose]());

const results = [];
for (const request of readRequests()) {
  const reply = await rig.reply(request.query);
  results.push({ ...request, reply, found: rig.labelsIn(reply) });
}

test("every label names a call that the gateway offers", () => {
  const real = new Set(rig.calls.map(({ label }) => label));
  expect(results.length).toBeGreaterThan(400);
  expect(results.filter(({ labels }) => labels.length === 0)).toEqual([]);
  expect(results.flatMap(({ labels }) => labels).filter((label) => !real.has(label))).toEqual([]);
});

test("the held-out requests find their calls as often as docs/performance.md says", () => {
  const places = results
    .filter(({ half }) => half === "held-out")
    .map((result) => rig.placeOf(result, result.found));
  expect(shareWithin(places, 1)).toBeGreaterThanOrEqual(0.92);
  expect(shareWithin(places, 5)).toBeGreaterThanOrEqual(0.97);
});

test("a default reply is under 500 tokens", () => {
  expect(results.filter(({ reply }) => countTokens(reply) >= 500).map(({ query }) => query)).toEqual([]);
});
