import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Answer, agentAt } from "../../../../apps/demo/src/agent.ts";
import { FakeVendor } from "../../../testkit/src/fake-vendor.ts";
import { attempt, CURRENT, type Outcome } from "../outside.ts";
import { writeJson } from "../workspace.ts";

const TOKEN = "token-of-the-trial-0123456789";

/** An installed `connecta`, with a stand-in Stripe as its connector `billing`. */
export class Deployment implements AsyncDisposable {
  readonly vendor: FakeVendor;
  readonly #place: { cwd: string; env: NodeJS.ProcessEnv };
  readonly #command: string;
  readonly #port: number;

  static async in(folder: string, env = CURRENT): Promise<Deployment> {
    const vendor = await FakeVendor.start();
    vendor.handle(({ path }) => ({ json: { id: path.split("/").at(-1) } }));
    // Sign-in must be told its address beforehand.
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return new Deployment(folder, env, vendor, port);
  }

  private constructor(folder: string, env: NodeJS.ProcessEnv, vendor: FakeVendor, port: number) {
    this.vendor = vendor;
    this.#port = port;
    this.#command = join(folder, "node_modules/.bin/connecta");
    this.#place = {
      cwd: folder,
      env: { ...env, CONNECTA_TOKEN: TOKEN, CONNECTA_KEY: TOKEN.repeat(2).toUpperCase() },
    };
    this.configure();
  }

  get origin(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  get billing(): object {
    const credential = ["sk", "test", "0123456789abcdef"].join("_");
    return { provider: "stripe", purpose: "Billing", mode: "sandbox", credential, baseUrl: this.vendor.url };
  }

  configure(connectors: object = {}, settings: object = {}): void {
    writeJson(join(this.#place.cwd, "connecta.config.json"), {
      connectors: { billing: this.billing, ...connectors },
      auth: { tokens: [{ name: "trial", token: "${CONNECTA_TOKEN}" }], signIn: {} },
      publicUrl: this.origin,
      listen: { port: this.#port },
      ...settings,
    });
  }

  command(...args: string[]): Promise<Outcome> {
    return attempt([this.#command, ...args], this.#place);
  }

  /** Serves while `work` runs, and must then stop cleanly when asked to. */
  async serving(work: () => Promise<void>): Promise<void> {
    const child = spawn(this.#command, ["serve"], this.#place);
    const closed = once(child, "close");
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    try {
      const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
      assert.equal(value, `Connecta is listening on ${this.origin}/mcp`);
      await work();
    } catch (error) {
      throw new Error(`${(error as Error).stack}\nThe gateway logged:\n${log}`);
    } finally {
      child.kill("SIGTERM");
      await closed;
    }
    assert.equal(child.exitCode, 0, log);
  }

  use(name: string, args: object, token = TOKEN): Promise<Answer> {
    return agentAt(`${this.origin}/mcp`, token)(name, args);
  }

  read(path: string): Promise<Answer> {
    return this.use("call_tool", { address: "billing.stripe_api_read", args: { path } });
  }

  refund(charge: string): Promise<Answer> {
    const args = { method: "POST", path: "/v1/refunds", body: { charge } };
    return this.use("call_destructive_tool", { address: "billing.stripe_api_write", args });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.vendor.close();
  }
}
