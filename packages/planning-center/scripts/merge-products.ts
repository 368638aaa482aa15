import { PRODUCT_VERSIONS, type Product } from "../src/products.ts";
import { correctBody } from "./bodies.ts";
import { ANY_OBJECT, type Node, resolve } from "./openapi.ts";
import { operationId } from "./operation-id.ts";
import { addOperationList, addPeopleResources } from "./operation-lists.ts";
import { correctParameters, DATE_RANGE } from "./parameters.ts";

/** Adds one product's document, with its name before each path and component. */
function addProduct(merged: Node, document: Node): void {
  const prefix = new URL(document.servers[0].url).pathname;
  const product = prefix.split("/")[1] as Product;
  if (document.info.version !== PRODUCT_VERSIONS[product]) {
    throw new Error(
      `This ${product} document is version ${document.info.version}. Set that in src/products.ts first, so that requests name it.`,
    );
  }
  const { paths, components } = JSON.parse(
    JSON.stringify(document).replace(/"#\/components\/(\w+)\//g, `"#/components/$1/${product}.`),
  );
  for (const [path, item] of Object.entries(paths)) merged.paths[prefix + path] = item;
  for (const [kind, entries] of Object.entries<Node>(components)) {
    merged.components[kind] ??= {};
    for (const [name, entry] of Object.entries(entries))
      merged.components[kind][`${product}.${name}`] = entry;
  }
}

/**
 * One description of all the products, from Planning Center's OpenAPI documents, `people.resources.json`,
 * and `*.operations.json` lists of what those documents lack.
 */
export function mergeProducts(files: { name: string; json: unknown }[]): Node {
  const version = Object.entries(PRODUCT_VERSIONS).map(([product, date]) => `${product} ${date}`);
  const merged: Node = {
    openapi: "3.1.1",
    info: { version: version.join(", ") },
    paths: {},
    components: { schemas: { DateRange: DATE_RANGE } },
  };
  const ending = (suffix: string): Node[] =>
    files.filter(({ name }) => name.replace(/\.gz$/, "").endsWith(suffix)).map(({ json }) => json as Node);
  for (const document of ending(".openapi.json")) addProduct(merged, document);
  const [resources = {}] = ending(".resources.json");
  addPeopleResources(merged, resources);
  for (const list of ending(".operations.json")) addOperationList(merged, list as Node[], resources);

  // Each envelope spells out its own `meta` and `links`, which nothing checks and which would double the index.
  for (const [name, { properties }] of Object.entries<Node>(merged.components.schemas)) {
    if (name.endsWith("_envelope")) Object.assign(properties, { meta: ANY_OBJECT, links: ANY_OBJECT });
  }
  for (const [path, item] of Object.entries<Node>(merged.paths)) {
    for (const method of ["get", "post", "patch", "delete"].filter((name) => name in item)) {
      const operation = item[method];
      const parameters = (operation.parameters ?? []).map((entry: Node) => resolve(merged, entry));
      operation.parameters = correctParameters(merged, path, parameters);
      operation.operationId = operationId(method, path, item.summary, parameters);
      if (method === "post" || method === "patch")
        operation.requestBody = correctBody(merged, method, path, operation.requestBody);
      // Any write may be acknowledged with no content, whatever it declares.
      if (method !== "get") operation.responses["204"] ??= {};
    }
  }
  return merged;
}
