import { parseOptions } from "@connecta/kit";
import type { AttachedTool, Attachment, ConnectorHost } from "@connecta/kit/host";
import { connectorOf } from "./connector.ts";
import { optionsSchema, type RemoteMcpOptions } from "./options.ts";

const MAX_APPS = 32;

/** One app of one user. The host builds all of it: nothing here may come from a model. */
export interface ConnectedAppBinding {
  /** The first part of its tools' addresses. */
  appId: string;
  /** Whose it is. It must be the session's identity. */
  identity: string;
  /** As for `remoteMcp`. OAuth is the host's to run: it gives the result as `token`. */
  server: Omit<RemoteMcpOptions, "oauth" | "account">;
  /** The identity's bearer token, asked for before each request. */
  token?(identity: string): string | undefined | Promise<string | undefined>;
  /** The only tools that it has, by exact name. Default: all that the server lists. */
  tools?: readonly string[];
}

/** Decides on each bind. Anything but `true`, a throw included, refuses it. */
export type ConnectedAppSelect = (binding: Readonly<ConnectedAppBinding>) => boolean | Promise<boolean>;

export interface ConnectedAppSession {
  /** Resolves once the server has listed its tools. If it cannot, nothing is bound. */
  bind(binding: ConnectedAppBinding): Promise<void>;
  /** False if no such app was bound. */
  unbind(appId: string): Promise<boolean>;
  /** Names only: no address, command, header or token. It asks no server. */
  list(): { appId: string; title: string; transport: "http" | "stdio" }[];
  tools(): Promise<AttachedTool[]>;
  /** Asks one app's server for its tools again, or every app's. */
  refresh(appId?: string): Promise<void>;
  close(): Promise<void>;
}

interface SessionOptions {
  /** What `createConnecta` returned. */
  connecta: ConnectorHost;
  /** The user, as the host has verified them. It is the caller in the ledger and the activity record. */
  identity: string;
  /** The pool whose approvals, budgets and `readOnly` apply. Required once there are pools. */
  pool?: string;
  select: ConnectedAppSelect;
}

interface App {
  attachment: Attachment;
  entry: ReturnType<ConnectedAppSession["list"]>[number];
}

/** The apps that one user has attached at run time. Their calls take the gateway's road, as a connector's do. */
export function createConnectedAppSession({
  connecta,
  identity,
  pool,
  select,
}: SessionOptions): ConnectedAppSession {
  if (typeof select !== "function")
    throw new TypeError(
      "createConnectedAppSession needs select, a function that returns true for each app to allow.",
    );
  if (typeof identity !== "string" || identity.trim() === "")
    throw new TypeError("createConnectedAppSession needs the identity of its user.");
  const apps = new Map<string, App>();
  /** Binds under way. Each has its attachment as soon as there is one to close. */
  const binding = new Map<string, { attachment?: Attachment }>();
  let closed = false;

  async function attach(
    { token, tools, ...given }: ConnectedAppBinding,
    claim: { attachment?: Attachment },
  ): Promise<App> {
    // A copy, so that what select allows is what runs.
    const { appId, server } = structuredClone(given);
    const names = tools && [...tools];
    if (names?.some((name) => name.includes("*")))
      throw new Error(`The tools of "${appId}" must be exact names.`);
    if ("oauth" in server || (token !== undefined && (server.credential ?? server.command) !== undefined))
      throw new Error(`App "${appId}" takes no oauth, and a token only with a url and no credential.`);
    const own = {
      account: `${appId} of ${identity}`,
      oauth: server.command === undefined ? false : undefined,
    };
    const settings = parseOptions(appId, optionsSchema, { ...server, ...own });
    const asked = { appId, identity, server, token, tools: names && [...names] };
    const allowed = await Promise.resolve(asked)
      .then(select)
      .catch(() => false);
    if (allowed !== true) throw new Error(`App "${appId}" was refused by select.`);

    const tokenNow = async (): Promise<string | undefined> => {
      const latest = await token?.(identity);
      if (typeof latest === "string") claim.attachment?.holdToken(latest.trim());
      return latest;
    };
    const connector = connectorOf(appId, settings, { token: token && tokenNow });
    const grants = (names ?? ["*"]).map((name) => `${appId}.${name}`);
    const attachment = await connecta.attach(connector, { caller: identity, pool, tools: grants });
    claim.attachment = attachment;
    if (binding.get(appId) === claim) await attachment.tools();
    const transport = settings.command === undefined ? "http" : "stdio";
    return { attachment, entry: { appId, title: connector.title, transport } };
  }

  async function unbind(appId: string): Promise<boolean> {
    const found = apps.get(appId) ?? binding.get(appId);
    apps.delete(appId);
    binding.delete(appId);
    await found?.attachment?.detach();
    return found !== undefined;
  }

  return {
    async bind(given) {
      const { appId } = given;
      if (closed) throw new Error("This session is closed.");
      if (given.identity !== identity)
        throw new Error(`App "${appId}" belongs to another identity than this session's.`);
      if (apps.has(appId) || binding.has(appId))
        throw new Error(`App "${appId}" is bound already. Unbind it first.`);
      if (apps.size + binding.size >= MAX_APPS) throw new Error(`A session has at most ${MAX_APPS} apps.`);
      const claim: { attachment?: Attachment } = {};
      binding.set(appId, claim);
      try {
        const app = await attach(given, claim);
        if (binding.get(appId) !== claim)
          throw new Error(`App "${appId}" was unbound while it was being bound.`);
        apps.set(appId, app);
      } catch (error) {
        await claim.attachment?.detach();
        throw error;
      } finally {
        if (binding.get(appId) === claim) binding.delete(appId);
      }
    },
    unbind,
    list: () => [...apps.values()].map(({ entry }) => ({ ...entry })),
    tools: async () =>
      (await Promise.all([...apps.values()].map(({ attachment }) => attachment.tools()))).flat(),
    async refresh(appId) {
      if (appId !== undefined && !apps.has(appId)) throw new Error(`No app "${appId}" is bound.`);
      const chosen = [...apps].filter(([id]) => id === (appId ?? id));
      await Promise.all(chosen.map(([, { attachment }]) => attachment.refresh()));
    },
    async close() {
      closed = true;
      await Promise.all([...apps.keys(), ...binding.keys()].map(unbind));
    },
  };
}
