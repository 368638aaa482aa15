export const guide: readonly string[] = [
  "Nothing here lists or searches documents: use Google Drive. A document's id is in its link, after /document/d/.",
  "get_document's text has Markdown marks added, so never count positions in it. With withIndexes, a position is an element's startIndex plus the offset in that element's text.",
  "Indexes count UTF-16 units, so most emoji take two. U+FFFC in an element's text stands for an image, a chip or withheld text.",
  "Each tab, header, footer and footnote has its own indexes. An edit without tabId goes to the first tab, but a replacement goes to all.",
  "An edit moves all that follows it: order a batch from the highest index down, and pass the revisionId of the read that gave the indexes.",
  "A batch is atomic. On conflict nothing was applied: read again and work out new indexes. A user who cannot edit gets no revisionId.",
  "Inserted text is plain: Markdown stays as typed. Style it with batch_update_document.",
  "In get_document, {+text+} is a suggested insertion and {-text-} a suggested deletion.",
  "docs_api_read returns only the first tab unless query.includeTabsContent is true. An image's contentUri reads [redacted].",
];
