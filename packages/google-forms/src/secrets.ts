import type { SecretRules } from "@connecta/kit";

// Whoever holds this link sees the image as the user does.
export const secrets: SecretRules = { anywhere: ["contentUri"] };
