import { describe, expect, test } from "vitest";
import { asReply, asRequest, object, ref, string } from "./support.ts";

const number = { type: "number" };
const letters = (count) => [..."abcdefghijklmnopqrstuvwxyz".slice(0, count)];

describe("a request schema", () => {
  test.each([
    [
      "loses its prose",
      {
        ...string,
        title: "t",
        description: "d",
        example: "e",
        default: "f",
        deprecated: true,
        "x-note": "g",
      },
      string,
    ],
    ["keeps properties named like keywords", object({ title: string, $ref: string, enum: string }), "same"],
    ["spells nullable as a type", { ...string, nullable: true }, { type: ["string", "null"] }],
    [
      "adds null to a nullable enum",
      { ...string, enum: ["a"], nullable: true },
      { type: ["string", "null"], enum: ["a", null] },
    ],
    ["spells const as enum", { const: 0 }, { type: "number", enum: [0] }],
    ["keeps an integer enum", { type: "integer", enum: [1, 2] }, "same"],
    ["drops an enum of both booleans", { type: "boolean", enum: [false, true] }, { type: "boolean" }],
    ["drops an enum of objects", { type: "object", enum: [{ a: 1 }] }, { type: "object" }],
    [
      "makes flagged bounds numeric",
      { ...number, minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false },
      { ...number, maximum: 9, exclusiveMinimum: 0 },
    ],
    ["drops limits that say nothing", { ...string, minLength: 0, maximum: 3 }, string],
    ["infers an object", { properties: { a: string } }, object({ a: string })],
    ["infers an array", { items: string }, { type: "array", items: string }],
    ["ignores an unknown type", { type: "text" }, {}],
    [
      "collapses scalars",
      { oneOf: [string, { type: "null" }, { anyOf: [number] }] },
      { type: ["string", "number", "null"] },
    ],
    ["joins constants", { oneOf: [{ const: "a" }, { const: "b" }] }, { ...string, enum: ["a", "b"] }],
    ["keeps an enum beside a plain string", { anyOf: [{ ...string, enum: ["a"] }, string] }, "same"],
    ["keeps a file apart from a string", { anyOf: [{ ...string, format: "binary" }, string] }, "same"],
    [
      "knows a file by its media type",
      { contentMediaType: "application/octet-stream" },
      { ...string, format: "binary" },
    ],
    ["drops other formats", { ...string, format: "date-time" }, string],
    ["keeps writeOnly", { ...string, writeOnly: true }, "same"],
    [
      "lifts writeOnly out of a union",
      { anyOf: [{ ...string, writeOnly: true }, { type: "null" }] },
      { type: ["string", "null"], writeOnly: true },
    ],
    [
      "spells patternProperties as additionalProperties",
      { patternProperties: { "^a": string, "^b": number } },
      { type: "object", additionalProperties: { type: ["string", "number"] } },
    ],
    ["reads empty properties as free-form", object({}), { type: "object" }],
    ["keeps an object that allows nothing", { type: "object", additionalProperties: false }, object({})],
    ["keeps an open object open", { ...object({ a: string }), additionalProperties: true }, "same"],
    [
      "does not require what is readOnly",
      object({ id: { allOf: [{ ...string, readOnly: true }] }, a: string }, ["id", "a"]),
      object({ id: string, a: string }, ["a"]),
    ],
    ["declares what is only required", object({ a: string }, ["b"]), object({ a: string, b: {} }, ["b"])],
    [
      "stays free-form when it only requires",
      { type: "object", required: ["b"] },
      { ...object({ b: {} }, ["b"]), additionalProperties: true },
    ],
    [
      "allows a tuple's members anywhere",
      { prefixItems: [string, number], items: false },
      { type: "array", items: { type: ["string", "number"] } },
    ],
    [
      "merges allOf to the tightest bounds",
      {
        allOf: [
          object({ a: { ...number, maximum: 9 } }, ["a"]),
          object({ a: { type: "integer", maximum: 5 }, b: string }),
        ],
      },
      object({ a: { type: "integer", maximum: 5 }, b: string }, ["a"]),
    ],
    [
      "allows both sides of a contradiction",
      { allOf: [object({ a: { const: "base" } }), object({ a: { const: "derived" } })] },
      object({ a: { ...string, enum: ["base", "derived"] } }),
    ],
  ])("%s", (_, given, expected) => {
    expect(asRequest(given).schema).toEqual(expected === "same" ? given : expected);
  });

  test.each(["^[a-z\\-_]+$", "^\\p{L}+$", "^\\\\A$"])("keeps the pattern %s", (pattern) => {
    expect(asRequest({ ...string, pattern }).schema).toEqual({ ...string, pattern });
  });

  test.each(["(?i)a", "a++", "\\Aa\\z", "^[[:alpha:]]$", "\\p{Alnum}", "/^a$/"])(
    "drops the pattern %s",
    (pattern) => {
      expect(asRequest({ ...string, pattern }).schema).toEqual(string);
    },
  );

  test("keeps a property named __proto__ as data", () => {
    const { schema } = asRequest(JSON.parse('{"properties":{"__proto__":{"type":"string"}}}'));
    expect(Object.keys(schema.properties)).toEqual(["__proto__"]);
  });

  test("is cut off, with a warning, when nested absurdly deep", () => {
    let schema = string;
    for (let depth = 0; depth < 20_000; depth++) schema = { items: schema };
    expect(asRequest(schema).warnings).toEqual([expect.stringContaining("100 levels deep")]);
  });
});

