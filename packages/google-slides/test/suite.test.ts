import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";

const deck = { presentationId: "deck1" };
const thread = { ...deck, commentId: "c1" };
const requests = [{ deleteObject: { objectId: "shape1" } }];
const body = { requests, writeControl: { requiredRevisionId: "r1" } };

providerSuite("Google Slides", {
  ...googleSuite,
  connect,
  argumentsFor: ({ key }, generated) => (key.endsWith(":batchUpdate") ? { ...generated, body } : generated),
  examples: {
    get_presentation: { args: deck },
    get_page: { args: { ...deck, pageObjectId: "p1" } },
    list_layouts: { args: deck },
    list_comments: { args: deck },
    get_slide_thumbnail: {
      args: { ...deck, slideObjectId: "p1" },
      replies: [{ json: { contentUrl: "https://images.example/1" } }],
    },
    create_presentation: { args: { title: "Plan" }, replies: [{ json: deck }] },
    create_slide: { args: { ...deck, layout: "TITLE" } },
    replace_all_text: { args: { ...deck, replacements: [{ find: "a", replace: "" }] } },
    create_comment: { args: { ...deck, objectId: "p1", content: "Hi" } },
    create_comment_reply: { args: { ...thread, content: "Hi" } },
    update_comment_thread: { args: { ...thread, status: "RESOLVED" } },
    update_comment_post: { args: { ...thread, postId: "p", content: "Hi" } },
    delete_comment: { args: thread },
    delete_comment_reply: { args: { ...thread, postId: "p" } },
    batch_update_presentation: { args: { ...deck, requests, requiredRevisionId: "r1" } },
  },
  probes: {
    read: { method: "GET", path: "/presentations/deck1" },
    write: { method: "POST", path: "/presentations/deck1:batchUpdate", body },
  },
  harmless: [],
});
