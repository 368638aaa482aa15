import { parseIp, parseRange } from "./ip-range.ts";

/** A request to the HTTP front is one. */
export interface Arrival {
  /** The address at the other end of the connection. */
  peer?(): string | undefined;
  header(name: string): string | undefined;
}

export interface Source {
  /** The client's IP address, or "unknown" when the host does not give the peer's. */
  address: string;
  scheme: "http" | "https";
}

/** Some proxies write a hop with its port, and a link-local peer comes with its zone. */
function bare(hop: string): string {
  return (/^\[(.*)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop).replace(/%.*/, "");
}

/**
 * Where a request comes from. X-Forwarded-For is read from its end, and only as far as trusted proxies wrote it:
 * the rest is the client's own word.
 */
export function sourceOf({ peer, header }: Arrival, trustedProxies: readonly string[]): Source {
  const ranges = trustedProxies.map(parseRange);
  const isTrusted = (address: string): boolean => {
    const ip = parseIp(address);
    return ip !== undefined && ranges.some((holds) => holds?.(ip));
  };
  const hopsIn = (name: string): string[] => (header(name) ?? "").split(",").map((hop) => hop.trim());

  let address = bare(peer?.() ?? "unknown");
  if (!isTrusted(address)) return { address, scheme: "http" };
  for (const hop of hopsIn("x-forwarded-for").map(bare).reverse()) {
    if (parseIp(hop) === undefined) break;
    address = hop;
    if (!isTrusted(hop)) break;
  }
  return {
    address,
    scheme: hopsIn("x-forwarded-proto").at(-1)?.toLowerCase() === "https" ? "https" : "http",
  };
}
