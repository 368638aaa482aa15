import { isLoopbackHost, isSafeUrl, type Reach } from "@connecta/kit/protocol";

/** HTTPS, or plain HTTP on loopback, with no user or fragment. */
export function safeUrl(text: unknown): URL | undefined {
  const url = typeof text === "string" ? URL.parse(text) : null;
  return url !== null && isSafeUrl(url) && !url.hash ? url : undefined;
}

export interface Destination {
  origin: string;
  path: string;
  reach: Reach;
}

/** Where one connector may send: the origins that its operator wrote down, whatever a server says. */
export class Egress {
  readonly #origins: ReadonlySet<string>;
  readonly #allowPrivate: boolean;

  constructor(urls: readonly string[], allowPrivate: boolean) {
    this.#origins = new Set(urls.map((url) => new URL(url).origin));
    this.#allowPrivate = allowPrivate;
  }

  /** Undefined for a URL that is not allowed. */
  to(text: unknown): Destination | undefined {
    const url = safeUrl(text);
    if (url === undefined || !this.#origins.has(url.origin)) return undefined;
    const reach = isLoopbackHost(url.hostname) ? "loopback" : this.#allowPrivate ? "private" : "public";
    return { origin: url.origin, path: url.pathname + url.search, reach };
  }
}
