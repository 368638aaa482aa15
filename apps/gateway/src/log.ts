import type { Scrub } from "@connecta/kit/host";

export type Log = (message: string, error?: unknown) => void;

/** Lines for the operator, with every held secret removed. Standard output may be an MCP channel, so never there. */
export function createLog(scrub: () => Scrub, write: (line: string) => void = console.error): Log {
  return (message, error) => {
    const cause = error instanceof Error ? (error.stack ?? error.message) : error;
    write(scrub()(`${new Date().toISOString()} ${message}${cause === undefined ? "" : `: ${cause}`}`));
  };
}
