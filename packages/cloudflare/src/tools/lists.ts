import { listTool, type NamedTool, recordsOf, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { ZONE } from "../operations.ts";
import { ID, type Scope } from "../options.ts";

const limit = { default: 20, min: 5, max: 50, whose: "vendor" } as const;
const text = z.string().optional();

const rowsOf = (data: unknown): unknown[] => recordsOf(valueAt(data, "result"), "Cloudflare");

export const listAccounts: NamedTool = listTool({
  name: "list_accounts",
  description:
    "List the Cloudflare accounts that this connector can reach, to find an account id. It returns no members or settings.",
  operations: ["GET /accounts"],
  input: z.object({ name: z.string().min(1).optional().describe("Only the account with this name.") }),
  item: z.object({ id: text, name: text, type: text, createdOn: text }),
  limit,
  async run({ name, limit: size }, context) {
    const { data, page } = await context.requestPage({
      operation: "GET /accounts",
      query: { name, per_page: size },
    });
    const items = rowsOf(data).map((row) => ({
      id: textAt(row, "id"),
      name: textAt(row, "name"),
      type: textAt(row, "type"),
      createdOn: textAt(row, "created_on"),
    }));
    return { items, page };
  },
});

const zoneItem = z.object({
  id: text,
  name: text,
  status: text,
  paused: z.boolean(),
  type: text,
  accountId: text,
  accountName: text,
  plan: text,
  nameServers: z.array(z.string()).optional(),
});

function zoneOf(row: unknown): z.input<typeof zoneItem> {
  return {
    id: textAt(row, "id"),
    name: textAt(row, "name"),
    status: textAt(row, "status"),
    paused: valueAt(row, "paused") === true,
    type: textAt(row, "type"),
    accountId: textAt(row, "account.id"),
    accountName: textAt(row, "account.name"),
    plan: textAt(row, "plan.name"),
    nameServers: zoneItem.shape.nameServers.safeParse(valueAt(row, "name_servers")).data,
  };
}

export function listZones({ pin }: Scope): NamedTool {
  return listTool({
    name: "list_zones",
    description:
      "List the zones (domains) that this connector can reach, to find a zone id by name. It returns no DNS records or settings.",
    operations: ["GET /zones", `GET ${ZONE}`],
    input: z.object({
      name: z
        .string()
        .min(1)
        .toLowerCase()
        .optional()
        .describe("Only the zone of this domain, such as example.com."),
      accountId: z
        .string()
        .regex(ID)
        .optional()
        .describe("Only this account's zones. Default: any account's."),
      status: z
        .enum(["initializing", "pending", "active", "moved"])
        .optional()
        .describe("Only zones in this state."),
    }),
    item: zoneItem,
    limit,
    async run({ name, accountId, status, limit: size }, context) {
      if (pin?.zones === undefined || name !== undefined || accountId !== undefined) {
        const query = { name, status, account: accountId && { id: accountId }, per_page: size };
        const { data, page } = await context.requestPage({ operation: "GET /zones", query });
        return { items: rowsOf(data).map(zoneOf), page };
      }
      // A few pinned zones could lie pages apart in Cloudflare's list, so each is read by its id.
      const { items: ids, page } = context.localPage(pin.zones, size);
      const replies = await Promise.all(
        ids.map((id) => context.request({ operation: `GET ${ZONE}`, params: { zone_id: id } })),
      );
      const zones = replies.map(({ data }) => zoneOf(valueAt(data, "result")));
      if (status === undefined) return { items: zones, page };
      return { items: zones.filter((zone) => zone.status === status), page: { ...page, total: undefined } };
    },
  });
}
