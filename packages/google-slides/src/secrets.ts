import type { SecretRules } from "@connecta/kit";

/** Whoever holds one of these has the user's access to the picture for about half an hour. */
const TEMPORARY_LINK = ["contentUrl"];

export const secrets: SecretRules = {
  schemas: { Image: TEMPORARY_LINK, SheetsChart: TEMPORARY_LINK, StretchedPictureFill: TEMPORARY_LINK },
};
