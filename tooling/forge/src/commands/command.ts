import type { ParseArgsOptionsConfig } from "node:util";

export interface Output {
  out(text: string): void;
  err(text: string): void;
}

export interface Invocation extends Output {
  /** The provider's folder. */
  dir: string;
  argument?: string;
  flag(name: string): boolean;
  text(name: string): string | undefined;
  /** Every value of a flag that may be repeated. */
  all(name: string): string[];
  /** The same, where values may also be joined by commas. */
  list(name: string): string[];
}

export interface Command {
  summary: string;
  help: string;
  takesArgument?: boolean;
  flags: ParseArgsOptionsConfig;
  /** Returns the exit code. */
  run(invocation: Invocation): number | Promise<number>;
}

export const FLAG = { type: "boolean" } as const;
export const TEXT = { type: "string" } as const;
export const TEXTS = { type: "string", multiple: true } as const;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
