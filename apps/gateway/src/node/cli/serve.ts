import { once } from "node:events";
import { callerName } from "../../settings.ts";
import { sleep } from "../../time.ts";
import { Reloader } from "../config/reloader.ts";
import { listenWith } from "../listen.ts";
import { type Command, UsageError, wholeNumber } from "./command.ts";
import { asLocalCaller } from "./local-caller.ts";
import { print } from "./output.ts";

/** Resolves on the first request to stop. Later ones are ignored, so that a drain is not cut short by accident. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
  });
}

export const serve: Command = {
  summary: "Serve MCP over HTTP",
  flags: {
    port: { value: "PORT", help: "Default 7337; 0 picks a free one" },
    host: { value: "HOST", help: "Default 127.0.0.1" },
  },
  async run(invocation) {
    const port = wholeNumber(invocation, "port", 0, 65_535);
    const reloader = new Reloader(invocation.flags.config);
    const { gateway, listen } = await reloader.open();
    try {
      const stopping = stopRequested();
      const listener = await listenWith(gateway, {
        ...listen,
        port: port ?? listen.port,
        host: invocation.flags.host ?? listen.host,
      });
      reloader.serveOn(listener);
      print(`Connecta is listening on ${listener.url}`);
      if (
        gateway.settings.auth.tokens.length + gateway.settings.auth.issuers.length === 0 &&
        gateway.settings.auth.signIn === undefined &&
        (await gateway.store.listTokens()).every(({ revokedAt }) => revokedAt)
      ) {
        gateway.log(
          'There is no token yet, so every request is refused. Make one with "connecta token create <name>".',
        );
      }
      await stopping;
      gateway.log.info("Stopping once the writes under way are settled");
      await reloader.stop();
      await listener.close();
      return undefined;
    } finally {
      await gateway.close();
    }
  },
};

export const stdio: Command = {
  summary: "Serve MCP over standard input and output, to the client that started it",
  flags: {
    pool: { value: "POOL", help: "The client's pool; required once there are pools" },
    name: { value: "NAME", help: "The caller's name in records (default stdio)" },
  },
  async run(invocation) {
    const { name = "stdio" } = invocation.flags;
    if (!callerName.safeParse(name).success)
      throw new UsageError("--name must be 1 to 64 letters, digits or _ @ . + -");
    const [{ serveStdio, StdioServerTransport }, { createServer }] = await Promise.all([
      import("@modelcontextprotocol/server/stdio"),
      import("../../mcp/server.ts"),
    ]);
    return asLocalCaller(invocation, { name, needsPool: true }, async (gateway, caller) => {
      const ended = Promise.race([once(process.stdin, "end"), once(process.stdin, "close")]);
      const transport = new StdioServerTransport(process.stdin, process.stdout, {
        maxBufferSize: gateway.settings.limits.requestBytes,
      });
      const handle = serveStdio(() => createServer(gateway, caller), {
        transport,
        onerror: (error) => gateway.log(`stdio: ${error.message}`),
      });
      await Promise.race([ended, stopRequested()]);
      await gateway.drain();
      // The answers of the writes just settled are still on their way out.
      await sleep(20);
      await handle.close();
      return undefined;
    });
  },
};
