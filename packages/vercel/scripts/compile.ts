import { compileCommand } from "@connecta/openapi/node";
import { mergeDescriptions } from "./merge-descriptions.ts";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source:
    "Derived from the npm package @vercel/sdk 1.28.35, with the bounds and streaming routes of vercel-spec.json in @vercel/sdk 1.19.11",
  describe: (files) => mergeDescriptions(files.map(({ json }) => json)),
});
