import { type Contract, deref, keyOf, type Route, type Schemas } from "@connecta/kit";
import { R } from "./allowlist.ts";

/** Body fields that act on something outside the repository, or outside the write that the scope allows. */
const CLOSED_FIELDS: Record<string, readonly string[]> = {
  [`POST ${R}/issues`]: ["parent_issue_id"],
  [`PATCH ${R}/issues/{issue_number}`]: ["duplicate_issue_id"],
  [`POST ${R}/pulls`]: ["head_repo", "issue"],
  [`POST ${R}/releases`]: ["discussion_category_name"],
  [`PATCH ${R}/releases/{release_id}`]: ["discussion_category_name"],
};

export function amend(contract: Contract, route: Route, schemas: Schemas): void {
  // The description states this bound only in prose.
  const query = contract.query?.properties;
  if (query?.per_page) query.per_page = { ...query.per_page, minimum: 1, maximum: 100 };

  // Raw diffs and files would skip the redaction that their JSON forms get.
  const reply = contract.reply?.["application/json"];
  if (reply) contract.reply = { "application/json": reply };

  const closed = CLOSED_FIELDS[keyOf(route)];
  const body = contract.body?.["application/json"];
  if (closed && body) {
    const { properties = {}, ...rest } = deref(body, schemas);
    const open = Object.entries(properties).filter(([name]) => !closed.includes(name));
    contract.body = { "application/json": { ...rest, properties: Object.fromEntries(open) } };
  }
}
