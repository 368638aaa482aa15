import type { CallContext, OperationRef, Tool } from "./connector.ts";
import type { CommonOptions } from "./options.ts";

interface GuideParts {
  title: string;
  options: CommonOptions;
  notes: readonly string[];
  /** Every tool that the provider has, whether or not this connector offers it. */
  tools: readonly Pick<Tool, "name">[];
  offers?(tool: string): boolean;
  operations: readonly OperationRef[];
  reaches?(operation: OperationRef): boolean;
}

const MENTION =
  /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) \/[\w/{}:.-]*[\w}]|\b[A-Za-z][A-Za-z0-9]*(?:[_-][A-Za-z0-9]+)+\b/g;

/** A connector's guide, without the notes on tools and operations that the caller lacks. */
export function writeGuide(parts: GuideParts, context: CallContext): string {
  const { title, options, notes, tools, operations, offers, reaches } = parts;
  const has = (tool: string): boolean => (offers?.(tool) ?? true) && context.sees(tool);
  const lacks = (mention: string): boolean => {
    if (tools.some(({ name }) => name === mention)) return !has(mention);
    const operation = operations.find(({ key }) => key === mention);
    return operation !== undefined && !reaches?.(operation);
  };
  const shown = notes.filter((note) => !note.match(MENTION)?.some(lacks));
  return [
    `${title}: ${options.purpose}`,
    `Tools: ${tools
      .map(({ name }) => name)
      .filter(has)
      .join(", ")}`,
    ...shown.map((note) => `- ${note}`),
    ...(options.instructions?.trim() ? [`From the operator: ${options.instructions.trim()}`] : []),
  ].join("\n");
}
