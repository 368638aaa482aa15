import { USER } from "../account.ts";
import { Refusal } from "../route.ts";

export const GOOGLE_TYPE = "application/vnd.google-apps.";
export const FOLDER = `${GOOGLE_TYPE}folder`;
export const SPREADSHEET = `${GOOGLE_TYPE}spreadsheet`;
const ROOT_ID = "0AMyDrive";

export type Cell = string | number | boolean;
export type Tab = { sheetId: number; title: string; rows: Cell[][] };
export type Grant = { id: string; type: string; role: string; emailAddress?: string; domain?: string };

export interface DriveFile {
  id: string;
  name: string;
  mimeType: string;
  parents: string[];
  description?: string;
  trashed: boolean;
  modifiedTime: string;
  grants: Grant[];
  /** A spreadsheet has tabs, and any other file has content. */
  content: string;
  tabs: Tab[];
}

export const resolveRoot = (id: string): string => (id === "root" ? ROOT_ID : id);

const csvCell = (cell: Cell): string =>
  /[",\r\n]/.test(String(cell)) ? `"${String(cell).replaceAll('"', '""')}"` : String(cell);
export const csvOf = (tab?: Tab): string =>
  (tab?.rows ?? []).map((row) => row.map(csvCell).join(",")).join("\r\n");

/** The user's My Drive, which the stand-ins for Drive and Sheets share. */
export class Files {
  readonly all: DriveFile[] = [];
  readonly #root = this.#make({ id: ROOT_ID, name: "My Drive", mimeType: FOLDER, parents: [] });

  #make(given: Partial<DriveFile>): DriveFile {
    return {
      id: `1Larkspur${String(this.all.length + 1).padStart(4, "0")}`,
      name: "Untitled",
      mimeType: "application/octet-stream",
      parents: [ROOT_ID],
      trashed: false,
      modifiedTime: new Date().toISOString(),
      grants: [{ id: "1", type: "user", role: "owner", emailAddress: USER.emailAddress }],
      content: "",
      tabs: given.mimeType === SPREADSHEET ? [{ sheetId: 0, title: "Sheet1", rows: [] }] : [],
      ...given,
    };
  }

  add(given: Partial<DriveFile>): DriveFile {
    const file = this.#make(given);
    file.parents = file.parents.map((id) => this.get(id, FOLDER).id);
    this.all.push(file);
    return file;
  }

  get(id = "", mimeType?: string): DriveFile {
    const file = [this.#root, ...this.all].find((one) => one.id === resolveRoot(id));
    if (file && (mimeType === undefined || file.mimeType === mimeType)) return file;
    throw new Refusal(404, "notFound", `There is no ${mimeType?.slice(GOOGLE_TYPE.length) ?? "file"} ${id}.`);
  }
}
