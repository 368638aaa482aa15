import { head } from "@connecta/kit";
import type { Block } from "./blocks.ts";

/** What an element's indexes cost, so that many short paragraphs cannot make a huge page. */
const ELEMENT_CHARS = 40;

/** A tab, a block in it, and how much of that block's text and of its element's has been returned. */
export type Position = [tab: number, block: number, text: number, exact: number];

type Element = NonNullable<Block["element"]> & { endIndex: number };

export interface TabPage {
  tab: number;
  text: string;
  elements: Element[];
}

/** Up to `room` units, and at least one character, so that paging advances. */
function piece(text: string, from: number, room: number): string {
  return head(text.slice(from, from + room + 1), room) || text.slice(from, from + 2);
}

/** One page, at a cost that depends only on its size. A paragraph is split only if no page could hold it. */
export function takePage(
  tabs: readonly { blocks: readonly Block[] }[],
  start: Position,
  maxChars: number,
): { pages: TabPage[]; next?: Position } {
  const pages: TabPage[] = [];
  let [tab, index, textFrom, exactFrom] = start;
  let room = maxChars;
  for (; tab < tabs.length; tab++, index = 0) {
    const blocks = tabs[tab]?.blocks ?? [];
    const page: TabPage = { tab, text: "", elements: [] };
    if (blocks.length === 0) pages.push(page);
    for (; index < blocks.length; index++, textFrom = 0, exactFrom = 0) {
      const { text, element } = blocks[index] as Block;
      const exact = element?.text ?? "";
      const size = Math.max(text.length - textFrom, exact.length - exactFrom);
      if (size > room && room < maxChars && (size <= maxChars || room < 2))
        return { pages, next: [tab, index, textFrom, exactFrom] };
      if (pages.at(-1) !== page) pages.push(page);
      const [shown, counted] = [piece(text, textFrom, room), piece(exact, exactFrom, room)];
      page.text += shown;
      if (element && counted !== "") {
        const { startIndex: first, ...rest } = element;
        const startIndex = first + exactFrom;
        page.elements.push({ startIndex, endIndex: startIndex + counted.length, ...rest, text: counted });
      }
      textFrom += shown.length;
      exactFrom += counted.length;
      if (textFrom < text.length || exactFrom < exact.length)
        return { pages, next: [tab, index, textFrom, exactFrom] };
      room = Math.max(0, room - size - (element ? ELEMENT_CHARS : 0));
    }
  }
  return { pages };
}
