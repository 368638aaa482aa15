import { execFileSync } from "node:child_process";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { BUILT, type Deployment, scratchDirectory, writeDeployment } from "../deployment.ts";
import { serveOnLoopback } from "../loopback.ts";
import { type Launch, ServerProcess } from "../server-process.ts";
import { EXPORT, idIn, LIST, RECORD, ZONE } from "./samples.ts";

export interface Installed extends Deployment {
  token: string;
  args: string[];
}

export type PeerName = "bare-proxy" | "json-alone" | "sdk-1" | "sdk-2";

function refundFor(form: string): string {
  const fields = new URLSearchParams(form);
  return JSON.stringify({
    object: "refund",
    charge: fields.get("charge"),
    noted: fields.get("metadata[note]")?.length,
  });
}

/** The stand-in vendor, a scratch directory, and the servers under measurement. */
export class Rig implements AsyncDisposable {
  vendorUrl = "";
  vendorRequests = 0;
  readonly #owned = new AsyncDisposableStack();
  readonly directory = this.#owned.use(scratchDirectory()).path;
  #deployments = 0;

  static async open(): Promise<Rig> {
    const rig = new Rig();
    rig.vendorUrl = rig.#owned.use(await serveOnLoopback((...exchange) => void rig.#answer(...exchange))).url;
    return rig;
  }

  /** Node's arguments for a peer. It is built, so that its start and memory do not include a type stripper. */
  peer(name: PeerName, ...flags: string[]): string[] {
    return [fileURLToPath(new URL(`../../dist/${name}.js`, import.meta.url)), this.vendorUrl, ...flags];
  }

  /** The built gateway, with a stored token: the kind that can be revoked, and so is looked up again and again. */
  install(settings: object): Installed {
    const directory = join(this.directory, `deployment-${this.#deployments++}`);
    const deployment = writeDeployment(directory, { auth: {}, ...settings });
    const create = [...BUILT, "token", "create", "bench", "--json", "--config", deployment.config];
    const { token } = JSON.parse(execFileSync(process.execPath, create, { env: {}, encoding: "utf8" }));
    return { ...deployment, token, args: [...BUILT, ...deployment.serve] };
  }

  async start(launch: Launch): Promise<ServerProcess> {
    const server = await ServerProcess.start(launch);
    this.#owned.defer(() => server.stop());
    return server;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#owned.disposeAsync();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = "" } = request;
    this.vendorRequests++;
    const sample = [RECORD, EXPORT, LIST, ZONE].find(({ path }) => url.includes(path));
    const body = method === "POST" ? refundFor(await text(request)) : sample?.text(idIn(url));
    response.statusCode = body === undefined ? 404 : 200;
    response.setHeader("content-type", "application/json").end(body);
  }
}
