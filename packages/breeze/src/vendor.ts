import { ConnectaError, headerAuth, type Lookup, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { failure, failureInSuccess } from "./errors.ts";
import { checkQuery, spellFlags } from "./guards.ts";
import { guide } from "./guide.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { reshape, secrets } from "./secrets.ts";
import { getAccountSummary, listProfileFields, listTags } from "./tools/account.ts";
import { listAttendance, listEvents } from "./tools/events.ts";
import { listContributions, listFunds } from "./tools/giving.ts";
import { addPerson, getPerson, listPeople, updatePerson } from "./tools/people.ts";
import { vocabulary } from "./vocabulary.ts";

async function whoAmI(lookup: Lookup, subdomain: string): Promise<string> {
  const name = textAt((await lookup({ operation: "GET /account/summary" })).data, "name");
  if (name !== undefined) return `${name} (${subdomain}.breezechms.com)`;
  throw new ConnectaError("auth_required", "Breeze named no church. Check the API key and the subdomain.");
}

export function breezeVendor({ credential, subdomain }: Settings): Vendor {
  return {
    name: "Breeze",
    baseUrl: `https://${subdomain}.breezechms.com/api`,
    auth: credential === undefined ? undefined : headerAuth({ "api-key": credential }, [credential]),
    index: { source, review, amend },
    hatches: { prefix: "breeze", writeNote: 'The method is always "GET".' },
    secrets,
    prepare: spellFlags,
    check: checkQuery,
    failure,
    failureInSuccess,
    pager,
    reshape,
    vocabulary,
    guide,
    tools: [
      getAccountSummary,
      listProfileFields,
      listPeople,
      getPerson,
      addPerson,
      updatePerson,
      listTags,
      listEvents,
      listAttendance,
      listContributions,
      listFunds,
    ],
    testCredential: (lookup) => whoAmI(lookup, subdomain),
  };
}
