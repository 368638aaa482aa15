import { expect, test } from "vitest";
import { start, widget } from "./connect.ts";

test.each([
  ["read a file", "GET /contents/{path}"],
  ["list open pull requests", "GET /pulls"],
  ["merge PR", "merge_pull_request"],
  ["close issue", "PATCH /issues/{issue_number}"],
  ["cut a release", "POST /releases"],
  ["latest release", "GET /releases/latest"],
  ["search code", "search_scoped"],
  ["diff between branches", "GET /compare/{basehead}"],
  ["comment on a pull request", "POST /issues/{issue_number}/comments"],
])("%s finds %s first", async (query, expected) => {
  const harness = await start(widget({ writes: ["issues", "pulls"] }));
  const { tool, args } = (await harness.connection.search(query, harness.context()))[0]?.describe() ?? {};
  expect(args?.path ? `${args.method} ${args.path}`.replace("/repos/{owner}/{repo}", "") : tool).toBe(
    expected,
  );
});
