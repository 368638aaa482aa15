import { compileCommand } from "@connecta/openapi/node";
import { ALLOWLIST, R } from "../src/allowlist.ts";

interface Description {
  paths: Record<string, { get?: { operationId: string; parameters: { name?: string }[] } } | undefined>;
}

/** Two corrections, so that each real URL has exactly one route. */
function correct({ paths, ...rest }: Description): Description {
  const { [`${R}/compare/{base}...{head}`]: _sameAsBasehead, ...kept } = paths;
  // GitHub lists the root when the path is left out, which a path template cannot say.
  const contents = paths[`${R}/contents/{path}`]?.get;
  const root = contents && {
    ...contents,
    operationId: "repos/get-root-content",
    parameters: contents.parameters.filter(({ name }) => name !== "path"),
  };
  return { ...rest, paths: root ? { ...kept, [`${R}/contents`]: { get: root } } : kept };
}

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "GitHub's REST description, api.github.com.json in the npm package @octokit/openapi 24.0.0",
  describe: ([file]) => correct(file?.json as Description),
  only: ({ method, path }) => ALLOWLIST.has(`${method} ${path}`),
});
