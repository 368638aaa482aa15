import * as z from "zod";
import type { Books } from "../books.ts";
import { Refusal } from "../errors.ts";
import { created, equals, list, readable } from "../list.ts";
import { type Objects, unset } from "../objects.ts";
import { clearable, hash, integer, many, mergeMetadata, metadata, text } from "../params.ts";
import { noParams, type Routes, route } from "../route.ts";
import { searchable } from "../search.ts";
import { cancelSubscription } from "./subscriptions.ts";

const line = clearable(text);
const address = hash({
  city: line,
  country: line,
  line1: line,
  line2: line,
  postal_code: line,
  state: line,
}).transform((given) => ({ ...unset("city country line1 line2 postal_code state"), ...given }));

const customerParams = hash({
  address: clearable(address),
  balance: integer(Number.MIN_SAFE_INTEGER),
  business_name: line,
  description: line,
  email: line,
  individual_name: line,
  metadata,
  name: line,
  phone: line,
  preferred_locales: many(text),
  shipping: clearable(hash({ address, name: text, phone: text }).required({ address: true, name: true })),
  tax_exempt: z.enum(["exempt", "none", "reverse"]),
});

function checkEmail(email: string | null | undefined): void {
  if (email && !/^[^\s@]+@[^\s@]+$/.test(email)) {
    throw new Refusal(`Invalid email address: ${email}`, { code: "email_invalid", param: "email" });
  }
}

export function createCustomer(books: Books, params: z.output<typeof customerParams>): Objects["customer"] {
  checkEmail(params.email);
  const customer = books.add("customer", books.newId("cus", 14), {
    ...unset("name email address currency default_source description discount phone shipping test_clock"),
    balance: 0,
    preferred_locales: [],
    tax_exempt: "none",
    ...params,
    delinquent: false,
    invoice_prefix: books.random.text(8, "0123456789ABCDEF"),
    invoice_settings: {
      custom_fields: null,
      default_payment_method: null,
      footer: null,
      rendering_options: null,
    },
    livemode: false,
    metadata: mergeMetadata({}, params.metadata),
    next_invoice_sequence: 1,
  });
  books.emit("customer.created", customer);
  return customer;
}

/** Saves a card as the customer's default way to pay. */
export function saveCard(books: Books, customer: Objects["customer"], brand: string, last4: string): void {
  const { address, email, name, phone } = customer;
  const method = books.add("payment_method", books.newId("pm"), {
    allow_redisplay: "always",
    billing_details: { address, email, name, phone, tax_id: null },
    card: {
      ...unset("generated_from networks regulated_status three_d_secure_usage wallet"),
      brand,
      checks: { address_line1_check: null, address_postal_code_check: "pass", cvc_check: "pass" },
      country: "US",
      display_brand: brand === "amex" ? "american_express" : brand,
      exp_month: books.random.int(1, 12),
      exp_year: new Date(books.now * 1000).getUTCFullYear() + books.random.int(2, 5),
      fingerprint: books.random.text(16),
      funding: books.random.pick(["credit", "credit", "debit"]),
      last4,
    },
    customer: customer.id,
    customer_account: null,
    livemode: false,
    metadata: {},
    type: "card",
  });
  books.emit("payment_method.attached", method);
  const invoice_settings = { ...customer.invoice_settings, default_payment_method: method.id };
  books.update(customer, { invoice_settings }, "customer.updated");
}

export const customerRoutes: Routes = {
  ...readable("customer", { created, email: equals("email") }),
  // A deleted customer, unlike other objects, can still be retrieved.
  "GET /v1/customers/{id}": route("customer", noParams, (books, _, id) => {
    const shown = books.show(id);
    return shown?.object === "customer" ? shown : books.get("customer", id);
  }),
  ...searchable("customer", { created: "numeric", email: "string", name: "string", phone: "string" }),
  "POST /v1/customers": route("customer", customerParams, createCustomer),
  "POST /v1/customers/{id}": route("customer", customerParams, (books, params, id) => {
    const customer = books.get("customer", id);
    checkEmail(params.email);
    const metadata = mergeMetadata(customer.metadata, params.metadata);
    books.update(customer, { ...params, metadata }, "customer.updated");
    return customer;
  }),
  "DELETE /v1/customers/{id}": route("other", noParams, (books, _, id) => {
    const customer = books.get("customer", id);
    for (const subscription of books.all("subscription")) {
      if (subscription.customer === id && subscription.status !== "canceled")
        cancelSubscription(books, subscription);
    }
    books.emit("customer.deleted", customer);
    customer.deleted = true;
    return books.show(id);
  }),
  "GET /v1/customers/{id}/payment_methods": list(
    "payment_method",
    "/v1/customers/{id}/payment_methods",
    { type: equals("type") },
    { parent: "customer", scope: (method, { id }) => method.customer === id },
  ),
};
