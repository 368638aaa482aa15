import { ConnectaError, valueAt } from "@connecta/kit";
import { type Connection, type ResolvedWrite, wildcard } from "@connecta/kit/host";
import type { ApprovalMode, ApprovalRule, PoolSettings } from "../settings.ts";
import type { Spending } from "../store/ledger-store.ts";
import { OperationPattern } from "./operation-pattern.ts";

const STRICTNESS: readonly ApprovalMode[] = ["host", "elicit", "operator"];

export function strictest(modes: readonly ApprovalMode[]): ApprovalMode {
  return STRICTNESS.findLast((mode) => modes.includes(mode)) ?? "host";
}

function numberAt(request: ResolvedWrite, argument: string): number | undefined {
  const value = valueAt(request, argument);
  const readable =
    typeof value === "number" ||
    typeof value === "bigint" ||
    (typeof value === "string" && /^\d+(?:\.\d+)?$/.test(value));
  // A negative amount would pass any ceiling and refill a budget.
  return readable && Number(value) >= 0 ? Number(value) : undefined;
}

/** Undefined when the rule cannot read its argument. */
function holds(rule: ApprovalRule, request: ResolvedWrite): boolean | undefined {
  if (rule.argument === undefined) return true;
  const { above = Number.NEGATIVE_INFINITY, atMost = Number.POSITIVE_INFINITY } = rule;
  if (rule.above !== undefined || rule.atMost !== undefined) {
    const amount = numberAt(request, rule.argument);
    if (amount === undefined) return undefined;
    if (amount <= above || amount > atMost) return false;
  }
  const value = valueAt(request, rule.argument);
  if (value === undefined || typeof value === "object") return undefined;
  const among = (list: unknown[]): boolean =>
    list.some((item) => String(item).toLowerCase() === String(value).toLowerCase());
  return (rule.in === undefined || among(rule.in)) && (rule.notIn === undefined || !among(rule.notIn));
}

type Scope = (request: ResolvedWrite) => boolean;

/** Which of a connector's requests a rule is about. Whichever tool makes a request, the answer is the same. */
function scopeOf(
  { address = "*", operation }: { address?: string; operation?: string },
  id: string,
  connection: Connection,
  widen: boolean,
): Scope {
  const test = wildcard(address);
  const named = connection.tools.filter(({ name }) => test(`${id}.${name}`));
  if (named.length === 0) return () => false;
  if (operation !== undefined) {
    const pattern = new OperationPattern(operation, connection.operations, { ignoreCase: widen });
    return (request) => pattern.matches(request.operation, request.path);
  }
  // The write hatch stands for every write, so a named tool is no way around a rule on it.
  if (widen && named.some(({ hatch }) => hatch === "write"))
    return (request) => request.method !== "CALL" || named.some(({ name }) => name === request.tool);
  const theirs = new Set(widen ? named.flatMap((tool) => tool.operations ?? []).map(({ key }) => key) : []);
  const uploads = widen && named.some(({ hatch }) => hatch === "upload");
  return (request) =>
    named.some(({ name }) => name === request.tool) ||
    theirs.has(request.operation.key) ||
    (uploads && request.isUpload === true);
}

/** One pool's approval rules and daily budgets, for one connector. */
export class WriteRules {
  readonly #name: string;
  readonly #pool: PoolSettings;
  readonly #rules: { rule: ApprovalRule; covers: Scope }[];
  readonly #sums: { sum: PoolSettings["budgets"]["sumsPerDay"][number]; covers: Scope }[];

  constructor(name: string, pool: PoolSettings, id: string, connection: Connection) {
    this.#name = name;
    this.#pool = pool;
    // Only a rule that tightens is read widely.
    this.#rules = pool.approvalRules.map((rule) => ({
      rule,
      covers: scopeOf(rule, id, connection, strictest([rule.approval, pool.approval]) === rule.approval),
    }));
    this.#sums = pool.budgets.sumsPerDay.map((sum) => ({ sum, covers: scopeOf(sum, id, connection, true) }));
  }

  /** The strictest rule that applies, else the pool's mode. A value that cannot be read never loosens anything. */
  approvalFor(request: ResolvedWrite): ApprovalMode {
    const modes = this.#rules.flatMap(({ rule, covers }) => {
      const verdict = covers(request) && holds(rule, request);
      return verdict === undefined ? [rule.approval, this.#pool.approval] : verdict ? [rule.approval] : [];
    });
    return modes.length === 0 ? this.#pool.approval : strictest(modes);
  }

  get repeatApproval(): ApprovalMode {
    return this.#pool.repeatApproval;
  }

  spendingFor(request: ResolvedWrite): Spending[] {
    const { writesPerDay } = this.#pool.budgets;
    const spending =
      writesPerDay === undefined
        ? []
        : [{ budget: `${this.#name}: writes a day`, amount: 1, max: writesPerDay }];
    for (const { sum, covers } of this.#sums) {
      if (!covers(request)) continue;
      const amount = numberAt(request, sum.argument);
      if (amount === undefined) {
        throw new ConnectaError(
          "limit_exceeded",
          `This write counts against a daily sum of ${sum.argument}, so it must state that as a number of 0 or more. Nothing was sent.`,
        );
      }
      const where = sum.address === undefined ? "" : ` at ${sum.address}`;
      spending.push({
        budget: `${this.#name}: daily sum of ${sum.argument} on ${sum.operation}${where}`,
        amount,
        max: sum.max,
      });
    }
    return spending;
  }
}
