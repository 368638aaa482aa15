import {
  type Auth,
  type Authorization,
  type Call,
  ConnectaError,
  invalidArgs,
  MintCache,
  type OperationKey,
  type Vendor,
} from "@connecta/kit";
import { type Delegation, grantAdvice, mintToken, TOKEN_URL } from "./delegation.ts";
import { googleFailure, isNotVisible } from "./errors.ts";
import { type GoogleSettings, type OAuthClient, subjectOf } from "./options.ts";
import { keepInMask, pagerOf } from "./paging.ts";
import { RECONNECT, userOAuth } from "./user-oauth.ts";

/** Access tokens and OAuth client secrets. */
const SPELLINGS = [/ya29\.[\w.-]{20,}/, /GOCSPX-[\w-]{20,}/];

/** What a provider says of its own API. Its `prepare` and `failure` run before the common ones. */
export interface GoogleApi
  extends Omit<Vendor, "auth" | "oauth" | "actsAs" | "otherOrigins" | "pager" | "testCredential"> {
  /** The credential test's read. An API that lists nothing asks for a made-up id, and sets `expectMissing`. */
  probe: Call & { expectMissing?: boolean };
  /** Top-level reply fields that a `query.fields` mask always keeps, besides a list's `nextPageToken`. */
  keptInMask?: Record<OperationKey, readonly string[]>;
}

/** Google may route an encoded path otherwise than we do, so each path has one accepted spelling. */
function plainlySpelled(path: string): string {
  for (const [code] of path.matchAll(/%[0-7][\da-f]/gi)) {
    const char = decodeURIComponent(code);
    if (/[\w.~-]/.test(char))
      throw invalidArgs(`path has ${code} for "${char}", which needs no encoding. Write it as it is.`);
  }
  return path;
}

/** A request that carries the `probe` object itself, which no argument can be, acts as `tested`. */
function delegatedAuth(
  delegation: Delegation,
  settings: GoogleSettings,
  probe: object,
  tested: string,
): Auth {
  // The key and the scopes are this connector's own, so the subject alone tells its tokens apart.
  const tokens = new MintCache<Authorization>();
  return {
    authorize({ extras }, context) {
      const subject = extras.probe === probe ? tested : subjectOf(settings, context.caller);
      if (subject !== undefined) return tokens.get(subject, () => mintToken(delegation, subject, context));
      throw new ConnectaError(
        "auth_required",
        `The caller "${context.caller}" has no Google user here. Ask the operator to add it to this connector's subjects.`,
      );
    },
    rejected: (authorization) => tokens.drop(authorization),
  };
}

export function googleVendor(
  api: GoogleApi,
  settings: GoogleSettings,
  { key, client, scopes }: { key?: Delegation["key"]; client?: OAuthClient; scopes: readonly string[] },
): Vendor {
  const delegation = key && { key, scopes };
  const { probe, keptInMask, ...own } = api;
  // The operator who tests a credential need not be a mapped caller.
  const tested = settings.subject ?? Object.values(settings.subjects ?? {})[0] ?? "";
  return {
    ...own,
    hatches: {
      ...api.hatches,
      rewritePath: (path, method) => plainlySpelled(api.hatches.rewritePath?.(path, method) ?? path),
    },
    otherOrigins: [TOKEN_URL],
    auth: delegation && delegatedAuth(delegation, settings, probe, tested),
    oauth: client && userOAuth(client, scopes),
    actsAs: (caller) => subjectOf(settings, caller),
    secrets: { ...api.secrets, patterns: [...SPELLINGS, ...(api.secrets?.patterns ?? [])] },
    prepare(request, contract) {
      api.prepare?.(request, contract);
      const paging = pagerOf(contract) === undefined ? [] : ["nextPageToken"];
      keepInMask(request, [...paging, ...(keptInMask?.[request.operation] ?? [])]);
    },
    failure: (reply, request) =>
      api.failure?.(reply, request) ??
      googleFailure(reply, request, delegation ? grantAdvice(delegation) : RECONNECT),
    pager: (_route, contract) => pagerOf(contract),
    guide: [
      ...api.guide,
      "Calls act as the one Google user that is set up or connected for you; no argument changes it.",
      "query.fields is Google's own mask, such as a,b(c,d). The top-level fields narrows what Google then sends.",
    ],
    async testCredential(lookup) {
      try {
        await lookup({ ...probe, extras: { probe } });
      } catch (error) {
        // Google looks for the id only once it has accepted the token, its scopes and the project.
        if (!(probe.expectMissing && isNotVisible(error))) throw error;
      }
      return key ? `${tested}, through ${key.email}` : `The connected user, through ${client?.clientId}`;
    },
  };
}
