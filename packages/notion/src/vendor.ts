import { bearerAuth, type Lookup, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { failure } from "./errors.ts";
import { check, prepare } from "./guards.ts";
import { guide } from "./guide.ts";
import { GET_SELF } from "./operations.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { secrets } from "./secrets.ts";
import { addComment, listComments } from "./tools/comments.ts";
import { appendBlocks, getPageContent } from "./tools/content.ts";
import { getDatabase, getDataSourceSchema, queryDataSource } from "./tools/databases.ts";
import { getPage, getPageProperty, search } from "./tools/read-pages.ts";
import { getSelf, listUsers } from "./tools/users.ts";
import { createPage, trashPage, updatePageProperties } from "./tools/write-pages.ts";
import { vocabulary } from "./vocabulary.ts";

async function whoAmI(lookup: Lookup): Promise<string> {
  const { data } = await lookup({ operation: GET_SELF });
  const name = textAt(data, "name") ?? "A connection";
  const workspace = textAt(data, "bot.workspace_name");
  return workspace === undefined ? name : `${name} in the workspace ${workspace}`;
}

export function notionVendor({ credential }: Settings): Vendor {
  return {
    name: "Notion",
    baseUrl: "https://api.notion.com",
    auth: credential === undefined ? undefined : bearerAuth(credential),
    // A property's id is a few random characters, and backslashes are among them.
    index: { source, review, amend, slashParams: { property_id: "opaque" } },
    hatches: { prefix: "notion" },
    secrets,
    prepare,
    check,
    headers: () => ({ "notion-version": "2026-03-11" }),
    failure,
    pager,
    vocabulary,
    guide,
    tools: [
      search,
      getPage,
      getPageContent(),
      getPageProperty,
      getDatabase,
      getDataSourceSchema,
      queryDataSource,
      listComments,
      listUsers,
      getSelf,
      createPage,
      updatePageProperties,
      appendBlocks,
      addComment,
      trashPage,
    ],
    testCredential: whoAmI,
  };
}
