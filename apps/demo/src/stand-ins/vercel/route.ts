import { type Reply, ThrownReply } from "../reply.ts";
import type { Team } from "./team.ts";

export type Input = {
  params: Record<string, string>;
  query: Record<string, unknown>;
  body: unknown;
  now: number;
};

export type Routes = Record<string, (team: Team, input: Input) => Reply>;

/** An error in Vercel's shape. */
export class Refusal extends ThrownReply {
  constructor(status: number, code: string, message: string) {
    super(status, { error: { code, message } });
  }
}

export function found<Item>(item: Item | undefined, kind: string): Item {
  if (item === undefined) throw new Refusal(404, "not_found", `There is no such ${kind}.`);
  return item;
}

/** Answering as if a filter had been applied would mislead, so one that the stand-in lacks is refused. */
export function allowOnly(values: unknown, ...names: string[]): void {
  const other = Object.keys(values ?? {}).find((name) => ![...names, "teamId", "slug"].includes(name));
  if (other === undefined) return;
  const offer = names.length === 0 ? "" : ` It takes ${names.join(", ")}.`;
  throw new Refusal(
    400,
    "bad_request",
    `The demo's stand-in for Vercel does not implement ${other} here.${offer}`,
  );
}

/** Newest first, from just before the time in `until`. */
export function pageOf<Item extends { createdAt: number }>(
  all: readonly Item[],
  { limit = 20, since = 0, until = Number.POSITIVE_INFINITY }: Record<string, unknown>,
): { rows: Item[]; pagination: { count: number; next: number | null; prev: number | null } } {
  const within = all.filter(({ createdAt }) => createdAt > Number(since) && createdAt < Number(until));
  const rows = within.sort((a, b) => b.createdAt - a.createdAt).slice(0, Number(limit));
  const next = within.length > rows.length ? (rows.at(-1)?.createdAt ?? null) : null;
  return { rows, pagination: { count: rows.length, next, prev: rows[0]?.createdAt ?? null } };
}
