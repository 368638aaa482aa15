import { expect, test } from "vitest";
import { Conformer } from "../src/schema/conform.ts";
import { compactSignature } from "../src/schema/notation.ts";

const text = { type: "string" };

function problemsOf(value, schema) {
  const conformer = new Conformer();
  conformer.conform(value, schema, "name");
  return conformer.problems;
}

test("a plain value sent for an object is told the object's keys", () => {
  expect(problemsOf("www", { type: "object", properties: { exact: text, contains: text } })).toEqual([
    "name must be an object (keys: exact, contains).",
  ]);
});

test("a value that misses its pattern is told the parameter's description", () => {
  expect(problemsOf("Ada", { ...text, pattern: "^\\d+$", description: "From search_people." })).toEqual([
    "name must match ^\\d+$. From search_people.",
  ]);
});

test.each([
  [["A", "CNAME"], '{type:"A"|"CNAME"}'],
  [["A", "AAAA", "CNAME", "MX", "NS", "TXT"], "{type:string}"],
])("a signature covers every branch of a union tagged %j", (tags, signature) => {
  const anyOf = tags.map((tag) => ({
    type: "object",
    properties: { type: { ...text, enum: [tag] } },
    required: ["type"],
  }));
  expect(compactSignature({ anyOf }, {}, 100)).toBe(signature);
});
