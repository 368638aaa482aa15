import type { Route, Vocabulary } from "@connecta/kit";

const CENTS = "Amounts are whole cents.";
const NO_LINK = "The link that it makes is withheld.";
const ALL_TAGS = "Replaces all of its tags with those sent.";
const PLAN = "/services/v2/service_types/{service_type_id}/plans/{plan_id}";

const words: Vocabulary = {
  resources: {
    attendees: ["registrant", "who signed up"],
    background_checks: ["screening", "safeguarding"],
    batches: ["deposit", "offering count"],
    blockouts: ["unavailable", "time off", "away"],
    campuses: ["site", "location"],
    check_ins: ["attendance", "checked in", "kids"],
    donations: ["gift", "giving", "tithe", "offering", "contribution"],
    episodes: ["sermon", "message", "podcast"],
    event_instances: ["calendar", "occurrence", "upcoming event"],
    field_data: ["custom field"],
    form_submissions: ["form response", "connect card"],
    groups: ["small group", "life group", "bible study"],
    headcounts: ["attendance count"],
    households: ["family"],
    items: ["order of service", "setlist", "run sheet"],
    lists: ["segment", "saved search"],
    memberships: ["group member", "roster"],
    needed_positions: ["open slot", "unfilled"],
    people: ["person", "member", "contact", "congregant"],
    plans: ["service", "Sunday", "worship"],
    pledges: ["commitment"],
    recurring_donations: ["scheduled gift", "regular giving"],
    resource_bookings: ["room reservation"],
    resources: ["room", "equipment"],
    signups: ["registration", "camp", "retreat"],
    songs: ["hymn", "music"],
    team_members: ["volunteer", "who is serving", "rota"],
    workflows: ["follow-up"],
  },
  phrases: {
    "POST /giving/v2/donations/{donation_id}/issue_refund": ["refund a gift"],
    "POST /giving/v2/batches/{batch_id}/donations": ["record a gift", "enter a check"],
    "POST /people/v2/lists/{list_id}/run": ["refresh a list"],
    [`POST ${PLAN}/items`]: ["add a song to a plan"],
  },
  common: [
    "GET /calendar/v2/event_instances",
    "GET /check-ins/v2/check_ins",
    "GET /check-ins/v2/events",
    "GET /giving/v2/batches",
    "GET /giving/v2/donations",
    "GET /giving/v2/pledge_campaigns",
    "GET /giving/v2/recurring_donations",
    "GET /groups/v2/events",
    "GET /people/v2/forms",
    "GET /people/v2/forms/{form_id}/form_submissions",
    "GET /people/v2/households",
    "GET /people/v2/lists",
    "GET /people/v2/lists/{list_id}/people",
    "GET /people/v2/note_categories",
    "GET /people/v2/people",
    "GET /publishing/v2/episodes",
    "GET /registrations/v2/signups",
    "GET /registrations/v2/signups/{signup_id}/attendees",
    "GET /services/v2/songs",
    `GET ${PLAN}/team_members`,
    "POST /people/v2/people/{person_id}/emails",
    "POST /people/v2/people/{person_id}/phone_numbers",
    `POST ${PLAN}/items`,
  ],
  notes: {
    "GET /giving/v2/batches": CENTS,
    "GET /giving/v2/donations": CENTS,
    "GET /giving/v2/pledge_campaigns": CENTS,
    "GET /giving/v2/pledge_campaigns/{pledge_campaign_id}/pledges": CENTS,
    "GET /giving/v2/recurring_donations": CENTS,
    "POST /giving/v2/batches/{batch_id}/commit": "Its gifts then show in the donors' histories.",
    "POST /giving/v2/batches/{batch_id}/donations":
      "The amounts go in included Designations, in whole cents.",
    "POST /giving/v2/donations/{donation_id}/issue_refund": "Only for a gift that was entered in a batch.",
    "POST /people/v2/lists/{list_id}/run": "Refreshing a list can set off its automations.",
    "POST /people/v2/people/{person_id}/workflow_cards/{workflow_card_id}/send_email": "Emails the person.",
    "POST /services/v2/media/{media_id}/attachments/{attachment_id}/open": NO_LINK,
    "POST /services/v2/media/{media_id}/attachments/{attachment_id}/preview": NO_LINK,
    "POST /services/v2/media/{media_id}/assign_tags": ALL_TAGS,
    "POST /services/v2/people/{person_id}/assign_tags": ALL_TAGS,
    "POST /services/v2/songs/{song_id}/assign_tags": ALL_TAGS,
    "POST /services/v2/songs/{song_id}/arrangements/{arrangement_id}/assign_tags": ALL_TAGS,
    [`POST ${PLAN}/items`]: "length is in seconds.",
  },
};

/** Adds a warning to every DELETE that is reached through another record. */
export function vocabularyOf(routes: readonly Route[]): Vocabulary {
  const warnings = routes
    .filter(({ method, path }) => method === "DELETE" && path.includes("}/"))
    .map(({ path }) => [
      `DELETE ${path}`,
      "Deletes that record itself, everywhere, not only the link to it.",
    ]);
  return { ...words, notes: { ...words.notes, ...Object.fromEntries(warnings) } };
}
