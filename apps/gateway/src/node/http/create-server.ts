/** `import` would read every export of node:http, and its WebSocket loads a whole HTTP client: 12 MiB, unused. */
export const createServer: typeof import("node:http").createServer =
  process.getBuiltinModule("node:http").createServer;
