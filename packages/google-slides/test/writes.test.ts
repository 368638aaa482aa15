import { expect, test } from "vitest";
import { KINDS } from "../src/review.ts";
import { start } from "./connect.ts";

const deck = { presentationId: "deck1" };
const thread = { ...deck, commentId: "c1" };
const edit = { createSlide: {} };
const comment = { insertComment: { objectId: "p1", content: "Why?" } };
const replies = [
  { createSlide: { objectId: "p2" } },
  { insertComment: { commentThread: { commentId: "c1", headPost: { postId: "h1", content: "Why?" } } } },
];
const path = "/presentations/deck1:batchUpdate";
const named = (requests) => ["batch_update_presentation", { ...deck, requests, requiredRevisionId: "r1" }];
const hatch = (requests, more = {}) => [
  "slides_api_write",
  { method: "POST", path, body: { requests, writeControl: { requiredRevisionId: "r1" } }, ...more },
];

test("of the 19 tools, four writes are additive", async () => {
  const { tools } = (await start()).connection;
  const additive = tools.filter(({ effect, destructive }) => effect === "write" && !destructive);
  expect([tools.length, ...additive.map(({ name }) => name).sort()]).toEqual([
    19,
    "create_comment",
    "create_comment_reply",
    "create_presentation",
    "create_slide",
  ]);
});

test("the 49 kinds are admitted on both routes, which send the same request", async () => {
  const slides = await start();
  expect(KINDS).toHaveLength(49);
  const requests = KINDS.map((kind) => ({ [kind]: {} }));
  for (const route of [named, hatch]) await slides.call(...route(requests));
  const [first, second] = slides.vendor.requests.map(({ url, text }) => [url, JSON.parse(text)]);
  expect(first).toEqual(second);
});

test.each([
  [...hatch([], { body: { requests: [edit] } }), /requiredRevisionId is required/],
  [...hatch([]), /1 to 100/],
  [...hatch(Array(101).fill(edit)), /1 to 100/],
  [...named([{ ...edit, ...comment }]), /exactly one kind/],
  [...named([{ insertHologram: {} }]), /insertHologram/],
  [...hatch([{ updateCommentPost: { content: "語".repeat(683) } }]), /2049 bytes/],
  ["batch_update_presentation", { ...deck, requests: [edit] }, /requiredRevisionId/],
  ["create_comment_reply", { ...thread, content: "😀".repeat(513) }, /2052 bytes/],
  [
    "create_comment",
    { ...deck, objectId: "s", content: "a", textRange: { startIndex: 2, endIndex: 2 } },
    /end after/,
  ],
  ["update_comment_thread", thread, /exactly one/],
  ["update_comment_thread", { ...thread, status: "OPEN", assigneeEmail: "bo@example.com" }, /exactly one/],
  ["update_comment_thread", { ...thread, assigneeEmail: "bo@example.com" }, /give content/],
  ["create_slide", { ...deck, layout: "BLANK", layoutId: "l" }, /not both/],
  ["get_presentation", { ...deck, raw: true }, /raw/],
  [
    "slides_api_read",
    { path: "/presentations/deck1", query: { commentsViewMode: "ALL" } },
    /commentsViewMode/,
  ],
])("%s refuses bad input before sending (%#)", async (tool, args, message) => {
  const slides = await start();
  expect(await slides.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    message: expect.stringMatching(message),
    sent: 0,
  });
});

test.each([
  ["ALL_SAVED", /ALL_SAVED.*were saved/, true],
  ["ALL_FAILED_UNKNOWN_REASON", /ALL_FAILED_UNKNOWN_REASON.*were not saved/, false],
  [undefined, /absent.*not confirmed/, undefined],
])(
  "the comment state %s is reported apart from the deck's edits",
  async (commentUpdateState, says, saved) => {
    const slides = await start();
    const warnings = [expect.stringMatching(says), expect.stringContaining("Do not repeat them")];
    const json = { ...deck, replies, commentUpdateState };
    slides.vendor.queue({ json }, { json }, { json }, { json: { ...json, replies: replies.slice(1) } });
    expect(await slides.call(...named([edit, comment]))).toEqual({
      ...deck,
      commentUpdateState,
      warnings,
      replies: [replies[0], { insertComment: { commentId: "c1", postId: "h1" } }],
    });
    expect(await slides.call(...hatch([edit, comment]))).toEqual({ status: 200, data: json, warnings });
    const narrowed = { fields: ["presentationId"], query: { fields: "presentationId" } };
    expect(await slides.call(...hatch([edit, comment], narrowed))).toEqual({
      status: 200,
      data: deck,
      warnings,
    });
    expect(slides.vendor.last.query.get("fields")).toBe("presentationId,commentUpdateState");
    expect(await slides.call("create_comment", { ...deck, objectId: "p1", content: "Why?" })).toEqual({
      ...thread,
      postId: "h1",
      commentUpdateState,
      saved,
      warnings: saved ? undefined : warnings.slice(0, 1),
    });
    expect(slides.vendor.requests).toHaveLength(4);
  },
);

test("a batch without comments has no warning", async () => {
  const slides = await start();
  slides.vendor.queue({ json: { commentUpdateState: "NO_UPDATES_REQUESTED" } });
  expect(await slides.call(...hatch([edit]))).not.toHaveProperty("warnings");
});

test.each([
  [{ status: 400, json: { error: { status: "FAILED_PRECONDITION" } } }, "conflict"],
  [{ status: 503, json: {} }, "write_outcome_unknown"],
  [{ json: { replies }, fault: "cut" }, "write_outcome_unknown"],
])("a batch with a revision that meets %j is sent once", async (reply, code) => {
  const slides = await start();
  slides.vendor.queue(reply);
  expect(await slides.failure(...named([edit]))).toMatchObject({ code, retryable: false, sent: 1 });
});

test("each replacement has its count, though Google leaves out a zero", async () => {
  const slides = await start();
  slides.vendor.queue({
    json: { replies: [{ replaceAllText: {} }, { replaceAllText: { occurrencesChanged: 2 } }] },
  });
  const replacements = ["a", "b"].map((find) => ({ find, replace: "" }));
  expect((await slides.call("replace_all_text", { ...deck, replacements })).occurrencesChanged).toEqual([
    0, 2,
  ]);
});
