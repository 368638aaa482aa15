import { escape as formEscape } from "node:querystring";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scrubber } from "../src/host.ts";
import { create, READ, start, TOKEN, WRITE } from "./acme.ts";
import { recordWrites } from "./support.ts";

const R = "[redacted]";

async function read(json, args = {}, host?) {
  const shop = await start();
  shop.vendor.queue({ json });
  return (await shop.call(READ, { path: "/widgets/w1", ...args }, host)).data;
}

describe("secret fields", () => {
  test("are withheld by schema at any depth, and namesakes elsewhere are kept", async () => {
    const nested = (code, depth) =>
      depth === 0 ? { code: "kept", owner: { name: "Ada", code } } : { parts: [nested(code, depth - 1)] };
    for (const depth of [0, 1, 40]) expect(await read(nested("s3", depth))).toEqual(nested(R, depth));
  });

  test("are withheld by name and by type tag where nothing is declared", async () => {
    const reply = (secret) => ({ extra: [[{ api_key: secret }, { kind: "owner", code: secret }]] });
    for (const secret of ["s3", 1234, { inner: "s3" }, ["s3"]])
      expect(await read(reply(secret))).toEqual(reply(R));
  });

  test.each([
    ["team", "T7"],
    ["owner", R],
    ["unheard of", R],
    [undefined, R],
  ])("of one branch of a union: for the type %s, the field reads %s", async (kind, code) => {
    expect(await read({ owner: { kind, code: "T7" } })).toEqual({ owner: { kind, code } });
  });

  test("still say whether they are set", async () => {
    expect(await read({ api_key: null })).toEqual({ api_key: null });
  });

  test("cannot be reached with fields, even without their type tag", async () => {
    const data = await read({ name: { kind: "owner", code: { a: "s3" } } }, { fields: ["name.code.a"] });
    expect(data).toEqual({ name: { code: R } });
  });
});

describe("credentials", () => {
  const secrets = fc.string({
    unit: fc.constantFrom(..."abcXYZ019 +/=&%\"'<>\\!*(~é😀"),
    minLength: 16,
    maxLength: 40,
  });
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 });
  const html = (text, quote) =>
    text.replace(
      /[&<>"']/g,
      (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": quote })[char],
    );

  test.each(
    Object.entries({
      plain: (secret) => secret,
      percent: formEscape,
      "strict percent": (secret) =>
        encodeURIComponent(secret).replace(
          /[!'(*]/g,
          (char) => `%${Buffer.from(char).toString("hex").toUpperCase()}`,
        ),
      form: (secret) => new URLSearchParams({ a: secret }).toString().slice(2),
      JSON: (secret) => JSON.stringify(secret).slice(1, -1),
      HTML: (secret) => html(secret, "&#39;"),
      "hexadecimal HTML": (secret) => html(secret, "&#x27;"),
      hex: (secret) => Buffer.from(secret).toString("hex"),
      base64: (secret) => Buffer.from(secret).toString("base64"),
    }),
  )("are removed in %s encoding", (_name, encode) => {
    check(secrets, (secret) => scrubber([secret])(`[${encode(secret)}]`) === `[${R}]`);
  });

  test.each(["base64", "base64url"])("are removed from inside longer %s", (encoding) => {
    check(secrets, fc.string(), fc.string(), (secret, before, after) => {
      const encoded = Buffer.from(before + secret + after).toString(encoding);
      const left = scrubber([secret])(encoded).replace(R, "");
      expect(encoded.length - left.length).toBeGreaterThanOrEqual(
        Math.floor((Buffer.byteLength(secret) * 4) / 3) - 1,
      );
    });
  });

  test("leave other text as it is", () => {
    const scrub = scrubber([TOKEN]);
    check(fc.string({ unit: "binary" }), (text) => scrub(text) === text);
  });

  test("are removed from keys, values and errors, another connector's too", async () => {
    const host = { secrets: ["neighbour-4417"] };
    expect(await read({ [TOKEN]: ["a neighbour-4417"] }, {}, host)).toEqual({ [R]: [`a ${R}`] });
    const shop = await start();
    shop.vendor.queue({ status: 400, json: { message: `${"x".repeat(690)}${TOKEN}${"y".repeat(50)}` } });
    expect((await shop.failure(WRITE, create())).message).not.toContain("acme-");
  });
});

describe("private inputs", () => {
  const body = { passphrase: "open sesame", pin: 73914, card: { number: "4242424242424242" } };

  test("are sent, but neither shown to an approver nor echoed", async () => {
    const shop = await start();
    const { writes, host } = recordWrites();
    shop.vendor.queue({ json: { id: "w-open%20sesame", pin: 73914, name: "4242424242424242", size: 5 } });
    const { data } = await shop.call(WRITE, create({ ...body, size: 5 }), host);
    expect(JSON.parse(shop.vendor.last.text)).toMatchObject(body);
    expect(data).toEqual({ id: `w-${R}`, pin: R, name: R, size: 5 });
    expect(writes[0].display().body).toEqual({
      name: "a",
      size: 5,
      passphrase: R,
      pin: R,
      card: { number: R },
    });
  });

  test("are kept out of the vendor's errors and our own", async () => {
    const shop = await start();
    shop.vendor.queue({ status: 400, json: { message: "open sesame and 73914 are weak" } });
    expect((await shop.failure(WRITE, create(body))).message).toContain(`${R} and ${R} are weak`);
    expect((await shop.failure(WRITE, create({ pin: "open sesame" }))).message).not.toContain("sesame");
  });
});

describe("the withheld marker", () => {
  test.each([
    [WRITE, create({ name: R })],
    [WRITE, create({ card: { number: ` ${R} ` } })],
    [WRITE, create({ note: "https://acme.example/?key=%5Bredacted%5D" })],
    [READ, { path: "/widgets/a%5Bredacted%5Db" }],
    [READ, { path: "/widgets", query: { tags: [`it was ${R} then`] } }],
  ])("is refused by %s in %j", async (tool, args) => {
    const error = await (await start()).failure(tool, args);
    expect(error).toMatchObject({ sent: 0, message: expect.stringContaining("stands for a withheld value") });
  });

  test("may be mentioned in a body's prose", async () => {
    const shop = await start();
    await shop.call(WRITE, create({ note: `The key shows as ${R} here.` }));
    expect(shop.vendor.last.text).toContain(R);
  });
});

describe("fields", () => {
  const reply = { id: "w1", name: "a", owner: "o1", parts: [{ id: "p1", name: "b" }, { name: "c" }] };

  test.each([
    [["id", "parts.id"], { id: "w1", parts: [{ id: "p1" }, {}] }],
    [["parts[].id", "parts"], { parts: reply.parts }],
    [["owner.name"], { owner: "o1" }],
    [[], reply],
  ])("%j selects the same from a read and a write", async (fields, expected) => {
    const shop = await start();
    shop.vendor.handle(() => ({ json: reply }));
    expect((await shop.call(READ, { path: "/widgets/w1", fields })).data).toEqual(expected);
    expect((await shop.call(WRITE, { ...create(), fields })).data).toEqual(expected);
  });

  test.each([
    ["nmae", 'Did you mean "name"?'],
    ["kind", 'Did you mean "owner.kind"?'],
    ["parts[0].id", "Indexes are not supported."],
    ["__proto__", "is not a dot path"],
  ])("%s is refused before a write leaves", async (field, advice) => {
    const error = await (await start()).failure(WRITE, { ...create(), fields: [field] });
    expect(error).toMatchObject({ sent: 0, message: expect.stringContaining(advice) });
  });
});
