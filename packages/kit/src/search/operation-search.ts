import type { CallContext, SearchHit, Tool } from "../connector/connector.ts";
import type { Operation } from "../operations/operation-index.ts";
import { compactSignature } from "../schema/notation.ts";
import { lazy } from "../values/lazy.ts";
import type { Session } from "../vendor/session.ts";
import { bodySchemaFor, chooseMedia } from "../vendor/validate.ts";
import { operationDocument, toolDocument } from "./documents.ts";
import { type Ranked, Ranker } from "./ranker.ts";
import { toolHit } from "./tool-search.ts";
import { summaryOf } from "./vocabulary.ts";

const SIGNATURE_BUDGET = 130;

const isOperation = (item: Operation | Tool): item is Operation => "route" in item;

/** One ranking over a vendor's operations and named tools, for the search hatch and the gateway alike. */
export class OperationSearch {
  readonly #session: Session;
  readonly #named: readonly Tool[];
  readonly #ranker: () => Ranker<Operation | Tool>;

  constructor(session: Session, named: readonly Tool[]) {
    this.#session = session;
    this.#named = named;
    this.#ranker = lazy(() => {
      const { vocabulary } = session.vendor;
      const common = new Set(vocabulary.common);
      const operations = new Map(
        session.index.operations.map((operation) => [
          operation.key,
          operationDocument(operation, vocabulary, common),
        ]),
      );
      const tools = named.map((tool) => {
        const main = tool.operations?.find(({ effect }) => effect === tool.effect);
        return toolDocument(tool, main && operations.get(main.key));
      });
      return new Ranker<Operation | Tool>([...tools, ...operations.values()]);
    });
  }

  /** Operations only, refused ones included. */
  async operations(query: string, context: CallContext): Promise<Ranked<Operation>[]> {
    await this.#session.index.loadContracts();
    return this.#ranker()
      .rank(query)
      .filter(
        (hit): hit is Ranked<Operation> => isOperation(hit.item) && this.#session.shows(hit.item, context),
      );
  }

  /** What the caller can call: named tools, and operations through their hatch. */
  async hits(query: string, context: CallContext): Promise<SearchHit[]> {
    await this.#session.index.loadContracts();
    return this.#ranker()
      .rank(query)
      .flatMap(({ item, score }): SearchHit | [] => {
        if (!isOperation(item)) return context.sees(item.name) ? toolHit({ item, score }) : [];
        const tool = item.namedOnly === undefined ? this.#session.toolFor(item) : undefined;
        if (tool === undefined || !context.sees(tool, item)) return [];
        const { method, path } = item.route;
        const describe = () => ({
          tool,
          effect: item.effect,
          args: { method, path },
          summary: this.summaryOf(item),
          signature: this.signatureOf(item),
        });
        return { score, describe };
      });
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
  signatureOf(operation: Operation): string {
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
        schema ? `${name}:${compactSignature(schema, index.schemas, SIGNATURE_BUDGET)}` : [],
      )
      .filter((part) => !part.endsWith(":{}"))
      .join(" ");
  }
}
