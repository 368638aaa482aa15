import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { start } from "./connect.ts";
import { heading, paragraph, readAll, segment, serve, tab, table } from "./documents.ts";

const d = { documentId: "d" };
const item = (text, listId, nestingLevel) => paragraph(text, { bullet: { listId, nestingLevel } });
const long = (revisionId, word = "old") => ({ revisionId, tabs: [tab("a", Array(9).fill(`${word} text`))] });

test("every tab reads as text with headings, lists, tables, chips and notes", async () => {
  const docs = await start();
  const levels = (...nestingLevels) => ({ listProperties: { nestingLevels } });
  const body = [
    heading("Plan", "TITLE"),
    heading("Steps", "HEADING_2"),
    item("one", "n"),
    item("inner", "n", 1),
    item("two", "n"),
    item("again", "n", 1),
    item("dot", "b"),
    table(["Name", "A|B"], [["x", "y"], table(["in"])]),
    paragraph([
      { textRun: { content: "site", textStyle: { link: { url: "https://example.com" } } } },
      { footnoteReference: { footnoteId: "f", footnoteNumber: "1" } },
      { person: { personProperties: { name: "Bo", email: "bo@example.com" } } },
      { textRun: { content: "new", suggestedInsertionIds: ["s"] } },
      { textRun: { content: "gone", suggestedDeletionIds: ["s"] } },
      { inlineObjectElement: { inlineObjectId: "i" } },
      { equation: {} },
    ]),
  ];
  const content = {
    lists: { n: levels({ glyphType: "DECIMAL" }, { glyphType: "ALPHA" }), b: levels({ glyphSymbol: "●" }) },
    footnotes: { f: segment(["Source"], 0) },
    headers: { h: segment(["Draft"], 0) },
    inlineObjects: { i: { inlineObjectProperties: { embeddedObject: { title: "Logo" } } } },
  };
  serve(docs, { title: "Plan", revisionId: "r1", tabs: [tab("a", body, content, [tab("b", ["Child"])])] });
  const text = `# Plan
## Steps
1. one
  1. inner
2. two
  1. again
- dot
| Name | A\\|B |
| --- | --- |
| x<br>y | \\| in \\|<br> |
[site](https://example.com)[^1]Bo <bo@example.com>{+new+}{-gone-}[image: Logo][equation]
[^1]: Source
[header] Draft
`;
  expect(await docs.call("get_document", d)).toEqual({
    documentId: "d",
    title: "Plan",
    revisionId: "r1",
    tabs: [
      { tabId: "a", title: "Tab a", text },
      { tabId: "b", title: "Tab b", text: "Child\n" },
    ],
    notRendered: ["image", "equation"],
    page: { hasMore: false },
  });
  expect((await docs.call("get_document", { ...d, tabId: "b", fields: ["tabs.text"] })).tabs).toEqual([
    { text: "Child\n" },
  ]);
  expect((await docs.failure("get_document", { ...d, tabId: "z" })).message).toContain("Its tabs: a, b.");
});

test("indexes hold after emoji, chips and withheld text", async () => {
  const docs = await start();
  const items = ["😀 a", paragraph([{ person: {} }, `👩‍💻 ya29.${"x".repeat(30)} here`])];
  serve(docs, { tabs: [tab("a", items)] });
  const [first, second] = (await docs.call("get_document", { ...d, withIndexes: true })).tabs[0].elements;
  expect(first).toEqual({ startIndex: 1, endIndex: 6, text: "😀 a\n" });
  expect(second.text).not.toContain("ya29");
  expect(second.startIndex + second.text.indexOf("here")).toBe(segment(items).units.indexOf("here"));
});

