import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createConnecta, type ListenOptions, listen } from "@connecta/gateway";
import { markServing, servingConfig, startDeployment } from "./deployment.ts";
import { welcome } from "./welcome.ts";

// `npm start` serves the demo, or connecta.config.json if there is one. `npm start -- <command>` is the
// `connecta` command, on the same deployment.

const HOME = resolve(".connecta/demo");

async function runCommand(args: string[]): Promise<void> {
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
  await import(new URL("../bin/connecta.js", import.meta.resolve("@connecta/gateway")).href);
}

async function serveDemo(options: ListenOptions): Promise<void> {
  const deployment = await startDeployment(HOME);
  try {
    const entries = Object.entries(deployment.connectors);
    const connectors = await Promise.all(
      entries.map(async ([id, { provider, ...rest }]) =>
        (await import(`@connecta/${provider}`)).default(id, rest),
      ),
    );
    const connecta = createConnecta({ connectors, ...deployment.settings });
    const stopping = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
    // A demo whose usual port is taken moves, unless that port was asked for.
    const listener = await listen(connecta, options).catch((error) =>
      options.port === undefined ? listen(connecta, { ...options, port: 0 }) : Promise.reject(error),
    );
    markServing(HOME, deployment.configPath);
    console.log(welcome(listener.url, deployment));
    await stopping;
    await listener.close();
  } finally {
    await deployment.close();
  }
}

async function commandOnDemo(args: string[]): Promise<void> {
  const serving = servingConfig(HOME);
  if (serving !== undefined) return runCommand([...args, "--config", serving]);
  const deployment = await startDeployment(HOME);
  await runCommand([...args, "--config", deployment.configPath]).finally(deployment.close);
}

async function start(given: string[]): Promise<void> {
  const about = /^(?:--help|-h|--version)$/.test(given[0] ?? "");
  const args = about || /^[a-z]/.test(given[0] ?? "") ? given : ["serve", ...given];
  const ownConfig = existsSync("connecta.config.json") || args.some((arg) => arg.startsWith("--config"));
  if (ownConfig || about || args[0] === "init" || args.includes("--help")) return runCommand(args);
  if (args[0] !== "serve") return commandOnDemo(args);
  const { port, host } = parseArgs({
    args: args.slice(1),
    options: { port: { type: "string" }, host: { type: "string" } },
  }).values;
  return serveDemo({ port: port === undefined ? undefined : Number(port), host });
}

await start(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
