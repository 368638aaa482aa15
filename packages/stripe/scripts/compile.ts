import { compileCommand } from "@connecta/openapi/node";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "Derived from the type declarations of the npm package stripe 23.4.0",
});
