import * as z from "zod";
import { ok, type Reply } from "../../reply.ts";
import { USER } from "../account.ts";
import { type GoogleCall, pageOf, Refusal, type Routes } from "../route.ts";
import { csvOf, type DriveFile, type Files, FOLDER, GOOGLE_TYPE, type Grant, SPREADSHEET } from "./files.ts";
import { parseSearch } from "./search.ts";

const FILE = "/drive/v3/files/{fileId}";
const changes = z.strictObject({ name: z.string(), description: z.string(), trashed: z.boolean() }).partial();
const metadata = changes.extend({ mimeType: z.string(), parents: z.array(z.string()).length(1) }).partial();
const role = z.object({ role: z.enum(["reader", "commenter", "writer"]) });
const newGrant = role.extend({
  type: z.string(),
  emailAddress: z.string().optional(),
  domain: z.string().optional(),
});

const download = (type: string, text: string): Reply => ({
  status: 200,
  headers: { "content-type": type },
  json: undefined,
  text,
});

function viewOf({ content, tabs: _tabs, grants, ...file }: DriveFile): object {
  const size = file.mimeType.startsWith(GOOGLE_TYPE) ? undefined : String(Buffer.byteLength(content));
  return { ...file, size, owners: [USER], shared: grants.length > 1 };
}

function checkContent(mimeType: string | undefined, content: string): string {
  if (mimeType !== SPREADSHEET && !content.includes("\uFFFD")) return content;
  throw new Refusal(400, "badRequest", "The demo's stand-in stores text only, and imports no spreadsheet.");
}

function orderOf(orderBy: unknown): (a: DriveFile, b: DriveFile) => number {
  const order = String(orderBy ?? "modifiedTime desc");
  const rank = (file: DriveFile): string => {
    if (order.startsWith("folder")) return `${file.mimeType === FOLDER ? 0 : 1}${file.name}`;
    return order.startsWith("name") ? file.name : file.modifiedTime;
  };
  return (a, b) => rank(a).localeCompare(rank(b)) * (order.endsWith(" desc") ? -1 : 1);
}

export function driveRoutes(files: Files): Routes {
  const fileOf = ({ params }: GoogleCall): DriveFile => files.get(params.fileId);
  const change = (call: GoogleCall, given: Partial<DriveFile>): Reply =>
    ok(viewOf(Object.assign(fileOf(call), given, { modifiedTime: new Date().toISOString() })));
  function grantOf(call: GoogleCall): Grant {
    const grant = fileOf(call).grants.find(({ id }) => id === call.params.id);
    if (grant === undefined) throw new Refusal(404, "notFound", `There is no permission ${call.params.id}.`);
    if (grant.role === "owner") throw new Refusal(403, "forbidden", "The owner's access cannot be changed.");
    return grant;
  }
  let lastGrantId = 100;

  return {
    "GET /drive/v3/about": () => ok({ user: USER }),
    "GET /drive/v3/drives": () => ok({ drives: [] }),
    "GET /drive/v3/files": ({ query }) => {
      const found = files.all.filter(parseSearch(String(query.q ?? ""))).sort(orderOf(query.orderBy));
      const { items, nextPageToken } = pageOf(found, query.pageToken, query.pageSize);
      return ok({ files: items.map(viewOf), nextPageToken });
    },
    [`GET ${FILE}`]: (call) => {
      const file = fileOf(call);
      return call.query.alt === "media" ? download(file.mimeType, file.content) : ok(viewOf(file));
    },
    [`GET ${FILE}/export`]: (call) => {
      const { mimeType, tabs, content } = fileOf(call);
      return download(String(call.query.mimeType), mimeType === SPREADSHEET ? csvOf(tabs[0]) : content);
    },
    "POST /drive/v3/files": ({ body }) => ok(viewOf(files.add(metadata.parse(body ?? {})))),
    "POST /upload/drive/v3/files": ({ headers, text }) => {
      const parts = `\r\n${text}`.split(`\r\n--${headers["content-type"]?.split("boundary=")[1]}`);
      const [, json = "", content = ""] = parts.map((part) => part.slice(part.indexOf("\r\n\r\n") + 4));
      const given = metadata.parse(JSON.parse(json));
      return ok(viewOf(files.add({ ...given, content: checkContent(given.mimeType, content) })));
    },
    [`PATCH /upload${FILE}`]: (call) =>
      change(call, { content: checkContent(fileOf(call).mimeType, call.text) }),
    [`PATCH ${FILE}`]: (call) => {
      const { addParents } = call.query;
      const moved = addParents === undefined ? {} : { parents: [files.get(String(addParents), FOLDER).id] };
      return change(call, { ...changes.parse(call.body ?? {}), ...moved });
    },
    [`POST ${FILE}/copy`]: (call) => {
      const { name, mimeType, parents, content, tabs } = structuredClone(fileOf(call));
      if (mimeType === FOLDER) throw new Refusal(403, "forbidden", "A folder cannot be copied.");
      return ok(
        viewOf(
          files.add({
            name: `Copy of ${name}`,
            mimeType,
            parents,
            content,
            tabs,
            ...metadata.parse(call.body ?? {}),
          }),
        ),
      );
    },
    [`GET ${FILE}/permissions`]: (call) => {
      const { items, nextPageToken } = pageOf(fileOf(call).grants, call.query.pageToken, call.query.pageSize);
      return ok({ permissions: items, nextPageToken });
    },
    [`POST ${FILE}/permissions`]: (call) => {
      const grant = { id: String(++lastGrantId), ...newGrant.parse(call.body) };
      fileOf(call).grants.push(grant);
      return ok(grant);
    },
    [`PATCH ${FILE}/permissions/{id}`]: (call) => ok(Object.assign(grantOf(call), role.parse(call.body))),
    [`DELETE ${FILE}/permissions/{id}`]: (call) => {
      const { grants } = fileOf(call);
      grants.splice(grants.indexOf(grantOf(call)), 1);
      return { status: 204, json: undefined };
    },
  };
}
