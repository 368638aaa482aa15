import type { OperationKey, Review } from "@connecta/kit";

const UPLOADS: OperationKey[] = [
  "POST /data_import/*",
  "POST /events/{id}/photo",
  "POST /families/{id}/photo",
  "POST /files",
  "POST /groups/{id}/photo",
  "POST /individuals/{id}/files*",
  "POST /individuals/{id}/photo",
  "POST /scheduling/categories/{id}/files",
  "POST /scheduling/categories/{id}/messages",
  "POST /scheduling/events/{id}/files",
];

/** Writes that CCB allows on a read scope, each with the scope that we ask of it instead. */
const UNGUARDED: Record<OperationKey, string> = {
  "POST /search/individuals/actions/mass_edit_sacraments": "write:individuals",
  "DELETE /scheduling/categories/{id}": "write:scheduling",
  "PUT /individuals/{id}/assignments": "write:scheduling",
  "PUT /scheduling/families/{id}/assignments": "write:scheduling",
};

export function review(scopes: readonly string[] = []): Review {
  const unscoped = Object.entries(UNGUARDED)
    .filter(([, scope]) => !scopes.includes(scope))
    .map(([key, scope]) => [key, `The operator must add ${scope} to this connector's scopes.`]);
  return {
    rest: "by-method",
    reads: [
      "POST /groups/{group_id}/participant_candidates/search",
      "POST /scheduling/search_individuals",
      "POST /search/*/results",
      "POST /search/results",
    ],
    refused: {
      "POST /oauth/token":
        "The gateway makes token requests itself. To connect an account, call authorize_connector.",
      "POST /reset_password": "A person resets a password on the church's own login page.",
      "GET /scheduling/auto_schedule/needed_volunteers":
        "It needs a body on a GET, which is never sent. POST /search/positions/results shows what is still needed.",
      ...Object.fromEntries(
        UPLOADS.map((key) => [
          key,
          "It takes a form or a file, and only JSON is sent. A person can do it in CCB.",
        ]),
      ),
      ...Object.fromEntries(unscoped),
    },
    // Events, assignments and memberships are left out: changing one can send people a message.
    setsState: [
      "PUT /families/{id}",
      "PUT /groups/{group_id}/settings",
      "PUT /groups/{id}",
      "PUT /individuals/{id}",
      "PUT /individuals/{id}/contact_info",
      "PUT /individuals/{id}/privacy_settings",
      "PUT /notes/{id}",
    ],
    settledBy: { "PUT /individuals/{id}/groups/bulk": "/individuals/{id}/groups" },
  };
}
