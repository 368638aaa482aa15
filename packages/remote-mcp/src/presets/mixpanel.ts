import { named, type Preset } from "./preset.ts";

export const mixpanel: Preset = {
  name: "Mixpanel",
  option: "region",
  reads: [
    ...named(
      "Get-",
      `Business-Context Cohort Custom-Property Dashboard Events Experiment
       Experiment-Results-Interpretation-Guidance Experiment-Setup-Guidance Feature-Flag
       Feature-Flag-Lifecycle-Guidance Feature-Flag-Setup-Guidance Issues Lexicon-URL Lookup-Table Metric Projects
       Property-Values Query-Schema Report User-Replays-Data`,
    ),
    ...named("List-", "Cohorts Dashboards Experiments Feature-Flags Metrics Organizations Properties"),
    ...named(
      "",
      `Describe-Cohort-Schema Display-Query Explain-Experiment-Health-Check Find-Duplicate-Groups
       Run-Experiment-Pre-Launch-Checks Run-Query Search-Entities Search-Prior-Experiments`,
    ),
  ],
  writes: [
    ...["Create-", "Update-"].flatMap((verb) =>
      named(verb, "Cohort Custom-Property Dashboard Experiment Feature-Flag Lookup-Table Metric"),
    ),
    ...named("Delete-", "Cohort Dashboard Tag"),
    ...named(
      "",
      `Bulk-Edit-Events Bulk-Edit-Properties Create-Tag Dismiss-Duplicate-Group Dismiss-Issues Duplicate-Dashboard
       Edit-Event Edit-Property Merge-Group Rename-Tag Update-Business-Context`,
    ),
  ],
  ids: {
    projects: "Get-Projects",
    organizations: "List-Organizations",
    dashboards: "List-Dashboards",
    cohorts: "List-Cohorts",
    metrics: "List-Metrics",
    experiments: "List-Experiments",
    "feature flags": "List-Feature-Flags",
    "data issues": "Get-Issues",
  },
  notes: [
    "A project lives in one region. If one that you expect is missing, it may be in another: that is not a lack of data.",
    "Read Get-Business-Context for a project before you analyse it.",
    "Spell events as Get-Events does, and properties as List-Properties does.",
    "Read Get-Query-Schema before Run-Query.",
    "Keep results small with a short date range and few breakdowns.",
    "Tools for experiments, feature flags, replays and data issues may be absent, by plan.",
    "Mixpanel allows each user 600 requests an hour, across all of that user's clients.",
  ],
  // No budget: the limit is the user's, and we see only our share of it. A wrong region only finds no project.
  at: ({ region = "us" }) => ({
    url: region === "us" ? "https://mcp.mixpanel.com/mcp" : `https://mcp-${region}.mixpanel.com/mcp`,
    fact: region,
    summary: `Mixpanel projects in the ${region} region: finding ids and event names, and keeping queries small.`,
    origins: [region === "us" ? "https://mixpanel.com" : `https://${region}.mixpanel.com`],
    scopes: named(
      "",
      "projects analysis events insights segmentation retention data:read funnels flows data_definitions",
    ),
  }),
};
