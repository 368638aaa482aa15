import { compile } from "html-to-text";

const MAX_DEPTH = 256;
const ONE_BREAK = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** Keeps words, links, lists and rows, and never changes case, which would hide a credential from scrubbing. */
export const htmlToText: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxDepth: MAX_DEPTH, ellipsis: "[nested too deeply to read]" },
  formatters: {
    altText: ({ attribs }, _walk, builder) => builder.addInline(attribs?.alt ?? ""),
  },
  selectors: [
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
    { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
    { selector: "img", format: "altText" },
    { selector: "title", format: "skip" },
    { selector: "tr", format: "block", options: ONE_BREAK },
    ...["td", "th"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " " } })),
  ],
});
