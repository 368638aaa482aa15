import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { BlockList } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { fuzz, textOf } from "../../../packages/kit/test/fuzzing.ts";
import { OperationPattern } from "../src/access/operation-pattern.ts";
import { parseIp, parseRange } from "../src/http/ip-range.ts";
import { excessIn } from "../src/mcp/json-shape.ts";
import { ConfigError, ConfigFile } from "../src/node/config/config-file.ts";
import { readConfiguration } from "../src/node/config/load.ts";

const json = fc.jsonValue({ stringUnit: "binary", maxDepth: 4 });

describe("a request's shape", () => {
  const text = textOf([...'"\\[]{},;'], 5);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 6 },
      text,
      json,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(text, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const innerOf = (item) => (typeof item === "object" && item !== null ? Object.values(item) : undefined);
  const depthOf = (item) => (innerOf(item) ? 1 + Math.max(0, ...innerOf(item).map(depthOf)) : 0);
  // An empty list or object counts as holding one value.
  const countOf = (item) =>
    innerOf(item)?.reduce((sum, inner) => sum + countOf(inner), innerOf(item).length || 1) ?? 0;

  fuzz(
    "depth and count are those of the parsed value, whatever its strings hold",
    fc.property(fc.tuple(value), fc.nat(2), (list, indent) => {
      const printed = JSON.stringify(list, undefined, indent);
      const [depth, count] = [depthOf(list), countOf(list)];
      expect([
        excessIn(printed, depth, count),
        excessIn(printed, depth - 1, count),
        excessIn(printed, depth, count - 1),
      ]).toEqual([undefined, "depth", "values"]);
    }),
  );
});

describe("the configuration", () => {
  const directory = mkdtempSync(join(tmpdir(), "connecta-fuzz-"));
  afterAll(() => rmSync(directory, { recursive: true }));
  function fileOf(text) {
    writeFileSync(join(directory, "c.json"), text);
    return new ConfigFile(join(directory, "c.json"));
  }

  /** Reading only checks the file: it opens no store and makes no request. */
  async function expectReadOrExplained(text) {
    try {
      await readConfiguration(fileOf(text));
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      expect(error.message).toMatch(/^\S*c\.json(:\d+:\d+:| is empty)/);
      expect(error.message).not.toMatch(/ failed: |\[object |native code|Cannot read|is not a function/);
      expect(error.message).not.toContain(KEY);
    }
  }

  const KEY = "sk_test_4fuzzing0nly0123456789";
  const VALID = {
    connectors: { billing: { provider: "stripe", purpose: "Billing", mode: "sandbox", credential: KEY } },
    pools: {
      support: { tools: ["billing.*"], readOnly: true },
      finance: { tools: ["billing.*"], approval: "operator" },
    },
    classification: {},
    auth: { tokens: [{ name: "desk", token: "0123456789abcdefghijklmnopqrstuvwxyz", pool: "support" }] },
    publicUrl: "https://connecta.example",
    listen: { port: 7337 },
    store: "./connecta.db",
  };
  const INHERITED = ["constructor", "toString", "__proto__"];

  test("the file that is mutated below is valid", async () => {
    expect((await readConfiguration(fileOf(JSON.stringify(VALID)))).connectors).toHaveLength(1);
  });

  fuzz(
    "JSON is read as JSON.parse reads it, whatever comments stand in it",
    fc.property(json, textOf([...'"\\/*{,'], 4), (value, remark) => {
      const text = JSON.stringify(value, undefined, 1).replaceAll("$", "");
      const comment = remark.replace(/[\r\n\u2028\u2029]/g, "");
      expect(fileOf(text.replaceAll("\n", ` //${comment}\r\n`)).value).toEqual(JSON.parse(text));
    }),
    { cost: 4 },
  );

  fuzz(
    "a file with a slip of the keyboard is read, or explained by line and column",
    fc.asyncProperty(
      fc.nat(),
      fc.nat(9),
      textOf([...'{}[]",:\\\n', "/*", "//", "${", "null"], 3),
      (at, cut, typed) => {
        const text = JSON.stringify(VALID, undefined, 1);
        const start = at % text.length;
        return expectReadOrExplained(text.slice(0, start) + typed + text.slice(start + cut));
      },
    ),
    { cost: 4 },
  );

  const placesIn = (value, path = []) => [
    path,
    ...(typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => placesIn(inner, [...path, key]))
      : []),
  ];
  const replaced = (value, [key, ...rest], change) =>
    key === undefined
      ? change(value)
      : Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: replaced(value[key], rest, change) });
  const word = fc.oneof(
    fc.constantFrom(
      ...INHERITED,
      ...INHERITED.map((name) => `\${${name}}`),
      ...INHERITED.map((name) => `${name}.*`),
    ),
    textOf(["billing", ".", "*", " ", "GET", "/", "{", "%", ":", "https://", "postgres://"], 5),
  );
  const odd = fc.oneof(
    word,
    json,
    fc.array(word, { maxLength: 2 }),
    fc.dictionary(word, fc.oneof(word, json), { maxKeys: 2 }),
  );

  fuzz(
    "a file with any value in any place is read, or explained by line and column",
    fc.asyncProperty(
      // A provider's name is left alone, since it names a module to load.
      fc.constantFrom(...placesIn(VALID).filter((path) => path.at(-1) !== "provider")),
      odd,
      (path, value) => expectReadOrExplained(JSON.stringify(replaced(VALID, path, () => value))),
    ),
    { cost: 2 },
  );

  test.each(INHERITED)("%s is no variable and no pool until it is set", async (name) => {
    expect(fileOf(`"\${${name}}"`).problems).toMatchObject([{ message: expect.stringContaining("not set") }]);
    const config = replaced(VALID, ["auth", "tokens", 0, "pool"], () => name);
    await expect(readConfiguration(fileOf(JSON.stringify(config)))).rejects.toThrow(
      /auth\.tokens\[0\]\.pool/,
    );
  });

  test.each([
    ["nested without end", "[".repeat(100_000), /nested too deeply/],
    ["of some other kind", "a,b\n".repeat(200_000), /:1:1: this is not JSON/],
  ])("a file %s is refused in a few lines", (_name, text, message) => {
    expect(() => fileOf(text)).toThrow(message);
  });
});

describe("grants", () => {
  const operation = { key: "PUT /stores/{store}/values/{key}" };
  fuzz(
    "a pattern's wildcard matches any id, and its literal only that id",
    fc.property(textOf([..."\u2028\u0085%/*{}é", "a"], 3).filter(Boolean), (id) => {
      const path = `/stores/s/values/${encodeURIComponent(id)}`;
      const matches = (pattern) => new OperationPattern(pattern, [operation]).matches(operation, path);
      expect(["PUT /stores/s/values/*", "PUT /stores/s/values/{key}", "* /stores/**"].map(matches)).toEqual([
        true,
        true,
        true,
      ]);
      expect(matches("PUT /stores/s/values/a")).toBe(id === "a");
    }),
    { examples: [["a\u2028"]] },
  );

  const inRange = (family, address, width) =>
    fc.property(address, address, fc.nat(width), fc.boolean(), (base, other, prefix, near) => {
      const candidate = near ? base.replace(/\w+$/, "1") : other;
      const list = new BlockList();
      list.addSubnet(base, prefix, family);
      expect(parseRange(`${base}/${prefix}`)(parseIp(candidate))).toBe(list.check(candidate, family));
    });
  fuzz("an IPv4 range holds what Node's does", inRange("ipv4", fc.ipV4(), 32));
  fuzz("an IPv6 range holds what Node's does", inRange("ipv6", fc.ipV6(), 128));
});
