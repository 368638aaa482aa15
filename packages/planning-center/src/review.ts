import type { OperationKey, Review, Route } from "@connecta/kit";

const DELETES_A_PERSON =
  "It would delete the person from Planning Center, not only this link to them. To unlink them, delete or change the record that holds the link, such as a household membership. To delete the person, use DELETE /people/v2/people/{person_id}.";

export function review(routes: readonly Route[], closed: Record<OperationKey, string>): Review {
  // An id names the type that the operation is declared on, whatever its path calls the relationship.
  const personAliases = routes.filter(({ id }) => id.startsWith("people.delete_person_of_"));
  return {
    rest: "by-method",
    refused: {
      "POST /publishing/v2/episodes/{episode_id}/generate_download_url":
        "It makes a private signed link, which could not be returned. Download the audio in Publishing.",
      "POST /webhooks/v2/webhook_subscriptions/{webhook_subscription_id}/rotate_secret":
        "The new signing key would be withheld, so the receiver could never be given it. Rotate it in Planning Center's developer account.",
      ...Object.fromEntries(personAliases.map(({ path }) => [`DELETE ${path}`, DELETES_A_PERSON])),
      ...closed,
    },
    // Giving is left out: a donation's PATCH can add designations, and so add money each time.
    setsState: [
      "PATCH /calendar/*",
      "PATCH /groups/*",
      "PATCH /people/*",
      "PATCH /publishing/*",
      "PATCH /services/*",
      "PATCH /webhooks/*",
      "POST /groups/v2/groups/{group_id}/disable_chat",
      "POST /groups/v2/groups/{group_id}/enable_chat",
      "POST /services/*/archive",
      "POST /services/*/unarchive",
      "POST /services/*/assign_tags",
      "POST /services/*/item_reorder",
    ],
  };
}
