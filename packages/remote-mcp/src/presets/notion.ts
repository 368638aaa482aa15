import { keyOf, named, type Preset } from "./preset.ts";

export const notion: Preset = {
  name: "Notion",
  reads: [
    ...named(
      "notion-",
      `download-attachment download-skill fetch memory-search read-session-event search search-agents
       search-sessions view-version wait-session`,
    ),
    ...named(
      "notion-get-",
      `async-task comments enabled-skills file-download-urls groups self session-status suggested-edit teams
       tool-access users version-changes`,
    ),
    ...named(
      "notion-list-",
      "favorite-pages page-backlinks private-pages recent-pages session-events shared-pages",
    ),
    ...named("notion-query-", "data-sources meeting-notes multiple-data-sources sessions"),
  ],
  writes: [
    ...named(
      "notion-create-",
      "attachment comment database file-upload folder meeting-note pages suggested-edit view",
    ),
    ...named("notion-update-", "comment data-source folder page view"),
    ...named("notion-delete-", "comment databases pages"),
    ...named("notion-calendar-", "cancel-events create-events update-events"),
    ...named(
      "notion-",
      `convert-page-to-skill duplicate-page move-pages resolve-suggested-edit restore-pages restore-version
       send-message-to-session set-comment-reaction set-discussion-resolved spawn-session stop-session upload-skill`,
    ),
  ],
  ids: {
    "pages and databases": "notion-search",
    "a database's data sources": "notion-fetch",
    people: "notion-get-users",
    teamspaces: "notion-get-teams",
    comments: "notion-get-comments",
  },
  notes: [
    "A fetched page can be long. Search with specific words first, and fetch only the page that you need.",
    "Tools for querying data sources, meeting notes, agents and calendars may be absent, by the workspace's plan.",
    "A rate limit comes as the tool's own error, with retry_after_seconds: wait that long.",
  ],
  *problems(choices) {
    if (!/^(?:ntn|secret)_/.test(keyOf(choices) ?? "")) return;
    yield [
      choices.credential === undefined ? "headers" : "credential",
      "has a token for Notion's REST API. Leave it out for OAuth, or use the notion provider",
    ];
  },
  at: () => ({
    url: "https://mcp.notion.com/mcp",
    fact: "hosted MCP",
    summary: "Notion's own MCP server, as the person who connected it: finding ids and reading long pages.",
  }),
};
