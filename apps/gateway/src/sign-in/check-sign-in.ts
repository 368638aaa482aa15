import type { OptionProblem } from "@connecta/kit/host";
import { poolProblem } from "../access/identities.ts";
import type { Settings } from "../settings.ts";
import type { ClaimRule } from "./settings.ts";

/** What is wrong with sign-in's settings, given the rest. */
export function signInProblems({
  auth: { signIn, issuers },
  pools,
  publicUrl,
}: Pick<Settings, "auth" | "pools" | "publicUrl">): OptionProblem[] {
  const problems: OptionProblem[] = [];
  const check = (message: string | false | undefined, ...path: OptionProblem["path"]): void => {
    if (message) problems.push({ path, message });
  };
  const checkRules = (rules: ClaimRule[] = [], ...path: OptionProblem["path"]): void => {
    for (const [index, { pool }] of rules.entries())
      check(poolProblem(pool, pools), ...path, "rules", index, "pool");
  };
  const needsAddress =
    publicUrl === undefined && "needs publicUrl: the https:// address that clients reach this gateway at";

  if (signIn !== undefined) {
    check(needsAddress, "auth", "signIn");
    const hasPath = /[^/]/.test(URL.parse(publicUrl ?? "")?.pathname ?? "");
    check(
      hasPath && "must have no path once auth.signIn is set; give the gateway a host name of its own",
      "publicUrl",
    );
    checkRules(signIn.oidc?.rules, "auth", "signIn", "oidc");
  }
  for (const [index, { issuer, audience, advertise, rules }] of issuers.entries()) {
    const path = ["auth", "issuers", index];
    const isRepeat = issuers.findIndex((other) => other.issuer === issuer) < index;
    check(isRepeat && "is the same as an earlier one; put their rules together", ...path, "issuer");
    check(advertise && needsAddress, ...path, "advertise");
    check(
      (audience ?? publicUrl) === undefined && "is required when there is no publicUrl",
      ...path,
      "audience",
    );
    checkRules(rules, ...path);
  }
  return problems;
}
