import { expect, test } from "vitest";
import { MintCache } from "../src/index.ts";

function minter(lifeMs = 3_600_000) {
  let count = 0;
  return async () => ({ value: `token-${++count}`, expiresAt: Date.now() + lifeMs });
}

test("callers at once share one mint for each key", async () => {
  const [cache, mint] = [new MintCache(), minter()];
  const values = await Promise.all(["a", "a", "b", "a"].map((key) => cache.get(key, mint)));
  expect(values).toEqual(["token-1", "token-1", "token-2", "token-1"]);
  expect(await cache.get("a", mint)).toBe("token-1");
});

test("a value inside the margin is minted again", async () => {
  const [cache, mint] = [new MintCache({ marginMs: 60_000 }), minter(59_000)];
  expect([await cache.get("a", mint), await cache.get("a", mint)]).toEqual(["token-1", "token-2"]);
});

test("a failure reaches all who waited and is not kept", async () => {
  const cache = new MintCache();
  const waiting = [cache.get("a", () => Promise.reject(new Error("no"))), cache.get("a", minter())];
  expect((await Promise.allSettled(waiting)).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await cache.get("a", minter())).toBe("token-1");
});

test("dropping an old value leaves its successor", async () => {
  const [cache, mint] = [new MintCache(), minter()];
  const first = await cache.get("a", mint);
  cache.drop(first);
  expect(await cache.get("a", mint)).toBe("token-2");
  cache.drop(first);
  expect(await cache.get("a", mint)).toBe("token-2");
});

test("past its capacity it forgets what was used longest ago", async () => {
  const [cache, mint] = [new MintCache({ capacity: 2 }), minter()];
  for (const key of ["a", "b", "a", "c"]) await cache.get(key, mint);
  expect([await cache.get("a", mint), await cache.get("b", mint)]).toEqual(["token-1", "token-4"]);
});