describe("a reply schema", () => {
  const full = object(
    {
      n: { ...number, minimum: 1 },
      tag: { ...string, enum: letters(8) },
      long: { ...string, enum: letters(9) },
    },
    ["n"],
  );

  test("keeps its shape and short enums only", () => {
    expect(asReply(ref("A"), { A: full }).schemas.A).toEqual(
      object({ n: number, tag: full.properties.tag, long: string }),
    );
    expect(asRequest(ref("A"), { A: full }).schemas.A).toEqual(full);
  });

  test("keeps the name of a component that is only constrained", () => {
    expect(asReply({ allOf: [ref("A"), { required: ["n"] }] }, { A: full }).schema).toEqual({ $ref: "A" });
  });

  test("keeps a component beside a branch that allows anything", () => {
    expect(asReply({ oneOf: [ref("A"), string, {}] }, { A: full }).schema).toEqual({
      anyOf: [{ $ref: "A" }, {}],
    });
  });
});

describe("a component", () => {
  const Key = object({ secret: string });
  const named = { $ref: "Key" };
  const orNull = { anyOf: [named, { type: "null" }] };

  test.each([
    ["described", { ...ref("Key"), description: "d" }, named],
    ["in an allOf of one", { type: "object", allOf: [ref("Key")] }, named],
    ["repeated", { allOf: [ref("Key"), ref("Key")] }, named],
    ["nullable", { allOf: [ref("Key")], nullable: true }, orNull],
    ["nullable inside allOf", { allOf: [ref("Key"), { nullable: true }] }, orNull],
    ["a typed choice", { type: "object", nullable: true, oneOf: [ref("Key")] }, orNull],
    ["private", { ...ref("Key"), writeOnly: true }, { anyOf: [named], writeOnly: true }],
  ])("stays a reference when %s", (_, given, expected) => {
    expect(asRequest(given, { Key })).toEqual({ schema: expected, schemas: { Key }, warnings: [] });
  });

  test("is inlined when scalar, and dropped when unused", () => {
    const { schema, schemas } = asRequest(object({ id: ref("Id") }), {
      Id: { oneOf: [ref("Text")] },
      Text: string,
      Key,
    });
    expect([schema, schemas]).toEqual([object({ id: string }), {}]);
  });

  test("is found by an escaped name, or from inside", () => {
    const given = object({ a: ref("a~1b%20c"), b: ref("a~1b%20c/properties/secret") });
    expect(asRequest(given, { "a/b c": Key }).schema).toEqual(object({ a: { $ref: "a/b c" }, b: string }));
  });

  test("may refer to itself", () => {
    expect(asRequest(ref("Tree"), { Tree: object({ left: ref("Tree") }) }).schemas).toEqual({
      Tree: object({ left: { $ref: "Tree" } }),
    });
  });

  test("that is only a ring of aliases allows anything", () => {
    expect(asRequest(ref("A"), { A: ref("B"), B: ref("A") }).schema).toEqual({});
    expect(asRequest(ref("A"), { A: { type: "object", ...ref("B") }, B: ref("A") }).schemas).toEqual({
      A: {},
    });
  });

  test("with a broken reference is loosened, with a warning", () => {
    const { schemas, warnings } = asRequest(ref("A"), { A: object({ a: string, b: ref("Gone") }) });
    expect(schemas.A).toEqual(object({ a: string, b: {} }));
    expect(warnings).toEqual([expect.stringContaining("#/components/schemas/Gone points to nothing")]);
  });

  test("with unlisted subtypes is open, and its subtypes are not", () => {
    const Pet = { ...object({ kind: string }), discriminator: { propertyName: "kind" } };
    const Cat = { allOf: [ref("Pet"), object({ lives: number })] };
    expect(asRequest(object({ pet: ref("Pet"), cat: ref("Cat") }), { Pet, Cat }).schemas).toEqual({
      Pet: { ...object({ kind: string }), additionalProperties: true },
      Cat: object({ kind: string, lives: number }),
    });
  });
});

describe("sharing", () => {
  const address = () => object({ street: string, city: string, country: string });

  test("stores a repeated subtree once, under a name that only its content decides", () => {
    const { schema, schemas } = asRequest(object({ home: address(), work: address(), a: string, b: string }));
    const shared = { $ref: Object.keys(schemas)[0] };
    expect(shared.$ref).toMatch(/^~\w{8}$/);
    expect(schema).toEqual(object({ home: shared, work: shared, a: string, b: string }));
    expect(asReply(object({ x: { items: address() }, y: address() })).schemas).toEqual({
      [shared.$ref]: address(),
    });
  });

  test("never joins a component with another, or with an anonymous twin", () => {
    const given = object({ a: ref("A"), b: ref("B"), c: address() });
    const { schema, schemas } = asReply(given, { A: address(), B: address() });
    expect(schemas).toEqual({ A: address(), B: address() });
    expect(schema.properties.c).toEqual(address());
  });
});
