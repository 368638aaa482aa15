import { type Contract, deref, type Route, type Schemas } from "@connecta/kit";

/** Vercel declares some limits as any number or any text. Each is a positive integer, under its declared maximum. */
export function amend({ query }: Contract, _route: Route, schemas: Schemas): void {
  const properties = query?.properties;
  if (properties?.limit === undefined) return;
  const { minimum = 1, maximum } = deref(properties.limit, schemas);
  properties.limit = { type: "integer", minimum: Math.max(minimum, 1), maximum };
}
