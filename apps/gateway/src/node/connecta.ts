import { type ConnectorHost, checkOptions, lazy, OptionsError } from "@connecta/kit/host";
import * as z from "zod";
import { checkDeployment } from "../access/check-deployment.ts";
import { type CodeOptions, codeOptionsShape } from "../code-options.ts";
import { Gateway } from "../gateway.ts";
import { HttpFront } from "../http/front.ts";
import { serveWeb } from "../http/web.ts";
import { signInLink } from "../operator/sessions.ts";
import { loadExecutor } from "./sandbox/load.ts";
import { loadAuthorizationServer } from "./sign-in/load.ts";
import { locationOf, storeSchema } from "./store/location.ts";
import { openState } from "./store/open.ts";

export interface ConnectaOptions extends CodeOptions {
  /** The SQLite file, or a postgres:// URL, which needs @connecta/store-postgres and a key. Default: ./.connecta/connecta.db */
  store?: string;
  /** Encrypts and signs. Default: CONNECTA_KEY, else a file that is made beside a SQLite store. */
  key?: string;
}

export interface Connecta extends ConnectorHost {
  /** Serves one request from any web-standard server. Without `listen`, only GET reads are made. */
  fetch(request: Request): Promise<Response>;
  /** Waits for the writes under way, then closes the store. */
  close(): Promise<void>;
}

const optionsSchema = z.strictObject({
  ...codeOptionsShape,
  store: storeSchema,
  key: z.string().optional(),
});

interface Inside {
  options: z.output<typeof optionsSchema>;
  open(): Promise<Gateway>;
}

const insides = new WeakMap<Connecta, Inside>();

function insideOf(connecta: Connecta): Inside {
  const inside = insides.get(connecta);
  if (inside === undefined) throw new TypeError("Pass the value that createConnecta returned.");
  return inside;
}

export const optionsOf = (connecta: Connecta): Inside["options"] => insideOf(connecta).options;

/** The running deployment behind a Connecta. The first call checks the grants and opens the store. */
export const gatewayOf = (connecta: Connecta): Promise<Gateway> => insideOf(connecta).open();

/** A link that signs one browser in to the console as this operator, once. Keep it from agents, and out of logs. */
export async function consoleLink(connecta: Connecta, operator: string): Promise<string> {
  const { store, keys, settings, origin } = await gatewayOf(connecta);
  const base = settings.publicUrl ?? origin;
  if (base === undefined)
    throw new Error("A link needs the gateway's address. Set publicUrl, or call listen() first.");
  return signInLink({ operator, store, keys }, base, operator);
}

export function createConnecta(options: ConnectaOptions): Connecta {
  const { value, problems } = checkOptions(optionsSchema, options);
  if (value === undefined) throw new OptionsError("Connecta", problems);
  const { connectors, store: path, key = process.env.CONNECTA_KEY, log, ...settings } = value;

  let opening: Promise<Gateway> | undefined;
  async function open(): Promise<Gateway> {
    const { problems, notices } = await checkDeployment(settings, connectors);
    if (problems.length > 0) throw new OptionsError("Connecta", problems);
    const { store, keys, secrets } = await openState({ location: locationOf(path), key });
    return Gateway.open({
      settings,
      connectors,
      store,
      keys,
      secrets,
      notices,
      log,
      terminal: log === undefined && process.stderr.isTTY,
      loadExecutor,
    });
  }
  const front = lazy(async () => new HttpFront(await gatewayOf(connecta), loadAuthorizationServer));
  const connecta: Connecta = {
    fetch: async (request) => serveWeb(await front(), request),
    async attach(connector, to) {
      const [gateway, { attach }, { createSender }] = await Promise.all([
        gatewayOf(connecta),
        import("../access/attach.ts"),
        import("@connecta/kit/node"),
      ]);
      // A host that serves `fetch` itself, or nothing at all, never calls `listen`.
      if (!gateway.sender.owned) gateway.sender = createSender();
      return attach(gateway, connector, to);
    },
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
  insides.set(connecta, {
    options: value,
    open() {
      opening ??= open();
      return opening;
    },
  });
  return connecta;
}
