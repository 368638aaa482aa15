import {
  ConnectaError,
  invalidArgs,
  type Lookup,
  shorten,
  textAt,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";
import { ALLOWLIST, MERGE, type OptionalWrite, R } from "./allowlist.ts";
import { checkNames } from "./names.ts";
import { nameOf, type Scope } from "./options.ts";
import { type Scopes, sameName, type Target } from "./scopes.ts";

const FILES_PER_PAGE = 100;
const MAX_LISTED_FILES = 3000;
// The folders themselves count, since either could be replaced by a link.
const WORKFLOW_PATH = /^\.github(?:$|\/workflows(?:$|\/))/i;

/** What a request is about. One that is outside a repository is a named tool's, which says so in `extras`. */
export function targetOf({ params, extras }: VendorRequest): Target {
  return (params.owner === undefined ? extras : params) as unknown as Target;
}

function lacks(target: Target, what: string, setting: string): ConnectaError {
  return invalidArgs(
    `The scope of ${nameOf(target)} does not allow ${what}. The operator can add ${setting} to it.`,
  );
}

/** Holds a request to the scopes, with nothing sent, and then a write to what GitHub says of its subject. */
export function check(request: VendorRequest, scopes: Scopes, lookup: Lookup): void | Promise<void> {
  if (request.params.owner === undefined) return;
  const target = targetOf(request);
  const scope = scopes.require(target);
  checkNames(request);
  if (request.effect === "read") return;
  if (scope.access !== "write") throw lacks(target, "writes", 'access: "write"');
  if (request.operation === MERGE) return guardMerge(request, scope, lookup);

  const optIn = ALLOWLIST.get(request.operation)?.optIn ?? [];
  const held = optIn.filter((kind) => scope.writes?.includes(kind));
  if (held.length === optIn.length) return;
  if (held.length === 0) throw lacks(target, "this write", `writes: ["${optIn[0]}"]`);
  if (request.route.path.startsWith(`${R}/issues/`)) return guardSubject(request, held, lookup);
}

/** Issue routes also change pull requests, so a scope that allows one kind must not reach the other. */
async function guardSubject(
  request: VendorRequest,
  held: readonly OptionalWrite[],
  lookup: Lookup,
): Promise<void> {
  const { owner = "", repo = "", comment_id } = request.params;
  let number = request.params.issue_number;
  if (comment_id !== undefined) {
    const comment = await lookup({
      operation: `GET ${R}/issues/comments/{comment_id}`,
      params: { owner, repo, comment_id },
    });
    number = /\/issues\/(\d+)$/.exec(textAt(comment.data, "issue_url") ?? "")?.[1];
  }
  if (number === undefined) throw unverifiable("what the comment belongs to");
  const { data } = await lookup({
    operation: `GET ${R}/issues/{issue_number}`,
    params: { owner, repo, issue_number: number },
  });
  if (valueAt(data, "number") === undefined) throw unverifiable(`what #${number} is`);
  const kind = valueAt(data, "pull_request") ? "pulls" : "issues";
  if (held.includes(kind)) return;
  throw lacks(
    { owner, repo },
    `changes to #${number}, which is ${kind === "pulls" ? "a pull request" : "an issue"}`,
    `writes: ["${kind}"]`,
  );
}

async function guardMerge({ params, body }: VendorRequest, scope: Scope, lookup: Lookup): Promise<void> {
  const { data: pull } = await lookup({ operation: `GET ${R}/pulls/{pull_number}`, params });
  const target = { owner: params.owner ?? "", repo: params.repo };
  const head = textAt(pull, "head.sha");
  if (head === undefined) throw unverifiable("what the pull request's head is");
  if (!["head", "base"].every((side) => sameName(textAt(pull, `${side}.repo.full_name`), nameOf(target)))) {
    throw invalidArgs(
      `This pull request's branch is not in ${nameOf(target)}. One from a fork must be merged by a person.`,
    );
  }
  if (head !== textAt(body, "sha")) {
    throw new ConnectaError(
      "conflict",
      `The pull request's head is now ${shorten(head, 64)}, so no merge was sent. Review what changed, then pass that sha.`,
    );
  }
  if (scope.workflows) return;
  const workflow = (await changedPaths(params, valueAt(pull, "changed_files"), lookup)).find((path) =>
    WORKFLOW_PATH.test(path),
  );
  if (workflow !== undefined)
    throw lacks(target, `merging a change to ${shorten(workflow, 200)}`, "workflows: true");
}

/** Every path that a pull request touches, under its old names too. A list that may be short is an error. */
async function changedPaths(
  params: VendorRequest["params"],
  count: unknown,
  lookup: Lookup,
): Promise<string[]> {
  if (typeof count === "number" && count > MAX_LISTED_FILES)
    throw unverifiable("which files change, past its first 3,000");
  const files: unknown[] = [];
  for (let page = 1; page <= MAX_LISTED_FILES / FILES_PER_PAGE; page++) {
    const query = { per_page: FILES_PER_PAGE, page };
    const { data } = await lookup({ operation: `GET ${R}/pulls/{pull_number}/files`, params, query });
    if (!Array.isArray(data)) throw unverifiable("which files change");
    files.push(...data);
    if (data.length < FILES_PER_PAGE || files.length === count) break;
  }
  const complete = typeof count === "number" ? files.length >= count : files.length < MAX_LISTED_FILES;
  if (!complete || files.some((file) => textAt(file, "filename") === undefined))
    throw unverifiable("which files change, in full");
  return files.flatMap((file) => ["filename", "previous_filename"].flatMap((key) => textAt(file, key) ?? []));
}

function unverifiable(what: string): ConnectaError {
  return new ConnectaError(
    "connector_call_failed",
    `GitHub did not say ${what}, so the write was not sent. A person can make it on GitHub.`,
  );
}
