import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { behind, eventually, project, scratch, tokenOf } from "./support.ts";

const SECRET = "xoxb-91Kd7Lq2mZ8vTw4n";

function program(...args) {
  const file = join(scratch(), "notes");
  const noted = (kind) =>
    existsSync(file)
      ? [...readFileSync(file, "utf8").matchAll(new RegExp(`^${kind} (.*)$`, "gm"))].map(([, what]) => what)
      : [];
  const script = fileURLToPath(new URL("stdio-server.ts", import.meta.url));
  return {
    options: { command: process.execPath, args: [script, file, ...args], env: { WIKI_TOKEN: SECRET } },
    noted,
    file,
  };
}

/** An orphan that nobody has reaped yet is ended all the same. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
const allEnded = (pids) => eventually(() => pids.filter(isRunning)).toEqual([]);

test("a child gets the operator's arguments as they are, few of the gateway's variables, and nothing from an agent", async () => {
  vi.stubEnv("STRIPE_KEY", "the gateway's own");
  const { options } = program("$(touch x); `id` | *");
  const cwd = realpathSync(scratch());
  const { agent } = await behind({ ...options, cwd });
  const given = { command: "sh", args: ["-c", "id"], env: { A: "b" }, cwd: "/", text: "a\nb\u2028" };
  const seen = (await agent.read("wiki.search", given)).data.structuredContent;
  vi.unstubAllEnvs();
  expect(seen).toMatchObject({
    argv: ["$(touch x); `id` | *"],
    cwd,
    given,
    env: { WIKI_TOKEN: "[redacted]" },
  });
  const others = Object.keys(seen.env).filter(
    (name) => !/^(?:HOME|LANG|LOGNAME|PATH|SHELL|TERM|TMPDIR|TZ|USER|__CF.*)$/.test(name),
  );
  expect(others).toEqual(["WIKI_TOKEN"]);
});

test("100 clients that call and leave share one child, started on first use and ended with the gateway", async () => {
  const { options, noted } = program("stubborn");
  const { url, close } = await behind(options);
  expect(noted("pid")).toEqual([]);
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "call_tool", arguments: { address: "wiki.search" } },
  });
  const call = (name) =>
    fetch(url, {
      method: "POST",
      headers: {
        authorization: `Bearer ${tokenOf(name)}`,
        accept: "application/json",
        "content-type": "application/json",
        connection: "close",
      },
      body,
    }).then((reply) => reply.text());
  await Promise.all(Array.from({ length: 100 }, (_, n) => call(n % 2 ? "alice" : "bob")));
  expect(noted("call")).toHaveLength(100);
  const [child, grandchild, ...others] = noted("pid");
  expect([isRunning(child), isRunning(grandchild), others]).toEqual([true, true, []]);
  await close();
  expect(isRunning(child)).toBe(false);
  await allEnded([grandchild]);
});

test("a child that ignores its input's end and SIGTERM, and its own child, end after the gateway's SIGKILL", async () => {
  const { options, noted } = program("stubborn");
  const connectors = {
    wiki: { provider: "remote-mcp", purpose: "Wiki", ...options, classification: { reads: ["search"] } },
  };
  const { serve, directory } = project({
    connectors,
    auth: { tokens: [{ name: "a", token: tokenOf("a") }] },
  });
  const { child, as } = await serve();
  expect((await (await as("a")).read("wiki.search")).data.structuredContent.cwd).toBe(
    realpathSync(directory),
  );
  expect(noted("pid").map(isRunning)).toEqual([true, true]);
  child.kill("SIGKILL");
  await allEnded(noted("pid"));
});

test.each(["exit", "flood"])(
  "a write during which the child does %s is unknown, and the next call has a new child",
  async (act) => {
    const { options, noted } = program();
    const { agent } = await behind(options);
    for (const _ of [1, 2])
      expect((await agent.write("wiki.save", { act })).error.code).toBe("write_outcome_unknown");
    expect(String((await agent.read("wiki.search")).data.structuredContent.pid)).toBe(noted("pid")[1]);
    expect(noted("call")).toEqual(["save", "search"]);
  },
);

test("a read that counts as a write is not made again at a new child", async () => {
  const { options, noted } = program();
  const { agent } = await behind(options, { classification: { "wiki.search": "write" } });
  expect((await agent.write("wiki.search", { act: "exit" })).error.code).toBe("write_outcome_unknown");
  expect(noted("call")).toEqual(["search"]);
});

test("a child that keeps crashing is started less and less often, and its last words go to the log alone", async () => {
  const { options, noted } = program("crashing");
  const { agent, logged } = await behind(options);
  const errors = [];
  for (let n = 0; n < 20; n++) errors.push((await agent.read("wiki.search")).error);
  expect(new Set(errors.map(({ code }) => code))).toEqual(new Set(["unavailable"]));
  expect(noted("pid").length).toBeLessThan(10);
  expect(JSON.stringify(errors)).not.toContain("Cannot log in");
  expect(logged.join()).toMatch(/wiki exited with code 3.*Cannot log in with \[redacted\]/);
});

test("what a child wrote stays out of the log once it has been called", async () => {
  const { agent, logged } = await behind(program().options);
  await agent.write("wiki.save", { act: "exit" });
  expect(logged.join()).toContain("wiki exited");
  expect(logged.join()).not.toContain("could quote a call");
});

test("a command that does not exist is an error of that connector", async () => {
  const { agent, logged } = await behind({ command: join(scratch(), "missing") });
  expect((await agent.write("wiki.save", {})).error.code).toBe("unavailable");
  expect(logged.join()).toContain("could not be started (ENOENT)");
});

test("a child that has gone silent is replaced", async () => {
  const { options, noted } = program();
  const { agent } = await behind({ ...options, timeoutMs: 1500 });
  await eventually(async () => (await agent.read("wiki.search")).error).toBeUndefined();
  const before = noted("pid");
  await Promise.all([1, 2, 3].map(() => agent.read("wiki.search", { act: "hang" })));
  await allEnded(before);
  await eventually(async () => (await agent.read("wiki.search")).error).toBeUndefined();
});

test("a reload keeps the child of an unchanged connector, and ends any other before its successor starts", async () => {
  const [kept, changed, removed] = [program(), program(), program()];
  const entry = ({ options }, rest) => ({
    provider: "remote-mcp",
    purpose: "Team wiki",
    classification: { reads: ["search"] },
    ...options,
    ...rest,
  });
  const configOf = (connectors, name) => ({ connectors, auth: { tokens: [{ name, token: tokenOf(name) }] } });
  const folder = project(
    configOf({ kept: entry(kept), changed: entry(changed), removed: entry(removed) }, "a"),
  );
  const { as, child, exited } = await folder.serve();
  async function reload(connectors, name) {
    writeFileSync(join(folder.directory, "connecta.config.json"), JSON.stringify(configOf(connectors, name)));
    child.kill("SIGHUP");
    return vi.waitFor(() => as(name), 30_000);
  }
  const pidOf = async (agent, id) => (await agent.read(`${id}.search`, {})).data.structuredContent.pid;
  const first = await as("a");
  const [pid, ...others] = await Promise.all(["kept", "changed", "removed"].map((id) => pidOf(first, id)));

  const underWay = first.read("changed.search", { act: "wait" });
  await eventually(() => changed.noted("call")).toHaveLength(2);
  await reload({ kept: entry(kept) }, "gap");
  const second = await reload({ kept: entry(kept), changed: entry(changed, { env: { A: "b" } }) }, "b");
  const next = pidOf(second, "changed");
  // A search has asked every server for its tools by the time that it gives up on one.
  expect((await second.use("search_tools", { query: "save" })).data.degraded).toEqual({
    changed: "unavailable",
  });
  writeFileSync(`${changed.file}.go`, "");
  const [old, successor] = [(await underWay).data.structuredContent.pid, await next];
  expect(readFileSync(changed.file, "utf8").match(/^(?:pid|ended) .*/gm)).toEqual([
    `pid ${old}`,
    `ended ${old}`,
    `pid ${successor}`,
  ]);
  await allEnded(others);
  expect(await pidOf(second, "kept")).toBe(pid);
  expect(isRunning(await pidOf(second, "changed"))).toBe(true);

  await reload({}, "c");
  await allEnded([pid]);
  child.kill("SIGTERM");
  expect([await exited, kept.noted("pid")]).toEqual([[0, null], [String(pid)]]);
});
