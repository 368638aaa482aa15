import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { constants, gzipSync } from "node:zlib";
import { Pool } from "undici";
import { BUILT, scratchDirectory, stripeAt, writeDeployment } from "../deployment.ts";
import { serveOnLoopback } from "../loopback.ts";
import { type Answer, answerIn, type HttpCall, toolCall } from "../mcp-call.ts";
import { ServerProcess } from "../server-process.ts";
import { EXPORT, idFor, idIn, LIST, RECORD } from "../speed/samples.ts";

export const MIB = 2 ** 20;
export const CAP_MIB = 512;
export type Name = "greedy" | "greedier" | "modest";
export const tokenOf = (name: Name): string => `token-of-${name}-0123456789`;

/** 1 GiB of spaces in 1 MiB, as gzip members end to end. */
const BOMB = Buffer.concat(
  Array(64).fill(gzipSync(Buffer.alloc(16 * MIB, " "), { level: constants.Z_BEST_COMPRESSION })),
);
const FILE = JSON.stringify({ contentType: "application/pdf", base64: "A".repeat(6 * MIB) });

let calls = 0;
export const nextId = (): string => idFor(calls++);

export function readCall(name: Name, args: object, connector = "stripe"): HttpCall {
  return toolCall("call_tool", { address: `${connector}.stripe_api_read`, args }, tokenOf(name));
}

/** A built gateway with its default budgets, and a vendor that can hang, flood and explode. */
export class Stage implements AsyncDisposable {
  server!: ServerProcess;
  store = "";
  /** Requests that the vendor has taken and will never answer. */
  readonly hung = new Set<ServerResponse>();
  readonly #owned = new AsyncDisposableStack();
  #clients!: Pool;

  static async open(settings: object = {}): Promise<Stage> {
    const stage = new Stage();
    const owned = stage.#owned;
    const { url } = owned.use(await serveOnLoopback((...exchange) => void stage.#answer(...exchange)));
    // The vendor's rate budget is lifted, or it alone would shed the load. The default of 32 at once stays.
    const callAdmission = { rate: { requests: 1e6, perMs: 1 } };
    const { serve, store } = writeDeployment(owned.use(scratchDirectory()).path, {
      connectors: { stripe: stripeAt(url, { callAdmission }), unlimited: stripeAt(url) },
      auth: {
        tokens: (["greedy", "greedier", "modest"] as const).map((name) => ({ name, token: tokenOf(name) })),
      },
      ...settings,
    });
    stage.store = store;
    // The heap that Node gives itself in a container of this size.
    stage.server = await ServerProcess.start({
      args: ["--expose-gc", `--max-heap-size=${CAP_MIB / 2}`, ...BUILT, ...serve],
    });
    owned.defer(() => stage.server.stop("SIGKILL"));
    stage.#clients = new Pool(new URL(stage.server.url).origin, { connections: 3000 });
    owned.defer(() => stage.#clients.destroy());
    return stage;
  }

  async request(call: HttpCall): Promise<{ status: number; body: string }> {
    const { statusCode, body } = await this.#clients.request(call);
    return { status: statusCode, body: await body.text() };
  }

  async ask(call: HttpCall): Promise<Answer> {
    return answerIn((await this.request(call)).body);
  }

  /** Milliseconds for an ordinary read, which must come back right. */
  async probe(name: Name = "modest"): Promise<number> {
    const [began, id] = [performance.now(), nextId()];
    const { data, error } = await this.ask(readCall(name, { path: RECORD.path + id }));
    if (!JSON.stringify(data ?? null).includes(id))
      throw new Error(`An ordinary read failed: ${JSON.stringify(error)}`);
    return performance.now() - began;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#owned.disposeAsync();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = "" } = request;
    response.setHeader("content-type", "application/json");
    if (url.endsWith("/hang")) this.hung.add(response.once("close", () => this.hung.delete(response)));
    else if (url.endsWith("/bomb")) response.setHeader("content-encoding", "gzip").end(BOMB);
    else if (url.endsWith("/file")) response.end(FILE);
    else if (method === "POST")
      response.end(
        JSON.stringify({ object: "refund", charge: new URLSearchParams(await text(request)).get("charge") }),
      );
    else response.end([RECORD, EXPORT, LIST].find(({ path }) => url.includes(path))?.text(idIn(url)));
  }
}
