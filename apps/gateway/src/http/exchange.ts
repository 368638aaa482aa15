/** A request, in the least that Node's server and a web Request both can give. */
export interface Incoming {
  method: string;
  path: string;
  /** Undecoded, with or without its question mark. */
  query?: string;
  header(name: string): string | undefined;
  headers(): Headers;
  /** The address at the other end of the connection, if the host knows it. */
  peer?(): string | undefined;
  /** Undefined once the body passes `maxBytes`, or once `hasRoom` is false of how much has come. */
  text(maxBytes: number, hasRoom?: (bytes: number) => boolean): Promise<string | undefined>;
  /** Aborts when the client leaves. */
  signal: AbortSignal;
}

export interface PlainResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
  /** The host calls it once the body has left, or cannot. */
  done?(): void;
}

export const JSON_HEADERS = { "content-type": "application/json" };

/** A JSON-RPC error for a request that got no further than HTTP. */
export function refuse(
  status: number,
  message: string,
  headers?: Record<string, string>,
  more?: { code?: number; data?: unknown },
): PlainResponse {
  return {
    status,
    headers: { ...JSON_HEADERS, ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", error: { code: -32000, message, ...more }, id: null }),
  };
}

export function bearerOf({ header }: Pick<Incoming, "header">): string | undefined {
  return /^Bearer +(\S+)$/i.exec(header("authorization") ?? "")?.[1];
}

export function cookieOf({ header }: Incoming, name: string): string | undefined {
  return header("cookie")
    ?.split(/;\s*/)
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}
