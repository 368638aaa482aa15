/// <reference path="./undici-agent.d.ts" />

import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import type { Dispatcher, ProxyAgent } from "undici";
import Agent from "undici/lib/dispatcher/agent.js";
import { type OutboundRequest, type Reach, type Sender, SendFailure } from "../http/sender.ts";
import { checkedAddresses, FORBIDDEN, mayReach, type Resolve } from "./address-guard.ts";
import { ExchangeHandler } from "./exchange-handler.ts";
import { ReplyPacer } from "./reply-pacer.ts";
import { ReplyRoom } from "./reply-room.ts";

export interface SenderOptions {
  /** An HTTP or HTTPS proxy to tunnel through with CONNECT. Proxy variables in the environment are ignored. */
  proxy?: string;
  /** Looks up the names of requests that state a `reach`. Default: the system's resolver. */
  resolve?: Resolve;
}

const systemResolve: Resolve = async (name) =>
  (await lookup(name, { all: true })).map(({ address }) => address);

/** The socket connects to the very addresses that were checked, so a second answer for the name changes nothing. */
function guardedLookup(reach: Reach, resolve: Resolve): LookupFunction {
  return (name, { all }, done) =>
    void checkedAddresses(name, reach, resolve).then(
      (addresses) => {
        const found = addresses.map((address) => ({ address, family: isIP(address) }));
        if (all) done(null, found);
        else done(null, addresses[0] as string, found[0]?.family);
      },
      (error) => done(error, ""),
    );
}

const hostOf = (origin: string): string => new URL(origin).hostname.replace(/^\[|\]$/g, "");

/** A proxy would look the name up again, so it is asked for the checked address. TLS still checks the name. */
export function byAddress(request: OutboundRequest, addresses: readonly string[]): OutboundRequest {
  const { protocol, host, port } = new URL(request.origin);
  const address = addresses.find((one) => isIP(one) === 4) ?? `[${addresses[0]}]`;
  return {
    ...request,
    origin: `${protocol}//${address}${port && `:${port}`}`,
    headers: { ...request.headers, host },
  };
}

/** The owned sender on Node. */
export function createSender({ proxy, resolve = systemResolve }: SenderOptions = {}): Sender {
  // The URL may hold a password, so it is not quoted.
  if (proxy !== undefined && !/^https?:$/.test(URL.parse(proxy)?.protocol ?? ""))
    throw new Error("proxy must be an http:// or https:// URL, such as http://proxy.example:8080.");
  // A kept socket can die unseen, and a write lost in one could not be told from a write that arrived.
  // So each write gets a connection of its own.
  const pooled = new Map<Reach | undefined, Dispatcher>();
  const fresh = new Map<Reach | undefined, Dispatcher>();
  const literals = new Map<string, boolean>();
  const replies = { room: new ReplyRoom(), pacer: new ReplyPacer() };
  let closed = false;
  let Tunnel: typeof ProxyAgent;

  /** A proxy's loopback is not ours. */
  const proxyFor = (reach?: Reach): string | undefined => (reach === "loopback" ? undefined : proxy);

  function dispatcherFor({ once, reach }: OutboundRequest): Dispatcher {
    if (closed) throw Object.assign(new Error("closed"), { code: "UND_ERR_DESTROYED" });
    const kept = once ? fresh : pooled;
    let dispatcher = kept.get(reach);
    if (dispatcher === undefined) {
      // Our own deadline covers the whole exchange. HTTP/2 is off because its client replays refused streams.
      const options = { allowH2: false, headersTimeout: 0, bodyTimeout: 0, pipelining: once ? 0 : 1 };
      const uri = proxyFor(reach);
      dispatcher =
        uri === undefined
          ? new Agent({ ...options, ...(reach && { connect: { lookup: guardedLookup(reach, resolve) } }) })
          : new Tunnel({ ...options, uri, proxyTunnel: true });
      kept.set(reach, dispatcher);
    }
    return dispatcher;
  }

  /** A socket looks up no address that is written out, so that is checked here. */
  function isForbiddenLiteral(origin: string, reach: Reach): boolean {
    const key = reach + origin;
    if (!literals.has(key)) {
      if (literals.size >= 1000) literals.clear();
      const host = hostOf(origin);
      literals.set(key, isIP(host) !== 0 && !mayReach(host, reach));
    }
    return literals.get(key) as boolean;
  }

  function dispatch(request: OutboundRequest, handler: ExchangeHandler): void {
    const { path, method, body, once } = request;
    const headers = { "accept-encoding": "gzip, br", ...request.headers };
    dispatcherFor(request).dispatch(
      { origin: request.origin, path, method, headers, body, idempotent: !once },
      handler,
    );
  }

  async function dispatchByAddress(request: OutboundRequest, handler: ExchangeHandler): Promise<void> {
    const name = hostOf(request.origin);
    const pinned = isIP(name) ? request : byAddress(request, await checkedAddresses(name, "public", resolve));
    dispatch(pinned, handler);
  }

  async function dispatchByProxy(request: OutboundRequest, handler: ExchangeHandler): Promise<void> {
    Tunnel ??= (await import("undici")).ProxyAgent;
    if (request.reach === "public") await dispatchByAddress(request, handler);
    else dispatch(request, handler);
  }

  return {
    owned: true,
    send: (request) =>
      new Promise((settle, reject) => {
        if (request.signal?.aborted) throw new SendFailure("cancelled", false);
        const { origin, reach } = request;
        if (reach && isForbiddenLiteral(origin, reach))
          throw new SendFailure("forbidden", false, undefined, FORBIDDEN);
        const handler = new ExchangeHandler(request, replies, settle, reject);
        const fail = (error: unknown): void => handler.onResponseError(undefined, error as Error);
        try {
          if (proxy === undefined) dispatch(request, handler);
          else dispatchByProxy(request, handler).catch(fail);
        } catch (error) {
          fail(error);
        }
      }),
    async close() {
      closed = true;
      await Promise.all([...pooled.values(), ...fresh.values()].map((dispatcher) => dispatcher.destroy()));
    },
  };
}
