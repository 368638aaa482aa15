import { type GoogleStandIn, serveGoogle } from "../serve-google.ts";
import { businessFiles } from "./business.ts";
import { driveRoutes } from "./drive-routes.ts";
import { sheetsRoutes } from "./sheets-routes.ts";

/** Starts one stand-in for Google Drive and Sheets, which holds a small coffee roaster's files in memory. */
export function startGoogleDrive(): Promise<GoogleStandIn> {
  const files = businessFiles();
  return serveGoogle({ ...driveRoutes(files), ...sheetsRoutes(files) });
}
