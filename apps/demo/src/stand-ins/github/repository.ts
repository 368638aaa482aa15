import { type Commit, commitsAhead, type Files, historyOf, makeCommit, mergeFiles } from "./git.ts";
import { found, invalid, Refusal } from "./route.ts";

export const OWNER = "larkspur-lane";
/** Whose token the demo holds. */
export const ACTOR = "larkspur-assistant";

export type Note = { id: number; author: string; body: string; date: string; state?: string };
export type Pull = {
  head: string;
  base: string;
  draft: boolean;
  reviews: Note[];
  merge?: { base: Commit; commit: Commit };
};
export type Issue = {
  id: number;
  number: number;
  title: string;
  body: string | null;
  author: string;
  labels: string[];
  created: string;
  closed?: string;
  comments: Note[];
  pull?: Pull;
};
export type PullRequest = Issue & { pull: Pull };
export type Release = {
  id: number;
  html_url: string;
  tag_name: string;
  target_commitish: string;
  name: string | null;
  body: string | null;
  draft: boolean;
  prerelease: boolean;
  created_at: string;
  published_at: string | null;
};

/** One repository's state. The demo's history and its requests change it by the same methods. */
export class Repository {
  readonly id: number;
  readonly name: string;
  readonly fullName: string;
  readonly description: string;
  readonly branches = new Map<string, Commit>();
  readonly tags = new Map<string, Commit>();
  readonly issues: Issue[] = [];
  readonly releases: Release[] = [];
  /** What the tests said of a commit, where they failed. */
  readonly failures = new Map<Commit, string>();
  /** The time of whatever is done next. */
  now = "";
  #lastId: number;

  constructor(id: number, name: string, description: string) {
    this.id = id;
    this.name = name;
    this.fullName = `${OWNER}/${name}`;
    this.description = description;
    this.#lastId = id * 1000;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  lookUp(ref: string): Commit | undefined {
    const named = this.branches.get(ref) ?? this.tags.get(ref);
    if (named !== undefined || ref.length < 7) return named;
    return [...this.branches.values()].flatMap(historyOf).find(({ sha }) => sha.startsWith(ref));
  }

  resolve(ref = "main"): Commit {
    return found(this.lookUp(ref));
  }

  /** A new branch starts from main. */
  commit(branch: string, author: string, message: string, changed: Record<string, string>): Commit {
    const parent = this.branches.get(branch) ?? this.branches.get("main");
    const files = new Map([...(parent?.files ?? []), ...Object.entries(changed)]);
    return this.#advance(branch, { parents: parent ? [parent] : [], author, message, files });
  }

  open(author: string, fields: Pick<Issue, "title"> & Partial<Issue>): Issue {
    const issue = {
      id: this.nextId(),
      number: this.issues.length + 1,
      body: null,
      labels: [],
      comments: [],
      author,
      created: this.now,
      ...fields,
    };
    this.issues.push(issue);
    return issue;
  }

  note(author: string, body: string, state?: string): Note {
    return { id: this.nextId(), author, body, date: this.now, state };
  }

  issue(number: string | undefined): Issue {
    return found(this.issues[Number(number) - 1]);
  }

  get pulls(): PullRequest[] {
    return this.issues.filter((issue): issue is PullRequest => issue.pull !== undefined);
  }

  pull(number: string | undefined): PullRequest {
    return found(this.pulls.find((pull) => pull.number === Number(number)));
  }

  /** The two commits that a pull request compares. A merged one keeps the base that it had. */
  endsOf({ head, base, merge }: Pull): [base: Commit, head: Commit] {
    return [merge?.base ?? this.resolve(base), this.resolve(head)];
  }

  propose(
    author: string,
    {
      head,
      base,
      draft = false,
      ...fields
    }: { title: string; body?: string; head: string; base: string; draft?: boolean },
  ): PullRequest {
    for (const [field, branch] of Object.entries({ head, base }))
      if (!this.branches.has(branch)) throw invalid(field, "invalid");
    if (this.pulls.some(({ closed, pull }) => !closed && pull.head === head && pull.base === base)) {
      throw invalid("head", "custom", `A pull request already exists for ${OWNER}:${head}.`);
    }
    if (commitsAhead(this.resolve(base), this.resolve(head)).length === 0)
      throw invalid("head", "custom", `No commits between ${base} and ${head}`);
    return this.open(author, { ...fields, pull: { head, base, draft, reviews: [] } }) as PullRequest;
  }

  merge(request: PullRequest, author: string, message: string, squash: boolean): Commit {
    const { pull } = request;
    const [base, head] = this.endsOf(pull);
    const files = mergeFiles(base, head);
    if (request.closed || pull.draft || files === undefined || this.failures.has(head))
      throw new Refusal(405, "Pull Request is not mergeable");
    const commit = this.#advance(pull.base, {
      parents: squash ? [base] : [base, head],
      author,
      message,
      files,
    });
    pull.merge = { base, commit };
    request.closed = this.now;
    for (const [, number] of request.body?.matchAll(/\b(?:fixes|closes|resolves) #(\d+)/gi) ?? []) {
      const fixed = this.issues[Number(number) - 1];
      if (fixed !== undefined && pull.base === "main") fixed.closed ??= this.now;
    }
    return commit;
  }

  /** Makes a release or changes one. Publishing creates its tag, if there is none. */
  saveRelease(fields: Partial<Release> & Pick<Release, "tag_name">, existing?: Release): Release {
    const defaults = {
      target_commitish: "main",
      name: null,
      body: null,
      draft: false,
      prerelease: false,
      published_at: null,
    };
    const next = {
      ...defaults,
      id: existing?.id ?? this.nextId(),
      created_at: this.now,
      ...existing,
      ...fields,
      html_url: `https://github.example.com/${OWNER}/${this.name}/releases/tag/${fields.tag_name}`,
    };
    if (this.releases.some(({ id, tag_name }) => id !== next.id && tag_name === next.tag_name))
      throw invalid("tag_name", "already_exists");
    const target = this.lookUp(next.target_commitish);
    if (target === undefined) throw invalid("target_commitish", "invalid");
    next.published_at = next.draft ? null : (next.published_at ?? this.now);
    if (!next.draft && !this.tags.has(next.tag_name)) this.tags.set(next.tag_name, target);
    if (existing === undefined) this.releases.unshift(next);
    return Object.assign(existing ?? next, next);
  }

  #advance(
    branch: string,
    fields: { parents: Commit[]; author: string; message: string; files: Files },
  ): Commit {
    const commit = makeCommit({ ...fields, date: this.now });
    this.branches.set(branch, commit);
    return commit;
  }
}
