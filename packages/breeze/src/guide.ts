export const guide: string[] = [
  "Breeze allows about 20 requests a minute. Ask for large pages, and avoid a call for each person.",
  'Every operation is a GET, also those that change data. Make those with breeze_api_write, method "GET", and all input in query.',
  'Ids are strings of digits. In a hatch, flags are "1" or "0", lists of ids are joined with "-", and a *_json parameter is JSON text in a string.',
  "list_profile_fields gives the field and option ids that filters, a person's details and profile values use.",
  "There is no search by name: take list_people with a large limit and match the names.",
  "An event's instanceId is one occurrence, and is what attendance and volunteers take. Its seriesId is the whole series.",
  'To check someone in: GET /events/attendance/add with query {person_id, instance_id, direction: "in"}. To tag: GET /tags/assign with {person_id, tag_id}.',
  "To total giving, add funds[].amountInCents over every page of list_contributions. A gift can be split between funds.",
  "Giving, funds and pledges have left Breeze's published reference, and an account may no longer answer them.",
  "GET /people pages only with a limit from 1 to 1000: pass page.nextCursor as query.offset. Without one, everyone comes at once.",
  "GET /events and GET /account/list_log cannot continue. A result as long as its limit may be incomplete: narrow start and end.",
  "Dates are YYYY-MM-DD and times are the church's own. Calendar feed addresses and embed keys read [redacted].",
];
