import { invalidArgs, textAt, type VendorRequest } from "@connecta/kit";
import { R } from "./allowlist.ts";
import { OWNER, REPO } from "./options.ts";

const REF_PARAMS = ["ref", "basehead", "branch", "commit_sha", "file_sha", "tag", "tag_sha", "tree_sha"];
const REF_QUERIES = ["ref", "sha", "base", "branch"];
const REF_BODIES = ["head", "base", "tag_name", "target_commitish"];

/** Refuses other spellings of a repository, and lets a full Git ref (heads/main) be written with its slashes. */
export function rewritePath(path: string): string {
  const [, start, owner = "", repo = "", rest = ""] =
    /^(\/repos\/([^/{]+)\/([^/?#{]+))(\/.*|)$/s.exec(path) ?? [];
  if (start === undefined) return path;
  checkRepository(owner, repo);
  return start + rest.replace(/(?<=^\/git\/(?:ref|matching-refs)\/).+/s, (ref) => ref.replaceAll("/", "%2F"));
}

function checkRepository(owner: string, repo: string): void {
  if (OWNER.test(owner) && REPO.test(repo)) return;
  throw invalidArgs(
    "Write the owner and repository as GitHub names them, as in /repos/alice/widget: no URL, escape or .git.",
  );
}

/** Git allows no colon in a ref, and GitHub reads one as a way into another owner's fork. */
function checkRef(where: string, ref: string | undefined): void {
  if (ref === undefined || !/:|%(?:25)*3a/i.test(ref)) return;
  throw invalidArgs(`${where} must be a branch, tag or SHA of this repository, with no owner: prefix.`);
}

/** Refuses names that would reach past the repository in the path, or that GitHub would silently ignore. */
export function checkNames({ operation, params, query, body }: VendorRequest): void {
  for (const name of REF_PARAMS) checkRef(`The path's {${name}}`, params[name]);
  for (const name of REF_QUERIES) checkRef(`query.${name}`, textAt(query, name));
  for (const name of REF_BODIES) checkRef(`body.${name}`, textAt(body, name));
  if (params.basehead !== undefined && !/.\.\.\../.test(params.basehead)) {
    throw invalidArgs("Write a comparison as base...head, with three dots: compare/main...feature%2Fx.");
  }
  // A branch may span segments at GitHub, so this one could be taken for the settings route.
  if (/\/protection(?:\/|$)/.test(params.branch ?? "")) {
    throw invalidArgs("Branch protection is not offered. For a branch of that name, use git/ref/heads/….");
  }
  if (operation === `GET ${R}/pulls` && query.head !== undefined) {
    const [, login = ""] = /^([^:]+):[^:\s]+$/.exec(String(query.head)) ?? [];
    if (!OWNER.test(login)) {
      throw invalidArgs(
        `query.head must be login:branch, as in "${params.owner}:feature/x". GitHub ignores a bare branch.`,
      );
    }
  }
}
