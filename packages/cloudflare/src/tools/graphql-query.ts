import { type NamedTool, readTool, valueAt } from "@connecta/kit";
import * as z from "zod";
import { GRAPHQL } from "../operations.ts";

export const graphqlQuery: NamedTool = readTool({
  name: "graphql_query",
  description:
    "Query Cloudflare's GraphQL Analytics API for traffic, cache, firewall events and Workers metrics. It runs no mutation. Check errors: data can be partial.",
  operations: [GRAPHQL],
  input: z.object({
    query: z
      .string()
      .min(1)
      .max(32_768)
      .describe("A GraphQL query, of at most 32768 characters (our bound)."),
    variables: z.record(z.string(), z.unknown()).optional().describe("Values of the query's variables."),
    operationName: z.string().min(1).optional().describe("Which query to run, if the document has several."),
  }),
  output: z.object({ data: z.unknown(), errors: z.array(z.unknown()).optional() }),
  keep: ["errors"],
  async run(body, context) {
    const { data: reply } = await context.request({ operation: GRAPHQL, body });
    const errors = valueAt(reply, "errors");
    return {
      data: valueAt(reply, "data"),
      errors: Array.isArray(errors) && errors.length > 0 ? errors : undefined,
    };
  },
});
