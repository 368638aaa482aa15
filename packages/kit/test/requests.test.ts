import { describe, expect, test } from "vitest";
import { fetchSender } from "../src/host.ts";
import { retryAfterMs } from "../src/http/retry-after.ts";
import { create, READ, start, WRITE } from "./acme.ts";
import { closedUrl, raw, recordWrites, useVendor } from "./support.ts";

const one = { path: "/widgets/w1" };
const busy = (wait, status = 503) => ({ status, headers: { "retry-after": wait } });

describe("origins", () => {
  const exchanging = (url) => ({
    otherOrigins: ["https://login.acme.example"],
    auth: {
      async authorize(_request, { exchange }) {
        await exchange({ method: "POST", url, headers: {}, body: "a" });
        return { headers: {}, secrets: [] };
      },
    },
  });

  test("a provider cannot reach one that it did not declare", async () => {
    const other = await useVendor();
    const shop = await start({ vendor: exchanging(`${other.url}/token`) });
    expect((await shop.failure(READ, one)).message).toMatch(/not one of this connector's origins/);
    expect([...other.requests, ...shop.vendor.requests]).toEqual([]);
  });

  test("baseUrl replaces every declared one", async () => {
    const shop = await start({ vendor: exchanging("https://login.acme.example/token") });
    await shop.call(READ, one);
    expect(shop.vendor.requests.map(({ path }) => path)).toEqual(["/token", "/widgets/w1"]);
  });

  test("a redirect to another is not followed", async () => {
    const [other, shop] = [await useVendor(), await start()];
    shop.vendor.queue({ status: 302, headers: { location: other.url } });
    expect(await shop.failure(READ, one)).toMatchObject({ code: "connector_call_failed", sent: 1 });
    expect(other.requests).toEqual([]);
  });
});

describe("a read", () => {
  test.each([busy("0"), busy("0.01", 429), { fault: "drop" }, { json: { a: 1 }, fault: "cut" }])(
    "is tried again after %j",
    async (reply) => {
      const shop = await start();
      shop.vendor.queue(reply, { json: { id: "w1" } });
      expect(await shop.call(READ, one)).toEqual({ status: 200, data: { id: "w1" } });
    },
  );

  test("is tried three times at most, and gives each place back once", async () => {
    const shop = await start();
    shop.vendor.handle(() => busy("0"));
    const events = [];
    const admit = async () => {
      events.push("take");
      return () => events.push("give");
    };
    expect(await shop.failure(READ, one, { admit })).toMatchObject({ code: "unavailable", sent: 3 });
    expect(events.join(" ")).toBe("take give take give take give");
  });

  test("hands back a wait that is long, past the deadline or unknown", async () => {
    const shop = await start();
    shop.vendor.queue(busy("60", 429), busy("4"), { status: 429 });
    expect(await shop.failure(READ, one)).toMatchObject({ retryAfterMs: 60_000, retryable: true, sent: 1 });
    expect(await shop.failure(READ, one, { deadline: Date.now() + 3000 })).toMatchObject({
      retryAfterMs: 4000,
      sent: 1,
    });
    expect(await shop.failure(READ, one)).toMatchObject({ code: "rate_limited", sent: 1 });
  });

  test("waits out Retry-After, until it is cancelled", async () => {
    const shop = await start();
    const stop = new AbortController();
    shop.vendor.queue(busy("4"));
    const admit = async () => () => setTimeout(() => stop.abort(), 40);
    const error = await shop.failure(READ, one, { signal: stop.signal, admit });
    expect(error).toMatchObject({ message: "The call was cancelled.", sent: 1 });
  });

  test("of a reply too large or too deep fails plainly", async () => {
    const shop = await start({ vendor: { maxReplyBytes: 200_000 } });
    shop.vendor.queue({ json: "x".repeat(200_000) }, raw("[".repeat(90_000) + "]".repeat(90_000)));
    expect((await shop.failure(READ, one)).message).toMatch(/limit of 200000 bytes; ask for less/);
    expect((await shop.failure(READ, one)).message).toMatch(/nested too deeply/);
  });
});

test("Retry-After is read as seconds or a date", () => {
  const headers = [
    "2",
    "0.5",
    "Wed, 21 Oct 2015 07:28:00 GMT",
    "Fri, 01 Jan 2100 00:00:00 GMT",
    "soon",
    "-1",
  ];
  expect(headers.map(retryAfterMs)).toEqual([2000, 500, 0, 86_400_000, undefined, undefined]);
});

describe("a write", () => {
  test.each([busy("0"), { status: 408 }, { fault: "drop" }, { json: { a: 1 }, fault: "cut" }])(
    "that meets %j is sent once and is unknown, also by GET",
    async (reply) => {
      const shop = await start();
      shop.vendor.handle(() => reply);
      for (const call of [create(), { method: "GET", path: "/restock" }]) {
        const error = await shop.failure(WRITE, call);
        expect(error).toMatchObject({ code: "write_outcome_unknown", retryable: false, sent: 1 });
        expect(error.message).toMatch(/check before repeating/);
      }
    },
  );

  test("that is answered too late is unknown", async () => {
    const shop = await start({ timeoutMs: 300 });
    shop.vendor.queue({ fault: "hang" });
    expect(await shop.failure(WRITE, create())).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
  });

  test("that could not connect may be tried again", async () => {
    const shop = await start({ baseUrl: await closedUrl() });
    expect(await shop.failure(WRITE, create())).toMatchObject({ code: "unavailable", retryable: true });
  });

  test("outlives its caller", async () => {
    const shop = await start();
    const stop = new AbortController();
    shop.vendor.handle(() => void stop.abort());
    expect((await shop.call(WRITE, create(), { signal: stop.signal })).status).toBe(200);
  });

  test("has one identity however it is spelled, and a read that would settle it", async () => {
    const shop = await start();
    const { writes, host } = recordWrites();
    for (const body of [{ name: "a", size: 5 }, '{"size":"5","name":"a"}', { name: "a", size: 6 }])
      await shop.call(WRITE, { method: "post", path: "/widgets", body }, host);
    expect(writes.map(({ canonical }) => canonical === writes[0].canonical)).toEqual([true, true, false]);
    expect(writes[0].settlingRead()).toEqual({ tool: READ, path: "/widgets" });
  });

  test("keeps the identity that stored ledgers know it by", async () => {
    const shop = await start();
    const { writes, host } = recordWrites();
    await shop.call(WRITE, { method: "POST", path: "/widgets", body: { size: 5, name: "é" } }, host);
    await shop.call(WRITE, { method: "DELETE", path: "/widgets/a b" }, host);
    await shop.call(
      WRITE,
      { method: "POST", path: "/widgets/w1/photo", body: { text: "hi", contentType: "image/png" } },
      host,
    );
    expect(writes.map(({ canonical }) => canonical)).toEqual([
      JSON.stringify(["POST", "/widgets", "", {}, '{"name":"é","size":5}']),
      JSON.stringify(["DELETE", "/widgets/a%20b", "", {}, ""]),
      JSON.stringify(["POST", "/widgets/w1/photo", "", {}, '{"base64":"aGk=","contentType":"image/png"}']),
    ]);
  });

  test("that is not granted is not sent", async () => {
    const shop = await start();
    expect(await shop.failure(WRITE, create(), { grants: () => false })).toMatchObject({ sent: 0 });
  });
});

test("without an owned sender only GET reads are sent", async () => {
  const shop = await start();
  const host = { sender: fetchSender };
  for (const [tool, args] of [
    [WRITE, create()],
    [WRITE, { method: "GET", path: "/restock" }],
    [READ, { method: "POST", path: "/widgets/query" }],
  ]) {
    const error = await shop.failure(tool, args, host);
    expect(error).toMatchObject({ sent: 0, retryable: false, message: expect.stringContaining("listen()") });
  }
  expect((await shop.call(READ, one, host)).status).toBe(200);
});
