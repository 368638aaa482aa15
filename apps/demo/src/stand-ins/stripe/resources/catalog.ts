import * as z from "zod";
import type { Books } from "../books.ts";
import { Refusal } from "../errors.ts";
import { belongsTo, created, equals, filter, readable } from "../list.ts";
import { type Objects, unset } from "../objects.ts";
import {
  clearable,
  flag,
  hash,
  integer,
  many,
  mergeMetadata,
  metadata,
  missingParam,
  text,
} from "../params.ts";
import { type Routes, route } from "../route.ts";
import { searchable } from "../search.ts";

const interval = z.enum(["day", "week", "month", "year"]);
const priceTerms = {
  currency: z
    .string()
    .toLowerCase()
    .regex(/^[a-z]{3}$/, "expected a three-letter currency code"),
  unit_amount: integer(0, 99_999_999),
  recurring: hash({ interval, interval_count: integer(1) }).required({ interval: true }),
  tax_behavior: z.enum(["exclusive", "inclusive", "unspecified"]),
  metadata,
};
const requiredTerms = { currency: true, unit_amount: true } as const;
const priceLabels = { active: flag, lookup_key: text, nickname: text, metadata };
const priceParams = hash({
  ...priceTerms,
  ...priceLabels,
  product: text,
  product_data: hash({ name: text, active: flag, metadata }).required({ name: true }),
}).required(requiredTerms);

const productFields = {
  name: text,
  active: flag,
  description: clearable(text),
  images: many(text),
  metadata,
  shippable: flag,
  statement_descriptor: text,
  unit_label: clearable(text),
  url: clearable(text),
};
const productParams = hash({
  ...productFields,
  default_price_data: hash(priceTerms).required(requiredTerms),
}).required({ name: true });

export function createProduct(
  books: Books,
  { default_price_data, ...params }: z.output<typeof productParams>,
): Objects["product"] {
  // Checked now, so that a refused price leaves no product behind.
  mergeMetadata({}, default_price_data?.metadata);
  const product = books.add("product", books.newId("prod", 14), {
    ...unset(
      "default_price description package_dimensions shippable statement_descriptor tax_code tax_details unit_label url",
    ),
    active: true,
    images: [],
    ...params,
    livemode: false,
    marketing_features: [],
    metadata: mergeMetadata({}, params.metadata),
    type: "service",
    updated: books.now,
  });
  books.emit("product.created", product);
  if (default_price_data) {
    const price = createPrice(books, { ...default_price_data, product: product.id });
    books.update(product, { default_price: price.id }, "product.updated");
  }
  return product;
}

export function createPrice(
  books: Books,
  { product, product_data, recurring, ...params }: z.output<typeof priceParams>,
): Objects["price"] {
  if (product && product_data) {
    throw new Refusal("Give product or product_data, not both.", { code: "parameters_exclusive" });
  }
  checkLookupKey(books, params.lookup_key);
  const merged = mergeMetadata({}, params.metadata);
  const owner = product
    ? books.get("product", product, "product")
    : product_data && createProduct(books, product_data);
  if (!owner) throw missingParam("product", "Give a product's id, or product_data for a new one.");
  const price = books.add("price", books.newId("price"), {
    ...unset("custom_unit_amount lookup_key nickname tiers_mode transform_quantity"),
    active: true,
    tax_behavior: "unspecified",
    ...params,
    billing_scheme: "per_unit",
    livemode: false,
    metadata: merged,
    product: owner.id,
    recurring: recurring
      ? {
          interval: recurring.interval,
          interval_count: recurring.interval_count ?? 1,
          meter: null,
          trial_period_days: null,
          usage_type: "licensed",
        }
      : null,
    type: recurring ? "recurring" : "one_time",
    unit_amount_decimal: String(params.unit_amount),
  });
  books.emit("price.created", price);
  return price;
}

function checkLookupKey(books: Books, key: string | undefined, ownId?: string): void {
  const holder = key && books.all("price").find(({ id, lookup_key }) => lookup_key === key && id !== ownId);
  if (holder)
    throw new Refusal(`The price ${holder.id} already has that lookup key.`, { param: "lookup_key" });
}

export const catalogRoutes: Routes = {
  ...readable("product", {
    active: equals("active", flag),
    created,
    ids: filter(many(text), ({ id }, ids) => ids.includes(id)),
    shippable: equals("shippable", flag),
    url: equals("url"),
  }),
  ...searchable("product", {
    active: "token",
    description: "string",
    name: "string",
    shippable: "token",
    url: "string",
  }),
  "POST /v1/products": route("product", productParams, createProduct),
  "POST /v1/products/{id}": route(
    "product",
    hash({ ...productFields, default_price: text }),
    (books, params, id) => {
      const product = books.get("product", id);
      if (params.default_price && books.get("price", params.default_price, "default_price").product !== id) {
        throw new Refusal("That price belongs to another product.", { param: "default_price" });
      }
      const metadata = mergeMetadata(product.metadata, params.metadata);
      books.update(product, { ...params, metadata, updated: books.now }, "product.updated");
      return product;
    },
  ),

  ...readable(
    "price",
    {
      active: equals("active", flag),
      created,
      currency: equals("currency"),
      lookup_keys: filter(many(text), ({ lookup_key }, keys) => keys.some((key) => key === lookup_key)),
      product: belongsTo("product"),
      recurring: filter(hash({ interval }), (price, wanted) => price.recurring?.interval === wanted.interval),
      type: equals("type", z.enum(["one_time", "recurring"])),
    },
    { scope: ({ active }, { given }) => "active" in given || active === true },
  ),
  ...searchable("price", {
    active: "token",
    currency: "token",
    lookup_key: "string",
    product: "string",
    type: "token",
  }),
  "POST /v1/prices": route("price", priceParams, createPrice),
  "POST /v1/prices/{id}": route("price", hash(priceLabels), (books, params, id) => {
    const price = books.get("price", id);
    checkLookupKey(books, params.lookup_key, id);
    books.update(
      price,
      { ...params, metadata: mergeMetadata(price.metadata, params.metadata) },
      "price.updated",
    );
    return price;
  }),
};
