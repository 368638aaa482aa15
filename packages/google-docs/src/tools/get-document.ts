import { ConnectaError, invalidArgs, isObject, type NamedTool, readTool, textAt } from "@connecta/kit";
import { ContentPages } from "@connecta/kit/content";
import * as z from "zod";
import { GET } from "../operations.ts";
import { type Block, blocksOf } from "../text/blocks.ts";
import { type Document, type Tab, tabsOf } from "../text/document.ts";
import { type Position, takePage } from "../text/take-page.ts";
import { documentId } from "./shapes.ts";

/** Google sends a document whole, with some hundreds of bytes of styles for each paragraph. */
const MAX_REPLY_BYTES = 32 * 1024 * 1024;

const VIEWS = {
  inline: "SUGGESTIONS_INLINE",
  accepted: "PREVIEW_SUGGESTIONS_ACCEPTED",
  rejected: "PREVIEW_WITHOUT_SUGGESTIONS",
};

const text = z.string().optional();

const input = z.object({
  documentId,
  tabId: z.string().min(1).optional().describe("Only this tab. Default: all."),
  maxChars: z
    .int()
    .min(1)
    .max(1_000_000)
    .default(20_000)
    .describe("Characters in a page. The bounds are ours."),
  withIndexes: z.boolean().default(false).describe("Add each paragraph's exact text and indexes, for edits."),
  suggestions: z
    .enum(["inline", "accepted", "rejected"])
    .optional()
    .describe("How suggested edits show. Default: inline for editors, rejected for viewers."),
});

const element = z.object({
  startIndex: z.int(),
  endIndex: z.int(),
  text: z.string(),
  style: text,
  segmentId: text,
  cell: z.object({ tableStartIndex: z.int(), row: z.int(), column: z.int() }).optional(),
});

const output = z.object({
  documentId: z.string(),
  title: text,
  revisionId: text,
  tabs: z.array(
    z.object({
      tabId: text,
      title: text,
      parentTabId: text,
      text: z.string(),
      elements: z.array(element).optional(),
    }),
  ),
  notRendered: z.array(z.string()).optional(),
});

interface Rendered extends Pick<z.input<typeof output>, "title" | "revisionId" | "notRendered"> {
  tabs: { about: Tab["tabProperties"]; blocks: Block[] }[];
}

function render(document: Document, { tabId, withIndexes }: z.output<typeof input>): Rendered {
  const all = tabsOf(document);
  const wanted = all.filter((tab) => tabId === undefined || tab.tabProperties?.tabId === tabId);
  if (wanted.length === 0) {
    const known = all.slice(0, 100).map((tab) => tab.tabProperties?.tabId);
    throw invalidArgs(`The document has no such tabId. Its tabs: ${known.join(", ")}.`);
  }
  const notRendered = new Set<string>();
  const tabs = wanted.map(({ tabProperties = {}, documentTab = {} }) => {
    const { tabId, title, parentTabId } = tabProperties;
    const blocks = blocksOf(documentTab, notRendered);
    return {
      about: { tabId, title, parentTabId },
      blocks: withIndexes ? blocks : blocks.map(({ text }) => ({ text })),
    };
  });
  const { title, revisionId } = document;
  return { title, revisionId, tabs, notRendered: notRendered.size > 0 ? [...notRendered] : undefined };
}

export function getDocument(): NamedTool {
  const snapshots = new ContentPages<Rendered>();
  return readTool({
    name: "get_document",
    description:
      "Read every tab of a Google Doc as Markdown text with headings, lists and tables, in pages. It leaves out comments and character styles, and only names images.",
    operations: [GET],
    input,
    output,
    paged: true,
    unbound: ["fields"],
    async run(args, context) {
      const { documentId, maxChars, withIndexes, suggestions } = args;
      if (withIndexes && (suggestions ?? "inline") !== "inline")
        throw invalidArgs(
          "An edit's indexes count suggested text, so withIndexes needs suggestions to be inline.",
        );
      const call = { operation: GET, params: { documentId } };
      const { content, position, page } = await snapshots.open<Position>(context, {
        async read() {
          const query = { includeTabsContent: true, suggestionsViewMode: suggestions && VIEWS[suggestions] };
          const { data } = await context.request({ ...call, query, maxBytes: MAX_REPLY_BYTES });
          if (!isObject(data) || !(Array.isArray(data.tabs) || isObject(data.body)))
            throw new ConnectaError("connector_call_failed", "Google Docs' reply is not a document.");
          const content = render(data, args);
          return { content, revision: content.revisionId };
        },
        async revision() {
          const { data } = await context.request({ ...call, query: { fields: "revisionId" } });
          return textAt(data, "revisionId");
        },
      });
      const { pages, next } = takePage(content.tabs, position ?? [0, 0, 0, 0], maxChars);
      if (next !== undefined && next[0] === pages.at(-1)?.tab) context.cut(`tabs[${pages.length - 1}].text`);
      const tabs = pages.map(({ tab, text, elements }) => ({
        ...content.tabs[tab]?.about,
        text,
        elements: withIndexes ? elements : undefined,
      }));
      return { documentId, ...content, tabs, page: await page(next) };
    },
  });
}
