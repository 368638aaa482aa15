import { ConnectaError, type VendorRequest } from "@connecta/kit";
import { ALLOWLIST, MERGE, type Permission, R } from "../allowlist.ts";
import { targetOf } from "../guards.ts";
import type { Scope } from "../options.ts";
import type { Scopes } from "../scopes.ts";

export type Permissions = Record<string, string>;

/** The least that an installation token must carry for one request. */
export interface Need {
  owner: string;
  /** Left out only for a search or listing of an owner that is in scope as a whole. */
  repositories?: string[];
  /** The App must hold at least one of these. */
  main: Permissions;
  /** Asked for where the App holds them. */
  extra: Permissions;
}

const OPT_IN: Partial<Record<Permission, "issues" | "pulls">> = { issues: "issues", pull_requests: "pulls" };

function extrasFor({ effect, operation, route }: VendorRequest, scope: Scope | undefined): Permissions {
  // Opening a pull request reads its two branches.
  if (operation === `POST ${R}/pulls`) return { contents: "read" };
  const movesCode = operation === MERGE || (effect === "write" && route.path.startsWith(`${R}/releases`));
  return movesCode && scope?.workflows ? { workflows: "write" } : {};
}

export function needOf(request: VendorRequest, scopes: Scopes): Need {
  const { owner, repo } = targetOf(request);
  const scope = scopes.find({ owner, repo });
  const allowed = (ALLOWLIST.get(request.operation)?.permissions ?? []).filter((permission) => {
    const kind = OPT_IN[permission];
    return request.effect === "read" || kind === undefined || scope?.writes?.includes(kind);
  });
  const names = repo === undefined ? scopes.cover(owner).flatMap((target) => target.repo ?? []) : [repo];
  return {
    owner,
    repositories: names.length === 0 ? undefined : names,
    main: Object.fromEntries(allowed.map((permission) => [permission, request.effect])),
    extra: { metadata: "read", ...extrasFor(request, scope) },
  };
}

/** GitHub refuses a whole token for one permission that the installation lacks, so those are not asked for. */
export function permissionsFor({ owner, main, extra }: Need, granted: Permissions | undefined): Permissions {
  const holds = ([name, level]: [string, string]): boolean =>
    granted === undefined || name === "metadata" || granted[name] === level || granted[name] === "write";
  if (Object.entries(main).some(holds))
    return Object.fromEntries(Object.entries({ ...extra, ...main }).filter(holds));
  const wanted = Object.entries(main).map(([name, level]) => `${name} (${level})`);
  throw new ConnectaError(
    "auth_required",
    `The GitHub App lacks the permission ${wanted.join(" or ")} on ${owner}. Ask the operator to add it, and ${owner} to accept it.`,
  );
}
