export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** To the second, as GitHub and Planning Center write times. */
export const timestamp = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+/, "");
