import { invalidArgs, type VendorRequest, valueAt } from "@connecta/kit";
import { UPDATE_PAGE } from "./operations.ts";
import { decodePropertyId } from "./values/ids.ts";

/** Notion hands out property ids percent-encoded, and they would be encoded again on their way back. */
export function prepare({ query }: VendorRequest): void {
  if (query.filter_properties === undefined) return;
  const decode = (id: unknown): unknown => (typeof id === "string" ? decodePropertyId(id) : id);
  const ids = query.filter_properties;
  query.filter_properties = Array.isArray(ids) ? ids.map(decode) : decode(ids);
}

export function check({ operation, body }: VendorRequest): void {
  if (operation === UPDATE_PAGE && valueAt(body, "template") && valueAt(body, "erase_content") !== true) {
    throw invalidArgs(
      "A template is refused without erase_content: true, because a repeat would add its content twice. Create a new page from the template, or append the content.",
    );
  }
}
