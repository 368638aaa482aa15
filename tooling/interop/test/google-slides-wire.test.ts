import { googleSlides } from "@connecta/google-slides";
import { slides } from "@googleapis/slides";
import { googleWireTests } from "./google-wire.ts";

const deck = { presentationId: "1a-B_c" };
const page = { ...deck, pageObjectId: "p1:notes" };
const [commentId, postId, objectId, content] = ["c1", "h1", "shape1", "Grüße & 日本語 😀"];
const thread = { ...deck, commentId };
const assigneeEmail = "bo@example.com";
const commentsViewMode = "COMMENTS_VIEW_MODE_INCLUDED";
const [cell, range] = [
  { rowIndex: 0, columnIndex: 2 },
  { startIndex: 0, endIndex: 3 },
];
const textRange = { type: "FIXED_RANGE", ...range };

const get = (query) => (google) => google.presentations.get({ ...deck, ...query });
const batch =
  (request, control = {}) =>
  (google) =>
    google.presentations.batchUpdate({ ...deck, requestBody: { requests: [request], ...control } });
const comment = (args, anchor) => [
  "create_comment",
  { ...deck, objectId, content, ...args },
  batch({ insertComment: { content, ...anchor } }),
];
const reply = (post) => batch({ addCommentReply: { commentId, post } });

googleWireTests(googleSlides, (options) => slides({ version: "v1", ...options }), [
  [
    "get_presentation",
    deck,
    get({ fields: "title,revisionId,locale,pageSize,slides(objectId,pageElements,slideProperties)" }),
  ],
  ["get_page", page, (google) => google.presentations.pages.get(page)],
  [
    "list_layouts",
    deck,
    get({
      fields:
        "revisionId,masters(objectId,masterProperties),layouts(objectId,layoutProperties,pageElements(objectId,shape(placeholder)))",
    }),
  ],
  [
    "list_comments",
    deck,
    get({
      commentsViewMode,
      fields:
        "comments,slides(objectId,commentAnchors,slideProperties(notesPage(objectId,commentAnchors))),layouts(objectId,commentAnchors),masters(objectId,commentAnchors)",
    }),
  ],
  [
    "list_comments",
    page,
    (google) =>
      google.presentations.pages.get({
        ...page,
        commentsViewMode,
        fields: "comments,objectId,commentAnchors",
      }),
  ],
  [
    "get_slide_thumbnail",
    { ...deck, slideObjectId: page.pageObjectId, size: "SMALL" },
    (google) =>
      google.presentations.pages.getThumbnail({ ...page, "thumbnailProperties.thumbnailSize": "SMALL" }),
    [{ json: { contentUrl: "https://images.example/1" } }],
  ],
  [
    "create_presentation",
    { title: content },
    (google) => google.presentations.create({ requestBody: { title: content } }),
    [{ json: deck }],
  ],
  [
    "create_slide",
    { ...deck, layout: "TITLE", insertionIndex: 0 },
    batch({ createSlide: { insertionIndex: 0, slideLayoutReference: { predefinedLayout: "TITLE" } } }),
  ],
  [
    "create_slide",
    { ...deck, layoutId: "l" },
    batch({ createSlide: { slideLayoutReference: { layoutId: "l" } } }),
  ],
  [
    "replace_all_text",
    { ...deck, replacements: [{ find: "{{a}}", replace: content }], slideObjectIds: ["p1"] },
    batch({
      replaceAllText: {
        containsText: { text: "{{a}}", matchCase: true },
        replaceText: content,
        pageObjectIds: ["p1"],
      },
    }),
  ],
  comment({ assigneeEmail }, { objectId, assigneeEmailAddress: assigneeEmail }),
  comment({ textRange: range }, { shapeTextAnchor: { objectId, textRange } }),
  comment({ cell }, { tableAnchor: { objectId, tableRange: { location: cell, rowSpan: 1, columnSpan: 1 } } }),
  comment({ cell, textRange: range }, { tableCellTextAnchor: { objectId, cellLocation: cell, textRange } }),
  ["create_comment_reply", { ...thread, content }, reply({ content })],
  ["update_comment_thread", { ...thread, status: "RESOLVED" }, reply({ commentAction: "RESOLVE" })],
  ["update_comment_thread", { ...thread, status: "OPEN" }, reply({ commentAction: "REOPEN" })],
  ["update_comment_thread", { ...thread, assigneeEmail, content }, reply({ assigneeEmail, content })],
  [
    "update_comment_post",
    { ...thread, postId, content },
    batch({ updateCommentPost: { commentId, postId, content } }),
  ],
  ["delete_comment", thread, batch({ deleteComment: { commentId } })],
  ["delete_comment_reply", { ...thread, postId }, batch({ deleteCommentReply: { commentId, postId } })],
  [
    "batch_update_presentation",
    { ...deck, requests: [{ deleteObject: { objectId } }], requiredRevisionId: "r1" },
    batch({ deleteObject: { objectId } }, { writeControl: { requiredRevisionId: "r1" } }),
  ],
]);
