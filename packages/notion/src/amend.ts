import type { Contract } from "@connecta/kit";

export function amend(contract: Contract): void {
  // The description states this bound on some lists only.
  for (const { properties } of [contract.query ?? {}, contract.body?.["application/json"] ?? {}])
    if (properties?.page_size) properties.page_size = { type: "integer", minimum: 1, maximum: 100 };

  // The one declared header is the version, which goes with every request and is not the caller's to change.
  contract.headers = undefined;
  // The description calls the uploaded part an object.
  const parts = contract.body?.["multipart/form-data"]?.properties;
  if (parts?.file !== undefined) parts.file = { type: "string", format: "binary" };
}
