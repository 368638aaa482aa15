import type { SecretRules } from "@connecta/kit";
import type { Settings } from "./options.ts";

const CREDENTIALS = ["password", "pin", "token"];

export const privateInputs: SecretRules = { anywhere: CREDENTIALS };

/** An organization is embedded whole in each gift, so its keys are withheld at any depth. Named tools never pick them. */
export function secrets({ sensitiveFields }: Settings): SecretRules {
  return { anywhere: sensitiveFields === "return" ? CREDENTIALS : [...CREDENTIALS, "bank", "legal"] };
}
