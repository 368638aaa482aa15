import { expect, test } from "vitest";
import * as z from "zod";
import { readTool } from "../src/index.ts";
import { start } from "./acme.ts";

const chapter = z.object({ id: z.string(), cursor: z.string(), truncated: z.array(z.string()) });
const tools = [
  readTool({
    name: "get_book",
    description: "Get a book.",
    input: z.object({}),
    output: z.object({ chapters: z.array(chapter) }),
    run: async (_args, context) => ({
      chapters: [
        { id: "c1", cursor: context.cursorFor("get_chapter", { id: "c1" }, 7), truncated: ["text"] },
      ],
    }),
  }),
  readTool({
    name: "get_chapter",
    description: "Get a chapter.",
    input: z.object({ id: z.string() }),
    output: z.object({ from: z.int() }),
    paged: true,
    run: async (_args, context) => ({ from: context.resume() }),
  }),
];

test("a nested record that is selected in part keeps its cuts, and satisfies the output schema", async () => {
  const shop = await start({ vendor: { tools } });
  expect(await shop.call("get_book", { fields: ["chapters.id"] })).toEqual({
    chapters: [{ id: "c1", truncated: ["text"] }],
  });
});

test("a cursor made for another tool serves that one call", async () => {
  const shop = await start({ vendor: { tools } });
  const [{ cursor }] = (await shop.call("get_book")).chapters;
  expect(await shop.call("get_chapter", { id: "c1", cursor })).toEqual({ from: 7 });
  expect((await shop.failure("get_chapter", { id: "c2", cursor })).code).toBe("invalid_args");
});
