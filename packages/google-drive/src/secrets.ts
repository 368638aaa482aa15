import type { SecretRules } from "@connecta/kit";
import { inLinks } from "@connecta/kit/content";

export const secrets: SecretRules = {
  anywhere: [
    "resourceKey",
    "targetResourceKey",
    "exportLinks",
    "webContentLink",
    "thumbnailLink",
    "downloadUri",
    "backgroundImageLink",
  ],
  schemas: { DecryptionMetadata: ["jwt", "wrappedKey"] },
  // A file's link repeats its resource key.
  patterns: [inLinks("resource[kK]ey")],
};
