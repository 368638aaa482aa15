import { isObject } from "@connecta/kit";
import { type Description, DescriptionError, nodeOf } from "../description.ts";
import { fromDiscovery, isDiscovery } from "../discovery/discovery.ts";
import { fromSwagger } from "../swagger/swagger.ts";

/** Any of the four formats as OpenAPI 3. The value is not changed. `name` says what it is, for errors. */
export function toDescription(value: unknown, warn: (message: string) => void, name = "This"): Description {
  const given = nodeOf(value);
  // Unquoted in YAML, a version is a number.
  const isSwagger = /^2(\.0)?$/.test(String(given.swagger));
  const root = isDiscovery(given)
    ? fromDiscovery(given, { warn })
    : isSwagger
      ? fromSwagger(given, warn)
      : given;
  if (root.openapi !== 3 && !/^3\.[01](\.|$)/.test(String(root.openapi))) {
    const version = root.openapi ?? root.swagger ?? root.swaggerVersion;
    throw new DescriptionError(
      version === undefined
        ? `${name} is not an API description: it has no "openapi", "swagger" or "discoveryVersion" field at its top.`
        : `${name} is of version ${String(version).slice(0, 20)}. Convert it to OpenAPI 3.0 or 3.1, or Swagger 2.0.`,
    );
  }
  if (!isObject(root.paths))
    throw new DescriptionError(`${name} has no "paths", so it describes nothing to call.`);
  return root as Description;
}
