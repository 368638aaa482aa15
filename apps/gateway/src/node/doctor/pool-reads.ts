import type { JsonObject } from "@connecta/kit";
import type { Access, Caller } from "../../access/pool.ts";
import type { Gateway } from "../../gateway.ts";
import { takeRoad } from "../../road.ts";
import { about, type Finding } from "./finding.ts";

/** Most that are passed over lack a required parameter, which is found out with nothing sent. */
const MAX_CANDIDATES = 30;

interface Candidate {
  tool: string;
  args: JsonObject;
}

/** The granted reads that may need no argument: named tools, and then operations, the simplest first. */
function candidatesOf({ connection, grants }: Access): Candidate[] {
  const reads = [...grants.tools.values()].filter(({ effect }) => effect === "read").map(({ tool }) => tool);
  const indexed = connection.operations.length > 0;
  const named = reads
    .filter(
      ({ inputSchema, operations }) => !inputSchema.required?.length && (!indexed || operations?.length),
    )
    .map(({ name, inputSchema }) => ({
      tool: name,
      args: inputSchema.properties?.limit ? { limit: 1 } : {},
    }));
  const hatch = reads.find((tool) => tool.hatch === "read")?.name;
  if (hatch === undefined) return named;
  const operations = connection.operations
    .filter((one) => one.effect === "read" && /^GET [^{]+$/.test(one.key) && grants.sees(hatch, one))
    .map(({ key }) => key.slice("GET ".length))
    .sort((a, b) => a.length - b.length);
  return [...named, ...operations.map((path) => ({ tool: hatch, args: { path } }))];
}

export interface Standing {
  /** Connectors whose credential the vendor accepted. */
  proven: string[];
  /** Connectors with no test of their own. */
  untested: string[];
}

/** Makes one read as a caller of the pool, along the road that an agent's would take. */
export async function checkPoolRead(
  gateway: Gateway,
  caller: Caller,
  { proven, untested }: Standing,
  requestsSent: () => number,
): Promise<Finding> {
  const { pool } = caller;
  const finding = about("read", pool.name === "*" ? "any caller" : pool.name);
  for (const id of [...proven, ...untested]) {
    const [access] = (await gateway.catalogs.survey(caller, id)).ready;
    for (const { tool, args } of access ? candidatesOf(access).slice(0, MAX_CANDIDATES) : []) {
      const address = `${id}.${tool}`;
      const call = args.path === undefined ? address : `${address} ${args.path}`;
      const before = requestsSent();
      const { error } = await takeRoad(gateway, caller, { address, args, mayWrite: false });
      if (error === undefined) return finding.ok(call);
      if (error.code === "invalid_args" && requestsSent() === before) continue;
      const detail = `${call}: ${error.message}`;
      // A narrow key may rightly be refused the one read that was picked.
      return proven.includes(id) && error.code !== "unavailable"
        ? finding.warning(
            detail,
            "The pool grants more than the credential may read. Narrow one, or widen the other.",
          )
        : finding.failed(detail, `Check connectors.${id}, and that this machine reaches the vendor.`);
    }
  }
  return finding.skipped("It has no read that needs no argument, on a connector that works.");
}
