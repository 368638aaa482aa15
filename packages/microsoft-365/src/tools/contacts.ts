import {
  type JsonObject,
  listTool,
  type NamedTool,
  recordsAt,
  textAt,
  valueAt,
  writeTool,
} from "@connecta/kit";
import { recipients } from "@connecta/kit/content";
import * as z from "zod";
import {
  changes,
  etag,
  etagOf,
  idOf,
  ifMatch,
  limit,
  literal,
  mailboxesOf,
  pageOf,
  some,
  text,
  texts,
} from "./shapes.ts";

const LIST = "GET /me/contacts";
const CREATE = "POST /me/contacts";
const PATCH = "PATCH /me/contacts/{contact-id}";
const PLAIN = ["displayName", "givenName", "surname", "companyName", "jobTitle", "mobilePhone"] as const;

const details = z.object({
  displayName: text.describe("The name as it is shown. Left out, Outlook may make a new one."),
  givenName: text.describe("The first name."),
  surname: text.describe("The last name."),
  companyName: text.describe("Where they work."),
  jobTitle: text.describe("What they do."),
  mobilePhone: text.describe("One number."),
  businessPhones: texts.describe("All work numbers."),
  emails: recipients("All addresses"),
});

const contact = z.object({ id: text, ...details.shape, etag: text });

function contactOf(data: unknown): z.input<typeof contact> {
  return {
    id: textAt(data, "id"),
    ...Object.fromEntries(PLAIN.map((key) => [key, textAt(data, key)])),
    businessPhones: some([valueAt(data, "businessPhones")].flat().filter((each) => typeof each === "string")),
    emails: some(recordsAt(data, "emailAddresses").flatMap((each) => textAt(each, "address") ?? [])),
    etag: etagOf(data),
  };
}

const bodyOf = ({ emails, ...rest }: z.output<typeof details>): JsonObject =>
  changes({ ...rest, emailAddresses: mailboxesOf(emails, "emails") });

const listContacts = listTool({
  name: "list_contacts",
  description:
    "List or find the user's Outlook contacts, with addresses and phone numbers. It does not search the company's directory.",
  operations: [LIST],
  input: z.object({
    name: text.describe("How the full, first or last name starts."),
    email: text.describe("A whole address."),
  }),
  item: contact,
  limit,
  run({ name, email, limit }, context) {
    const filters = [
      name &&
        `(${PLAIN.slice(0, 3)
          .map((key) => `startswith(${key},${literal(name)})`)
          .join(" or ")})`,
      email && `emailAddresses/any(a:a/address eq ${literal(email)})`,
    ];
    const $filter = filters.filter(Boolean).join(" and ") || undefined;
    const query = { $filter, $select: [...PLAIN, "businessPhones", "emailAddresses"], $top: limit };
    return pageOf(context, { operation: LIST, query }, contactOf);
  },
});

const createContact = writeTool({
  name: "create_contact",
  description: "Add an Outlook contact. It does not check for one that is already there.",
  operations: [CREATE],
  additive: true,
  input: details,
  output: contact,
  run: async (args, context) =>
    contactOf((await context.request({ operation: CREATE, body: bodyOf(args) })).data),
});

const updateContact = writeTool({
  name: "update_contact",
  description: "Change an Outlook contact. Only the fields given change, and a list replaces the old list.",
  operations: [PATCH],
  input: z.object({ contactId: idOf("From list_contacts."), ...details.shape, etag }),
  output: contact,
  async run({ contactId, etag, ...args }, context) {
    const call = {
      operation: PATCH,
      params: { "contact-id": contactId },
      headers: ifMatch(etag),
      body: bodyOf(args),
    };
    return contactOf((await context.request(call)).data);
  },
});

export const contactTools: NamedTool[] = [listContacts, createContact, updateContact];
