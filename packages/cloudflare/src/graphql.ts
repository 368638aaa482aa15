import { invalidArgs, isObject, type JsonObject } from "@connecta/kit";
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  valueFromASTUntyped,
  visit,
} from "graphql";
import { type Reference, referencesIn } from "./pin/references.ts";

// Imported on the first GraphQL call only: the parser is the heaviest thing in this package.

const MAX_TOKENS = 5000;
const TAGS = new Map([
  ["accounts", "accountTag"],
  ["zones", "zoneTag"],
]);
const ROOT_FIELDS = ["viewer", "cost", "__schema", "__type", "__typename"];
const VIEWER_FIELDS = [...TAGS.keys(), "budget", "__typename"];

/** Parses a document, and refuses one that holds anything but queries and their fragments. */
export function parseQueries(text: string): DocumentNode {
  let document: DocumentNode;
  try {
    document = parse(text, { maxTokens: MAX_TOKENS, noLocation: true });
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw invalidArgs("query is nested too deeply to read.");
    const at = error.locations?.[0];
    throw invalidArgs(
      `query is not GraphQL${at ? ` at ${at.line}:${at.column}` : ""}. ${error.message.slice(0, 200)}`,
    );
  }
  const kinds = document.definitions.flatMap((definition) => {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) return [];
    return definition.kind === Kind.OPERATION_DEFINITION ? definition.operation : "type definition";
  });
  const other = kinds.find((kind) => kind !== "query");
  if (other !== undefined)
    throw invalidArgs(`graphql_query runs queries only, and this document has a ${other}.`);
  if (kinds.length === 0) throw invalidArgs("query has fragments only. Add the query that uses them.");
  return document;
}

/** Servers differ on which of two things with one name counts, so the pin could check the wrong one. */
function refuseRepeats(names: readonly { name: { value: string } }[] | undefined): void {
  const seen = new Set<string>();
  for (const { name } of names ?? []) {
    if (seen.has(name.value))
      throw invalidArgs(`query gives "${name.value}" twice in one place. Give it once.`);
    seen.add(name.value);
  }
}

/** The fields directly under some selections, looking through fragments. */
function fieldsOf(sets: (SelectionSetNode | undefined)[], fragments: FragmentDefinitionNode[]): FieldNode[] {
  const fields: FieldNode[] = [];
  const pending = new Set(sets);
  for (const set of pending) {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) fields.push(selection);
      else if (selection.kind === Kind.INLINE_FRAGMENT) pending.add(selection.selectionSet);
      else pending.add(fragments.find(({ name }) => name.value === selection.name.value)?.selectionSet);
    }
  }
  return fields;
}

function requireAmong(fields: FieldNode[], allowed: string[]): void {
  const other = fields.find(({ name }) => !allowed.includes(name.value));
  if (other === undefined) return;
  throw invalidArgs(
    `"${other.name.value}" cannot be shown to be inside this connector's pin. Query viewer.zones or viewer.accounts.`,
  );
}

/** A filter must be one tag or a list of them: with anything beside it, such as OR, it could select more. */
function requireTagFilter(field: string, tag: string, filter: unknown): void {
  const [[key, value] = [], ...others] = isObject(filter) ? Object.entries(filter) : [];
  const ids = [value].flat();
  const exact = others.length === 0 && (key === tag || key === `${tag}_in`);
  if (exact && ids.length > 0 && ids.every((id) => typeof id === "string" && id !== "")) return;
  throw invalidArgs(
    `This connector is pinned, so write ${field}(filter: { ${tag}: "…" }) or use ${tag}_in, with nothing else in that filter.`,
  );
}

/** The accounts and zones that a query reads. Refuses a query whose reach cannot be told from its text. */
export function referencesOf(document: DocumentNode, given: JsonObject): Reference[] {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const operations = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  if (operations.length > 1) throw invalidArgs("This connector is pinned, so send one query at a time.");
  const { selectionSet, variableDefinitions = [] } = operations[0] as OperationDefinitionNode;
  refuseRepeats(fragments);
  refuseRepeats(variableDefinitions.map(({ variable }) => variable));

  const roots = fieldsOf([selectionSet], fragments);
  const viewers = roots.filter(({ name }) => name.value === "viewer").map((field) => field.selectionSet);
  requireAmong(roots, ROOT_FIELDS);
  requireAmong(fieldsOf(viewers, fragments), VIEWER_FIELDS);

  // A variable that the query does not declare has no value, whatever was sent beside it.
  const variables: JsonObject = Object.create(null);
  for (const { variable, defaultValue } of variableDefinitions) {
    const name = variable.name.value;
    variables[name] = Object.hasOwn(given, name)
      ? given[name]
      : defaultValue && valueFromASTUntyped(defaultValue);
  }
  const references: Reference[] = [];
  visit(document, {
    ObjectValue: (node) => refuseRepeats(node.fields),
    Field({ name, arguments: list = [] }) {
      refuseRepeats(list);
      const values = Object.fromEntries(
        list.map((item) => [item.name.value, valueFromASTUntyped(item.value, variables)]),
      );
      const tag = TAGS.get(name.value);
      if (tag !== undefined) requireTagFilter(name.value, tag, values.filter);
      for (const reference of referencesIn(values, name.value)) references.push(reference);
    },
  });
  return references;
}
