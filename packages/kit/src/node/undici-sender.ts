import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { type Sender, SendFailure } from "../http/sender.ts";
import { ExchangeHandler } from "./exchange-handler.ts";

export interface SenderOptions {
  /** An HTTP or HTTPS proxy to tunnel through with CONNECT. Proxy variables in the environment are ignored. */
  proxy?: string;
}

function dispatcherFor(proxy: string | undefined, keepAlive: boolean): Dispatcher {
  // Our own deadline covers the whole exchange. HTTP/2 is off because its client replays refused streams.
  const options = { allowH2: false, headersTimeout: 0, bodyTimeout: 0, pipelining: keepAlive ? 1 : 0 };
  return proxy === undefined
    ? new Agent(options)
    : new ProxyAgent({ ...options, uri: proxy, proxyTunnel: true });
}

/** The owned sender on Node. */
export function createSender({ proxy }: SenderOptions = {}): Sender {
  // The URL may hold a password, so it is not quoted.
  if (proxy !== undefined && !/^https?:$/.test(URL.parse(proxy)?.protocol ?? ""))
    throw new Error("proxy must be an http:// or https:// URL, such as http://proxy.example:8080.");
  const pooled = dispatcherFor(proxy, true);
  // A kept socket can die unseen, and a write lost in one could not be told from a write that arrived.
  // So each write gets a connection of its own.
  const fresh = dispatcherFor(proxy, false);
  return {
    owned: true,
    send: (request) =>
      new Promise((resolve, reject) => {
        if (request.signal?.aborted) throw new SendFailure("cancelled", false);
        const { origin, path, method, body, once } = request;
        const headers = { "accept-encoding": "gzip, br", ...request.headers };
        const handler = new ExchangeHandler(request, resolve, reject);
        try {
          (once ? fresh : pooled).dispatch(
            { origin, path, method, headers, body, idempotent: !once },
            handler,
          );
        } catch (error) {
          handler.onResponseError(undefined, error as Error);
        }
      }),
    async close() {
      await Promise.all([pooled.destroy(), fresh.destroy()]);
    },
  };
}
