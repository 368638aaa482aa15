import { parseIp, parseRange } from "./ip-range.ts";

/** A request to the HTTP front is one. */
export interface Arrival {
  /** The address at the other end of the connection. */
  peer?(): string | undefined;
  header(name: string): string | undefined;
}

/** Some proxies write a hop with its port, and a link-local peer comes with its zone. */
function bare(hop: string): string {
  return (/^\[(.*)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop).replace(/%.*/, "");
}

/**
 * The client's IP address, or "unknown" when the host does not give the peer's. X-Forwarded-For is read from its
 * end, and only as far as trusted proxies wrote it: the rest is the client's own word.
 */
export function clientAddressOf({ peer, header }: Arrival, trustedProxies: readonly string[]): string {
  const ranges = trustedProxies.map(parseRange);
  const isTrusted = (address: string): boolean => {
    const ip = parseIp(address);
    return ip !== undefined && ranges.some((holds) => holds?.(ip));
  };
  let address = bare(peer?.() ?? "unknown");
  for (const hop of (header("x-forwarded-for") ?? "")
    .split(",")
    .map((text) => bare(text.trim()))
    .reverse()) {
    if (!isTrusted(address) || parseIp(hop) === undefined) break;
    address = hop;
  }
  return address;
}
