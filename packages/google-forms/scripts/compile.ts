import { compileCommand, describeDiscovery } from "@connecta/openapi/node";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "Google's Discovery document for Forms v1, with additions from the npm package googleapis 190.0.0",
  describe: describeDiscovery,
  stripPrefix: "/v1",
});
