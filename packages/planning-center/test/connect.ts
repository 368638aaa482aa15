import { useHarness } from "@connecta/testkit";
import { planningCenter } from "../src/index.ts";

export const credential = { appId: "4be1c07d9a52f3e86b10", secret: "Zk3vQ8nW1xT6bR9mC4hL7pD2" };

export const connect = (overrides = {}) =>
  planningCenter("church", { purpose: "Our church", credential, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

/** A JSON:API record. A relationship is a record or a list of them. */
export function record(type, id, attributes = {}, related = {}) {
  const link = (target) => ({ type: target.type, id: target.id });
  const relationships = Object.entries(related).map(([name, target]) => [
    name,
    { data: Array.isArray(target) ? target.map(link) : link(target) },
  ]);
  return { type, id, attributes, relationships: Object.fromEntries(relationships) };
}

export const reply = (data, included = [], meta = {}) => ({ json: { data, included, meta } });

export const queryOf = (request) => Object.fromEntries(request.query);
