import fc from "fast-check";
import { expect, test } from "vitest";
import { start } from "./connect.ts";
import { leaf, message } from "./mail.ts";

const threadOf = (bodies, historyId = "1") => ({
  historyId,
  messages: bodies.map((body, index) => message(leaf("text/plain", body), {}, { id: `m${index}` })),
});
const long = threadOf(["a", "b", "c"].map((letter) => letter.repeat(900)));

test("a thread paged at random budgets gives every message exactly once", async () => {
  const gmail = await start();
  let thread = {};
  gmail.vendor.handle(() => ({ json: thread }));
  const body = fc
    .tuple(fc.constantFrom("a", "日本", "😀", '"\\'), fc.integer({ min: 1, max: 700 }))
    .map(([text, times]) => text.repeat(times));
  const budgets = fc.array(fc.integer({ min: 1024, max: 9000 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(body, { minLength: 1, maxLength: 20, size: "max" }),
      budgets,
      async (bodies, sizes) => {
        thread = threadOf(bodies);
        const seen = [];
        let cursor: string | undefined;
        do {
          const maxBytes = sizes[seen.length % sizes.length];
          const { messages, page } = await gmail.call("get_thread", { threadId: "t1", maxBytes, cursor });
          if (messages.length > 1)
            expect(Buffer.byteLength(JSON.stringify(messages))).toBeLessThanOrEqual(maxBytes);
          seen.push(...messages);
          cursor = page.nextCursor;
        } while (cursor);
        expect(seen).toEqual(bodies.map((text, index) => ({ id: `m${index}`, body: text })));
      },
    ),
    { seed: 6, numRuns: 30 },
  );
});

test("a change between pages is a conflict, and fields keeps the page and the cuts", async () => {
  const gmail = await start();
  const args = { threadId: "t1", maxBytes: 1024, maxBodyChars: 800, fields: ["id"] };
  gmail.vendor.queue({ json: long }, { json: { historyId: "2" } });
  const first = await gmail.call("get_thread", args);
  expect(first).toMatchObject({ page: { hasMore: true, total: 3 }, truncated: ["messages[].body"] });
  expect((await gmail.failure("get_thread", { ...args, cursor: first.page.nextCursor })).code).toBe(
    "conflict",
  );
});

test("a cursor serves only its caller and its thread", async () => {
  const gmail = await start({
    subject: undefined,
    subjects: { tester: "ada@example.com", bo: "bo@example.com" },
  });
  gmail.vendor.queue({ json: long });
  const { nextCursor: cursor } = (await gmail.call("get_thread", { threadId: "t1", maxBytes: 1024 })).page;
  expect(await gmail.failure("get_thread", { threadId: "t1", cursor }, { caller: "bo" })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
  expect(await gmail.failure("get_thread", { threadId: "t2", cursor })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
});

function admitting(slots) {
  const waiting = [];
  let free = slots;
  return async () => {
    if (free-- <= 0) await new Promise((resolve) => waiting.push(resolve));
    return () => {
      free++;
      waiting.shift()?.();
    };
  };
}

test.each([4, 10])(
  "a search keeps exactly its budget of %i rows in flight, and keeps their order",
  async (budget) => {
    const gmail = await start();
    const ids = Array.from({ length: 20 }, (_, index) => `t${index}`);
    const held = [];
    const batches = [];
    gmail.vendor.queue({ json: { threads: ids.map((id) => ({ id })) } });
    // No row is answered until a full budget of them has arrived, so fewer at once would never finish.
    gmail.vendor.handle(async ({ path }) => {
      await new Promise((resolve) => {
        if (held.push(resolve) !== budget) return;
        setTimeout(() => {
          batches.push(held.length);
          for (const release of held.splice(0).reverse()) release();
        }, 5);
      });
      return { json: { messages: [message({}, { Subject: path.split("/").at(-1) })] } };
    });
    const { items } = await gmail.call("search_threads", { limit: 20 }, { admit: admitting(budget) });
    expect(items.map(({ subject }) => subject)).toEqual(ids);
    expect(batches).toEqual(Array(20 / budget).fill(budget));
  },
);

test("a row sums up its thread, a vanished one says so, and any other failure fails the search", async () => {
  const gmail = await start();
  const list = { json: { threads: [{ id: "t1" }, { id: "gone" }], resultSizeEstimate: 201 } };
  const messages = [
    message(
      {},
      { From: "Bo <b@example.com>", Subject: "Beans" },
      { labelIds: Array.from({ length: 21 }, (_, index) => `L${index}`) },
    ),
    message({}, { From: "a@example.com" }, { id: "m2", snippet: "It&#39;s &lt;ready&gt;" }),
    message({}, { From: "a@example.com" }, { id: "m3", labelIds: ["DRAFT"] }),
  ];
  let status = 404;
  gmail.vendor.handle(({ path }) => (path.endsWith("gone") ? { status, json: {} } : { json: { messages } }));
  gmail.vendor.queue(list);
  expect(await gmail.call("search_threads")).toEqual({
    items: [
      {
        id: "t1",
        subject: "Beans",
        from: ["Bo <b@example.com>", "a@example.com"],
        messageCount: 3,
        lastMessageId: "m2",
        labelIds: messages[0].labelIds.slice(0, 20),
        snippet: "It's <ready>",
      },
      { id: "gone", unavailable: expect.any(String) },
    ],
    page: { hasMore: false },
    truncated: ["items[].labelIds[]"],
  });
  status = 403;
  gmail.vendor.queue(list);
  expect((await gmail.failure("search_threads")).code).toBe("connector_call_failed");
});

test.each([
  ["search_threads", {}],
  ["list_drafts", {}],
  ["gmail_api_read", { path: "/messages" }],
])("%s continues after an empty page", async (tool, args) => {
  const gmail = await start();
  gmail.vendor.queue({ json: { nextPageToken: "p2" } }, { json: {} });
  const { page } = await gmail.call(tool, args);
  expect((await gmail.call(tool, { ...args, cursor: page.nextCursor })).page).not.toHaveProperty(
    "nextCursor",
  );
  expect(gmail.vendor.last.query.get("pageToken")).toBe("p2");
});

test("labels past the byte bound are reported, in one last page", async () => {
  const gmail = await start();
  gmail.vendor.queue({ json: { labels: Array(2000).fill({ id: "L", name: "n".repeat(200) }) } });
  expect(await gmail.call("list_labels")).toMatchObject({ page: { hasMore: false }, truncated: ["items[]"] });
});
