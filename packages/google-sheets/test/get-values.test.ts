import fc from "fast-check";
import { expect, test } from "vitest";
import { takePage } from "../src/cell-pages.ts";
import { start } from "./connect.ts";

const args = { spreadsheetId: "s1", ranges: ["Data"] };
const replyOf = (...grids) => ({
  json: {
    valueRanges: grids.map((values, index) => ({
      range: `S${index}!A1:Z99`,
      ...(values.length > 0 && { values }),
    })),
  },
});
const table = (rows, columns) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => `${row}:${column}`),
  );

test("pages at random budgets hold every cell exactly once, and keep to their budgets", async () => {
  const harness = await start();
  const cell = fc.oneof(fc.string({ unit: "binary", maxLength: 40 }), fc.integer(), fc.boolean());
  const grid = fc.array(fc.array(cell, { maxLength: 24, size: "max" }), { maxLength: 12 });
  const budget = fc.record({
    maxCells: fc.integer({ min: 1, max: 90 }),
    maxBytes: fc.integer({ min: 1024, max: 3000 }),
  });
  const property = fc.asyncProperty(
    fc.array(grid, { minLength: 1, maxLength: 3 }),
    fc.array(budget, { minLength: 1 }),
    async (grids, budgets) => {
      harness.vendor.reset();
      harness.vendor.queue(replyOf(...grids));
      const seen = {};
      let cursor: string | undefined;
      for (let turn = 0; turn === 0 || cursor !== undefined; turn++) {
        const limits = budgets[turn % budgets.length];
        const result = await harness.call("get_values", { ...args, ...limits, cursor });
        expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(limits.maxBytes);
        expect(result.valueRanges.flatMap(({ values }) => values.flat()).length).toBeLessThanOrEqual(
          limits.maxCells,
        );
        for (const { range, rowOffset = 0, columnOffset = 0, values } of result.valueRanges) {
          seen[range] ??= [];
          const rows = seen[range];
          if (columnOffset > 0) expect(rows.at(-1).push(...values[0]) - values[0].length).toBe(columnOffset);
          expect(rows).toHaveLength(rowOffset + Math.sign(columnOffset));
          rows.push(...values.slice(Math.sign(columnOffset)));
        }
        cursor = result.page.nextCursor;
      }
      expect(Object.values(seen)).toEqual(grids);
      expect(harness.vendor.requests).toHaveLength(1);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

test("100,000 cells come from one request", async () => {
  const harness = await start();
  harness.vendor.queue(replyOf(table(10_000, 10)));
  let [cells, cursor] = [0, undefined];
  do {
    const { valueRanges, page } = await harness.call("get_values", { ...args, cursor });
    cells += valueRanges[0].values.flat().length;
    cursor = page.nextCursor;
  } while (cursor);
  expect([cells, harness.vendor.requests.length]).toEqual([100_000, 1]);
});

test.each([1000, 10_000])("paging %i rows looks at each about once", (rows) => {
  let looks = 0;
  const values = new Proxy(table(rows, 10), {
    get(target, key) {
      if (key !== "length") looks++;
      return target[key];
    },
  });
  const budget = { maxCells: 2000, maxCellChars: 50, maxBytes: 100_000 };
  for (let next = [0, 0, 0]; next; ) next = takePage([{ range: "A", values }], next, budget).next;
  expect(looks).toBeGreaterThanOrEqual(rows);
  expect(looks).toBeLessThan(rows * 1.01);
});

test("a page ends at a whole row, and fields keeps page and truncated", async () => {
  const harness = await start();
  harness.vendor.queue(replyOf(table(2, 3)));
  const narrow = { ...args, maxCells: 5, fields: ["valueRanges.values"] };
  const first = await harness.call("get_values", narrow);
  expect(first).toEqual({
    valueRanges: [{ values: table(1, 3) }],
    page: { hasMore: true, nextCursor: expect.any(String) },
    truncated: ["valueRanges[].values"],
  });
  expect(await harness.call("get_values", { ...narrow, cursor: first.page.nextCursor })).toEqual({
    valueRanges: [{ values: [["1:0", "1:1", "1:2"]] }],
    page: { hasMore: false },
  });
});

test.each([{ maxCellChars: 100 }, { maxBytes: 1024 }])(
  "a cell past %o is cut, marked and reported",
  async (limit) => {
    const harness = await start();
    harness.vendor.queue(replyOf([["😀".repeat(2000)]]));
    const result = await harness.call("get_values", { ...args, ...limit });
    expect(result.valueRanges[0].values[0][0]).toMatch(/^😀+…$/u);
    expect(result.truncated).toEqual(["valueRanges[].values"]);
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(1024);
  },
);

test("once the copy is gone, changed cells are a conflict", async () => {
  const harness = await start();
  harness.vendor.queue(replyOf([[1], [2]]), replyOf([[0], [1], [2]]));
  const { page } = await harness.call("get_values", { ...args, maxCells: 1 });
  await harness.call("get_values", { ...args, cursor: page.nextCursor });
  expect(await harness.failure("get_values", { ...args, cursor: page.nextCursor })).toMatchObject({
    code: "conflict",
  });
});

test("a cursor serves only its caller, spreadsheet, ranges and rendering", async () => {
  const harness = await start({
    subject: undefined,
    subjects: { ada: "ada@example.com", bo: "bo@example.com" },
  });
  harness.vendor.queue(replyOf([[1], [2]]));
  const cursor = (await harness.call("get_values", { ...args, maxCells: 1 }, { caller: "ada" })).page
    .nextCursor;
  for (const [caller, change] of [
    ["bo", {}],
    ["ada", { spreadsheetId: "s2" }],
    ["ada", { ranges: ["Other"] }],
    ["ada", { valueRenderOption: "FORMULA" }],
    ["ada", { cursor: `x${cursor}` }],
  ])
    expect(await harness.failure("get_values", { ...args, cursor, ...change }, { caller })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  expect(harness.mints).toHaveLength(1);
});
