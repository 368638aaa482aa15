import { type Lookup, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { HOSTS, oauthOf, VERSION_HEADERS } from "./auth.ts";
import { failure, failureInSuccess } from "./errors.ts";
import { plainPath, refuseProbing } from "./guards.ts";
import { guide } from "./guide.ts";
import type { Settings } from "./options.ts";
import { fillPageSize, pager } from "./paging.ts";
import { review } from "./review.ts";
import { secrets, withholdByShape } from "./secrets.ts";
import { eventTools } from "./tools/events.ts";
import { getGivingMetrics } from "./tools/giving.ts";
import { groupTools } from "./tools/groups.ts";
import { peopleTools } from "./tools/people.ts";
import { searchRecords } from "./tools/search.ts";
import { vocabulary } from "./vocabulary.ts";

async function whoAmI(lookup: Lookup, { mode }: Settings): Promise<string> {
  const { data } = await lookup({ operation: "GET /me" });
  return `${textAt(data, "name") ?? textAt(data, "username") ?? "CCB user"} (${mode})`;
}

export function ccbVendor(settings: Settings): Vendor {
  const { mode, scopes, defaultPerPage: size, sensitiveFields } = settings;
  return {
    name: "CCB",
    baseUrl: HOSTS[mode].api,
    auth: undefined,
    oauth: oauthOf(settings),
    // A list without brackets gets a 412.
    form: { arrays: "brackets" },
    index: { source, review: review(scopes), amend },
    hatches: { prefix: "ccb", rewritePath: plainPath },
    secrets: secrets(settings),
    prepare: (request, contract) => fillPageSize(request, contract, size),
    check: (request) => refuseProbing(request, settings),
    headers: () => VERSION_HEADERS,
    failure,
    failureInSuccess,
    pager,
    reshape: (route) => (data) =>
      withholdByShape(data, sensitiveFields !== "return" && route.path.includes("timelines")),
    vocabulary,
    guide: guide(settings),
    tools: [
      ...peopleTools(size),
      ...groupTools(size),
      ...eventTools(size),
      getGivingMetrics,
      searchRecords(size),
    ],
    testCredential: (lookup) => whoAmI(lookup, settings),
  };
}
