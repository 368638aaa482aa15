import {
  headerAuth,
  isObject,
  type Lookup,
  type Reshape,
  type Route,
  textAt,
  type Vendor,
} from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { failure, failureInSuccess } from "./errors.ts";
import { guide } from "./guide.ts";
import { REFUND } from "./operations.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { privateInputs, withoutWebhookSecrets } from "./secrets.ts";
import { listCampaigns, listLocations } from "./tools/campaigns.ts";
import { getContribution, listChargebacks, listContributions, listRefunds } from "./tools/contributions.ts";
import { getDeposit, getDepositSummary, listDeposits } from "./tools/deposits.ts";
import { getDonor, listDonors, listPaymentMethods, listSubscriptions } from "./tools/donors.ts";
import { vocabulary } from "./vocabulary.ts";

const ORIGINS = { live: "https://server.overflow.co", sandbox: "https://server.stage.overflow.co" };

/** Kit wraps a reply that is not JSON as a file; these two are only ever a few words. */
const asText: Reshape = (data) => (isObject(data) && typeof data.text === "string" ? data.text : data);

function reshape({ method, path }: Route): Reshape | undefined {
  if (path.startsWith("/webhooks")) return withoutWebhookSecrets;
  return path === "/health" || `${method} ${path}` === REFUND ? asText : undefined;
}

/** No operation names the nonprofit, and /health takes any key. A location is the nearest thing to a name. */
async function whoAmI(lookup: Lookup, mode: string): Promise<string> {
  const { data } = await lookup({ operation: "GET /locations", query: { limit: 1 } });
  const location = textAt(data, "data.0.name");
  return `An Overflow nonprofit (${mode})${location === undefined ? "" : ` with the location ${location}`}`;
}

export function overflowVendor({ credential, mode }: Settings): Vendor {
  return {
    name: "Overflow",
    baseUrl: `${ORIGINS[mode]}/api/v3`,
    auth:
      credential &&
      headerAuth({ "x-client-id": credential.clientId, "x-api-key": credential.apiKey }, [credential.apiKey]),
    form: { arrays: "brackets" },
    index: { source, review, amend },
    hatches: { prefix: "overflow" },
    privateInputs,
    failure,
    failureInSuccess,
    pager,
    reshape,
    vocabulary,
    guide: guide(mode),
    tools: [
      listContributions,
      getContribution,
      listDeposits,
      getDeposit,
      getDepositSummary,
      listRefunds,
      listChargebacks,
      listDonors,
      getDonor,
      listSubscriptions,
      listPaymentMethods,
      listCampaigns,
      listLocations,
    ],
    testCredential: (lookup) => whoAmI(lookup, mode),
  };
}
