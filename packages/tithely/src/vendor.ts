import { basicAuth, type Lookup, recordsOf, textAt, type Vendor, valueAt } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { failure, failureInSuccess } from "./errors.ts";
import { requireOwner } from "./guards.ts";
import { guide } from "./guide.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { privateInputs, secrets } from "./secrets.ts";
import { listAccounts, listOrganizations, listPaymentMethods } from "./tools/accounts.ts";
import { getCharge, getRecurringCharge, listCharges, listRecurringCharges } from "./tools/charges.ts";
import { vocabulary } from "./vocabulary.ts";

const ORIGINS = { live: "https://tithe.ly", sandbox: "https://tithelydev.com" };

async function whoAmI(lookup: Lookup, mode: string): Promise<string> {
  const { data } = await lookup({ operation: "GET /organizations-list", query: { limit: 1 } });
  const [first] = recordsOf(valueAt(data, "data"), "Tithe.ly");
  return `${textAt(first, "name") ?? "A Tithe.ly account with no named organization"} (${mode})`;
}

export function tithelyVendor(settings: Settings): Vendor {
  const { credential, mode } = settings;
  return {
    name: "Tithe.ly",
    baseUrl: `${ORIGINS[mode]}/api/v1`,
    auth: credential && basicAuth(credential.publicKey, credential.privateKey),
    index: { source, review, amend },
    hatches: { prefix: "tithely" },
    secrets: secrets(settings),
    privateInputs,
    check: requireOwner,
    failure,
    failureInSuccess,
    pager,
    vocabulary,
    guide: guide(settings),
    tools: [
      listOrganizations,
      listAccounts,
      listCharges,
      getCharge,
      listRecurringCharges,
      getRecurringCharge,
      listPaymentMethods,
    ],
    testCredential: (lookup) => whoAmI(lookup, mode),
  };
}
