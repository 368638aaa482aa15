import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ajv, asRequest, object, ref, string, validatorOf } from "./support.ts";

const number = { type: "number" };
const tagged = (kind, properties) => object({ kind: { const: kind }, ...properties }, ["kind"]);

const cases = {
  "oneOf beside properties": {
    schema: {
      ...object({ name: string }, ["name"]),
      oneOf: [tagged("a", { a: string }), tagged("b", { b: number })],
    },
    valid: [
      { name: "n", kind: "a", a: "x" },
      { name: "n", kind: "b", b: 1 },
    ],
    refused: [{ kind: "a" }, { name: "n", kind: "b", a: "x" }],
  },
  "anyOf that only requires": {
    schema: { ...object({ a: string, b: string }), anyOf: [{ required: ["a"] }, { required: ["b"] }] },
    valid: [{ a: "x" }, { b: "x" }, { a: "x", b: "x" }],
    refused: [{}, { a: "x", typo: 1 }],
  },
  "anyOf whose branches are used together": {
    schema: { anyOf: [ref("Mail"), object({ phone: string }, ["phone"])] },
    schemas: { Mail: object({ email: string }, ["email"]) },
    valid: [{ email: "e" }, { phone: "p" }, { email: "e", phone: "p" }],
    refused: [{ email: "e", typo: 1 }, { email: 1 }],
  },
  "anyOf whose branches have tags": {
    schema: { anyOf: [tagged("a", { a: string }), tagged("b", { b: string })] },
    valid: [{ kind: "a", a: "x" }],
    refused: [{ kind: "a", b: "x" }],
  },
  "allOf of two choices": {
    schema: {
      allOf: [
        ref("Shape"),
        { oneOf: [object({ red: number }, ["red"]), object({ grey: number }, ["grey"])] },
      ],
    },
    schemas: { Shape: { oneOf: [tagged("dot", {}), tagged("line", { length: number })] } },
    valid: [
      { kind: "dot", red: 1 },
      { kind: "line", length: 2, grey: 1 },
    ],
    refused: [{ kind: "dot" }, { red: 1 }],
  },
  "allOf that extends a nested object": {
    schema: { allOf: [object({ inner: ref("A") }), object({ inner: object({ b: string }, ["b"]) })] },
    schemas: { A: object({ a: string }) },
    valid: [{ inner: { a: "x", b: "y" } }],
    refused: [{ inner: { a: "x" } }],
  },
  "allOf of array items": {
    schema: {
      allOf: [
        { type: "array", items: object({ a: string }) },
        { items: object({ b: string }), maxItems: 1 },
      ],
    },
    valid: [[{ a: "x", b: "y" }]],
    refused: [[{}, {}], [{ c: 1 }]],
  },
  "allOf of two recursive components": {
    schema: { allOf: [ref("A"), ref("B")] },
    schemas: { A: object({ a: string, next: ref("A") }), B: object({ b: string, next: ref("B") }) },
    valid: [{ next: { a: "x", next: { next: { a: "x", b: "y" } } } }],
    refused: [{ next: { next: { next: { b: 1 } } } }],
  },
  "a component that extends itself": {
    schema: ref("Node"),
    schemas: { Node: object({ child: { allOf: [ref("Node"), object({ depth: number })] } }) },
    valid: [{ child: { depth: 1, child: { depth: 2, child: {} } } }],
    refused: [{ child: { child: { depth: "2" } } }],
  },
  "a recursive map": {
    schema: ref("Holder/properties/map"),
    schemas: {
      Holder: object({
        map: { type: "object", patternProperties: { "^n": number, "^m": ref("Holder/properties/map") } },
      }),
    },
    valid: [{ m: { m: { n: 1 } } }],
    refused: [{ m: { m: { n: "1" } } }],
  },
  "allOf with an open member": {
    schema: { allOf: [object({ a: string }), { additionalProperties: string }] },
    valid: [{ a: "x", other: "y" }],
    refused: [{ other: 1 }],
  },
  "properties declared under a condition": {
    schema: JSON.parse(
      '{"properties":{"a":{"type":"string"}},"if":{"required":["a"]},"then":{"properties":{"b":{}}}}',
    ),
    valid: [{ a: "x", b: 1 }],
    refused: [{ a: 1 }],
  },
  "more combinations than are worth listing": {
    schema: {
      ...object({ id: string }),
      allOf: [..."abcdefgh"].map((group) => ({
        oneOf: [1, 2, 3, 4, 5].map((n) => object({ [group + n]: number }, [group + n])),
      })),
    },
    valid: [{ id: "x", a1: 1, b2: 1, c3: 1, d4: 1, e5: 1, f1: 1, g2: 1, h3: 1 }],
    refused: ["text"],
  },
};

