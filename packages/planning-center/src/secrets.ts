import { isObject, type Reshape, type Route, type SecretRules, textAt, valueAt } from "@connecta/kit";
import { productOf } from "./products.ts";

const CREDENTIAL_NAME = /^(?:(?:\w+_)?(?:secret|password|token)|api_key)$/;

const attributes = (...names: string[]): string[] => names.map((name) => `attributes.${name}`);

export const secrets: SecretRules = {
  anywhere: [
    CREDENTIAL_NAME,
    // Codes that open a calendar, a kiosk or a chat, or collect a child.
    "ical_code",
    "integration_key",
    "security_code",
    "chat_room_channel",
    "live_channel",
    // Links that work for whoever holds them.
    "attachment_url",
    "attachments_urls",
    "file_download_url",
    "report_url",
    "virtual_location_url",
    // Opaque copies of other records, which no rule could see into.
    "payload",
    "request_body",
    "request_headers",
    "response_body",
    "response_headers",
    // Health, sign-in and payment details.
    "medical_notes",
    "login_identifier",
    "stripe_account_identifier",
    "stripe_customer_identifier",
    "last4",
    "payment_last4",
    "payment_brand",
  ],
  typeField: "type",
  schemas: {
    "calendar.attachment_resource": attributes("url"),
    "calendar.roomsetup_resource": attributes("diagram_url", "diagram_thumbnail_url"),
    "check-ins.pass_resource": attributes("code"),
    "giving.paymentmethod_resource": attributes("brand", "expiration"),
    "groups.resource_resource": attributes("url"),
    "people.BackgroundCheck": attributes("note"),
    "people.FieldDatum": attributes("file"),
    "people.FormSubmissionValue": attributes("attachments"),
    "people.Message": attributes("file"),
    "services.attachment_resource": attributes("url", "thumbnail_url", "linked_url", "remote_link"),
    "services.media_resource": attributes("preview_url"),
  },
  // What these two really return is not described, and all that they are for is a destination.
  operations: Object.fromEntries(
    ["download", "visit"].map((action) => [
      `GET /groups/v2/*/resources/{resource_id}/${action}*`,
      ["url", "links", "data.links", "data.attributes.url"],
    ]),
  ),
  sometimes: {
    // No indexed operation declares this type, so it has no schema to hang a rule on.
    SongbookStatus: { when: () => true, paths: attributes("url") },
    // A file field's value is its link. `fields[FieldDatum]` can leave file_name out, so only null clears it.
    FieldDatum: {
      when: (datum) =>
        /^https?:/i.test(textAt(datum, "attributes.value") ?? "") &&
        valueAt(datum, "attributes.file_name") !== null,
      paths: attributes("value"),
    },
  },
};

function dropCredentials(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(dropCredentials);
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !CREDENTIAL_NAME.test(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, dropCredentials(item)]));
}

/** In the two products that store credentials, their names go too. */
export function reshape({ path }: Route): Reshape | undefined {
  return ["webhooks", "api"].includes(productOf(path)) ? dropCredentials : undefined;
}
