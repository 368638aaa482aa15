import type { Vocabulary } from "@connecta/kit";

const OLD = "No longer in Breeze's reference.";
const GIFT = `amount is decimal text; date is reportedly DD-MM-YYYY. It records a gift and moves no money. ${OLD}`;
const PEOPLE_IDS = "people_ids_json is the text of a JSON array of ids.";

export const vocabulary: Vocabulary = {
  resources: {
    attendance: ["check-in", "check-out", "present", "headcount"],
    events: ["service", "meeting", "class"],
    families: ["household", "family"],
    forms: ["registration", "sign-up"],
    funds: ["designation"],
    giving: ["gift", "donation", "tithe", "offering"],
    list_log: ["audit", "history", "who changed"],
    people: ["person", "member", "visitor", "contact"],
    pledges: ["commitment"],
    profile: ["custom field"],
    tags: ["group", "label"],
    volunteers: ["serving", "team", "rota"],
  },
  phrases: {
    "GET /events/attendance/add": ["check someone in", "check someone out", "mark present"],
    "GET /events/attendance/delete": ["undo a check-in"],
    "GET /forms/list_form_entries": ["form responses", "who signed up"],
    "GET /giving/add": ["record a gift"],
    "GET /tags/assign": ["tag a person", "add a tag to a person"],
    "GET /tags/unassign": ["remove a tag from a person"],
  },
  common: [
    "GET /people",
    "GET /events",
    "GET /events/attendance/add",
    "GET /tags/assign",
    "GET /giving/list",
  ],
  notes: {
    "GET /account/list_log":
      "action is one kind, such as person_updated, contribution_added or email_sent. A full result may be incomplete.",
    "GET /events": "A row's id is the instance_id; event_id is its series.",
    "GET /events/add": "starts_on and ends_on are Unix seconds.",
    "GET /events/attendance/add": 'Checks a person in, or out with direction "out".',
    "GET /families/add": PEOPLE_IDS,
    "GET /families/create": PEOPLE_IDS,
    "GET /families/destroy": `Dissolves these people's whole families. ${PEOPLE_IDS}`,
    "GET /families/remove": PEOPLE_IDS,
    "GET /funds/list": OLD,
    "GET /giving/add": GIFT,
    "GET /giving/delete": `It refunds nothing. ${OLD}`,
    "GET /giving/edit": `The reply may give a new payment_id. ${GIFT}`,
    "GET /giving/list": `Amounts are decimal text, not cents. ${OLD}`,
    "GET /giving/view": OLD,
    "GET /people": "Without a limit, or with 0, it returns everyone.",
    "GET /pledges/list_campaigns": OLD,
    "GET /pledges/list_pledges": OLD,
  },
};