describe.each(Object.entries(cases))("%s", (_, { schema, schemas = {}, valid, refused }) => {
  test("accepts what Ajv accepts of the original, and still refuses mistakes", () => {
    const original = ajv.compile({ ...schema, components: { schemas } });
    const compiled = validatorOf(asRequest(schema, schemas));
    expect(valid.filter((value) => !original(value))).toEqual([]);
    expect(valid.filter((value) => !compiled(value))).toEqual([]);
    expect(refused.filter((value) => compiled(value))).toEqual([]);
  });
});

test("a subtype may include the parent that lists it", () => {
  const accepts = validatorOf(
    asRequest(ref("Pet"), {
      Pet: { ...object({ name: string }), oneOf: [ref("Cat"), ref("Dog")] },
      Cat: { allOf: [ref("Pet"), tagged("cat", { lives: number })] },
      Dog: { allOf: [ref("Pet"), tagged("dog", {})] },
    }),
  );
  expect(accepts({ name: "n", kind: "cat", lives: 9 })).toBe(true);
  expect(accepts({ name: "n", kind: "dog", lives: 9 })).toBe(false);
});

test("no random mix of combinators refuses an object that uses only what its schema declares", () => {
  const keys = ["a", "b", "c"];
  const leaf = fc.constantFrom(
    {},
    string,
    number,
    { type: "integer", minimum: 1 },
    { enum: ["x", 1] },
    { type: ["string", "null"] },
  );
  const own = fc.record(
    {
      type: fc.constant("object"),
      properties: fc.dictionary(fc.constantFrom(...keys), leaf, { noNullPrototype: true }),
      required: fc.subarray(keys, { maxLength: 1 }),
    },
    { requiredKeys: ["properties"], noNullPrototype: true },
  );
  const nested = (depth, leaves) => {
    if (depth === 0) return leaves;
    const members = fc.array(nested(depth - 1, leaves), { minLength: 1, maxLength: 3 });
    const combined = fc.tuple(own, fc.constantFrom("allOf", "anyOf", "oneOf"), members, fc.boolean());
    return fc.oneof(leaves, {
      weight: 3,
      arbitrary: combined.map(([base, keyword, list, alone]) => ({
        ...(alone ? {} : base),
        [keyword]: list,
      })),
    });
  };
  const values = keys.reduce(
    (partial, key) =>
      partial.flatMap((value) => [value, ...["x", 0, 1, null].map((item) => ({ ...value, [key]: item }))]),
    [{}],
  );

  let accepted = 0;
  fc.assert(
    fc.property(nested(2, fc.oneof(own, fc.constant(ref("Part")))), nested(1, own), (schema, Part) => {
      const original = ajv.compile({
        ...schema,
        unevaluatedProperties: false,
        components: { schemas: { Part } },
      });
      const compiled = validatorOf(asRequest(schema, { Part }));
      const valid = values.filter((value) => original(value));
      accepted += valid.length;
      expect(valid.filter((value) => !compiled(value))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(accepted).toBeGreaterThan(1000);
});
