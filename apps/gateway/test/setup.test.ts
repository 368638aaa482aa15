import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, onTestFinished, test } from "vitest";
import { withConnector } from "../src/node/setup/edit-config.ts";
import { editTextFile } from "../src/node/text-file.ts";
import { CLI, project, STRIPE_KEY, scratch } from "./support.ts";

const configOf = ({ directory }) => readFileSync(join(directory, "connecta.config.json"), "utf8");
const STRIPE = ["--purpose", "Customer billing", "--mode", "sandbox"];

describe("an entry added to a file", () => {
  test("leaves every comment and member as it was, however the file is laid out", () => {
    const gap = fc.constantFrom("", " ", "\n", "\r\n\t", " // a, } note\n", " /* b, { */ ");
    const layout = fc.tuple(fc.array(gap, { minLength: 6, maxLength: 6 }), fc.nat(3));
    fc.assert(
      fc.property(layout, ([[a, b, c, d, e, f], form]) => {
        const inner = [c, `${c}"old": {}${d}`, `${c}"old": {}${d},${e}`][form];
        const text = `${a}{${b}${form === 3 ? '"store": "x"' : `"connectors": {${inner}}`}${f}}`;
        const edited = withConnector(text, "new", { provider: "p" });
        const errors = [];
        const before = parse(text, [], { allowTrailingComma: true });
        expect(parse(edited, errors, { allowTrailingComma: true })).toEqual({
          ...before,
          connectors: { ...before.connectors, new: { provider: "p" } },
        });
        expect(errors).toEqual([]);
        expect(edited.match(/note|b, \{/g)).toEqual(text.match(/note|b, \{/g));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each([
    ["UTF-8 with a mark", (text) => Buffer.from(`\uFEFF${text}`)],
    ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("keeps %s, tabs and CRLF", (_name, encode) => {
    const path = join(scratch(), "config.json");
    writeFileSync(path, encode('{\r\n\t"connectors": {} // é\r\n}'));
    editTextFile(path, (text) => withConnector(text, "a", { b: 1 }));
    expect(readFileSync(path)).toEqual(
      encode('{\r\n\t"connectors": {\r\n\t\t"a": {\r\n\t\t\t"b": 1\r\n\t\t}\r\n\t} // é\r\n}'),
    );
  });

  test("loses no letter of a file in Windows' own code page", () => {
    const path = join(scratch(), "config.json");
    writeFileSync(path, Buffer.from("{} // Café", "latin1"));
    editTextFile(path, (text) => `${text} ☕`);
    expect(readFileSync(path, "utf8")).toBe("{} // Café ☕");
  });
});

/** A registry on loopback that has one package, whose install script would leave a mark. */
async function registry() {
  const directory = scratch();
  const manifest = {
    name: "@acme/ledger",
    version: "1.0.0",
    type: "module",
    scripts: { postinstall: "touch ran" },
  };
  mkdirSync(join(directory, "package"));
  writeFileSync(join(directory, "package/package.json"), JSON.stringify(manifest));
  writeFileSync(join(directory, "package/index.js"), 'export default (id) => ({ id, title: "Acme" });');
  const tarball = execFileSync("tar", ["czf", "-", "package"], { cwd: directory });
  const server = createServer(({ url, headers }, response) => {
    const dist = { tarball: `http://${headers.host}/ledger.tgz` };
    const versions = { "1.0.0": { ...manifest, dist } };
    if (url === "/ledger.tgz") response.end(tarball);
    else if (/ledger/.test(url))
      response.end(JSON.stringify({ ...manifest, "dist-tags": { latest: "1.0.0" }, versions }));
    else response.writeHead(404).end("{}");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}`;
  return { HOME: directory, npm_config_registry: address, npm_config_update_notifier: "false" };
}

describe("init and add", () => {
  test("take flags, and write a file that starts", async () => {
    const folder = project(undefined, { KEY: STRIPE_KEY });
    const flags = ["--provider", "stripe", "--id", "billing", "--public-url", "https://mcp.example.com"];
    expect(await folder.run("init", ...flags)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/--purpose is required\n +--mode is required/),
    });
    expect((await folder.json("init", ...flags, ...STRIPE)).next[0]).toContain("credential set billing");
    const more = ["--credential", "${KEY}", "--timeout-ms", "5000", "--account=42", "--read-only", "true"];
    expect((await folder.json("add", "stripe", ...STRIPE, ...more)).entry).toEqual({
      provider: "stripe",
      purpose: "Customer billing",
      mode: "sandbox",
      timeoutMs: 5000,
      account: "42",
      readOnly: true,
      credential: "${KEY}",
    });
    expect(configOf(folder)).toContain("// One entry for each account");
    expect((await folder.json("doctor", "--offline")).findings[0].detail).toBe("valid, with 2 connectors");
  });

  test("add to the files that PowerShell has saved, in their own encoding", async () => {
    const folder = project();
    const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
    const at = (name) => join(folder.directory, name);
    writeFileSync(at(".env"), wide("OTHER=1\r\n"));
    const { token } = await folder.json("init");
    expect(readFileSync(at(".env"))).toEqual(wide(`OTHER=1\r\nCONNECTA_TOKEN=${token}\r\n`));

    expect((await folder.run("token", "list")).code).toBe(0);
    const key = at(".connecta/connecta.db.key");
    writeFileSync(key, wide(readFileSync(key, "utf8")));
    expect((await folder.json("doctor", "--offline")).ok).toBe(true);
  });

  test("refuse what would not work, and change nothing", async () => {
    const folder = project({ connectors: { stripe: {} } });
    const before = configOf(folder);
    const cases = [
      [["stripe", ...STRIPE], "already a connector"],
      [["openapi", "--purpose", "Our CRM", "--spec", "./missing.yaml"], "--spec cannot be used"],
      [["stirpe"], 'Did you mean "stripe"?'],
      [["stripe", "--id", "b", ...STRIPE, "--mdoe", "x"], "--mdoe is not an option"],
      [["stripe", "--id", "b", "--read-only", ...STRIPE], "--read-only needs a value, such as true"],
      [["planning-center", "--purpose", "A", "--products", "people,groups"], "an array, written as JSON"],
      [["stripe", "--id", "b", "--credential", STRIPE_KEY], "shell's history"],
    ];
    for (const [args, reason] of cases) {
      const { stderr } = await folder.run("add", ...args);
      expect(stderr).toContain(reason);
      expect(stderr).not.toContain(STRIPE_KEY);
    }
    expect(configOf(folder)).toBe(before);
  });

  test("add installs a package that is missing, and runs none of its scripts", async () => {
    const folder = project({ connectors: {} }, await registry());
    expect(await folder.run("add", "@acme/absent")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("configuration is unchanged"),
    });
    expect((await folder.run("add", "@acme/ledger", "--purpose", "Books")).stdout).toContain(
      "Added ledger: Acme",
    );
    expect(parse(configOf(folder)).connectors).toEqual({
      ledger: { provider: "@acme/ledger", purpose: "Books" },
    });
    expect(existsSync(join(folder.directory, "node_modules/@acme/ledger/ran"))).toBe(false);
  });

  test("init asks at a terminal, and stores the credential unseen", async () => {
    const folder = project();
    // python's pty gives the command a real terminal on Linux and macOS alike.
    const child = spawn(
      "python3",
      ["-c", "import pty,sys; pty.spawn(sys.argv[1:])", process.execPath, ...CLI, "init"],
      { cwd: folder.directory },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    const script = [
      ["reach it at", "ftp://x"],
      ["It must be an https", ""],
      ["Which to add", "stripe"],
      ["short id", "billing"],
      ["account for", "Customer billing"],
      ['"live" or "sandbox"', "sandbox"],
      ["credential now", ""],
      ["typing is hidden", STRIPE_KEY],
    ];
    let screen = "";
    child.stdout.on("data", (chunk) => {
      screen += chunk;
      if (script.length > 0 && screen.includes(script[0][0])) child.stdin.write(`${script.shift()[1]}\r`);
    });
    await once(child, "close");
    expect(screen).toContain("Start it: connecta serve");
    expect(screen).not.toContain(STRIPE_KEY);
    expect(await folder.json("credential", "list")).toMatchObject([
      { connector: "billing", state: "set", source: "vault" },
    ]);
  });
});
