import { type NamedTool, textAt, writeTool } from "@connecta/kit";
import * as z from "zod";
import { MERGE } from "../allowlist.ts";
import * as shapes from "./shapes.ts";

/** Its guards are in ../guards.ts, where they hold for the request itself. */
export const mergePullRequest: NamedTool = writeTool({
  name: "merge_pull_request",
  description:
    "Merge a pull request (PR), if its head is still the commit that you reviewed. It refuses forks, and workflow changes unless the scope allows them. It does not wait for checks or delete the branch.",
  operations: [MERGE],
  input: z.object({
    owner: shapes.owner.describe("The repository's owner."),
    repo: shapes.repo.describe("The repository's name."),
    pull_number: z.int().min(1).describe("The pull request's number."),
    sha: z
      .string()
      .regex(/^[0-9a-f]{40}$/)
      .describe("The pull request's head.sha when you reviewed it, in full."),
    merge_method: z.enum(["merge", "squash", "rebase"]).optional().describe("Default: merge."),
    commit_title: z.string().optional().describe("The commit's first line."),
    commit_message: z.string().optional().describe("The rest of the commit's message."),
  }),
  output: z.object({ merged: z.literal(true), sha: z.string().optional() }),
  async run({ owner, repo, pull_number, ...body }, context) {
    const { data } = await context.request({ operation: MERGE, params: { owner, repo, pull_number }, body });
    return { merged: true as const, sha: textAt(data, "sha") };
  },
});
