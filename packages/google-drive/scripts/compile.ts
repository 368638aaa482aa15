import { compileCommand, describeDiscovery } from "@connecta/openapi/node";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "Google's Discovery document for Drive v3, with additions from the npm package googleapis 190.0.0",
  describe: (files) => describeDiscovery(files, { uploads: true }),
  stripPrefix: "/drive/v3",
});
