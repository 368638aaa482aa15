import { userInfo } from "node:os";
import type { Desk } from "../../operator/desk.ts";
import { ConfigFile } from "../config/config-file.ts";
import { placeOf } from "../config/load.ts";
import { openState, type State, type StorePlace } from "../store/open.ts";

export interface Flag {
  /** The placeholder for its value. A flag without one is a switch. */
  value?: string;
  help: string;
}

export interface Invocation {
  positionals: string[];
  flags: Record<string, string | undefined>;
  switches: Record<string, boolean | undefined>;
  /** The flags that `otherFlags` let in, by their names in camel case. */
  others: Record<string, string>;
}

export interface Command {
  /** After the command's name: `<id>` is required, `[args]` is optional, and `...` takes the rest. */
  arguments?: string;
  summary: string;
  flags?: Record<string, Flag>;
  /** Set, to its help, for a command that also takes flags which it cannot list. Each has a value. */
  otherFlags?: string;
  /** Returns the exit code, if it is not 0. */
  run(invocation: Invocation): Promise<number | undefined>;
}

/** The command was typed wrongly: exit 2. */
export class UsageError extends Error {}

export const JSON_FLAG: Record<string, Flag> = { json: { help: "Print JSON" } };
export const LIMIT_FLAG: Record<string, Flag> = {
  limit: { value: "N", help: "At most this many (default 50)" },
};

export function wholeNumber(
  { flags }: Invocation,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
    throw new UsageError(`--${name} must be a whole number from ${min} to ${max}.`);
  return Number(text);
}

export function limitOf(invocation: Invocation): number {
  return wholeNumber(invocation, "limit", 1, 100_000) ?? 50;
}

/** Who is at the keyboard, for the audit record. */
export function operatorName(): string {
  try {
    return process.env.SUDO_USER ?? userInfo().username;
  } catch {
    // A container may run as a user id that has no name.
    return `uid ${process.getuid?.()}`;
  }
}

export async function atDesk(
  place: StorePlace,
  work: (desk: Desk & State) => Promise<void>,
): Promise<undefined> {
  const state = await openState(place);
  await work({ ...state, operator: operatorName() }).finally(() => state.store.close());
}

/** Runs a command on the store alone. */
export function withStore(
  work: (desk: Desk, invocation: Invocation, file: ConfigFile) => Promise<void>,
): Command["run"] {
  return async (invocation) => {
    const file = new ConfigFile(invocation.flags.config);
    return atDesk(placeOf(file), (desk) => work(desk, invocation, file));
  };
}
