import type { Paragraph, Structure, TabContent, Table } from "./document.ts";
import { embeddedText, exactText, readableText, type Scope } from "./inline.ts";

/** Where a paragraph is. A cell's is that of the innermost table. */
export interface Place {
  segmentId?: string;
  cell?: { tableStartIndex: number; row: number; column: number };
}

/** One paragraph, or marks that belong to none. A tab's text is its blocks' text, joined. */
export interface Block {
  text: string;
  element?: Place & { startIndex: number; style?: string; text: string };
}

const HEADINGS: Record<string, number> = { TITLE: 1, SUBTITLE: 2 };
const UNNUMBERED = [undefined, "NONE", "GLYPH_TYPE_UNSPECIFIED"];

/** Renders one tab as Markdown, in one pass. */
class Renderer {
  readonly blocks: Block[] = [];
  readonly #scope: Scope;
  /** The latest number at each level of each list. */
  readonly #counts = new Map<string, number[]>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Marks go with the paragraph before them, so that no page holds only marks. */
  mark(text: string): void {
    const last = this.blocks.at(-1);
    if (last === undefined) this.blocks.push({ text });
    else last.text += text;
  }

  content(structures: Structure[] = [], place: Place = {}): void {
    let written = false;
    for (const { paragraph, table, tableOfContents, startIndex = 0 } of structures) {
      if (place.cell && written) this.mark("<br>");
      if (paragraph) this.#paragraph(paragraph, startIndex, place);
      if (table) this.#table(table, startIndex, place);
      if (tableOfContents) this.content(tableOfContents.content, place);
      written = true;
    }
  }

  #bullet({ listId = "", nestingLevel = 0 }: NonNullable<Paragraph["bullet"]>): string {
    const level = this.#scope.tab.lists?.[listId]?.listProperties?.nestingLevels?.[nestingLevel];
    // An item restarts the levels below its own.
    const counts = (this.#counts.get(listId) ?? []).slice(0, nestingLevel + 1);
    const number = (counts[nestingLevel] ?? (level?.startNumber ?? 1) - 1) + 1;
    counts[nestingLevel] = number;
    this.#counts.set(listId, counts);
    return "  ".repeat(nestingLevel) + (UNNUMBERED.includes(level?.glyphType) ? "- " : `${number}. `);
  }

  #paragraph(paragraph: Paragraph, startIndex: number, place: Place): void {
    const { elements = [], bullet, positionedObjectIds = [] } = paragraph;
    const scope = this.#scope;
    const named = paragraph.paragraphStyle?.namedStyleType;
    const style = named === "NORMAL_TEXT" ? undefined : named;
    const words = [
      ...elements.map((inline) => readableText(inline, scope)),
      ...positionedObjectIds.map((id) =>
        embeddedText(scope.tab.positionedObjects?.[id]?.positionedObjectProperties?.embeddedObject, scope),
      ),
    ].join("");
    const level =
      style === undefined ? 0 : (HEADINGS[style] ?? Number(/^HEADING_(\d)$/.exec(style)?.[1] ?? 0));
    const heading = level > 0 && words !== "" && !place.cell ? `${"#".repeat(level)} ` : "";
    const line = (bullet ? this.#bullet(bullet) : "") + heading + words;
    this.blocks.push({
      text: place.cell ? line.replaceAll("|", "\\|").replaceAll("\n", "<br>") : `${line}\n`,
      element: { startIndex, style, ...place, text: elements.map(exactText).join("") },
    });
  }

  #table({ tableRows = [] }: Table, tableStartIndex: number, place: Place): void {
    // Markdown cannot nest tables, so an inner one stays on its cell's line.
    const [bar, end] = place.cell ? ["\\|", "<br>"] : ["|", "\n"];
    for (const [row, { tableCells = [] }] of tableRows.entries()) {
      for (const [column, { content }] of tableCells.entries()) {
        const first = this.blocks.length;
        this.content(content, { ...place, cell: { tableStartIndex, row, column } });
        const opening = this.blocks[first];
        if (opening) opening.text = `${bar} ${opening.text}`;
        this.mark(opening ? " " : `${bar}  `);
      }
      this.mark(bar + end);
      if (row === 0 && !place.cell) this.mark(`${"| --- ".repeat(tableCells.length)}|\n`);
    }
  }
}

/** The body, then the footnotes in reading order, then the headers and footers. */
export function blocksOf(tab: TabContent, notRendered: Set<string>): Block[] {
  const scope: Scope = { tab, notRendered, footnotes: new Map() };
  const renderer = new Renderer(scope);
  renderer.content(tab.body?.content);
  for (const segmentId of new Set([...scope.footnotes.keys(), ...Object.keys(tab.footnotes ?? {})])) {
    renderer.mark(`[^${scope.footnotes.get(segmentId) ?? segmentId}]: `);
    renderer.content(tab.footnotes?.[segmentId]?.content, { segmentId });
  }
  for (const [label, segments] of Object.entries({ header: tab.headers, footer: tab.footers })) {
    // Sorted, because Google does not keep a map's order from one read to the next.
    for (const segmentId of Object.keys(segments ?? {}).sort()) {
      renderer.mark(`[${label}] `);
      renderer.content(segments?.[segmentId]?.content, { segmentId });
    }
  }
  return renderer.blocks;
}
