import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

export const ID = /^[0-9a-f]{32}$/;

const id = z.string().regex(ID, "must be an id of 32 lower-case hexadecimal digits, not a name");
const ids = z.array(id).min(1, "must list at least one id").max(100).optional();

export const optionsSchema = z
  .strictObject({
    ...commonOptions,
    credential: z
      .union([
        secretText,
        z.strictObject({ email: z.email("must be the address of the key's owner"), apiKey: secretText }),
      ])
      .optional()
      .describe("An API token, or the Global API Key with its owner's email address."),
    accountId: id.optional().describe("The account that {account_id} in a path stands for."),
    zoneId: id.optional().describe("The zone that {zone_id} in a path stands for."),
    pin: z
      .union([
        z.boolean(),
        z.strictObject({
          accounts: ids.describe("These accounts and, unless zones are listed, every zone in them."),
          zones: ids.describe("These zones and no others."),
        }),
      ])
      .optional()
      .describe("Refuse everything outside these accounts and zones. true pins to accountId and zoneId."),
  })
  .superRefine(({ accountId, zoneId, pin }, context) => {
    const refuse = (option: string, message: string): void =>
      context.addIssue({ code: "custom", path: [option], message });
    if (pin === true && !accountId && !zoneId) refuse("pin", "is true, so accountId or zoneId is required");
    if (typeof pin !== "object") return;
    if (!pin.accounts && !pin.zones) refuse("pin", "must list accounts, zones or both");
    if (accountId && pin.accounts?.includes(accountId) === false)
      refuse("accountId", "is not in pin.accounts");
    if (zoneId && pin.zones?.includes(zoneId) === false) refuse("zoneId", "is not in pin.zones");
  });

export type CloudflareOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;

/** With no `zones`, every zone of the accounts is inside. */
export interface PinnedIds {
  accounts: readonly string[];
  zones?: readonly string[];
}

export interface Scope {
  accountId?: string;
  zoneId?: string;
  pin?: PinnedIds;
}

const only = (list: string[] | undefined): string | undefined => (list?.length === 1 ? list[0] : undefined);

/** The defaults and the pin in one form. A pin's only account or zone is also the default. */
export function scopeOf({ accountId, zoneId, pin }: Settings): Scope {
  if (!pin) return { accountId, zoneId };
  if (pin === true) {
    return {
      accountId,
      zoneId,
      pin: { accounts: accountId ? [accountId] : [], zones: zoneId ? [zoneId] : undefined },
    };
  }
  return {
    accountId: accountId ?? only(pin.accounts),
    zoneId: zoneId ?? only(pin.zones),
    pin: { accounts: pin.accounts ?? [], zones: pin.zones },
  };
}
