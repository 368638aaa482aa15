import { compileCommand } from "@connecta/openapi/node";
import { mergeProducts } from "./merge-products.ts";

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source:
    "Planning Center's OpenAPI documents for nine products, of July 2026; People and Giving's pledge campaigns from public clients",
  describe: (files) => mergeProducts(files),
});
