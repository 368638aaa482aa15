export { type CloudflareStandIn, startCloudflare } from "./stand-ins/cloudflare/start.ts";
export { type GitHubStandInOptions, startGitHub } from "./stand-ins/github/start.ts";
export { startGoogleDrive } from "./stand-ins/google/drive/start.ts";
export { startGmail } from "./stand-ins/google/gmail/start.ts";
export { type PlanningCenterStandInOptions, startPlanningCenter } from "./stand-ins/planning-center/start.ts";
export type { ReceivedRequest, StandIn } from "./stand-ins/serve.ts";
export { type StripeStandInOptions, startStripe } from "./stand-ins/stripe/start.ts";
export { startVercel, type VercelStandInOptions } from "./stand-ins/vercel/start.ts";
