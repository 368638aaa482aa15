import { readFileSync } from "node:fs";
import { checkCompiled, everyRequest, OriginalDescription, vendorFile } from "@connecta/testkit";
import { expect, test } from "vitest";
import { examples, READ, start } from "./connect.ts";

const FILE = "overflow/openapi.json";

// Overflow's guide spells list filters with brackets, which its description leaves off.
const BRACKETED = {
  "/contributions": ["locationIds", "statusBucket"],
  "/deposits": ["ids", "paymentMethod", "types"],
  "/donors": ["locationIds"],
  "/subscriptions": ["locationIds", "status"],
  "/subscriptions/{donorId}": ["locationIds", "status"],
  "/tap/events": ["destinationIds", "deviceIds", "groupIds"],
};
const FAULTS_OF_THE_FILE = [
  ...Object.entries(BRACKETED).flatMap(([path, names]) =>
    names.map((name) => `GET /api/v3${path}: query ${name} is declared without brackets`),
  ),
  "GET /api/v3/subscriptions/{donorId}: path donorId must be object",
];

test("the committed index is what the description compiles to", { timeout: 60_000 }, () => {
  expect(checkCompiled(import.meta.url, FILE)).toContain("The index is current.");
});

test("Overflow's own description accepts every request, but for its own faults", {
  timeout: 60_000,
}, async () => {
  const giving = await start();
  // Second pages, which carry Overflow's own position.
  for (const [path, json] of [
    ["/donors", { data: [{}], totalCount: 2 }],
    ["/webhooks/w1/event-logs", { data: [{}], pageInfo: { nextCursor: "abc" } }],
  ]) {
    giving.vendor.queue({ json });
    const { page } = await giving.call(READ, { path, query: { limit: 1 } });
    await giving.call(READ, { path, query: { limit: 1, [page.param]: page.nextCursor } });
  }
  const requests = await everyRequest(giving, { examples });
  expect(new Set(requests.map((request) => giving.operationOf(request))).size).toBe(38);
  const original = new OriginalDescription(readFileSync(vendorFile(FILE), "utf8"));
  const problems = new Set(requests.flatMap((request) => original.problemsWith(request)));
  expect([...problems].sort()).toEqual(FAULTS_OF_THE_FILE.sort());
});
