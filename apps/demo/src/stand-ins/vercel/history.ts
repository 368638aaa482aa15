import { BUSINESS } from "../cast.ts";
import { HOUR_MS } from "../time.ts";
import type { Team } from "./team.ts";

const PROJECTS = { storefront: "nextjs", "wholesale-portal": "remix", "brew-guides": "astro" };

/** Hours ago, project, branch and message, oldest first; then any variable that the commit starts to need. */
const COMMITS: [number, keyof typeof PROJECTS, string, string, string?][] = [
  [410, "brew-guides", "main", "Add a pour-over guide"],
  [300, "storefront", "main", "Show tasting notes on each coffee"],
  [220, "wholesale-portal", "main", "Let offices download their invoices"],
  [170, "storefront", "club-pause", "Let members pause the Coffee Club"],
  [146, "storefront", "main", "Let members pause the Coffee Club"],
  [75, "brew-guides", "main", "Correct the grind size for cold brew"],
  [50, "wholesale-portal", "reorder", "Add a button to repeat the last order"],
  [27, "storefront", "main", "Feature the Tasting Gift Box"],
  [2, "storefront", "main", "Sell gift cards", "GIFT_CARD_SIGNING_KEY"],
];

/** Three sites and their last weeks, which end in a failed build that one variable and a redeploy will mend. */
export function writeHistory(team: Team, now: number): void {
  const { random } = team;
  const founded = now - 9000 * HOUR_MS;
  for (const [name, framework] of Object.entries(PROJECTS)) {
    const project = team.addProject(name, framework, founded);
    const add = (key: string, value: string, type: string, ...target: string[]): unknown =>
      team.addVariable(project, { key, value, type, target }, founded);
    add("SHOP_URL", BUSINESS.url, "plain", "production", "preview", "development");
    if (name === "brew-guides") continue;
    add("STRIPE_SECRET_KEY", random.text(40), "sensitive", "production");
    add(
      "DATABASE_URL",
      `postgres://shop:${random.text(20)}@db.example.com/${name}`,
      "encrypted",
      "production",
      "preview",
    );
  }
  for (const [hours, name, githubCommitRef, githubCommitMessage, needed] of COMMITS) {
    const meta = {
      githubCommitRef,
      githubCommitMessage,
      githubCommitSha: random.text(40, "0123456789abcdef"),
    };
    if (needed !== undefined) team.needs.set(meta.githubCommitSha, needed);
    team.deploy(
      team.project(name),
      meta,
      githubCommitRef === "main" ? "production" : null,
      now - hours * HOUR_MS,
    );
  }
}
