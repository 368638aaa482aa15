import { compileCommand } from "@connecta/openapi/node";

interface Description {
  paths: Record<string, Record<string, { operationId?: string }>>;
}

const json = (schema: object): object => ({ content: { "application/json": { schema } } });
const ANY_OBJECT = { type: "object", additionalProperties: true };

/** The Analytics API shares the REST API's base URL, and its descriptions leave it out. */
const GRAPHQL = {
  operationId: "analytics.graphql.query",
  requestBody: json({
    type: "object",
    properties: { query: { type: "string" }, variables: ANY_OBJECT, operationName: { type: "string" } },
    required: ["query"],
  }),
  responses: {
    200: json({
      type: "object",
      properties: { data: ANY_OBJECT, errors: { type: "array", items: ANY_OBJECT } },
    }),
  },
};

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "Derived from the source of the npm package cloudflare 7.3.0",
  describe([file]) {
    const description = file?.json as Description;
    for (const operation of Object.values(description.paths).flatMap(Object.values)) {
      // Summaries are spelled from ids and expect the verb last: rulesets.list.zone becomes zone.rulesets.list.
      operation.operationId &&= operation.operationId.replace(/^(.+)\.(account|zone)$/, "$2.$1");
    }
    return { ...description, paths: { "/graphql": { post: GRAPHQL }, ...description.paths } };
  },
});
