import { emailAddress, listPage } from "@connecta/google-auth/tools";
import { invalidArgs, listTool, loose, type NamedTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { ROLES } from "../guards.ts";
import { DELETE_GRANT, GRANT, LIST_GRANTS, UPDATE_GRANT } from "../operations.ts";
import { fileId, flag, id, identify, listing, resultBytes, text } from "./shapes.ts";

const MASK =
  "id,type,role,emailAddress,domain,displayName,allowFileDiscovery,expirationTime,deleted,permissionDetails(role,inherited,inheritedFrom)";

const permission = z.object({
  id: text,
  type: text,
  role: text,
  emailAddress: text,
  domain: text,
  displayName: text,
  allowFileDiscovery: flag,
  expirationTime: text,
  deleted: flag,
  permissionDetails: loose(z.array(z.object({ role: text, inherited: flag, inheritedFrom: text }))),
});
const permissionOf = (data: unknown): z.output<typeof permission> => permission.safeParse(data).data ?? {};

const role = z.enum(ROLES).describe("The last two are for shared drives.");
const permissionId = id.describe("From list_permissions.");

export const listPermissions: NamedTool = listTool({
  name: "list_permissions",
  description: "List who has access to a file, folder or shared drive. It does not list a group's members.",
  ...listing,
  operations: [LIST_GRANTS],
  input: z.object({ fileId, maxBytes: resultBytes }),
  item: permission,
  async run({ fileId, ...budget }, context) {
    const call = { operation: LIST_GRANTS, params: { fileId }, query: { fields: `permissions(${MASK})` } };
    const { items, page } = await listPage(context, call, {
      ...budget,
      key: "permissions",
      identify,
      rowOf: permissionOf,
    });
    return { items, page };
  },
});

const PERSON = ["emailAddress", "sendNotificationEmail", "emailMessage"];
const TAKES = {
  user: PERSON,
  group: PERSON,
  domain: ["domain", "allowFileDiscovery"],
  anyone: ["allowFileDiscovery"],
};

export const shareFile: NamedTool = writeTool({
  name: "share_file",
  description:
    "Share a file or folder with a person, a group, a domain, or anyone who has the link. It never transfers ownership, and mails nobody unless asked.",
  operations: [GRANT],
  input: z.object({
    fileId,
    type: z.enum(["user", "group", "domain", "anyone"]).describe("Who gets access. anyone needs no sign-in."),
    role,
    emailAddress: emailAddress.optional().describe("For a user or group."),
    domain: z
      .string()
      .regex(/^[^\s@,/]+$/, "must be a domain such as example.com")
      .optional()
      .describe("For a domain."),
    allowFileDiscovery: z
      .boolean()
      .optional()
      .describe("For a domain or anyone: let searches find it. Default false."),
    sendNotificationEmail: z.boolean().optional().describe("Mail the user or group. Default false."),
    emailMessage: z.string().optional().describe("Plain text for that mail."),
  }),
  output: permission,
  async run({ fileId, type, role, ...whom }, context) {
    // An address beside "anyone" would read as a narrow grant, and be a public one.
    const [stray] = Object.entries(whom).find(([key, value]) => value && !TAKES[type].includes(key)) ?? [];
    if (stray !== undefined)
      throw invalidArgs(`The type "${type}" takes no ${stray}. Leave it out, or change the type.`);
    const {
      emailAddress,
      domain,
      emailMessage,
      allowFileDiscovery = false,
      sendNotificationEmail = false,
    } = whom;
    const person = TAKES[type] === PERSON;
    if (type !== "anyone" && (emailAddress ?? domain) === undefined)
      throw invalidArgs(`The type "${type}" needs ${TAKES[type][0]}.`);
    if (emailMessage && !sendNotificationEmail)
      throw invalidArgs("emailMessage needs sendNotificationEmail: true.");
    const { data } = await context.request({
      operation: GRANT,
      params: { fileId },
      query: { fields: MASK, ...(person && { sendNotificationEmail, emailMessage }) },
      body: { type, role, ...(person ? { emailAddress } : { domain, allowFileDiscovery }) },
    });
    return permissionOf(data);
  },
});

export const updatePermission: NamedTool = writeTool({
  name: "update_permission",
  description: "Change the role of someone who has access. It never makes an owner.",
  operations: [UPDATE_GRANT],
  input: z.object({ fileId, permissionId, role }),
  output: permission,
  async run({ role, ...params }, context) {
    const { data } = await context.request({
      operation: UPDATE_GRANT,
      params,
      query: { fields: MASK },
      body: { role },
    });
    return permissionOf(data);
  },
});

export const deletePermission: NamedTool = writeTool({
  name: "delete_permission",
  description:
    "Stop sharing a file with someone, or turn off its link. It does not remove access that comes through a group or a folder.",
  operations: [DELETE_GRANT],
  input: z.object({ fileId, permissionId }),
  output: z.object({ id: z.string(), removed: z.literal(true) }),
  async run(params, context) {
    await context.request({ operation: DELETE_GRANT, params });
    return { id: params.permissionId, removed: true as const };
  },
});
