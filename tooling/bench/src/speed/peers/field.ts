import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { resultIn } from "../../mcp-call.ts";
import type { ServerProcess } from "../../server-process.ts";
import { connectorsAt } from "../connectors.ts";
import type { RemoteSite } from "../remote.ts";
import type { PeerName, Rig } from "../rig.ts";
import type { Workload } from "../workloads.ts";
import { CATALOG, VENDOR } from "./descriptions.ts";
import { startExecutor } from "./executor.ts";
import type { Entrant } from "./job.ts";
import { startMcpProxy } from "./mcp-proxy.ts";
import { openSession, type Session } from "./session.ts";

export const BARE = "bare proxy";
export const SDKS = { "SDK 1.x": "sdk-1", "SDK v2": "sdk-2" } as const;
/** Limits under which every sample is returned whole. */
export const WHOLE = { inlineBytes: 8 * 2 ** 20 };

/** Makes entrants. A server starts when its first job does, and stays for its later ones. */
export class Field {
  readonly #started = new Map<string, Promise<unknown>>();
  readonly rig: Rig;
  readonly site: RemoteSite;

  constructor(rig: Rig, site: RemoteSite) {
    this.rig = rig;
    this.site = site;
  }

  plain(name: string, workload: Workload, peer: PeerName = "bare-proxy", ...flags: string[]): Entrant {
    return { name, enter: async () => ({ server: await this.#peer(peer, ...flags), workload }) };
  }

  /** Both stock servers, with their tool's arguments and a check of its text. */
  stock(args: (id: string) => object, check: Workload["check"]): Entrant[] {
    return Object.entries(SDKS).map(([name, peer]) =>
      this.#inSession(
        name,
        name,
        async () => openSession(await this.#peer(peer)),
        (call) => ({
          call: (id) => call("send", args(id)),
          check: (reply, id) => check(resultIn(reply).content[0]?.text ?? "", id),
        }),
      ),
    );
  }

  mcpProxy(name: string, workload: (call: Session["call"]) => Workload): Entrant {
    return this.#inSession(name, name, () => startMcpProxy(this.rig), workload);
  }

  /** executor does every job as a program. The check gets what the program returned. */
  executor(
    code: (id: string) => string,
    check: (result: unknown, id: string) => void,
    searching = false,
  ): Entrant {
    const name = "executor";
    if (process.platform !== "linux") return { name, cannot: "its CPU time is read from Linux's /proc" };
    const start = () => startExecutor(this.rig, searching ? CATALOG : VENDOR, `${this.site.url}/json`);
    const entrant = this.#inSession(name, `${name} ${searching}`, start, (call) => ({
      requests: searching ? 0 : 1,
      call: (id) => call("execute", { code: code(id) }),
      check: (reply, id) => check(resultIn(reply).structuredContent?.result, id),
    }));
    return { ...entrant, fault: { sign: "Aborted(", reason: "its sandbox aborted" } };
  }

  /** Entrants with the same name and settings share a gateway. */
  gateway(name: string, workload: (token: string) => Workload, settings: object = {}): Entrant {
    const start = async () => {
      const connectors = connectorsAt(this.rig.vendorUrl, ["cloudflare"]);
      const { args, token } = this.rig.install({ connectors, ...settings });
      return { server: await this.rig.start({ args }), token };
    };
    return {
      name,
      ours: true,
      enter: async () => {
        const { server, token } = await this.#once(JSON.stringify([name, settings]), start);
        return { server, workload: workload(token) };
      },
    };
  }

  /** The gateway's connector for the catalog that is searched. */
  catalog(): object {
    const spec = join(this.rig.directory, "catalog.json");
    writeFileSync(spec, JSON.stringify(CATALOG));
    return { provider: "openapi", purpose: "A shop", spec, baseUrl: this.rig.vendorUrl };
  }

  #inSession(
    name: string,
    key: string,
    start: () => Promise<Session>,
    workload: (call: Session["call"]) => Workload,
  ): Entrant {
    return {
      name,
      enter: async () => {
        const { server, call } = await this.#once(key, start);
        return { server, workload: workload(call) };
      },
    };
  }

  #peer(peer: PeerName, ...flags: string[]): Promise<ServerProcess> {
    return this.#once([peer, ...flags].join(" "), () =>
      this.rig.start({ args: this.rig.peer(peer, ...flags) }),
    );
  }

  #once<Started>(key: string, start: () => Promise<Started>): Promise<Started> {
    if (!this.#started.has(key)) this.#started.set(key, start());
    return this.#started.get(key) as Promise<Started>;
  }
}
