import { type Lookup, textAt, type Vendor, type VendorRequest } from "@connecta/kit";
import source from "#api";
import { authOf } from "./auth.ts";
import { failure } from "./errors.ts";
import { check, confine } from "./guards.ts";
import { guide } from "./guide.ts";
import { sentToUser } from "./one-user.ts";
import type { Settings } from "./options.ts";
import { pager, withoutLinks } from "./paging.ts";
import { review } from "./review.ts";
import { isDownloadHost, secrets } from "./secrets.ts";
import { contactTools } from "./tools/contacts.ts";
import { draftTools, sendDraft } from "./tools/drafts.ts";
import { DOWNLOAD, fileTools } from "./tools/files.ts";
import { eventReads } from "./tools/read-events.ts";
import { mailReads } from "./tools/read-mail.ts";
import { taskTools } from "./tools/tasks.ts";
import { eventWrites } from "./tools/write-events.ts";
import { vocabulary } from "./vocabulary.ts";

/** A later page's link does not carry these, so they go with every request. */
function preferences({ route, extras }: VendorRequest): Record<string, string> {
  if (/^\/me(?:$|\/drive|\/todo)/.test(route.path)) return {};
  // Outlook's usual ids change when an item is moved or sent.
  const wanted = ['IdType="ImmutableId"', `outlook.body-content-type="${extras.bodyFormat ?? "text"}"`];
  if (extras.timeZone !== undefined) wanted.push(`outlook.timezone="${extras.timeZone}"`);
  return { prefer: wanted.join(", ") };
}

async function whoAmI({ user }: Settings, lookup: Lookup): Promise<string> {
  if (user === undefined) {
    const { data } = await lookup({ operation: "GET /me", query: { $select: ["userPrincipalName"] } });
    return textAt(data, "userPrincipalName") ?? "The connected user";
  }
  // The user's own record would need a permission to read the whole directory.
  const { data } = await lookup({ operation: "GET /me/calendar", query: { $select: ["owner"] } });
  return `${textAt(data, "owner.address") ?? user}, through the app's own permissions`;
}

export function microsoft365Vendor(settings: Settings): Vendor {
  const { allowSend, user } = settings;
  const tools = [
    mailReads,
    draftTools,
    allowSend ? [sendDraft] : [],
    eventReads,
    eventWrites,
    fileTools,
    taskTools,
    contactTools,
  ];
  return {
    name: "Microsoft 365",
    baseUrl: "https://graph.microsoft.com/v1.0",
    ...authOf(settings),
    requestIdHeader: "request-id",
    index: { source: sentToUser(source, user), review: review(allowSend) },
    hatches: {
      prefix: "microsoft_365",
      headers: true,
      extras: {
        bodyFormat: {
          type: "string",
          enum: ["text", "html"],
          description: "For the bodies of mail and events. Default: text.",
        },
      },
      rewritePath: confine,
    },
    secrets,
    check: (request, lookup) => check(request, lookup, allowSend),
    headers: preferences,
    mayRedirect: (url, { operation }) => operation === DOWNLOAD && isDownloadHost(url),
    failure,
    pager,
    reshape: () => withoutLinks,
    vocabulary,
    guide: guide(allowSend),
    tools: tools.flat(),
    testCredential: (lookup) => whoAmI(settings, lookup),
  };
}
