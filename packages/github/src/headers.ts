/** The version is the one that the pinned description states: 2026-03-10 removes fields that it declares. */
export const HEADERS = { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" };
