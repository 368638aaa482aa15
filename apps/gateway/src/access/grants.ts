import {
  type Connection,
  type Effect,
  type OperationRef,
  type ResolvedRequest,
  type Tool,
  wildcard,
} from "@connecta/kit/host";
import type { PoolSettings, Settings } from "../settings.ts";
import { OperationPattern } from "./operation-pattern.ts";

export interface GrantedTool {
  tool: Tool;
  /** The tool's own effect, or `write` where the operator's classification says so. */
  effect: Effect;
  /** Granted by its exact name and not narrowed, so its requests need no further grant. */
  whole: boolean;
}

/** What one pool may do with one connector. */
export class Grants {
  readonly tools = new Map<string, GrantedTool>();
  /** Narrowing a hatch narrows every request of its effect, so that a named tool is no side door. */
  readonly #narrowed: Partial<Record<Effect, OperationPattern[]>> = {};

  constructor(
    id: string,
    connection: Connection,
    pool: PoolSettings,
    classification: Settings["classification"],
  ) {
    const entries = pool.tools.map((entry) => {
      const { address, operations } =
        typeof entry === "string" ? { address: entry, operations: undefined } : entry;
      return {
        address,
        test: wildcard(address),
        patterns: operations?.map((text) => new OperationPattern(text, connection.operations)),
      };
    });
    const classes = Object.entries(classification).map(([address, verdict]) => ({
      test: wildcard(address),
      verdict,
    }));

    for (const tool of connection.tools) {
      const address = `${id}.${tool.name}`;
      const verdicts = classes.filter(({ test }) => test(address)).map(({ verdict }) => verdict);
      const effect = verdicts.includes("write") ? "write" : tool.effect;
      const granting = entries.filter(({ test }) => test(address));
      const patterns = granting.flatMap((entry) => entry.patterns ?? []);
      if (patterns.length > 0)
        this.#narrowed[tool.effect] = [...new Set([...(this.#narrowed[tool.effect] ?? []), ...patterns])];
      // The narrowing holds even if the tool that states it is then taken away.
      if (granting.length === 0 || verdicts.includes("refused") || (pool.readOnly && effect === "write"))
        continue;
      const whole =
        tool.operations !== undefined &&
        patterns.length === 0 &&
        granting.some((entry) => entry.address === address);
      this.tools.set(tool.name, { tool, effect, whole });
    }
    for (const [name, { tool }] of this.tools) {
      const needed = tool.operations?.filter(({ effect }) => effect === tool.effect) ?? [];
      if (needed.length > 0 && !needed.some((operation) => this.sees(name, operation)))
        this.tools.delete(name);
    }
  }

  sees(tool: string, operation?: OperationRef, path?: string): boolean {
    const granted = this.tools.get(tool);
    if (granted === undefined) return false;
    // A write tool's look-ups come with it.
    if (
      operation === undefined ||
      granted.whole ||
      (operation.effect === "read" && granted.tool.effect === "write")
    )
      return true;
    if (operation.effect === "write" && granted.tool.effect === "read") return false;
    return this.#narrowed[operation.effect]?.some((pattern) => pattern.matches(operation, path)) ?? true;
  }

  grants({ tool, operation, path }: ResolvedRequest): boolean {
    return this.sees(tool, operation, path);
  }
}
