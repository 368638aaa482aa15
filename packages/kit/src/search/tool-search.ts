import type { CallContext, Connection, SearchHit, Tool } from "../connector/connector.ts";
import { compactSignature } from "../schema/notation.ts";
import { lazy } from "../values/lazy.ts";
import { Documents } from "./documents.ts";
import { type Ranked, Ranker } from "./ranker.ts";
import { firstSentence } from "./vocabulary.ts";

/** The most hits that one connector gives for a query. Other words serve better than deeper pages. */
export const MAX_HITS = 40;

export function toolSignature(tool: Tool, budget = 600): string {
  return compactSignature(tool.inputSchema, {}, budget, true);
}

export function toolHit({ item: tool, score }: Ranked<Tool>): SearchHit {
  return {
    score,
    describe: () => ({ tool: tool.name, effect: tool.effect, args: {} }),
    explain: async (brief) =>
      brief
        ? { summary: firstSentence(tool.description), signature: toolSignature(tool, 0) }
        : { summary: tool.description, signature: toolSignature(tool) },
  };
}

/** Search for a connection that has tools and no index. */
export function searchTools(tools: readonly Tool[]): Connection["search"] {
  const ranker = lazy(() => {
    const documents = new Documents();
    return new Ranker(tools.map((tool) => documents.ofTool(tool)));
  });
  return async (query: string, context: CallContext) =>
    ranker()
      .rank(query, MAX_HITS, ({ name }) => context.sees(name))
      .map(toolHit);
}
