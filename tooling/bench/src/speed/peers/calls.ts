// The jobs other than a plain read.

import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { remoteAt } from "../../deployment.ts";
import { answerIn, resultIn, toolCall } from "../../mcp-call.ts";
import { connectorTo, remoteRead, STDIO } from "../remote.ts";
import { SIZED, type Size } from "../samples.ts";
import { proxyRead, readArgs } from "../workloads.ts";
import { executorRead, nounFor } from "./descriptions.ts";
import { BARE, type Field, SDKS, WHOLE } from "./field.ts";
import type { Entrant, Job } from "./job.ts";
import { ONLY_BRIDGES } from "./reads.ts";

const HITS = 5;

const unable = (names: string[], cannot: string): Entrant[] => names.map((name) => ({ name, cannot }));
const SIMPLE = [BARE, ...Object.keys(SDKS), "mcp-proxy"];

/** A refund whose note has this size. The vendor answers with the charge and the length of the note that it got. */
export function write(field: Field, size: Size): Job {
  const [path, note] = ["/v1/refunds", "".padEnd(SIZED[size].text("").length, "Returned unopened. ")];
  const form = (id: string) => ({ charge: `ch_${id}`, "metadata[note]": note });
  const check = (refund: unknown, id: string): void =>
    deepStrictEqual(refund, { object: "refund", charge: `ch_${id}`, noted: note.length });
  const checkText = (text: string, id: string): void => check(JSON.parse(text), id);
  const encoded = new URLSearchParams({ "metadata[note]": note }).toString();
  const entrants = [
    field.plain(BARE, {
      call: (id) => ({ method: "POST", path, body: `charge=ch_${id}&${encoded}` }),
      check: checkText,
    }),
    field.gateway("Connecta", (token) => ({
      call(id) {
        const args = { method: "POST", path, body: { charge: `ch_${id}`, metadata: { note } } };
        return toolCall("call_destructive_tool", { address: "stripe.stripe_api_write", args }, token);
      },
      check(reply, id) {
        const answer = answerIn(reply);
        ok(answer.write?.id && !answer.write.replayed, reply.slice(0, 500));
        check(answer.data?.data, id);
      },
    })),
    ...field.stock((id) => ({ path, form: form(id) }), checkText),
    ONLY_BRIDGES,
    field.executor(
      (id) => `return (await tools.vendor.org.main.shop.refund(${JSON.stringify({ body: form(id) })})).data;`,
      check,
    ),
  ];
  return { name: "write", size, entrants };
}

export function remote(field: Field, size: Size): Job {
  const [http, stream, stdio] = [
    "Connecta, from HTTP",
    "Connecta, from an event stream",
    "Connecta, from stdio",
  ];
  const bridge = "mcp-proxy, from stdio";
  const small = size === "1 KiB";
  const gateway = (name: string, connector: object, requests = 1): Entrant =>
    field.gateway(name, (token) => remoteRead("remote", token, requests, size), {
      connectors: { remote: connector },
      limits: WHOLE,
    });
  const check = (result: unknown, id: string): void =>
    deepStrictEqual(result, { content: [{ type: "text", text: SIZED[size].text(id) }] });
  const entrants = [
    field.plain(BARE, proxyRead(SIZED[size])),
    gateway(http, connectorTo(field.site, "/json")),
    ...(small ? [gateway(stream, connectorTo(field.site, "/stream"))] : []),
    gateway(stdio, remoteAt(STDIO), 0),
    ...unable(Object.keys(SDKS), "a stock server is not a client of another"),
    field.mcpProxy(bridge, (call) => ({
      requests: 0,
      call: (id) => call("read", { id, size }),
      check: (reply, id) => check(resultIn(reply), id),
    })),
    field.executor(
      (id) => `return (await tools.remote.org.main.read(${JSON.stringify({ id, size })})).data;`,
      check,
    ),
  ];
  const targets = [
    { of: http, beside: BARE, atMost: 3 },
    { of: stream, beside: BARE, atMost: 3 },
    { of: stdio, beside: bridge, atMost: 1 },
  ];
  return { name: "remote read", size, entrants, ...(small && { weight: 2.5, targets }) };
}

/** A program that makes one read of this size, and returns one field of it. */
export function program(field: Field, size: Size): Job {
  const code = (read: string): string => `const got = ${read}; return (got.data?.[0] ?? got).id;`;
  const entrants = [
    field.gateway("Connecta", (token) => ({
      call(id) {
        const args = JSON.stringify(readArgs(SIZED[size], id));
        const read = `(await connecta.call("stripe.stripe_api_read", ${args})).data.data`;
        return toolCall("execute_code", { code: code(read) }, token);
      },
      check: (reply, id) => deepStrictEqual(answerIn(reply), { data: { result: `pi_${id}` } }),
    })),
    ...unable(SIMPLE, "it runs no programs"),
    field.executor(
      (id) => code(executorRead(size, id)),
      (result, id) => equal(result, `pi_${id}`),
    ),
  ];
  return { name: "program", size, entrants };
}

/** Both search the same description, and must have the right operation among their hits. */
export function search(field: Field): Job {
  const query = (id: string): string => `create a ${nounFor(id)}`;
  type Found<Hit> = { items: Hit[] };
  const entrants = [
    field.gateway(
      "Connecta",
      (token) => ({
        requests: 0,
        call: (id) => toolCall("search_tools", { query: query(id), limit: HITS }, token),
        check(reply, id) {
          const { items } = answerIn(reply).data as Found<{ args: { method?: string; path?: string } }>;
          const path = `/${nounFor(id).replace(" ", "_")}s`;
          ok(
            items.some(({ args }) => args.method === "POST" && args.path === path),
            reply,
          );
        },
      }),
      { connectors: { shop: field.catalog() } },
    ),
    ...unable(SIMPLE, "it has no search"),
    field.executor(
      (id) => `return tools.search(${JSON.stringify({ query: query(id), limit: HITS })});`,
      (result, id) => {
        const { items } = result as Found<{ description: string }>;
        ok(
          items.some(({ description }) => description === query(id)),
          JSON.stringify(result),
        );
      },
      true,
    ),
  ];
  return { name: "search of 500 operations", entrants };
}
