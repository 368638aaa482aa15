import type { Route } from "@connecta/kit";
import { DescriptionError, listOf, type Node } from "../description.ts";
import { NOWHERE, serverUrl } from "../route.ts";

/** The URLs that the nearest owner lists. HTTP gives way to the same URL in HTTPS. */
export function serversOf(...owners: Node[]): string[] {
  const lists = owners.map((owner) =>
    listOf(owner.servers).flatMap((server) => serverUrl(server)?.trim().replace(/\/+$/, "") ?? []),
  );
  const urls = lists.find(({ length }) => length > 0) ?? [];
  return urls.filter((url) => !url.startsWith("http:") || !urls.includes(url.replace("http:", "https:")));
}

/** The description's first server; where it has none, the one that its operations name most. */
export function mainServer(root: Node, ofOperations: string[][]): string {
  const groups = Map.groupBy(ofOperations, ([first = ""]) => first);
  return serversOf(root)[0] ?? [...groups].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? "";
}

/** How a route differs for having a server of its own. `template` is its path on the wire. */
export function placeOf(
  servers: string[],
  main: string,
  template: string,
): Pick<Route, "origin" | "rooted"> & { sentTo: string } {
  const [own] = servers;
  if (own === undefined || servers.includes(main)) return { sentTo: template };
  const base = URL.parse(main, NOWHERE) ?? new URL(NOWHERE);
  const url = URL.parse(own, base.origin);
  if (url === null || !/^https?:$/.test(url.protocol))
    throw new DescriptionError(`its server ${own} is not an HTTP URL`);
  const origin = url.origin === base.origin ? undefined : url.origin;
  if (url.pathname === base.pathname) return { origin, sentTo: template };
  return { origin, rooted: true, sentTo: url.pathname.replace(/\/$/, "") + template };
}
