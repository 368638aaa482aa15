import { expect, test } from "vitest";
import { problemsIn } from "../../../scripts/check-imports.ts";

const dependencies = { "@connecta/kit": "*", "@connecta/gateway": "*", "@connecta/vercel": "*", undici: "*" };
const provider = { name: "@connecta/stripe", dependencies };

test.each([
  ['import { listen } from "@connecta/gateway";', "goes the wrong way"],
  ['import {\n  vercel,\n} from "@connecta/vercel";', "goes the wrong way"],
  ['export * from "../../vercel/src/index.ts";', "outside the package"],
  ['const fs = await import("node:fs");', "Node-only"],
  ['import { createSender } from "@connecta/kit/node";', "Node-only"],
  ['import "./node/sender.ts";', "Node-only"],
  ['import { compile } from "@connecta/openapi";', "not a dependency"],
  ["const bytes = Buffer.from(text);", "Node global"],
  ["new Function(text)();", "evaluates"],
])("a provider may not have %j", (code, problem) => {
  expect(problemsIn("src/index.ts", code, provider)).toEqual([expect.stringContaining(problem)]);
});

test("kit knows no MCP", () => {
  const kit = { name: "@connecta/kit", dependencies: { "@modelcontextprotocol/server": "*" } };
  expect(
    problemsIn("src/index.ts", 'import { Server } from "@modelcontextprotocol/server";', kit),
  ).toHaveLength(1);
});

test("a Node entry point may use Node", () => {
  expect(
    problemsIn("src/node/sender.ts", 'import { Agent } from "undici";\nBuffer.from("");', provider),
  ).toEqual([]);
});
