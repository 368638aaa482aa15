import { loose, type NamedTool, recordsOf } from "@connecta/kit";
import * as z from "zod";
import { address, flag, idOf, integer, project, projectedList, projectedRecord, text } from "./shapes.ts";

export const individualId = idOf("From list_individuals.");
export const familyId = idOf("From list_families, or a person's familyId.");

const person = z.object({
  id: integer,
  name: text,
  email: text,
  phone: text,
  familyId: integer,
  familyPosition: text,
  campusId: integer,
  active: flag,
});
const PERSON = { phone: ["phone.mobile", "phone.home", "phone.work"] };

const family = z.object({ id: integer, lastName: text, address });

export function peopleTools(size: number): NamedTool[] {
  return [
    projectedRecord({
      name: "get_me",
      description: "Get the person whose account is connected. It does not say which scopes were granted.",
      operation: "GET /me",
      input: z.object({}),
      record: z.object({
        id: integer,
        name: text,
        email: text,
        username: text,
        campusId: integer,
        userTypes: loose(z.array(z.string())),
      }),
    }),
    projectedList(size, {
      name: "list_individuals",
      description:
        "Find people by name, phone or email. Inactive people are left out unless asked for; search_records has other filters.",
      operation: "GET /individuals",
      input: z.object({
        name: z.string().min(1).optional().describe("Part of a name, a phone number or an email address."),
        includeInactive: z.boolean().optional().describe("Also people who are marked inactive."),
      }),
      request: ({ name, includeInactive }) => ({ query: { name, include_inactive: includeInactive } }),
      record: person,
      from: PERSON,
    }),
    projectedRecord({
      name: "get_individual",
      description:
        "Get one person's profile: contact details, family, campus and membership. It has no custom fields, groups or notes.",
      operation: "GET /individuals/{id}",
      input: z.object({ individualId }),
      request: ({ individualId: id }) => ({ params: { id } }),
      record: person.extend({
        address,
        birthday: text,
        gender: text,
        maritalStatus: text,
        campusName: text,
        membershipTypeId: integer,
        membershipTypeName: text,
        baptized: flag,
        deceased: text,
        lastAttendedDate: text,
        allergies: text,
      }),
      from: { ...PERSON, address: ["addresses.mailing", "addresses.home"] },
    }),
    projectedList(size, {
      name: "list_individual_notes",
      description:
        "List the notes on one person. Their text reads [redacted] unless the operator allows sensitive fields.",
      operation: "GET /individuals/{id}/notes",
      input: z.object({ individualId }),
      request: ({ individualId: id }) => ({ params: { id }, query: { include_creator: true } }),
      record: z.object({
        id: integer,
        date: text,
        note: text,
        author: text,
        context: text,
        sharingLevel: text,
      }),
      from: { author: "creator.name" },
    }),
    projectedList(size, {
      name: "list_families",
      description: "Find families by last name, email or phone. It lists no members; get_family does.",
      operation: "GET /families",
      input: z.object({
        lastName: z.string().min(1).optional().describe("The family's last name."),
        email: z.string().min(1).optional().describe("An email address in the family."),
        phone: z.string().min(1).optional().describe("A phone number in the family."),
      }),
      request: ({ lastName, email, phone }) => ({ query: { last_name: lastName, email, phone } }),
      record: family,
    }),
    projectedRecord({
      name: "get_family",
      description:
        "Get one family with its address and members. Inactive members are left out unless asked for.",
      operation: "GET /families/{id}",
      input: z.object({
        familyId,
        includeInactive: z.boolean().optional().describe("Also members who are marked inactive."),
      }),
      request: ({ familyId: id, includeInactive }) => ({
        params: { id },
        query: { include_inactive: includeInactive },
      }),
      record: family.extend({ members: z.array(person.omit({ familyId: true })) }),
      nested: ({ members }) => ({
        members: recordsOf(members ?? [], "CCB").map((row) => project(person, row, PERSON)),
      }),
    }),
  ];
}
