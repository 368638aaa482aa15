import { keyOf, type Vendor } from "@connecta/kit";
import source from "#api";
import { encodePathValue, fillDefaults, nestDottedQuery, slashParams } from "./addressing.ts";
import { amend } from "./amend.ts";
import { authOf, describeCredential, verify } from "./auth.ts";
import { failure, failureInSuccess } from "./errors.ts";
import { checkGraphql, refuseZoneName } from "./guards.ts";
import { guide } from "./guide.ts";
import { bundleAsText, parts } from "./multipart.ts";
import { GRAPHQL, WORKER_CONTENT, ZONE } from "./operations.ts";
import { type Settings, scopeOf } from "./options.ts";
import { pager } from "./paging.ts";
import { Pin } from "./pin/pin.ts";
import { review } from "./review.ts";
import { privateInputs, secrets } from "./secrets.ts";
import { graphqlQuery } from "./tools/graphql-query.ts";
import { listAccounts, listZones } from "./tools/lists.ts";
import { verifyCredential } from "./tools/verify-credential.ts";
import { vocabulary } from "./vocabulary.ts";

/** The release date of the SDK that the index describes. The SDK itself sends each day's date. */
const HEADERS = { "api-version": "2026-10-02" };

export function cloudflareVendor(settings: Settings): Vendor {
  const { credential } = settings;
  const scope = scopeOf(settings);
  const pin = scope.pin && new Pin(scope.pin, scope.accountId);
  return {
    name: "Cloudflare",
    baseUrl: "https://api.cloudflare.com/client/v4",
    auth: authOf(credential),
    form: { objects: "dots", parts },
    requestIdHeader: "cf-ray",
    encodePathValue,
    index: { source, review, slashParams, amend },
    hatches: {
      prefix: "cloudflare",
      headers: true,
      upload: true,
      rewritePath: (path) => fillDefaults(path, scope),
    },
    secrets,
    privateInputs,
    prepare(request) {
      refuseZoneName(request);
      nestDottedQuery(request);
      pin?.narrow(request);
    },
    check: (request, lookup) =>
      request.operation === GRAPHQL ? checkGraphql(request, pin, lookup) : pin?.check(request, lookup),
    headers: () => HEADERS,
    failure,
    failureInSuccess,
    pager: (route, contract) => pager(route, contract, !pin?.filters(route)),
    reshape(route) {
      const key = keyOf(route);
      const bundled = WORKER_CONTENT.has(key) || key === `GET ${ZONE}/snippets/{snippet_name}/content`;
      return bundled ? bundleAsText : pin?.reshape(route);
    },
    vocabulary,
    guide: guide(scope),
    tools: [verifyCredential(credential, scope), listAccounts, listZones(scope), graphqlQuery],
    testCredential: async (lookup) => describeCredential(await verify(credential, scope.accountId, lookup)),
  };
}
