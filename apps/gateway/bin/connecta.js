#!/usr/bin/env node
if (Number.parseInt(process.versions.node, 10) < 24) {
  console.error(`Connecta needs Node.js 24 or later, and this is ${process.version}.`);
  process.exit(1);
}
// Compiled code is cached between starts.
(await import("node:module")).enableCompileCache();
await import("../dist/cli.js");
