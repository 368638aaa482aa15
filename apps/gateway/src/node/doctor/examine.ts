import { join } from "node:path";
import type { Sender } from "@connecta/kit/host";
import { createSender } from "@connecta/kit/node";
import { secretsOf } from "../../access/identities.ts";
import type { Gateway } from "../../gateway.ts";
import { ConfigError, ConfigFile } from "../config/config-file.ts";
import { type Configuration, openConfiguration, readConfiguration } from "../config/load.ts";
import { isServer, locationOf, passwordsIn } from "../store/location.ts";
import { readTextFile } from "../text-file.ts";
import { checkConnectors } from "./connectors.ts";
import { about, type Finding } from "./finding.ts";
import { checkFiles, describeDeployment } from "./offline.ts";
import { checkPoolRead } from "./pool-reads.ts";
import { checkStore, checkStoreOffline, storeFailure } from "./store.ts";

export interface Examination {
  findings: Finding[];
  /** An agent's token from the configuration or the environment. */
  token?: string;
}

function filesWithSecrets(
  file: ConfigFile,
  { settings, connectors }: Configuration,
  location: string,
): string[] {
  const text = readTextFile(file.path);
  const secrets = [
    ...secretsOf(settings),
    ...connectors.flatMap((one) => one.secrets),
    ...passwordsIn(location),
  ];
  return [
    ...(secrets.some((secret) => text.includes(secret)) ? [file.path] : []),
    join(file.directory, ".env"),
    ...(isServer(location) ? [] : [location, `${location}.key`]),
  ];
}

function findingsOf({ message }: ConfigError): Finding[] {
  const finding = about("configuration", "options");
  return message.split("\n").map((line) => finding.failed(line, "Mend the file, and run this again."));
}

async function checkVendors(gateway: Gateway, sender: Sender, name: string): Promise<Finding[]> {
  let sent = 0;
  const send: Sender["send"] = (request) => {
    sent++;
    return sender.send(request);
  };
  gateway.sender = { owned: sender.owned, send, close: () => sender.close() };
  const findings = await checkConnectors(gateway, gateway.callers.local(name));
  const withCredential = (wanted: Finding["status"]): string[] =>
    findings
      .filter(({ check, status }) => check === "credential" && status === wanted)
      .map(({ subject }) => subject);
  const shared = (id: string): boolean =>
    gateway.callers.local(name).pool.connectors.some((one) => one.id === id && one.oauth === undefined);
  const standing = { proven: withCredential("ok"), untested: withCredential("skipped").filter(shared) };
  // One at a time, so that each can tell whether its own request was sent.
  for (const pool of gateway.settings.pools ? Object.keys(gateway.settings.pools) : [undefined])
    findings.push(await checkPoolRead(gateway, gateway.callers.local(name, pool), standing, () => sent));
  return findings;
}

async function checkOnline(
  file: ConfigFile,
  configuration: Configuration,
  caller: string,
): Promise<Finding[]> {
  let gateway: Gateway | undefined;
  try {
    const deployment = await openConfiguration(file, configuration);
    gateway = deployment.gateway;
    const sender = createSender({ proxy: deployment.listen.proxy });
    return [...(await checkStore(gateway.store)), ...(await checkVendors(gateway, sender, caller))];
  } catch (error) {
    return error instanceof ConfigError ? findingsOf(error) : [storeFailure(error)];
  } finally {
    await gateway?.close();
  }
}

/** Checks the deployment that a file describes. It makes no write at any vendor. */
export async function examine(
  path: string | undefined,
  { offline, caller }: { offline: boolean; caller: string },
): Promise<Examination> {
  let file: ConfigFile;
  let configuration: Configuration;
  try {
    file = new ConfigFile(path);
    configuration = await readConfiguration(file);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { findings: findingsOf(error) };
  }
  const { settings, connectors, notices } = configuration;
  const location = locationOf(settings.store, file.directory);
  return {
    findings: [
      ...describeDeployment(settings, connectors, notices),
      ...(offline
        ? await checkStoreOffline(location, file.env.CONNECTA_KEY)
        : await checkOnline(file, configuration, caller)),
      ...checkFiles(filesWithSecrets(file, configuration, location)),
    ],
    token: file.env.CONNECTA_TOKEN ?? settings.auth.tokens[0]?.token,
  };
}
