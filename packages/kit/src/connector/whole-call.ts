import { displayable, leavesOf } from "../safety/private-inputs.ts";
import { scrubber } from "../safety/scrub.ts";
import { type Place, UNMARKED } from "../safety/secret-map.ts";
import { canonicalJson } from "../values/json.ts";
import type { ResolvedWrite } from "./connector.ts";

interface Hidden {
  privateValues: readonly unknown[];
  secrets: readonly string[];
  /** Where the arguments have secret fields. Default: nowhere. */
  place?: Place;
}

/** A tool's whole call as one write, for when its requests cannot be told apart. */
export function wholeCall(
  tool: string,
  args: unknown,
  { privateValues, secrets, place }: Hidden,
): ResolvedWrite {
  const path = `/${tool}`;
  // Copied now, before the tool can change its arguments.
  const body = displayable(
    args,
    place ?? UNMARKED,
    scrubber(secrets),
    new Set([...leavesOf(privateValues), ...privateValues]),
  );
  return {
    tool,
    operation: { key: `CALL ${path}`, effect: "write" },
    method: "CALL",
    path,
    query: {},
    body: args,
    origin: "",
    canonical: canonicalJson([tool, args]),
    setsState: false,
    display: () => ({ body }),
    settlingRead: () => undefined,
  };
}
