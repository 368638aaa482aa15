import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleDriveOptions, optionsSchema } from "./options.ts";

export { type GoogleDriveOptions, optionsSchema };

export function googleDrive(id: string, options: GoogleDriveOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-drive",
    title: "Google Drive",
    summary: "Google Drive: searching, shared drives, reading and uploading content, moving and sharing.",
    optionsSchema,
    scopes: { readOnly: ["drive.readonly"], readWrite: ["drive"] },
    load: async () => (await import("./vendor.ts")).driveApi(),
  });
}

export default googleDrive;
