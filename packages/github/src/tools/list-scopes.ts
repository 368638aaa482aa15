import {
  type Call,
  ConnectaError,
  listTool,
  type NamedTool,
  type Page,
  recordsOf,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";
import { R } from "../allowlist.ts";
import { nameOf, type Scope } from "../options.ts";
import { nextLink } from "../paging.ts";
import { type Scopes, sameName, type Target } from "../scopes.ts";
import * as shapes from "./shapes.ts";

const INSTALLATION = "GET /installation/repositories";
const ORGANIZATION = "GET /orgs/{org}/repos";
const USER = "GET /user/repos";

const item = z.object({
  id: z.number().optional(),
  full_name: z.string().optional(),
  owner: z.string(),
  repo: z.string().optional(),
  access: z.enum(["read", "write"]),
  workflows: z.boolean(),
  writes: z.array(z.string()).optional(),
});

function grantOf(
  { owner, repo }: Target,
  { access, workflows = false, writes }: Scope,
): z.input<typeof item> {
  return { owner, repo, access, workflows, writes };
}

type Found = { records: unknown[]; page: Page };

/** GitHub's 404 or 403, as opposed to an outage, a limit or a bad credential. */
function isUnseen(error: unknown): boolean {
  return (
    ConnectaError.is(error) && error.code === "connector_call_failed" && /HTTP 40[34]/.test(error.message)
  );
}

/** One page of whichever list the credential has. The cursor remembers which that was. */
async function listOwner(owner: string, limit: number, isApp: boolean, context: ToolContext): Promise<Found> {
  const [known, page] = context.resume<[string, number]>() ?? [undefined, 1];
  const read = async (operation: string): Promise<Found> => {
    const call: Call = { operation, query: { per_page: limit, page }, extras: { owner } };
    const { data, headers } = await context.request(
      operation === ORGANIZATION ? { ...call, params: { org: owner } } : call,
    );
    const records = recordsOf(isApp ? valueAt(data, "repositories") : data, "GitHub");
    return { records, page: context.page(nextLink(headers?.link) && [operation, page + 1]) };
  };
  if (known !== undefined || isApp) return read(known ?? INSTALLATION);
  // Only the token's own list has a person's private repositories.
  return read(ORGANIZATION).catch((error: unknown) => (isUnseen(error) ? read(USER) : Promise.reject(error)));
}

/** A token's lists cannot be narrowed, so a few named repositories are cheaper to read one by one. */
async function readEach(targets: Target[], limit: number, context: ToolContext): Promise<Found> {
  const { items, page } = context.localPage(targets, limit);
  const records = await Promise.all(
    items.map(({ owner, repo = "" }) =>
      context.request({ operation: `GET ${R}`, params: { owner, repo } }).then(
        ({ data }) => data,
        (error: unknown) => (isUnseen(error) ? undefined : Promise.reject(error)),
      ),
    ),
  );
  return { records, page: { ...page, total: undefined } };
}

export function listScopes(scopes: Scopes, isApp: boolean): NamedTool {
  return listTool({
    name: "list_scopes",
    description:
      "List the owners and repositories that this connector may read or write. With owner, list that owner's repositories in scope that GitHub lets us see; a page may be short.",
    operations: isApp ? [INSTALLATION] : [ORGANIZATION, USER, `GET ${R}`],
    input: z.object({
      owner: shapes.owner.optional().describe("List this user's or organization's repositories."),
    }),
    item,
    limit: { default: 30, max: 100, whose: "vendor" },
    async run({ owner, limit }, context) {
      if (owner === undefined)
        return context.localPage(
          scopes.all.map((scope) => grantOf(scope, scope)),
          limit,
        );
      const targets = scopes.cover(owner);
      const { records, page } =
        isApp || targets[0]?.repo === undefined
          ? await listOwner(owner, limit, isApp, context)
          : await readEach(targets, limit, context);
      const items = records.flatMap((record) => {
        const [login = "", repo] = textAt(record, "full_name")?.split("/") ?? [];
        const target = { owner: login, repo };
        const scope = repo !== undefined && sameName(login, owner) ? scopes.find(target) : undefined;
        const id = item.shape.id.safeParse(valueAt(record, "id")).data;
        return scope === undefined ? [] : { id, full_name: nameOf(target), ...grantOf(target, scope) };
      });
      return { items: items.slice(0, limit), page };
    },
  });
}
