import { invalidArgs, listTool, type NamedTool, recordsOf, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { nameOf } from "../options.ts";
import { nextLink } from "../paging.ts";
import { type Scopes, sameName, type Target } from "../scopes.ts";
import { confineQuery } from "./search-query.ts";
import * as shapes from "./shapes.ts";

const MAX_PARTITIONS = 20;
const MAX_PAGES = 10;

const KINDS = {
  code: { operation: "GET /search/code", only: "" },
  commits: { operation: "GET /search/commits", only: "" },
  issues: { operation: "GET /search/issues", only: "is:issue" },
  pull_requests: { operation: "GET /search/issues", only: "is:pr" },
  repositories: { operation: "GET /search/repositories", only: "" },
};

/** The partition's name, its page, and whether any page so far fell short. */
type Position = [partition: string, page: number, incomplete: boolean];

function partitionsOf(scopes: Scopes, owner?: string, repo?: string): Target[] {
  if (repo !== undefined) {
    if (owner === undefined) throw invalidArgs("repo needs owner beside it.");
    scopes.require({ owner, repo });
    return [{ owner, repo }];
  }
  const partitions = scopes.cover(owner);
  if (partitions.length <= MAX_PARTITIONS) return partitions;
  throw invalidArgs(
    `This would search ${partitions.length} scopes, and our limit is ${MAX_PARTITIONS}. Narrow it with owner and repo.`,
  );
}

/** The repository that a result is from, if it is inside the partition that was asked for. */
function sourceOf(item: unknown, partition: Target): Target | undefined {
  const name =
    textAt(item, "repository.full_name") ??
    textAt(item, "full_name") ??
    /\/repos\/([^/]+\/[^/]+)$/.exec(textAt(item, "repository_url") ?? "")?.[1];
  const [owner = "", repo] = name?.split("/") ?? [];
  const inside =
    repo !== undefined && sameName(owner, partition.owner) && sameName(repo, partition.repo ?? repo);
  return inside ? { owner, repo } : undefined;
}

export function searchScoped(scopes: Scopes): NamedTool {
  return listTool({
    name: "search_scoped",
    description:
      "Search code, commits, issues, pull requests or repositories inside this connector's scopes. A call covers one scope, so follow the cursor even after an empty page. Code search sees only default branches.",
    operations: [...new Set(Object.values(KINDS).map(({ operation }) => operation))],
    input: z.object({
      kind: z
        .enum(["code", "commits", "issues", "pull_requests", "repositories"])
        .describe("What to search."),
      query: z
        .string()
        .min(1)
        .max(256)
        .describe(
          'Words, "phrases" and qualifiers such as is:open or path:src. No OR, repo:, org: or user:. The bound is GitHub\'s.',
        ),
      owner: shapes.owner.optional().describe("Search only this owner's scopes."),
      repo: shapes.repo.optional().describe("Search only this repository of owner."),
      sort: z.string().optional().describe("Such as created or updated for issues. Default: best match."),
      order: z.enum(["asc", "desc"]).optional().describe("With sort. Default: desc."),
    }),
    item: z.object({ scope: z.string(), repository: z.string(), item: z.record(z.string(), z.unknown()) }),
    beside: { incomplete_results: z.boolean() },
    limit: { default: 30, max: 100, whose: "vendor" },
    async run({ kind, query, owner, repo, sort, order, limit }, context) {
      const terms = confineQuery(query);
      const partitions = partitionsOf(scopes, owner, repo);
      const names = partitions.map(nameOf);
      const [name, page, fellShort] = context.resume<Position>() ?? [names[0] ?? "", 1, false];
      const index = names.indexOf(name);
      const partition = partitions[index];
      if (partition === undefined)
        throw invalidArgs("The scopes have changed since this cursor was issued. Start again without it.");

      const { operation, only } = KINDS[kind];
      // user: takes an organization's login too.
      const q = [`${partition.repo === undefined ? "user" : "repo"}:${name}`, only, terms]
        .filter(Boolean)
        .join(" ");
      const { data, headers } = await context.request({
        operation,
        query: { q, sort, order, per_page: limit, page },
        extras: { ...partition },
      });
      const found = recordsOf(valueAt(data, "items"), "GitHub");

      const items = found.slice(0, limit).flatMap((item) => {
        const source = sourceOf(item, partition);
        return source ? { scope: nameOf(scopes.require(source)), repository: nameOf(source), item } : [];
      });
      const more =
        nextLink(headers?.link) !== undefined || Number(valueAt(data, "total_count")) > page * limit;
      const continues = more && page < MAX_PAGES && found.length > 0;
      const incomplete =
        fellShort ||
        valueAt(data, "incomplete_results") === true ||
        (more && !continues) ||
        found.length > limit;
      const following = names[index + 1];
      const next: Position | undefined = continues
        ? [name, page + 1, incomplete]
        : following === undefined
          ? undefined
          : [following, 1, incomplete];
      return { items, page: context.page(next), incomplete_results: incomplete };
    },
  });
}
