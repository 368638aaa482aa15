import type { Contract, Route } from "@connecta/kit";

/** Comments are a preview, and Google ignores all but a new document's title. */
export function amend(contract: Contract, { path }: Route): void {
  delete contract.query?.properties?.commentsViewMode;
  if (path === "/documents")
    contract.body = {
      "application/json": {
        type: "object",
        properties: { title: { type: "string" } },
        additionalProperties: false,
      },
    };
}
