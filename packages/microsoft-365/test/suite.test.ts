import { providerSuite } from "@connecta/testkit";
import { ADA, connect, signIn } from "./connect.ts";

const window = { timeMin: "2027-03-01T00:00Z", timeMax: "2027-03-02T00:00Z" };
const list = (record) => [{ json: { value: [record] } }];
const draft = { json: { id: "m1", isDraft: true } };
const plain = { headers: { "content-type": "text/plain" }, body: "Hello" };

providerSuite("Microsoft 365", {
  connect: (overrides) => connect({ allowSend: true, ...overrides }),
  setUp: signIn,
  examples: {
    search_messages: {
      args: { unread: true, folderId: "inbox" },
      replies: list({ id: "m1", subject: null }),
    },
    get_message: {
      args: { messageId: "m1" },
      replies: [{ json: { hasAttachments: true } }, ...list({ id: "a1" })],
    },
    get_attachment: { args: { messageId: "m1", attachmentId: "a1" }, replies: [{ json: {} }, plain] },
    list_mail_folders: { args: { parentId: "inbox" }, replies: list({ id: "f1" }) },
    create_draft: {
      args: { body: "Hi", to: [ADA], attachments: [{ filename: "a.txt", contentBase64: "YQ==" }] },
    },
    update_draft: { args: { draftId: "m1", subject: "Hi" }, replies: [draft] },
    send_draft: { args: { draftId: "m1" }, replies: [draft, ...list({})] },
    list_calendars: { args: {}, replies: list({ id: "c1" }) },
    list_events: { args: { ...window, calendarId: "c1" }, replies: list({ id: "e1" }) },
    get_event: { args: { eventId: "e1" } },
    get_free_busy: { args: { ...window, emails: [ADA] }, replies: list({}) },
    create_event: {
      args: { subject: "Leave", start: "2027-03-01", repeat: { every: "year" }, attendees: [{ email: ADA }] },
    },
    update_event: { args: { eventId: "e1", location: "Room 2" } },
    cancel_event: { args: { eventId: "e1" } },
    respond_to_event: { args: { eventId: "e1", response: "tentative" } },
    search_files: { args: { query: "budget" }, replies: list({ id: "i1", folder: {} }) },
    list_folder_items: { args: {}, replies: list({ id: "i1" }) },
    get_file: { args: { fileId: "i1" } },
    get_file_content: { args: { fileId: "i1" }, replies: [{ json: {} }, plain] },
    create_file: { args: { name: "a.txt", content: "Hello" } },
    update_file_content: { args: { fileId: "i1", contentBase64: "YQ==" } },
    list_task_lists: { args: {}, replies: list({ id: "l1" }) },
    list_tasks: { args: { listId: "l1" }, replies: list({ id: "t1" }) },
    create_task: { args: { listId: "l1", title: "Call", due: "2027-03-01", remindAt: "2027-03-01T09:00Z" } },
    update_task: { args: { listId: "l1", taskId: "t1", completed: true, due: null } },
    list_contacts: { args: { name: "Ada" }, replies: list({ id: "p1" }) },
    create_contact: { args: { givenName: "Ada", emails: [ADA] } },
    update_contact: { args: { contactId: "p1", mobilePhone: "1" } },
  },
  probes: {
    read: { method: "GET", path: "/me/calendar" },
    write: { method: "POST", path: "/me/mailFolders", body: { displayName: "Receipts" } },
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    402: ["connector_call_failed", false],
    403: ["connector_call_failed", false],
    404: ["connector_call_failed", false],
    409: ["conflict", false],
    410: ["conflict", false],
    412: ["conflict", false],
    423: ["conflict", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
    507: ["connector_call_failed", false],
    509: ["rate_limited", true],
  },
  identity: { replies: [{ json: { userPrincipalName: ADA } }], says: ADA },
  harmless: [],
});
