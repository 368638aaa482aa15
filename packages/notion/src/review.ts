import type { Review } from "@connecta/kit";
import { QUERY, SEARCH, UPDATE_PAGE } from "./operations.ts";

export const review: Review = {
  rest: "by-method",
  // Querying a view is not among them: it stores a query at Notion.
  reads: [SEARCH, QUERY],
  setsState: [
    // Its one way to add something, a template on top of the content, is refused in guards.ts.
    UPDATE_PAGE,
    "POST /v1/pages/{page_id}/move",
    "PATCH /v1/blocks/{block_id}",
    "DELETE /v1/blocks/{block_id}",
    "PATCH /v1/comments/{comment_id}",
    "PATCH /v1/databases/{database_id}",
    "PATCH /v1/views/{view_id}",
  ],
};
