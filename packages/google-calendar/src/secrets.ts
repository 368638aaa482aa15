import type { SecretRules } from "@connecta/kit";
import { inLinks } from "@connecta/kit/content";

const PASSCODES = ["accessCode", "passcode", "password", "pin"];

export const secrets: SecretRules = {
  schemas: { EntryPoint: PASSCODES, Channel: ["token"] },
  // A meeting's links repeat its passcode or PIN.
  patterns: [inLinks("pwd|pin|passcode")],
};

export const privateInputs: SecretRules = { schemas: { EntryPoint: PASSCODES } };
