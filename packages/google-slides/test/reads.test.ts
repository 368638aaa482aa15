import fc from "fast-check";
import { expect, test } from "vitest";
import { start } from "./connect.ts";

const deck = { presentationId: "deck1" };
const textOf = (words) => ({
  textElements: [{ paragraphMarker: {} }, { textRun: { content: `${words}\n` } }],
});
const shape = (objectId, words) => ({ objectId, shape: { shapeType: "TEXT_BOX", text: textOf(words) } });
const table = (objectId, rows) => ({
  objectId,
  table: {
    tableRows: rows.map((row) => ({
      tableCells: row.map((words) => (words ? { text: textOf(words) } : {})),
    })),
  },
});
const slide = (objectId, pageElements, notes = "") => ({
  objectId,
  pageElements,
  slideProperties: {
    layoutObjectId: "layout1",
    notesPage: {
      objectId: `${objectId}:notes`,
      pageType: "NOTES",
      notesProperties: { speakerNotesObjectId: "speaker" },
      pageElements: [{ objectId: "picture", shape: {} }, ...(notes ? [shape("speaker", notes)] : [])],
    },
  },
});

/** A connector on a deck that the test may change. */
async function serving(presentation) {
  const slides = Object.assign(await start(), { presentation });
  slides.vendor.handle(({ path, query }) => {
    const { revisionId, slides: all = [] } = slides.presentation;
    const id = decodeURIComponent(path.split("/pages/")[1] ?? "");
    if (!id) return { json: query.get("fields") === "revisionId" ? { revisionId } : slides.presentation };
    const pages = all.flatMap((page) => [page, page.slideProperties?.notesPage]);
    return { json: { ...pages.find((page) => page?.objectId === id), revisionId } };
  });
  return slides;
}

async function pagesOf(slides, tool, args, cursor = undefined) {
  const page = await slides.call(tool, { ...deck, ...args, cursor });
  return page.page.hasMore ? [page, ...(await pagesOf(slides, tool, args, page.page.nextCursor))] : [page];
}

test("a deck reads as the words of its shapes, groups, tables and notes", async () => {
  const pageSize = { width: { magnitude: 9144000, unit: "EMU" } };
  const group = { objectId: "g", elementGroup: { children: [shape("in", "Grouped")] } };
  const elements = [
    shape("t", "Title"),
    group,
    table("tb", [
      ["a", "b"],
      ["", "d"],
    ]),
  ];
  const slides = await serving({
    title: "Plan",
    revisionId: "r1",
    pageSize,
    slides: [slide("p1", elements, "Smile")],
  });
  expect(await slides.call("get_presentation", deck)).toEqual({
    ...deck,
    title: "Plan",
    revisionId: "r1",
    canvasSize: pageSize,
    slides: [
      {
        index: 0,
        objectId: "p1",
        layoutId: "layout1",
        text: "Title\nGrouped\na\tb\n\td\n",
        notes: "Smile\n",
        notesPageId: "p1:notes",
        speakerNotesObjectId: "speaker",
      },
    ],
    page: { hasMore: false, total: 1 },
  });
  const page = await slides.call("get_page", { ...deck, pageObjectId: "p1" });
  expect(page.elements[2]).toEqual({ objectId: "in", type: "TEXT_BOX", groupId: "g", text: "Grouped\n" });
  expect(page.elements.at(-1)).toEqual({
    objectId: "tb",
    type: "tableCell",
    cell: { rowIndex: 1, columnIndex: 1 },
    text: "d\n",
  });
});

