import { OptionsError } from "@connecta/kit/host";
import { checkDeployment } from "../access/check-deployment.ts";
import { Gateway } from "../gateway.ts";
import { HttpFront } from "../http/front.ts";
import { serveWeb } from "../http/web.ts";
import { unlock } from "../key-ring.ts";
import { StoreError } from "../store/store.ts";
import { DAY_MS, MINUTE_MS } from "../time.ts";
import { openObjectStore } from "./object-store.ts";
import { serveOperatorLink } from "./operator-door.ts";
import type { CheckedOptions } from "./options.ts";
import type { ObjectState, ObjectStorage } from "./platform.ts";
import { workerSender } from "./sender.ts";

const OPERATOR_LINK_PATH = "/operator/link";

interface Running {
  gateway: Gateway;
  front: HttpFront;
}

export function unavailable(message: string): Response {
  return Response.json({ jsonrpc: "2.0", error: { code: -32000, message }, id: null }, { status: 503 });
}

async function start(storage: ObjectStorage, options: CheckedOptions): Promise<Running> {
  const { connectors, key, operators, log, ...settings } = options;
  const { problems, notices } = await checkDeployment(settings, connectors);
  if (problems.length > 0) throw new OptionsError("Connecta", problems);

  const store = await openObjectStore(storage);
  const unlocked = await unlock(store, key);
  // With another key no earlier write would be recognised, and its twin would be sent.
  if (unlocked === undefined)
    throw new StoreError("This Durable Object was written with another key. Restore that key.");
  // Opening prunes. The alarm sees that this happens also when nobody calls.
  await storage.setAlarm(Date.now() + DAY_MS);

  const gateway = await Gateway.open({
    settings,
    connectors,
    store,
    keys: unlocked.keys,
    secrets: [key, ...unlocked.earlier, ...operators.map(({ token }) => token)],
    notices,
    log,
    loadExecutor: async () =>
      (await import("./executor.ts")).createMeteredExecutor(settings.limits.programBytes),
  });
  gateway.sender = workerSender;
  const noSignIn = (): Promise<never> => Promise.reject(new Error("auth.signIn cannot work in a Worker."));
  return { gateway, front: new HttpFront(gateway, noSignIn) };
}

/**
 * The whole gateway, in the Durable Object that holds its store. A gateway's timers would keep the object awake
 * and billed, so it is opened by a request and closed again after a quiet spell.
 */
export class GatewayObject {
  readonly #storage: ObjectStorage;
  readonly #options: CheckedOptions;
  readonly #quietMs: number;
  #running?: Promise<Running>;
  #closing?: Promise<void>;
  #quiet?: ReturnType<typeof setTimeout>;
  #requests = 0;

  /** The default quiet outlasts an answer that is still being streamed, and then a minute's budget. */
  constructor(
    state: ObjectState,
    options: CheckedOptions,
    quietMs: number = options.limits.answerMs + MINUTE_MS,
  ) {
    this.#storage = state.storage;
    this.#options = options;
    this.#quietMs = quietMs;
  }

  fetch(request: Request): Promise<Response> {
    return this.#use(async ({ gateway, front }) => {
      if (new URL(request.url).pathname !== OPERATOR_LINK_PATH)
        return serveWeb(front, request, request.headers.get("cf-connecting-ip") ?? undefined);
      const reply = await serveOperatorLink(gateway, this.#options, request);
      return new Response(reply.body, reply);
    }).catch((error) => {
      this.#log(error);
      return unavailable("The gateway cannot serve. The Worker's log has the cause.");
    });
  }

  async alarm(): Promise<void> {
    await this.#storage.setAlarm(Date.now() + DAY_MS);
    await this.#use(({ gateway }) => gateway.finish());
  }

  async #use<T>(work: (running: Running) => Promise<T>): Promise<T> {
    this.#requests++;
    clearTimeout(this.#quiet);
    try {
      this.#running ??= this.#open();
      return await work(await this.#running);
    } finally {
      if (--this.#requests === 0) this.#closeWhenQuiet();
    }
  }

  async #open(): Promise<Running> {
    await this.#closing;
    try {
      return await start(this.#storage, this.#options);
    } catch (error) {
      this.#running = undefined;
      throw error;
    }
  }

  #closeWhenQuiet(): void {
    const running = this.#running;
    if (running === undefined) return;
    const timer = setTimeout(async () => {
      const { gateway, front } = await running;
      // A plan can outlast its call, and a request can come meanwhile.
      await gateway.finish();
      if (this.#requests > 0 || this.#quiet !== timer) return;
      this.#running = undefined;
      this.#closing = front
        .close()
        .finally(() => gateway.close())
        .catch((error) => this.#log(error));
    }, this.#quietMs);
    this.#quiet = timer;
  }

  #log(error: unknown): void {
    const { log = console.error } = this.#options;
    log(
      JSON.stringify({ time: new Date().toISOString(), level: "error", message: (error as Error).message }),
    );
  }
}
