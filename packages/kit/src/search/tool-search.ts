import type { CallContext, Connection, SearchHit, Tool } from "../connector/connector.ts";
import { compactSignature } from "../schema/notation.ts";
import { lazy } from "../values/lazy.ts";
import { toolDocument } from "./documents.ts";
import { type Ranked, Ranker } from "./ranker.ts";

export function toolSignature(tool: Tool): string {
  return compactSignature(tool.inputSchema, {}, 600, true);
}

export function toolHit({ item: tool, score }: Ranked<Tool>): SearchHit {
  return {
    score,
    describe: () => ({
      tool: tool.name,
      effect: tool.effect,
      args: {},
      summary: tool.description,
      signature: toolSignature(tool),
    }),
  };
}

/** Search for a connection that has tools and no index. */
export function searchTools(tools: readonly Tool[]): Connection["search"] {
  const ranker = lazy(() => new Ranker(tools.map((tool) => toolDocument(tool))));
  return async (query: string, context: CallContext) =>
    ranker()
      .rank(query)
      .filter(({ item }) => context.sees(item.name))
      .map(toolHit);
}
