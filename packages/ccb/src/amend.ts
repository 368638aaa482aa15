import { type Contract, deref, type Route, type Schemas } from "@connecta/kit";
import { PAGE_SIZES } from "./options.ts";

/** The description labels some JSON bodies as any media type, and gives a few GETs a body of filters. */
function correctBody(contract: Contract, { method }: Route): void {
  const unlabelled = contract.body?.["*/*"];
  if (method === "GET") contract.body = undefined;
  else if (unlabelled !== undefined) contract.body = { "application/json": unlabelled };
}

function boundPageSize({ query }: Contract): void {
  const declared = query?.properties;
  if (declared?.per_page) declared.per_page = { type: "integer", enum: [...PAGE_SIZES] };
  if (declared?.perPage) declared.perPage = { type: "integer", minimum: 1, maximum: 100 };
}

/** The description says that `filters` is any object, and a client that is in use sends a list. Both may be sent. */
function allowFilterLists({ body }: Contract, { path }: Route, schemas: Schemas): void {
  const declared = body?.["application/json"];
  if (body === undefined || declared === undefined || !/^\/search\/\w+\/results$/.test(path)) return;
  const search = deref(declared, schemas);
  const object = search.properties?.filters ?? {};
  const filters = { anyOf: [object, { type: "array" as const, items: object }] };
  body["application/json"] = { ...search, properties: { ...search.properties, filters } };
}

export function amend(contract: Contract, route: Route, schemas: Schemas): void {
  correctBody(contract, route);
  boundPageSize(contract);
  allowFilterLists(contract, route, schemas);
}
