import { head } from "@connecta/kit";
import * as z from "zod";
import type { DeckPage, PageElement, Text } from "./deck.ts";

const KINDS = [
  "shape",
  "table",
  "elementGroup",
  "image",
  "video",
  "wordArt",
  "sheetsChart",
  "line",
  "speakerSpotlight",
] as const;

const text = z.string().optional();

export const elementSchema = z.object({
  objectId: text,
  type: z.string(),
  groupId: text,
  placeholder: text,
  cell: z.object({ rowIndex: z.int(), columnIndex: z.int() }).optional(),
  text,
  /** The index of the text's first unit, when it continues from an earlier page. */
  textStart: z.int().optional(),
  altText: text,
  source: text,
  size: z.unknown().optional(),
  transform: z.unknown().optional(),
  truncated: z.array(z.string()).optional(),
});

export type Element = z.input<typeof elementSchema>;

/** An element, and how much of its text has been returned. */
export type Position = [element: number, offset: number];

function textOf(content: Text | undefined): string | undefined {
  return content?.textElements?.map(({ textRun, autoText }) => (textRun ?? autoText)?.content ?? "").join("");
}

function flatten(element: PageElement, groupId?: string): Element[] {
  const { objectId, shape, table, elementGroup, size, transform } = element;
  const own: Element = {
    objectId,
    type: shape?.shapeType ?? KINDS.find((kind) => kind in element) ?? "unknown",
    groupId,
    placeholder: shape?.placeholder?.type,
    text: textOf(shape?.text) ?? element.wordArt?.renderedText,
    altText: [element.title, element.description].filter(Boolean).join(": ") || undefined,
    source: element.image?.sourceUrl ?? element.video?.url ?? element.sheetsChart?.spreadsheetId,
    size,
    transform,
  };
  const cells = (table?.tableRows ?? []).flatMap(({ tableCells = [] }, row) =>
    tableCells.map(({ location, text }, column) => ({
      objectId,
      type: "tableCell",
      // A merged cell hides its neighbours, so its place in the row is not always its column.
      cell: { rowIndex: row, columnIndex: location ? (location.columnIndex ?? 0) : column },
      text: textOf(text),
    })),
  );
  return [own, ...cells, ...(elementGroup?.children ?? []).flatMap((child) => flatten(child, objectId))];
}

/** A page's elements in one list: a table is followed by its cells, and a group by its children. */
export function elementsOf(page: DeckPage | undefined): Element[] {
  return (page?.pageElements ?? []).flatMap((element) => flatten(element));
}

/** The words of some elements, with a row's cells parted by tabs, and where they were cut if they did not fit. */
export function wordsOf(
  elements: readonly Element[],
  maxChars: number,
  wanted: (element: Element) => boolean = () => true,
): { words: string; next?: Position } {
  let words = "";
  for (const [index, element] of elements.entries()) {
    const { text = "", cell } = element;
    if (!wanted(element) || (text === "" && cell === undefined)) continue;
    const room = maxChars - words.length;
    if (text.length > room) {
      const shown = head(text, room);
      return { words: words + shown, next: [index, shown.length] };
    }
    const sameRow = cell !== undefined && elements[index + 1]?.cell?.rowIndex === cell.rowIndex;
    words = head(words + text.replace(/\n$/, "") + (sameRow ? "\t" : "\n"), maxChars);
  }
  return { words };
}
