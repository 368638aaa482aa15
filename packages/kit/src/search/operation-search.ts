import type { CallContext, SearchHit, Tool } from "../connector/connector.ts";
import type { Operation } from "../operations/operation-index.ts";
import { compactSignature } from "../schema/notation.ts";
import { lazy } from "../values/lazy.ts";
import type { Session } from "../vendor/session.ts";
import { bodySchemaFor, chooseMedia } from "../vendor/validate.ts";
import { Documents, inherit, likeness } from "./documents.ts";
import { Ranker } from "./ranker.ts";
import { MAX_HITS, toolHit } from "./tool-search.ts";
import { summaryOf } from "./vocabulary.ts";

const SIGNATURE_BUDGET = 130;
/** A tool that chooses among more operations than this stands for none of them. */
const MOST_OPERATIONS = 3;

const isOperation = (item: Operation | Tool): item is Operation => "route" in item;

interface Catalog {
  ranker: Ranker<Operation | Tool>;
  /** The named tool that is listed in an operation's place. */
  standIns: Map<Operation, Tool>;
}

function catalogOf({ vendor, index }: Session, named: readonly Tool[]): Catalog {
  const vocabulary = { ...vendor.vocabulary, brands: [vendor.name, ...(vendor.vocabulary.brands ?? [])] };
  const documents = new Documents(vocabulary, index.operations);
  const operations = new Map(
    index.operations.map((operation) => [operation.key, documents.ofOperation(operation)]),
  );
  const tools = named.map((tool) => documents.ofTool(tool));
  const pairs = tools
    .flatMap((tool) => {
      const own = tool.item.operations?.filter(({ effect }) => effect === tool.item.effect) ?? [];
      return (own.length > MOST_OPERATIONS ? [] : own).flatMap(({ key }) => {
        const operation = operations.get(key);
        return operation ? { tool, operation, alike: likeness(tool, operation) } : [];
      });
    })
    .sort((a, b) => b.alike - a.alike);
  const standIns = new Map<Operation, Tool>();
  const placed = new Set<unknown>();
  for (const { tool, operation } of pairs) {
    if (placed.has(tool)) continue;
    const standsFor = !standIns.has(operation.item);
    if (standsFor) standIns.set(operation.item, tool.item);
    inherit(tool, operation, standsFor);
    placed.add(tool);
  }
  return { ranker: new Ranker<Operation | Tool>([...tools, ...operations.values()], vocabulary), standIns };
}

/** One ranking over a vendor's operations and named tools, for the search hatch and the gateway alike. */
export class OperationSearch {
  readonly #session: Session;
  readonly #named: readonly Tool[];
  readonly #catalog: () => Catalog;
  readonly #signatures = new Map<string, string>();

  constructor(session: Session, named: readonly Tool[]) {
    this.#session = session;
    this.#named = named;
    this.#catalog = lazy(() => catalogOf(session, named));
  }

  /** The best operations, refused ones included, ready for `signatureOf`. */
  async operations(
    query: string,
    context: CallContext,
    { limit, method }: { limit: number; method?: string },
  ): Promise<Operation[]> {
    await this.#session.index.loadContracts();
    const accepts = (item: Operation | Tool): boolean =>
      isOperation(item) &&
      (method ?? item.route.method) === item.route.method &&
      this.#session.shows(item, context);
    return this.#catalog()
      .ranker.rank(query, limit, accepts)
      .map(({ item }) => item as Operation);
  }

  /** The query's words that an operation matched, when some did not. */
  partly(query: string, operation: Operation): string[] | undefined {
    return this.#catalog().ranker.partly(query, operation);
  }

  /** What the caller can call: named tools, and other operations through their hatch. */
  async hits(query: string, context: CallContext): Promise<SearchHit[]> {
    const { ranker, standIns } = this.#catalog();
    const accepts = (item: Operation | Tool): boolean => {
      if (!isOperation(item)) return context.sees(item.name);
      const standIn = standIns.get(item);
      if (item.namedOnly !== undefined || (standIn && context.sees(standIn.name, item))) return false;
      const tool = this.#session.toolFor(item);
      return tool !== undefined && context.sees(tool, item);
    };
    return ranker
      .rank(query, MAX_HITS, accepts)
      .map(({ item, score }) => (isOperation(item) ? this.#hit(item, score) : toolHit({ item, score })));
  }

  #hit(operation: Operation, score: number): SearchHit {
    const { effect, route } = operation;
    return {
      score,
      describe: () => ({
        tool: this.#session.toolFor(operation) as string,
        effect,
        args: { method: route.method, path: route.path },
      }),
      explain: async (brief) => {
        await this.#session.index.loadContracts();
        const signature = this.signatureOf(operation, brief ? 0 : SIGNATURE_BUDGET);
        return { summary: this.summaryOf(operation), signature };
      },
    };
  }

  namedToolsFor(operation: Operation, context: CallContext): string[] {
    return this.#named
      .filter((tool) => tool.operations?.includes(operation) && context.sees(tool.name))
      .map(({ name }) => name);
  }

  summaryOf(operation: Operation): string {
    return summaryOf(operation, this.#session.vendor.vocabulary);
  }

  /** `query{limit?,…} body{amount:number,…}`: what is required, and the first optional names. */
  signatureOf(operation: Operation, budget = SIGNATURE_BUDGET): string {
    const key = `${budget} ${operation.key}`;
    if (!this.#signatures.has(key)) this.#signatures.set(key, this.#writeSignature(operation, budget));
    return this.#signatures.get(key) as string;
  }

  #writeSignature(operation: Operation, budget: number): string {
    const { index } = this.#session;
    const { query, headers, body = {} } = index.contractOf(operation);
    const media = chooseMedia(Object.keys(body), undefined);
    const parts = {
      query,
      headers: headers?.required?.length ? headers : undefined,
      body: media === undefined ? undefined : bodySchemaFor(media, body[media] ?? {}, index.schemas),
    };
    return Object.entries(parts)
      .flatMap(([name, schema]) =>
        schema ? `${name}:${compactSignature(schema, index.schemas, budget)}` : [],
      )
      .filter((part) => !part.endsWith(":{}"))
      .join(" ");
  }
}
