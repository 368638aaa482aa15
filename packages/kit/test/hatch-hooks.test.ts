import { expect, test } from "vitest";
import { create, READ, start, WRITE } from "./acme.ts";

test("a hatch returns the whole rows of a stream that stays open, and why it stopped", async () => {
  const shop = await start({
    more: { "GET /feed": { reply: { "application/x-ndjson": {} } } },
    vendor: { hatches: { prefix: "acme", collect: () => ({ waitMs: 20 }) } },
  });
  shop.vendor.queue({
    headers: { "content-type": "application/x-ndjson" },
    body: '{"n":1}\n{"n',
    fault: "open",
  });
  expect(await shop.call(READ, { path: "/feed" })).toEqual({
    status: 200,
    data: [{ n: 1 }],
    stopped: "time",
  });
});

test("an upload's result carries the provider's digest of its bytes", async () => {
  const digest = async ({ body }) => `${body.bytes.length} bytes`;
  const shop = await start({ vendor: { hatches: { prefix: "acme", upload: true, digest } } });
  const photo = { method: "POST", path: "/widgets/w1/photo", body: { text: "four" } };
  expect(await shop.call("acme_api_upload", photo)).toMatchObject({ digest: "4 bytes" });
});

test("prepare sees the contract, so a default goes only where it is declared", async () => {
  const prepare = ({ query }, contract) => {
    if (contract.query?.properties.active) query.active = true;
  };
  const shop = await start({ vendor: { prepare } });
  for (const path of ["/widgets", "/widgets/count"]) await shop.call(READ, { path });
  expect(shop.vendor.requests.map(({ url }) => url)).toEqual(["/widgets?active=true", "/widgets/count"]);
});

test("a write's warnings are drawn from the whole reply, whatever fields selects", async () => {
  const warnings = (_request, data) => [`Named ${data.name}.`];
  const shop = await start({ vendor: { hatches: { prefix: "acme", warnings } } });
  shop.vendor.queue({ json: { id: "w1", name: "b" } });
  expect(await shop.call(WRITE, { ...create(), fields: ["id"] })).toEqual({
    status: 200,
    data: { id: "w1" },
    warnings: ["Named b."],
  });
});
