import { type Call, type Page, recordOf, type ToolContext } from "@connecta/kit";
import { ContentPages, type OpenContent, takeWithin } from "@connecta/kit/content";

/** What a page's items may weigh as JSON, whatever its limit. */
export const MAX_PAGE_BYTES = 196_608;

export async function readRecord<Reply>(context: ToolContext, call: Call): Promise<Reply> {
  return recordOf((await context.request(call)).data, "Google") as Reply;
}

/** Pages content that is cheap to read for each page. The cursor holds its digest, so any change is a conflict. */
export function openFresh<Content, Position>(
  context: Pick<ToolContext, "resume" | "page">,
  content: Content,
): Promise<OpenContent<Content, Position>> {
  return new ContentPages<Content>().open(context, { read: async () => ({ content }) });
}

export async function listPage<Item>(
  context: ToolContext,
  all: Item[],
  limit: number,
): Promise<{ items: Item[]; page: Page }> {
  const { position = 0, page } = await openFresh<Item[], number>(context, all);
  const { items, next } = takeWithin(all, position, { limit, maxBytes: MAX_PAGE_BYTES });
  return { items, page: await page(next, all.length) };
}
