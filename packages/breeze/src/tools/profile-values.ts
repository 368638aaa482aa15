import { invalidArgs, type JsonObject } from "@connecta/kit";
import * as z from "zod";
import { id } from "./shapes.ts";

const PARTS: Record<string, string[] | undefined> = {
  phone: ["mobile", "home", "work"],
  name: ["first", "last", "nick", "middle", "maiden"],
};

const entry = z.object({
  fieldId: id("The field, from list_profile_fields."),
  type: z
    .enum([
      "single_line",
      "notes",
      "date",
      "birthdate",
      "radio",
      "checkbox",
      "email",
      "phone",
      "address",
      "family_role",
      "name",
    ])
    .describe("The field's type. A multiple choice or dropdown is radio."),
  value: z
    .string()
    .optional()
    .describe(
      "The text, or an option's id for radio and checkbox. For family_role: 1 unassigned, 2 child, 3 adult, 4 head of household, 5 spouse.",
    ),
  part: z
    .string()
    .optional()
    .describe("For phone: mobile, home or work. For name: first, last, nick, middle or maiden."),
  address: z
    .object({
      street: z.string().describe("The number and street."),
      city: z.string().describe("The city."),
      state: z.string().describe("The state or region."),
      zip: z.string().describe("The postal code."),
    })
    .optional()
    .describe("For address, in place of value."),
});

export const profileValues = z.array(entry).min(1);

type Entry = z.output<typeof entry>;

function answerOf({ type, value, part, address }: Entry, where: string, personId?: string): JsonObject {
  const parts = PARTS[type];
  if (parts ? !parts.includes(part ?? "") : part !== undefined)
    throw invalidArgs(
      `${where}.part must be ${parts ? `one of ${parts.join(", ")}` : "left out"} for ${type}.`,
    );
  if (type === "address") {
    if (address === undefined || value !== undefined)
      throw invalidArgs(`${where} needs address, and no value.`);
    const { street, ...rest } = address;
    return { response: true, details: { street_address: street, ...rest } };
  }
  if (value === undefined || address !== undefined)
    throw invalidArgs(`${where} needs value, and no address.`);
  if (type === "email") return { response: true, details: { address: value } };
  if (type === "phone") return { response: true, details: { [`phone_${part}`]: value } };
  if (type !== "name" && type !== "family_role") return { response: value };
  if (personId === undefined)
    throw invalidArgs(
      `${where}.type ${type} needs a person who exists. Add the person, then use update_person.`,
    );
  const details = type === "name" ? { value, part: `${part}_name` } : { role_id: value };
  // These two carry their answer in `details`, and this word in its usual place.
  return { response: "undefined", details: { ...details, person_id: personId } };
}

/** The text of Breeze's `fields_json`. */
export function fieldsJson(values: Entry[], personId?: string): string {
  return JSON.stringify(
    values.map((value, index) => ({
      field_id: value.fieldId,
      field_type: value.type,
      ...answerOf(value, `values[${index}]`, personId),
    })),
  );
}
