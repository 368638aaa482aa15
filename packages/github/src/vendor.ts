import { bearerAuth, textAt, type Vendor, valueAt } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { AppAuth } from "./auth/app-auth.ts";
import { reshape } from "./contents.ts";
import { failure, failureInSuccess } from "./errors.ts";
import { check } from "./guards.ts";
import { guide } from "./guide.ts";
import { HEADERS } from "./headers.ts";
import { rewritePath } from "./names.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { Scopes } from "./scopes.ts";
import { secrets } from "./secrets.ts";
import { listScopes } from "./tools/list-scopes.ts";
import { mergePullRequest } from "./tools/merge-pull-request.ts";
import { searchScoped } from "./tools/search-scoped.ts";
import { vocabulary } from "./vocabulary.ts";

export function githubVendor({ credential, readOnly, scopes: configured }: Settings): Vendor {
  const scopes = new Scopes(configured, readOnly);
  const isApp = typeof credential === "object";
  return {
    name: "GitHub",
    baseUrl: "https://api.github.com",
    auth: isApp
      ? new AppAuth(credential, scopes)
      : credential === undefined
        ? undefined
        : bearerAuth(credential),
    maxReplyBytes: 4 * 1024 * 1024,
    requestIdHeader: "x-github-request-id",
    index: {
      source,
      review: review(new Set(scopes.all.flatMap(({ writes }) => writes ?? []))),
      slashParams: {
        path: "segments",
        dir: "segments",
        basehead: "encoded",
        branch: "encoded",
        commit_sha: "encoded",
        name: "encoded",
        ref: "encoded",
        tag: "encoded",
        tree_sha: "encoded",
      },
      amend,
    },
    hatches: { prefix: "github", rewritePath, writeNote: "It does not merge: use merge_pull_request." },
    secrets,
    check: (request, lookup) => check(request, scopes, lookup),
    headers: () => HEADERS,
    failure,
    failureInSuccess,
    pager,
    reshape,
    vocabulary,
    guide: guide(credential, scopes),
    tools: [listScopes(scopes, isApp), searchScoped(scopes), mergePullRequest],
    async testCredential(lookup) {
      const { data } = await lookup({ operation: isApp ? "GET /app" : "GET /user" });
      return isApp
        ? `GitHub App ${textAt(data, "slug")} (installations: ${valueAt(data, "installations_count") ?? "unknown"})`
        : `${textAt(data, "login")} (token)`;
    },
  };
}
