// Builds documents as Google sends them, counting indexes as it goes.

export const paragraph = (parts, rest = {}) => ({ parts: [parts].flat(), rest });
export const heading = (text, namedStyleType) => paragraph(text, { paragraphStyle: { namedStyleType } });
export const table = (...rows) => ({ rows });

/** Returns the content, and `units`: the segment's text with "\0" at each index that no paragraph holds. */
export function segment(items, first = 1) {
  let units = "\0".repeat(first);
  function inline(part) {
    const startIndex = units.length || undefined;
    const element = typeof part === "string" ? { textRun: { content: part } } : part;
    units += element.textRun?.content ?? "\uFFFC";
    return { startIndex, endIndex: units.length, ...element };
  }
  function opened(build) {
    units += "\0";
    return build();
  }
  function structure(item) {
    const { parts, rest, rows } = typeof item === "string" ? paragraph(item) : item;
    const startIndex = units.length || undefined;
    const cell = (inner) => opened(() => ({ content: [inner].flat().map(structure) }));
    const row = (cells) => opened(() => ({ tableCells: cells.map(cell) }));
    const made = rows
      ? { table: opened(() => ({ tableRows: rows.map(row) })) }
      : { paragraph: { elements: [...parts, "\n"].map(inline), ...rest } };
    return { startIndex, endIndex: units.length, ...made };
  }
  return { content: items.map(structure), units };
}

export const tab = (tabId, items, content = {}, childTabs = undefined) => ({
  tabProperties: { tabId, title: `Tab ${tabId}` },
  documentTab: { body: { content: segment(items).content }, ...content },
  childTabs,
});

/** Serves a document that the test may change, and counts the bytes sent. */
export function serve(docs, document) {
  const served = { document, bytes: 0 };
  docs.vendor.handle(({ query }) => {
    const json =
      query.get("fields") === "revisionId" ? { revisionId: served.document.revisionId } : served.document;
    const body = JSON.stringify(json);
    served.bytes += body.length;
    return { body, headers: { "content-type": "application/json" } };
  });
  return served;
}

export async function readAll(docs, args) {
  const pages = [];
  let cursor: string | undefined;
  do {
    pages.push(await docs.call("get_document", { documentId: "d", ...args, cursor }));
    cursor = pages.at(-1).page.nextCursor;
  } while (cursor);
  return pages;
}