test("any budget returns every character and index exactly once", async () => {
  const docs = await start();
  const words = fc.string({ unit: fc.constantFrom("a", " ", "|", "é", "語", "😀", "👩‍💻"), maxLength: 25 });
  const block = fc.oneof(
    words,
    words.map((text) => heading(text, "HEADING_1")),
    words.map((text) => item(text, "l")),
    fc.array(fc.tuple(words, words), { minLength: 1, maxLength: 2 }).map((rows) => table(...rows)),
  );
  const tabs = fc.array(fc.array(block, { maxLength: 5 }), { minLength: 1, maxLength: 3 });
  const served = serve(docs, {});
  const property = fc.asyncProperty(
    tabs,
    fc.integer({ min: 1, max: 150 }),
    fc.boolean(),
    async (contents, maxChars, withIndexes) => {
      served.document = { revisionId: "r", tabs: contents.map((items, n) => tab(`t${n}`, items)) };
      const [whole] = await readAll(docs, {});
      const pages = await readAll(docs, { maxChars, withIndexes });
      for (const { tabs } of pages) {
        expect(tabs.map(({ text }) => text).join("").length).toBeLessThanOrEqual(Math.max(2, maxChars));
        expect(tabs.every(({ text }) => text.isWellFormed())).toBe(true);
      }
      for (const [n, items] of contents.entries()) {
        const parts = pages.flatMap(({ tabs }) => tabs).filter(({ tabId }) => tabId === `t${n}`);
        expect(parts).not.toEqual([]);
        expect(parts.map(({ text }) => text).join("")).toBe(whole.tabs[n].text);
        if (!withIndexes) continue;
        const { units } = segment(items);
        const elements = parts.flatMap((part) => part.elements);
        for (const { startIndex, endIndex, text } of elements)
          expect(units.slice(startIndex, endIndex)).toBe(text);
        expect(elements.map(({ text }) => text).join("")).toBe(units.replaceAll("\0", ""));
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 30 });
}, 60_000);

test("a cut names its tab, fields may narrow between pages, and other arguments may not change", async () => {
  const docs = await start();
  serve(docs, { revisionId: "r", tabs: [tab("a", ["Hi"]), tab("b", ["x".repeat(30)])] });
  const args = { ...d, maxChars: 20 };
  const { truncated, page } = await docs.call("get_document", args);
  expect(truncated).toEqual(["tabs[1].text"]);
  const cursor = page.nextCursor;
  expect(await docs.call("get_document", { ...args, cursor, fields: ["tabs.text"] })).toEqual({
    tabs: [{ text: `${"x".repeat(13)}\n` }],
    page: { hasMore: false },
  });
  for (const wrong of [
    { cursor: "e:3" },
    { cursor, documentId: "other" },
    { cursor, withIndexes: true },
    { raw: true },
    { withIndexes: true, suggestions: "accepted" },
    { documentId: "https://docs.google.com/document/d/d/edit" },
  ])
    expect(await docs.failure("get_document", { ...args, ...wrong })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test.each([
  ["while the snapshot is held", "r1", "r2", 0],
  ["after the snapshot has gone", "r1", "r2", 600_000],
  ["for a viewer, who has no revision", undefined, undefined, 600_000],
])("a change between pages is a conflict %s", async (_when, before, after, waitMs) => {
  const docs = await start();
  const served = serve(docs, long(before));
  const { page } = await docs.call("get_document", { ...d, maxChars: 20 });
  served.document = long(after, "new");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + waitMs });
  onTestFinished(() => void vi.useRealTimers());
  expect((await docs.failure("get_document", { ...d, maxChars: 20, cursor: page.nextCursor })).code).toBe(
    "conflict",
  );
});

test("a 500-page document is downloaded once, however slowly its pages are read", async () => {
  const docs = await start();
  const document = { revisionId: "r", tabs: [tab("a", Array(5000).fill("word ".repeat(60)))] };
  const served = serve(docs, document);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  docs.vendor.handle(() => void vi.setSystemTime(Date.now() + 30_000));
  const pages = await readAll(docs, {});
  expect(pages.reduce((sum, { tabs }) => sum + tabs[0].text.length, 0)).toBe(5000 * 301);
  expect(served.bytes).toBe(
    JSON.stringify(document).length + (pages.length - 1) * '{"revisionId":"r"}'.length,
  );
});

test("a reply that is no document is not taken for an empty one", async () => {
  const docs = await start();
  docs.vendor.queue({ json: {} });
  expect((await docs.failure("get_document", d)).code).toBe("connector_call_failed");
});

test("an image's temporary link is withheld whatever fields says, and authored links stay", async () => {
  const docs = await start();
  const imageProperties = {
    contentUri: "https://images.example/private",
    sourceUri: "https://example.com/a.png",
  };
  serve(docs, { inlineObjects: { i: { inlineObjectProperties: { embeddedObject: { imageProperties } } } } });
  for (const fields of [
    undefined,
    ["inlineObjects.i.inlineObjectProperties.embeddedObject.imageProperties"],
  ]) {
    const { data } = await docs.call("docs_api_read", { path: "/documents/d", fields });
    expect(data.inlineObjects.i.inlineObjectProperties.embeddedObject.imageProperties).toEqual({
      ...imageProperties,
      contentUri: "[redacted]",
    });
  }
});

test("a document may be larger than other replies", async () => {
  const docs = await start();
  docs.vendor.queue({
    headers: { "content-type": "application/json" },
    body: JSON.stringify(long("r")).padEnd(9 << 20),
  });
  expect((await docs.call("get_document", d)).revisionId).toBe("r");
});
