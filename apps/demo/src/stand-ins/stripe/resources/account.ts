import * as z from "zod";
import { BUSINESS } from "../../cast.ts";
import type { Books } from "../books.ts";
import { created, filter, readable } from "../list.ts";
import { type Objects, unset } from "../objects.ts";
import { hash, many, mergeMetadata, metadata, text } from "../params.ts";
import { noParams, type Routes, route } from "../route.ts";

const webhookParams = hash({
  url: z.url({ protocol: /^https?$/ }),
  enabled_events: many(text),
  description: text,
  metadata,
}).required({ url: true, enabled_events: true });

/** Nothing is ever delivered to it. The secret is in this one reply and is not kept. */
export function createWebhookEndpoint(books: Books, params: z.output<typeof webhookParams>): object {
  const endpoint = books.add("webhook_endpoint", books.newId("we"), {
    ...unset("api_version application description"),
    ...params,
    livemode: false,
    metadata: mergeMetadata({}, params.metadata),
    status: "enabled",
  });
  return { ...endpoint, secret: books.newId("whsec", 32) };
}

function account(books: Books): object {
  return {
    id: books.accountId,
    object: "account",
    business_profile: {
      ...unset(
        "minority_owned_business_designation specified_commercial_transactions_act_url support_address support_phone support_url",
      ),
      mcc: "5499",
      name: BUSINESS.name,
      support_email: BUSINESS.email,
      url: BUSINESS.url,
    },
    business_type: "company",
    capabilities: { card_payments: "active", transfers: "active" },
    charges_enabled: true,
    country: "US",
    default_currency: "usd",
    details_submitted: true,
    email: BUSINESS.email,
    payouts_enabled: true,
    type: "standard",
  };
}

/** `*` stands for any run of characters, as in `charge.*`. */
function isOfType({ type }: Objects["event"], pattern: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return type === first;
  let at = first.length;
  for (const part of rest) {
    const found = type.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return type.startsWith(first) && type.slice(at).endsWith(last);
}

export const accountRoutes: Routes = {
  "GET /v1/account": route("other", noParams, account),
  ...readable("event", {
    created,
    type: filter(text, isOfType),
    types: filter(many(text), (event, types) => types.includes(event.type)),
  }),
  ...readable("webhook_endpoint", {}),
  "POST /v1/webhook_endpoints": route("webhook_endpoint", webhookParams, createWebhookEndpoint),
  "DELETE /v1/webhook_endpoints/{id}": route("other", noParams, (books, _, id) => {
    books.get("webhook_endpoint", id).deleted = true;
    return books.show(id);
  }),
};
