import { compileCommand } from "@connecta/openapi/node";

/** Summaries are spelled from ids, so each loses its class name: `OpenApiRefundsController_getRefunds`. */
function withPlainIds(description: unknown): unknown {
  return JSON.parse(JSON.stringify(description), (key, value) =>
    key === "operationId" ? String(value).replace(/^OpenApi(Tap)?\w*Controller_(get)?/, "$2$1") : value,
  );
}

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "Overflow's published OpenAPI description, as of July 2026",
  stripPrefix: "/api/v3",
  describe: ([file]) => withPlainIds(file?.json),
});
