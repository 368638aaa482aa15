import { type Route, shorten } from "@connecta/kit";
import { isLoopbackHost, isSafeUrl } from "@connecta/kit/protocol";
import type { Settings } from "../options.ts";
import { NOWHERE } from "../route.ts";
import type { Findings } from "./findings.ts";

const isSafe = (url: URL): boolean => url.origin !== NOWHERE && isSafeUrl(url);

const shown = (url: URL | null, text: string): string =>
  url === null || url.origin === NOWHERE
    ? JSON.stringify(shorten(text, 100))
    : `${url.protocol}//${url.host}`;

/** Where requests go. The operator's word holds; the description's holds only where it is safe, and is reported. */
export class Addresses {
  readonly baseUrl: string;
  /** The origins that the description alone chose to get the credential. */
  readonly chosen = new Set<string>();
  readonly #settings: Settings;
  readonly #findings: Findings;

  constructor(server: string, settings: Settings, findings: Findings) {
    this.#settings = settings;
    this.#findings = findings;
    const own = URL.parse(server, NOWHERE);
    const given = settings.baseUrl === undefined ? undefined : new URL(settings.baseUrl);
    if (given !== undefined) {
      this.baseUrl = given.origin + (given.pathname === "/" ? (own?.pathname ?? "") : given.pathname);
    } else if (own !== null && isSafe(own)) {
      this.baseUrl = own.origin + own.pathname;
      this.chosen.add(own.origin);
    } else {
      this.baseUrl = NOWHERE;
      const why =
        own?.origin === NOWHERE
          ? "names no host for its server"
          : `has the server ${shown(own, server)}, and only https:// (http:// on loopback) with no user is used`;
      findings.block(["baseUrl"], `is required: the description ${why}`);
    }
  }

  /** The route as it is sent, or why it is not. */
  place(route: Route): { route: Route; refused?: string } {
    const { origin, ...home } = route;
    if (origin === undefined || this.#settings.origins.includes(origin)) return { route };
    if (this.#settings.baseUrl !== undefined) return { route: home };
    return {
      route: home,
      refused: `It is served from ${origin}, which the operator has not listed in this connector's origins.`,
    };
  }

  /** An OAuth endpoint: the operator's, else the description's. */
  endpoint(name: "tokenUrl" | "authorizationUrl", declared: string | undefined): string | undefined {
    const { auth, baseUrl } = this.#settings;
    if (auth[name] !== undefined) return auth[name];
    if (!declared)
      return this.#findings.block(["auth", name], "is required: the description has none for this flow");
    const base = new URL(this.baseUrl);
    const url = URL.parse(declared, `${this.baseUrl.replace(/\/$/, "")}/`);
    if (url !== null && baseUrl !== undefined && /^https?:$/.test(url.protocol))
      return base.origin + url.pathname + url.search;
    if (url === null || !isSafe(url) || (isLoopbackHost(url.hostname) && !isLoopbackHost(base.hostname))) {
      return this.#findings.block(
        ["auth", name],
        `is required: the description's, ${shown(url, declared)}, is not a safe place for the credential`,
      );
    }
    this.chosen.add(url.origin);
    return url.origin + url.pathname + url.search;
  }
}
