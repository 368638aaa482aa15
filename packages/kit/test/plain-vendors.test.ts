import { expect, test } from "vitest";
import * as z from "zod";
import { basicAuth, loose, recordsOf } from "../src/index.ts";
import { acme, READ, start, WRITE } from "./acme.ts";
import { raw, recordWrites } from "./support.ts";

test("a request that its pager calls unpaged has no page", async () => {
  const shop = await start({ vendor: { pager: () => ({ params: ["after"], next: () => undefined }) } });
  expect(await shop.call(READ, { path: "/widgets" })).toEqual({ status: 200, data: {} });
});

test("a review can name the read that settles a write", async () => {
  const { index } = (await acme().open()).session.vendor;
  const review = { ...index.review, settledBy: { "DELETE /widgets/{id}": "/widgets/{id}/manual" } };
  const shop = await start({ vendor: { index: { ...index, review } } });
  const { writes, host } = recordWrites();
  await shop.call(WRITE, { method: "DELETE", path: "/widgets/w1" }, host);
  expect(writes[0].settlingRead()).toEqual({ tool: READ, path: "/widgets/w1/manual" });
});

test("a provider can tell an empty success from null", async () => {
  const seen = [];
  const shop = await start({ vendor: { failureInSuccess: ({ empty }) => void seen.push(empty) } });
  shop.vendor.queue({ status: 204 }, raw("null"));
  for (let call = 0; call < 2; call++) await shop.call(READ, { path: "/widgets" });
  expect(seen).toEqual([true, false]);
});

test("a loose field drops what does not fit, and a list must be one", () => {
  const row = z.object({ a: loose(z.string()), b: loose(z.string()), c: loose(z.number()) });
  expect(row.parse({ a: "kept", b: null, c: "1", d: 1 })).toEqual({ a: "kept" });
  expect(recordsOf([{ id: 1 }], "Acme")).toEqual([{ id: 1 }]);
  for (const reply of [{}, null, [1]]) expect(() => recordsOf(reply, "Acme")).toThrow("not the list");
});

test("a Basic token is withheld when an echo encodes it again", async () => {
  const shop = await start({ vendor: { auth: basicAuth("someone", "open-sesame") } });
  shop.vendor.queue({ json: { name: btoa(btoa("someone:open-sesame")) } });
  expect((await shop.call(READ, { path: "/widgets/w1" })).data).toEqual({ name: "[redacted]" });
});
