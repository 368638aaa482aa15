import type { CallContext, Connection, SearchHit, Tool } from "../connector/connector.ts";
import { compactSignature } from "../schema/notation.ts";
import { lazy } from "../values/lazy.ts";
import { shorten } from "../values/text.ts";
import { Documents } from "./documents.ts";
import { type Ranked, Ranker } from "./ranker.ts";
import { firstSentence } from "./vocabulary.ts";

/** The most hits that one connector gives for a query. Other words serve better than deeper pages. */
export const MAX_HITS = 40;

const BRIEF_CHARS = 200;
const briefs = new WeakMap<Tool, Explanation>();
const fulls = new WeakMap<Tool, Explanation>();

type Explanation = Awaited<ReturnType<SearchHit["explain"]>>;

export function toolSignature(tool: Tool, budget = 600): string {
  return compactSignature(tool.inputSchema, {}, budget, true);
}

function explain(tool: Tool, brief: boolean): Explanation {
  const kept = brief ? briefs : fulls;
  if (!kept.has(tool)) {
    const summary = brief ? shorten(firstSentence(tool.description), BRIEF_CHARS) : tool.description;
    kept.set(tool, { summary, signature: toolSignature(tool, brief ? 0 : undefined) });
  }
  return kept.get(tool) as Explanation;
}

export function toolHit({ item: tool, score }: Ranked<Tool>): SearchHit {
  return {
    score,
    describe: () => ({ tool: tool.name, effect: tool.effect, args: {} }),
    explain: async (brief) => explain(tool, brief),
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
