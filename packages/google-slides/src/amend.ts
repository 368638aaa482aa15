import type { Contract } from "@connecta/kit";

const COMMENT_VIEWS = ["INCLUDED", "OMITTED", "DEFAULT_FOR_CURRENT_ACCESS"];

/** The description gives this parameter no values. */
export function amend({ query }: Contract): void {
  if (query?.properties?.commentsViewMode)
    query.properties.commentsViewMode = {
      type: "string",
      enum: COMMENT_VIEWS.map((view) => `COMMENTS_VIEW_MODE_${view}`),
    };
}
