import { named, type Preset } from "./preset.ts";

const LABELS = "initiative_label issue_label project_label";

export const linear: Preset = {
  name: "Linear",
  option: "access",
  reads: [
    ...named("", "extract_images search_documentation whoami"),
    ...named(
      "get_",
      `agent_skill attachment diff diff_threads document initiative issue issue_status milestone notifications
       project release release_note status_updates team template triage_responsibility user workspace`,
    ),
    ...named(
      "list_",
      `agent_skills comments custom_views customer_needs customers cycles diffs documents initiative_labels
       initiatives issue_labels issue_statuses issues milestones project_labels projects release_notes
       release_pipelines releases teams templates users`,
    ),
  ],
  writes: [
    ...named(
      "save_",
      `comment customer customer_need diff_comment document initiative issue milestone project release
       release_note status_update ${LABELS}`,
    ),
    ...named("create_", "attachment attachment_from_upload initiative_label issue_label"),
    ...named("delete_", "attachment comment customer customer_need diff_comment status_update"),
    ...named("restore_", LABELS),
    ...named("retire_", LABELS),
    ...named(
      "",
      `mark_notification merge_diff prepare_attachment_upload prepare_file_upload resolve_diff_thread share_issue
       submit_diff_review unshare_issue update_diff`,
    ),
  ],
  ids: {
    teams: "list_teams",
    people: "list_users",
    projects: "list_projects",
    issues: "list_issues",
    states: "list_issue_statuses",
    labels: "list_issue_labels",
    comments: "list_comments",
    cycles: "list_cycles",
    milestones: "list_milestones",
    documents: "list_documents",
    initiatives: "list_initiatives",
    customers: "list_customers",
    releases: "list_releases",
  },
  notes: [
    "An issue has a short name that people use, such as ENG-123, and also a UUID. Do not make either up.",
    "Keep lists small: filter by team, project or person, ask for a short page, then read the one item in full.",
    "Tools for customers, initiatives, releases and code review may be absent, by the workspace's plan and features.",
  ],
  // Neither default is harmless: one hands out writes, and the other fails them where no agent can mend it.
  problems: ({ access }) =>
    access === undefined ? [["access", 'is required, and must be "read-only" or "read-write"']] : [],
  // No budget: Linear counts by user, across all of that user's clients.
  at: ({ access }) =>
    access === "read-write"
      ? {
          url: "https://mcp.linear.app/mcp",
          fact: access,
          summary: "Linear, reading and writing: where ids come from, and how to keep issue lists small.",
        }
      : {
          url: "https://mcp.linear.app/mcp/readonly",
          fact: "read-only",
          summary: "Linear, reading only: where ids come from, and how to keep issue lists small.",
          readOnly: true,
        },
};
