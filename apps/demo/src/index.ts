export { startCloudflare } from "./stand-ins/cloudflare/start.ts";
export { startGitHub } from "./stand-ins/github/start.ts";
export { startGoogleDrive } from "./stand-ins/google/drive/start.ts";
export { startGmail } from "./stand-ins/google/gmail/start.ts";
export { startPlanningCenter } from "./stand-ins/planning-center/start.ts";
export type { StandIn } from "./stand-ins/serve.ts";
export { startStripe } from "./stand-ins/stripe/start.ts";
export { startVercel } from "./stand-ins/vercel/start.ts";
