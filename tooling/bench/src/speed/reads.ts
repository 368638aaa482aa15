import { connectorsAt } from "./connectors.ts";
import type { Rig } from "./rig.ts";
import { cpuPerCall, type Subject } from "./rounds.ts";
import type { Row } from "./row.ts";
import { LIST, RECORD, ZONE } from "./samples.ts";
import { gatewayPreview, gatewayRead, proxyRead, sdkRead, type Workload } from "./workloads.ts";

const unit = "µs";

function subjectsOf(rig: Rig, calls: number) {
  const peer = async (args: string[], workload: Workload): Promise<Subject> => ({
    server: await rig.start({ args }),
    workload,
    calls,
  });
  const gateway = (workload: (token: string) => Workload, limits: object = {}): Promise<Subject> => {
    const { args, token } = rig.install({ connectors: connectorsAt(rig.vendorUrl, ["cloudflare"]), limits });
    return peer(args, workload(token));
  };
  return { peer, gateway };
}

export async function smallReads(rig: Rig, rounds: number): Promise<Row[]> {
  const { peer, gateway } = subjectsOf(rig, 4000);
  const subjects = {
    bare: await peer(rig.peer("bare-proxy"), proxyRead(RECORD)),
    sdk: await peer(rig.peer("sdk-server"), sdkRead(RECORD)),
    modern: await gateway((token) => gatewayRead(RECORD, token, "2026-07-28")),
    stripe: await gateway((token) => gatewayRead(RECORD, token)),
    cloudflare: await gateway((token) => gatewayRead(ZONE, token)),
  };
  const { bare, sdk, modern, stripe, cloudflare } = await cpuPerCall(rig, subjects, rounds);
  const beside = { name: "bare proxy", series: bare };
  return [
    { name: "1 KiB read: bare proxy", unit, series: bare },
    { name: "1 KiB read: stock SDK server", unit, series: sdk, beside },
    { name: "1 KiB read: Connecta, 2025-11-25", unit, series: stripe, beside, atMost: 4 },
    { name: "1 KiB read: Connecta, 2026-07-28", unit, series: modern, beside, atMost: 4 },
    {
      name: "1 KiB read: Connecta, from Cloudflare",
      unit,
      series: cloudflare,
      beside: { name: "from Stripe", series: stripe },
      atMost: 1.2,
    },
  ];
}

export async function largeReads(rig: Rig, rounds: number): Promise<Row[]> {
  const { peer, gateway } = subjectsOf(rig, 500);
  const subjects = {
    bare: await peer(rig.peer("bare-proxy"), proxyRead(LIST)),
    parsing: await peer(rig.peer("bare-proxy", "--parse"), proxyRead(LIST)),
    sdk: await peer(rig.peer("sdk-server"), sdkRead(LIST)),
    whole: await gateway((token) => gatewayRead(LIST, token), { inlineBytes: 256 * 1024 }),
    kept: await gateway((token) => gatewayPreview(LIST, token)),
  };
  const { bare, parsing, sdk, whole, kept } = await cpuPerCall(rig, subjects, rounds);
  const beside = { name: "bare proxy", series: bare };
  return [
    { name: "100 KiB list: bare proxy", unit, series: bare },
    { name: "100 KiB list: bare proxy that parses the JSON", unit, series: parsing, beside },
    { name: "100 KiB list: stock SDK server", unit, series: sdk, beside },
    { name: "100 KiB list: Connecta, returned whole", unit, series: whole, beside, atMost: 4 },
    { name: "100 KiB list: Connecta, kept for `get_result`", unit, series: kept, beside, atMost: 4 },
  ];
}
