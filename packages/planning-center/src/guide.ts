import type { ProductScope } from "./exclusions.ts";
import type { Product } from "./products.ts";

const BY_PRODUCT: Partial<Record<Product, string[]>> = {
  people: [
    "search_people gives a person's id, which is the same in every product. Search before you create someone: a second profile is not refused.",
    "add_person_note needs a category, which decides who can read the note. GET /people/v2/note_categories lists them.",
    "list_person_field_data reads custom fields. Set one with POST /people/v2/people/{person_id}/field_data, or change it with PATCH /people/v2/field_data/{field_datum_id}.",
  ],
  services: [
    "For a Sunday's service: list_service_types, then list_plans (the soonest comes first), then get_plan for its order and team.",
    "A plan's sort_date is the church's wall-clock time, although it ends in Z. A status is C (confirmed), U (unconfirmed) or D (declined).",
  ],
  giving: [
    "Money is in whole cents. To total by fund, page through list_donations and add up the designations, since one gift can be split. Leave out refunded gifts, and start and end the period in the church's time zone.",
  ],
  "check-ins": ["Check-Ins can only be read: Planning Center's API cannot check anyone in."],
  registrations: ["Registrations can only be read."],
};

export function guide(scope: ProductScope): string[] {
  return [
    `Paths are /<product>/v2/..., and the products here are ${scope.products.join(", ")}.`,
    'Filter with query: {"where[created_at][gte]": "2026-01-01T00:00:00Z", order: "-created_at", include: ["person"]}. A leading - reverses an order.',
    'A hatch returns the JSON:API document: records in data, related ones in included. They are large, so select: fields: ["data.id", "data.attributes.name"].',
    "per_page is 1 to 100. Leave offset out at first; to continue, pass page.nextCursor as cursor or as query.offset.",
    'A pco_api_write body is {data: {type: "Email", attributes: {...}}}. A DELETE under another record deletes the record that it ends in, not the link between them.',
    ...scope.products.flatMap((product) => BY_PRODUCT[product] ?? []),
    ...(scope.listsClosed
      ? ["People's lists and webhooks are closed, since they can show the products that are off."]
      : []),
    "Private links, security and calendar codes, medical notes, card details and webhook payloads read [redacted]. A person can see them in Planning Center.",
  ];
}
