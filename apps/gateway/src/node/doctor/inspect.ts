import { checkDeployment } from "../../access/check-deployment.ts";
import { type Connecta, optionsOf } from "../connecta.ts";
import { isServer, locationOf } from "../store/location.ts";
import { about, type Report, reportOf } from "./finding.ts";
import { checkFiles, describeDeployment } from "./offline.ts";
import { checkStoreOffline } from "./store.ts";

/** What `connecta doctor --offline` reports. It uses no network, starts no program, and shows no secret. */
export async function inspectDeployment(connecta: Connecta): Promise<Report> {
  const { connectors, store, key = process.env.CONNECTA_KEY, ...settings } = optionsOf(connecta);
  const { problems, notices } = await checkDeployment(settings, connectors);
  const fix = "Mend the options of createConnecta.";
  if (problems.length > 0)
    return reportOf(
      problems.map(({ path, message }) => about("configuration", path.join(".")).failed(message, fix)),
    );
  const location = locationOf(store);
  return reportOf([
    ...describeDeployment(settings, connectors, notices),
    ...(await checkStoreOffline(location, key)),
    ...checkFiles(isServer(store) ? [] : [location, `${location}.key`]),
  ]);
}
