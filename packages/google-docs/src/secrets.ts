import type { SecretRules } from "@connecta/kit";

// Whoever holds an image's link has the user's access to it for about half an hour.
export const secrets: SecretRules = { anywhere: ["contentUri"] };