test("any budgets return every slide, and every character of its text and notes, exactly once", async () => {
  const slides = await serving({});
  const words = fc.string({ unit: fc.constantFrom("a", "b", "é", "語", "😀"), maxLength: 15 });
  const made = fc.record({
    shapes: fc.array(words, { maxLength: 3 }),
    rows: fc.array(fc.tuple(words, words), { maxLength: 2 }),
    notes: words,
  });
  const budget = (max) => fc.integer({ min: 1, max });
  const property = fc.asyncProperty(
    fc.array(made, { maxLength: 6 }),
    budget(4),
    budget(40),
    budget(5),
    async (contents, limit, maxCharsPerSlide, elementLimit) => {
      slides.presentation = {
        revisionId: "r",
        slides: contents.map(({ shapes, rows, notes }, n) =>
          slide(`p${n}`, [...shapes.map((text, k) => shape(`s${k}`, text)), table("t", rows)], notes),
        ),
      };
      async function whole(shown = "", pageObjectId = "", cursor = undefined) {
        expect(shown.isWellFormed() && shown.length <= maxCharsPerSlide).toBe(true);
        const rest = cursor
          ? await pagesOf(slides, "get_page", { pageObjectId, limit: elementLimit }, cursor)
          : [];
        const texts = rest.flatMap(({ elements }) => elements.map(({ text }) => text));
        return [shown, ...texts].join("").replace(/\s/g, "");
      }
      const rows = (await pagesOf(slides, "get_presentation", { limit, maxCharsPerSlide })).flatMap(
        (page) => page.slides,
      );
      expect(rows.map(({ objectId }) => objectId)).toEqual(contents.map((_, n) => `p${n}`));
      for (const [n, row] of rows.entries()) {
        const { shapes, rows: cells, notes } = contents[n];
        expect(await whole(row.text, row.objectId, row.textCursor)).toBe(
          [...shapes, ...cells.flat()].join(""),
        );
        expect(await whole(row.notes, row.notesPageId, row.notesCursor)).toBe(notes);
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 25 });
}, 60_000);

test("long text goes on from its index, and a page keeps to its bytes", async () => {
  const long = `a${"😀".repeat(25_000)}`;
  const others = Array.from({ length: 9 }, (_, n) => shape(`s${n}`, "語".repeat(19_000)));
  const slides = await serving({ slides: [slide("p1", [shape("long", long), ...others])] });
  const pages = await pagesOf(slides, "get_page", { pageObjectId: "p1" });
  const elements = pages.flatMap((page) => page.elements);
  expect(pages[0].truncated).toEqual(["elements[].text"]);
  expect(elements.slice(0, 3).map(({ textStart }) => textStart)).toEqual([undefined, 19_999, 39_999]);
  expect(elements.map(({ text }) => text).join("")).toBe(`${long}\n${`${"語".repeat(19_000)}\n`.repeat(9)}`);
  for (const page of pages)
    expect(Buffer.byteLength(JSON.stringify(page.elements))).toBeLessThanOrEqual(196_608);
});

test("fields keeps the page, and the cuts of the result and of each slide", async () => {
  const slides = await serving({ slides: [slide("p1", [shape("s", "Long title")])] });
  expect(
    await slides.call("get_presentation", { ...deck, maxCharsPerSlide: 4, fields: ["slides.text"] }),
  ).toEqual({
    slides: [{ text: "Long", truncated: ["text"] }],
    page: { hasMore: false, total: 1 },
    truncated: ["slides[].text"],
  });
});

test("a change between pages is a conflict for every kind of cursor", async () => {
  const version = (word) => ({
    revisionId: word,
    slides: [slide("p1", [shape("s", `${word} words`)], `${word} notes`), slide("p2", [])],
    layouts: [{ objectId: word }, { objectId: "second" }],
    comments: [{ commentId: word }, { commentId: "second" }],
  });
  const slides = await serving(version("old"));
  const args = { ...deck, limit: 1 };
  const read = await slides.call("get_presentation", { ...args, maxCharsPerSlide: 3 });
  const { textCursor, notesCursor } = read.slides[0];
  const next = async (tool) => [tool, { ...args, cursor: (await slides.call(tool, args)).page.nextCursor }];
  const calls = [
    ["get_presentation", { ...args, maxCharsPerSlide: 3, cursor: read.page.nextCursor }],
    ["get_page", { ...deck, pageObjectId: "p1", cursor: textCursor }],
    ["get_page", { ...deck, pageObjectId: "p1:notes", cursor: notesCursor }],
    await next("list_layouts"),
    await next("list_comments"),
  ];
  expect(await slides.failure("get_page", { ...deck, pageObjectId: "p2", cursor: textCursor })).toMatchObject(
    { code: "invalid_args", sent: 0 },
  );
  expect(await slides.failure(...calls[1], { caller: "another" })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
  slides.presentation = version("new");
  for (const call of calls) expect((await slides.failure(...call)).code).toBe("conflict");
});

test("layouts follow their masters, with an exact total", async () => {
  const layoutProperties = { name: "TITLE", masterObjectId: "m" };
  const pageElements = [{ objectId: "t", shape: { placeholder: { type: "TITLE" } } }, { objectId: "line" }];
  const slides = await serving({
    masters: [{ objectId: "m" }],
    layouts: [{ objectId: "l", layoutProperties, pageElements }],
  });
  expect(await pagesOf(slides, "list_layouts", { limit: 1 })).toMatchObject([
    { items: [{ objectId: "m", type: "MASTER" }], page: { total: 2 } },
    {
      items: [
        {
          objectId: "l",
          name: "TITLE",
          masterId: "m",
          placeholders: [{ objectId: "t", type: "TITLE", index: 0 }],
        },
      ],
    },
  ]);
});

test("a thread says where it is anchored, and that replies were cut", async () => {
  const replies = Array.from({ length: 51 }, (_, n) => ({ postId: `r${n}` }));
  const headPost = { postId: "h", content: "Why?", author: { displayName: "Bo" } };
  const commentAnchors = [{ anchorId: "a", objectAnchors: [{ objectId: "s" }] }];
  const slides = await serving({
    comments: [{ commentId: "c", anchorId: "a", status: "OPEN", headPost, replies }],
    slides: [{ objectId: "p1", commentAnchors }],
  });
  expect((await slides.call("list_comments", deck)).items).toMatchObject([
    {
      pageObjectId: "p1",
      objectIds: ["s"],
      headPost: { author: "Bo", content: "Why?" },
      replies: replies.slice(1),
    },
  ]);
  expect(await slides.call("list_comments", { ...deck, fields: ["commentId"] })).toEqual({
    items: [{ commentId: "c", truncated: ["replies[]"] }],
    page: { hasMore: false, total: 1 },
    truncated: ["items[].replies[]"],
  });
});

test("temporary links are withheld at any depth, and only the named thumbnail keeps one", async () => {
  const contentUrl = "https://images.example/private";
  const fill = { stretchedPictureFill: { contentUrl } };
  const pictures = [
    { image: { contentUrl, sourceUrl: "https://example.com/a.png" } },
    { sheetsChart: { contentUrl } },
  ];
  const page = {
    ...slide("p1", [{ elementGroup: { children: pictures } }]),
    pageProperties: { pageBackgroundFill: fill },
  };
  const slides = await serving({ slides: [page], masters: [page] });
  for (const [tool, args] of [
    ["slides_api_read", { path: "/presentations/deck1" }],
    [
      "slides_api_read",
      { path: "/presentations/deck1/pages/p1", fields: ["pageElements", "pageProperties"] },
    ],
    ["get_page", { ...deck, pageObjectId: "p1" }],
  ]) {
    const shown = JSON.stringify(await slides.call(tool, args));
    expect([shown.includes(contentUrl), shown.includes("example.com/a.png")]).toEqual([false, true]);
  }
  expect(
    await slides.failure("slides_api_read", { path: "/presentations/deck1/pages/p1/thumbnail" }),
  ).toMatchObject({
    message: expect.stringContaining("get_slide_thumbnail"),
    sent: 0,
  });
  slides.vendor.queue({ json: { contentUrl, width: 200 } });
  expect(await slides.call("get_slide_thumbnail", { ...deck, slideObjectId: "p1" })).toEqual({
    contentUrl,
    width: 200,
  });
});

test("a hatch path spells colons as they are", async () => {
  const slides = await serving({ slides: [slide("p1", [])] });
  const { data } = await slides.call("slides_api_read", { path: "/presentations/deck1/pages/p1:notes" });
  expect(data.pageType).toBe("NOTES");
  for (const path of [
    "/presentations/deck1/pages/p1%3Anotes",
    "/presentations/%64eck1",
    "/v1/presentations/deck1",
  ])
    expect(await slides.failure("slides_api_read", { path })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test("a deck may be larger than other replies", async () => {
  const slides = await start();
  slides.vendor.queue({
    headers: { "content-type": "application/json" },
    body: '{"title":"Big"}'.padEnd(9 << 20),
  });
  expect((await slides.call("get_presentation", deck)).title).toBe("Big");
});
