import { listTool, type NamedTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { readPage, save } from "./json-api.ts";
import { id, LIMIT, personId, text, words } from "./shapes.ts";

const FIELDS = "GET /people/v2/people/{person_id}/field_data";
const LIST = "GET /people/v2/people/{person_id}/notes";
const ADD = "POST /people/v2/people/{person_id}/notes";
const NOTE_LENGTH = 2000;

const field = z.object({
  id: text,
  field_definition_id: text,
  name: text,
  data_type: text,
  value: text,
  file_name: text,
});
const note = z.object({ id: text, note: text, category: text, author: text, created_at: text });
const added = z.object({ id: text, person_id: text, note_category_id: text, created_at: text });

const listPersonFieldData = listTool({
  name: "list_person_field_data",
  description:
    "List a person's custom field values, each with its field's name. Fields with no value are not listed, and it sets none.",
  operations: [FIELDS],
  input: z.object({ personId }),
  item: field,
  limit: LIMIT,
  run({ personId: person_id, limit }, context) {
    const call = { operation: FIELDS, params: { person_id }, query: { include: ["field_definition"] } };
    return readPage(context, call, limit, (datum) => {
      const { name, data_type } = datum.one("field_definition");
      return field.parse({
        ...datum.values,
        name,
        data_type,
        field_definition_id: datum.idOf("field_definition"),
      });
    });
  },
});

const listPersonNotes = listTool({
  name: "list_person_notes",
  description: `List the notes on a person's profile, newest first, each cut at ${NOTE_LENGTH} characters. Notes on workflow cards are not among them.`,
  operations: [LIST],
  input: z.object({ personId, categoryId: id("Only notes in this category.").optional() }),
  item: note,
  limit: LIMIT,
  run({ personId: person_id, categoryId, limit }, context) {
    const query = {
      where: { note_category_id: categoryId },
      order: "-created_at",
      include: ["category", "created_by"],
    };
    return readPage(context, { operation: LIST, params: { person_id }, query }, limit, (record) => {
      const item = note.parse({
        ...record.values,
        // The include is called category, and the relationship note_category.
        category: record.one("note_category").name ?? record.one("category").name,
        author: record.one("created_by").name,
      });
      return { ...item, note: item.note && context.clip(item.note, NOTE_LENGTH, "items[].note") };
    });
  },
});

const addPersonNote = writeTool({
  name: "add_person_note",
  description:
    "Add a note to a person's profile. Its category decides which staff can read it. It changes no earlier note.",
  operations: [ADD],
  additive: true,
  input: z.object({
    personId,
    note: words("The note's text."),
    categoryId: id("The note's category, from GET /people/v2/note_categories."),
  }),
  output: added,
  async run({ personId: person_id, categoryId, ...args }, context) {
    const data = { type: "Note", attributes: { note: args.note, note_category_id: categoryId } };
    const { values } = await save(context, { operation: ADD, params: { person_id } }, data);
    return added.parse({ ...values, person_id, note_category_id: categoryId });
  },
});

export const noteTools: NamedTool[] = [listPersonFieldData, listPersonNotes, addPersonNote];
