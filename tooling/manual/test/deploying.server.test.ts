import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../../apps/gateway/test/free-port.ts";
import { deploy, scratch, tokenOf } from "../../../apps/gateway/test/support.ts";
import { example } from "./follow.ts";

const PAGE = "docs/deploying.md";
const NAME = "connecta.example.com";

/** nginx with the page's configuration, on loopback. Gives the function that posts through it. */
async function nginxBefore(gateway) {
  const folder = scratch();
  const [certificate, key] = [join(folder, "connecta.pem"), join(folder, "connecta.key")];
  const subject = ["-subj", `/CN=${NAME}`, "-addext", `subjectAltName=DNS:${NAME}`];
  const files = ["-out", certificate, "-keyout", key];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    stdio: "pipe",
  });
  const port = await freePort();
  const site = example(PAGE, "upstream connecta", {
    "127.0.0.1:7337": new URL(gateway.url).host,
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl": folder,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const main = `daemon off; master_process off; pid nginx.pid; events {}`;
  writeFileSync(
    join(folder, "nginx.conf"),
    `${main} http { access_log off; ${temporary.join(" ")} ${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  onTestFinished(() => void nginx.kill("SIGKILL"));
  await once(nginx, "spawn");

  async function post(message) {
    const headers = {
      host: NAME,
      authorization: `Bearer ${tokenOf("alice")}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    };
    const options = { host: "127.0.0.1", port, path: "/mcp", method: "POST", headers, agent: false };
    const sent = request({ ...options, ca: readFileSync(certificate) });
    const [reply] = await once(sent.end(JSON.stringify({ jsonrpc: "2.0", id: 1, ...message })), "response");
    expect(reply.statusCode).toBe(200);
    return (await json(reply)).result;
  }
  await vi.waitFor(() => post({ method: "tools/list" }), { timeout: 10_000 });
  return post;
}

test("nginx passes on a write that is larger than its own default allows", async () => {
  const gateway = await deploy({ publicUrl: `https://${NAME}`, trustedProxies: ["127.0.0.1"] });
  const post = await nginxBefore(gateway);
  const body = { charge: "ch_1", metadata: { note: "n".repeat(2 ** 21) } };
  const call = { address: "billing.stripe_api_write", args: { method: "POST", path: "/v1/refunds", body } };
  const { content } = await post({
    method: "tools/call",
    params: { name: "call_destructive_tool", arguments: call },
  });
  expect(JSON.parse(content[0].text).data.data).toEqual({ id: "obj_1" });
});

test("systemd finds nothing wrong with the unit, and would with a misspelt one", () => {
  const folder = scratch();
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  writeFileSync(join(folder, "node_modules/.bin/connecta"), "#!/bin/sh\n", { mode: 0o755 });
  function complaintsAbout(unit) {
    const file = join(folder, "connecta.service");
    writeFileSync(file, unit);
    const { status, stderr } = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
    return { status, lines: stderr.split("\n").filter((line) => line.includes("connecta")) };
  }
  const unit = example(PAGE, "[Service]", { "/opt/connecta": folder });
  expect(complaintsAbout(unit)).toEqual({ status: 0, lines: [] });
  expect(complaintsAbout(unit.replace("KillMode", "KilMode")).lines).toHaveLength(1);
});
