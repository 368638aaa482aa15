import { equal } from "node:assert/strict";
import { resultIn, toolCall } from "../../mcp-call.ts";
import { SIZED, type Size, ZONE } from "../samples.ts";
import { gatewayPreview, gatewayRead, proxyRead, targetOf, type Workload } from "../workloads.ts";
import { executorRead } from "./descriptions.ts";
import { BARE, type Field, WHOLE } from "./field.ts";
import type { Job } from "./job.ts";

export const ONLY_BRIDGES = { name: "mcp-proxy", cannot: "it only bridges to a stdio server" };
const [OLD, NEW, CLOUDFLARE] = ["Connecta", "Connecta, 2026-07-28", "Connecta, from Cloudflare"];
const [RETURNED, KEPT] = ["Connecta, returned whole", "Connecta, kept for get_result"];
const JSON_ALONE = "JSON.parse and stringify";

export function read(field: Field, size: Size): Job {
  const [name, sample] = ["read", SIZED[size]];
  const args = (id: string): object => ({ path: targetOf(sample, id) });
  const { check } = proxyRead(sample);
  const bare = field.plain(BARE, proxyRead(sample));
  const peers = [
    ...field.stock(args, check),
    ONLY_BRIDGES,
    field.executor(
      (id) => `return ${executorRead(size, id)};`,
      (result, id) => check(JSON.stringify(result), id),
    ),
  ];

  if (size === "1 KiB") {
    const modern: Workload = {
      call: (id) => toolCall("send", args(id), undefined, "2026-07-28"),
      check: (reply, id) => check(resultIn(reply).content[0]?.text ?? "", id),
    };
    const entrants = [
      bare,
      field.gateway(OLD, (token) => gatewayRead(sample, token)),
      field.gateway(NEW, (token) => gatewayRead(sample, token, "2026-07-28")),
      field.gateway(CLOUDFLARE, (token) => gatewayRead(ZONE, token)),
      ...peers.toSpliced(2, 0, field.plain("SDK v2, 2026-07-28", modern, "sdk-2", "--modern")),
    ];
    const targets = [
      { of: OLD, beside: BARE, atMost: 2 },
      { of: NEW, beside: BARE, atMost: 2 },
      { of: CLOUDFLARE, beside: OLD, atMost: 1.2 },
    ];
    return { name, size, weight: 3, entrants, targets };
  }

  const ours = [
    field.gateway(KEPT, (token) => gatewayPreview(sample, token)),
    field.gateway(RETURNED, (token) => gatewayRead(sample, token), { limits: WHOLE }),
  ];
  if (size === "100 KiB") {
    const parsing = field.plain("bare proxy that parses", proxyRead(sample), "bare-proxy", "--parse");
    const targets = [KEPT, RETURNED].map((of) => ({ of, beside: BARE, atMost: 4 }));
    return { name, size, entrants: [bare, parsing, ...ours, ...peers], targets };
  }

  const printing: Workload = {
    requests: 0,
    call: () => ({ method: "GET", path: "/" }),
    check: (reply, id) => equal(Number(reply), sample.text(id).length),
  };
  const entrants = [bare, field.plain(JSON_ALONE, printing, "json-alone"), ...ours, ...peers];
  const targets = [
    { of: KEPT, beside: JSON_ALONE, atMost: 2 },
    { of: RETURNED, beside: JSON_ALONE },
  ];
  return { name, size, weight: 1.5, entrants, targets };
}
