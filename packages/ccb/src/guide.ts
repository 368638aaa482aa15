import type { Settings } from "./options.ts";

export function guide({ defaultPerPage, sensitiveFields, oauth }: Settings): string[] {
  return [
    oauth.owner === "caller"
      ? "Calls act as the person who connected your account, and see only what that person may."
      : "Calls act as the church, not as one person.",
    "A person is an individual. Ids are integers: list_individuals, list_families, list_groups and list_events give them.",
    `A page holds exactly 25, 50, 75 or 100 records (default ${defaultPerPage}). In a hatch, set query.per_page, leave query.page out, and continue with the top-level cursor.`,
    'Vendor records are large, so select in a hatch: fields: ["id", "name"]. Give a list filter as a JSON array.',
    "Attendance belongs to one occurrence of an event, named by its date as YYYYMMDD.",
    "There is no list of gifts and no total of giving. get_giving_metrics counts gifts; pledges and scheduled gifts are in cents.",
    "search_records returns short rows. For whole ones, read POST /search/individuals/results or another domain's.",
    'CCB does not document search filters. One client sends filters: [{type: "constraint", id, operator, value}]; check that the rows really match.',
    "The filters that a few GETs declare as a body cannot be sent. Search the categories or assignments domain instead.",
    "CCB allows one search of individuals in 5 seconds, one read of schedules in 2, and one read of a person in 1. Prefer one large page to many calls.",
    "POST /groups/{id}/members takes query.individual_ids, while DELETE /groups/{id}/members takes body.ids.",
    "PUT /individuals/{id}/groups/bulk can partly fail inside a success: read each row's result.",
    "File addresses, payment links, calendar feeds and confirmation codes read [redacted].",
    ...(sensitiveFields === "return"
      ? []
      : [
          "Notes, allergies, prayer requests, background checks and giving details read [redacted] too. Only the operator can change that, with sensitiveFields.",
        ]),
  ];
}
