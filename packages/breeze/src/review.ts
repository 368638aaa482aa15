import type { OperationKey, Review } from "@connecta/kit";

const gets = (paths: string): OperationKey[] =>
  paths
    .trim()
    .split(/\s+/)
    .map((path) => `GET ${path}`);

/** Writes that make a record, so that a second one would make another. Editing a gift can replace it. */
export const CREATES: OperationKey[] = gets(`
  /people/add /families/create /tags/add_tag /tags/add_tag_folder /events/add /volunteers/add_role
  /giving/add /giving/edit
`);

const SETS_STATE = gets(`
  /people/update /families/add /families/remove /tags/assign /tags/unassign /events/attendance/delete
  /volunteers/update /volunteers/remove
`);

// Every operation is a GET, so the method says nothing: one that is not listed here is refused.
export const review: Review = {
  rest: { refused: "It has not been reviewed, and at Breeze a GET can be a write." },
  reads: gets(`
    /account/summary /account/list_log /people /people/{person_id} /profile /tags/list_tags /tags/list_folders
    /events /events/list_event /events/calendars/list /events/locations
    /events/attendance/list /events/attendance/eligible
    /forms/list_forms /forms/list_form_fields /forms/list_form_entries /volunteers/list /volunteers/list_roles
    /giving/list /giving/view /funds/list /pledges/list_campaigns /pledges/list_pledges
  `),
  writes: [
    ...CREATES,
    ...SETS_STATE,
    ...gets(`
      /people/delete /families/destroy /tags/delete_tag /tags/delete_tag_folder /events/delete
      /events/attendance/add /forms/remove_form_entry /volunteers/add /volunteers/remove_role /giving/delete
    `),
  ],
  setsState: SETS_STATE,
  settledBy: {
    "GET /events/attendance/*": "/events/attendance/list",
    "GET /forms/*": "/forms/list_form_entries",
    "GET /giving/*": "/giving/list",
    "GET /tags/*_folder": "/tags/list_folders",
    "GET /tags/*_tag": "/tags/list_tags",
    "GET /volunteers/*_role": "/volunteers/list_roles",
    "GET /volunteers/*": "/volunteers/list",
  },
};
