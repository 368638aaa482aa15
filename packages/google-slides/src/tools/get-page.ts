import { head, type NamedTool, readTool, type ToolContext } from "@connecta/kit";
import { takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import type { DeckPage } from "../deck.ts";
import { type Element, elementSchema, elementsOf, type Position } from "../elements.ts";
import { GET_PAGE } from "../operations.ts";
import { MAX_PAGE_BYTES, openFresh, readRecord } from "./content-pages.ts";
import { id, presentationId, text } from "./shapes.ts";

const NAME = "get_page";
const MAX_ELEMENT_CHARS = 20_000;

/** The cursor with which get_page goes on from a position in a page's elements. */
export async function pageCursor(
  context: ToolContext,
  args: { presentationId: string; pageObjectId?: string },
  elements: Element[],
  position: Position,
): Promise<string | undefined> {
  const page: ToolContext["page"] = (state) => ({
    hasMore: true,
    nextCursor: context.cursorFor(NAME, args, state),
  });
  const opened = await openFresh({ resume: () => undefined, page }, elements);
  return (await opened.page(position)).nextCursor;
}

/** A page ends with the first element whose text is too long for it. */
function take(
  all: Element[],
  [start, offset]: Position,
  limit: number,
): { elements: Element[]; next?: Position } {
  const candidates: Element[] = [];
  let cut: Position | undefined;
  for (const [index, element] of all.slice(start, start + limit).entries()) {
    const from = index === 0 ? offset : 0;
    const text = element.text && head(element.text.slice(from), MAX_ELEMENT_CHARS);
    const end = from + (text?.length ?? 0);
    if (end < (element.text?.length ?? 0)) cut = [start + index, end];
    candidates.push({ ...element, text, textStart: from || undefined, truncated: cut && ["text"] });
    if (cut) break;
  }
  const { items, next } = takeWithin(candidates, 0, { maxBytes: MAX_PAGE_BYTES });
  if (cut && next === undefined) return { elements: items, next: cut };
  const end = start + items.length;
  return { elements: items, next: end < all.length ? [end, 0] : undefined };
}

export const getPage: NamedTool = readTool({
  name: NAME,
  description:
    "Read the shapes, table cells and images of one slide, layout, master or notes page, with their ids and exact text. It leaves out styles.",
  operations: [GET_PAGE],
  input: z.object({
    presentationId,
    pageObjectId: id.describe("The page's objectId, or a slide's notesPageId."),
    limit: z.int().min(1).max(500).default(50).describe("Elements in a page. The bounds are ours."),
  }),
  output: z.object({
    objectId: z.string(),
    pageType: z.string(),
    revisionId: text,
    layoutId: text,
    notesPageId: text,
    speakerNotesObjectId: text,
    elements: z.array(elementSchema),
  }),
  paged: true,
  unbound: ["limit", "fields"],
  async run({ limit, ...params }, context) {
    const read = await readRecord<DeckPage>(context, { operation: GET_PAGE, params });
    const all = elementsOf(read);
    const { position = [0, 0], page } = await openFresh<Element[], Position>(context, all);
    const { elements, next } = take(all, position, limit);
    if (elements.at(-1)?.truncated) context.cut("elements[].text");
    const notesPage = read.slideProperties?.notesPage;
    return {
      objectId: params.pageObjectId,
      pageType: read.pageType ?? "SLIDE",
      revisionId: read.revisionId,
      layoutId: read.slideProperties?.layoutObjectId,
      notesPageId: notesPage?.objectId,
      speakerNotesObjectId: (notesPage ?? read).notesProperties?.speakerNotesObjectId,
      elements,
      page: await page(next, all.length),
    };
  },
});
