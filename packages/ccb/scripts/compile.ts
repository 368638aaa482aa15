import { fromListing } from "@connecta/openapi";
import { compileCommand } from "@connecta/openapi/node";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "A model-made transcription of Pushpay's OpenAPI description of ChMS v2",
  // The operations, and then the schemas that they refer to.
  describe: ([operations, schemas]) =>
    fromListing(operations?.json, {
      version: "v2",
      schemas: (schemas?.json as { $defs?: Record<string, unknown> } | undefined)?.$defs,
    }),
});
