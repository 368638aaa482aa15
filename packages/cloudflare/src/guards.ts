import { invalidArgs, type JsonObject, type Lookup, type VendorRequest } from "@connecta/kit";
import type { Pin } from "./pin/pin.ts";

export async function checkGraphql(
  { body }: VendorRequest,
  pin: Pin | undefined,
  lookup: Lookup,
): Promise<void> {
  const { parseQueries, referencesOf } = await import("./graphql.ts");
  const { query, variables = {} } = body as { query: string; variables?: JsonObject };
  const document = parseQueries(query);
  await pin?.admit(referencesOf(document, variables), lookup);
}

export function refuseZoneName({ params }: VendorRequest): void {
  if (params.zone_id?.includes("."))
    throw invalidArgs(
      "The path's {zone_id} takes a zone's id, not its name. list_zones finds the id by name.",
    );
}
