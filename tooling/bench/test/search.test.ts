import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, test } from "vitest";
import { readRequests } from "../src/search/requests.ts";
import { searchRig, shareWithin } from "../src/search/rig.ts";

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

const heldOut = (wanted) =>
  results
    .filter(({ half, labels }) => half === "held-out" && wanted(labels[0].split(" ")[0]))
    .map((result) => rig.placeOf(result, result.found));

test("the other providers' held-out requests do no worse than docs/performance.md's floors", () => {
  const places = heldOut((provider) => provider !== "microsoft-365" && provider !== "notion");
  expect(shareWithin(places, 1)).toBeGreaterThanOrEqual(0.92);
  expect(shareWithin(places, 5)).toBeGreaterThanOrEqual(0.97);
});

// Five products are behind one name, and three of them have a twin at Google.
test("Microsoft 365's held-out requests do no worse than its README says", () => {
  const places = heldOut((provider) => provider === "microsoft-365");
  expect(shareWithin(places, 1)).toBeGreaterThanOrEqual(0.68);
  expect(shareWithin(places, 5)).toBeGreaterThanOrEqual(0.9);
});

test("Notion's held-out requests do no worse than its README says", () => {
  const places = heldOut((provider) => provider === "notion");
  expect(shareWithin(places, 1)).toBeGreaterThanOrEqual(0.875);
  expect(shareWithin(places, 5)).toBe(1);
});

test("a default reply is under 500 tokens", () => {
  expect(results.filter(({ reply }) => countTokens(reply) >= 500).map(({ query }) => query)).toEqual([]);
});
