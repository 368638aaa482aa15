import { type NamedTool, readTool, type ToolContext } from "@connecta/kit";
import { ContentPages, takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import type { Deck, DeckPage } from "../deck.ts";
import { type Element, elementsOf, wordsOf } from "../elements.ts";
import { GET } from "../operations.ts";
import { MAX_PAGE_BYTES, readRecord } from "./content-pages.ts";
import { pageCursor } from "./get-page.ts";
import { presentationId, text, texts } from "./shapes.ts";

/** Layouts and masters are most of a small deck's bytes. */
const MASK = "title,revisionId,locale,pageSize,slides(objectId,pageElements,slideProperties)";
/** Google sends a deck whole, with the styles of every run of text. */
const MAX_REPLY_BYTES = 32 * 1024 * 1024;

const input = z.object({
  presentationId,
  limit: z.int().min(1).max(100).default(20).describe("Slides in a page. The bounds are ours."),
  maxCharsPerSlide: z
    .int()
    .min(1)
    .max(50_000)
    .default(4000)
    .describe("For a slide's text, and again for its notes. The bounds are ours."),
});

const slideSchema = z.object({
  index: z.int(),
  objectId: text,
  layoutId: text,
  skipped: z.boolean().optional(),
  text: z.string(),
  notes: text,
  notesPageId: text,
  speakerNotesObjectId: text,
  textCursor: text,
  notesCursor: text,
  truncated: texts,
});

type Row = z.input<typeof slideSchema>;

interface Slide {
  about: Omit<Row, "text">;
  elements: Element[];
  noteElements: Element[];
}

type Content = Pick<Deck, "title" | "revisionId" | "locale"> & {
  canvasSize: Deck["pageSize"];
  slides: Slide[];
};

function slideOf(page: DeckPage, index: number): Slide {
  const { layoutObjectId, isSkipped, notesPage } = page.slideProperties ?? {};
  return {
    about: {
      index,
      objectId: page.objectId,
      layoutId: layoutObjectId,
      skipped: isSkipped || undefined,
      notesPageId: notesPage?.objectId,
      speakerNotesObjectId: notesPage?.notesProperties?.speakerNotesObjectId,
    },
    elements: elementsOf(page),
    noteElements: elementsOf(notesPage),
  };
}

async function rowOf(
  { about, elements, noteElements }: Slide,
  { presentationId, maxCharsPerSlide }: z.output<typeof input>,
  context: ToolContext,
): Promise<Row> {
  const text = wordsOf(elements, maxCharsPerSlide);
  const notes = wordsOf(
    noteElements,
    maxCharsPerSlide,
    ({ objectId }) => objectId === about.speakerNotesObjectId,
  );
  const cuts = [text.next && "text", notes.next && "notes"].filter((path) => path !== undefined);
  const [slide, notesPage] = [
    { presentationId, pageObjectId: about.objectId },
    { presentationId, pageObjectId: about.notesPageId },
  ];
  return {
    ...about,
    text: text.words,
    notes: notes.words || undefined,
    textCursor: text.next && (await pageCursor(context, slide, elements, text.next)),
    notesCursor: notes.next && (await pageCursor(context, notesPage, noteElements, notes.next)),
    truncated: cuts.length > 0 ? cuts : undefined,
  };
}

export function getPresentation(): NamedTool {
  const snapshots = new ContentPages<Content>();
  return readTool({
    name: "get_presentation",
    description:
      "Read a Google Slides deck: each slide's text, tables and speaker notes, in pages. It leaves out comments, pictures and element ids.",
    operations: [GET],
    input,
    output: z.object({
      presentationId: z.string(),
      title: text,
      revisionId: text,
      locale: text,
      canvasSize: z.unknown().optional(),
      slides: z.array(slideSchema),
    }),
    paged: true,
    unbound: ["fields"],
    async run(args, context) {
      const { presentationId, limit } = args;
      const read = (fields: string): Promise<Deck> =>
        readRecord(context, {
          operation: GET,
          params: { presentationsId: presentationId },
          query: { fields },
          maxBytes: MAX_REPLY_BYTES,
        });
      const {
        content,
        position = 0,
        page,
      } = await snapshots.open<number>(context, {
        async read() {
          const { title, revisionId, locale, pageSize, slides = [] } = await read(MASK);
          const content = { title, revisionId, locale, canvasSize: pageSize, slides: slides.map(slideOf) };
          return { content, revision: revisionId };
        },
        revision: async () => (await read("revisionId")).revisionId,
      });
      const rows = await Promise.all(
        content.slides.slice(position, position + limit).map((slide) => rowOf(slide, args, context)),
      );
      const slides = takeWithin(rows, 0, { maxBytes: MAX_PAGE_BYTES }).items;
      for (const path of slides.flatMap(({ truncated = [] }) => truncated)) context.cut(`slides[].${path}`);
      const [end, total] = [position + slides.length, content.slides.length];
      return { presentationId, ...content, slides, page: await page(end < total ? end : undefined, total) };
    },
  });
}
