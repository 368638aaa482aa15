import { startGoogleDrive } from "@connecta/demo";
import { googleDrive } from "@connecta/google-drive";
import { googleSheets } from "@connecta/google-sheets";
import { useHarness } from "@connecta/testkit";
import { expect, onTestFinished, test } from "vitest";

async function start() {
  const { url, credential, subject, close } = await startGoogleDrive();
  onTestFinished(close);
  const options = { purpose: "The shop's files", baseUrl: url, credential, subject };
  return {
    drive: await useHarness(() => googleDrive("drive", options)),
    sheets: await useHarness(() => googleSheets("sheets", options)),
  };
}

test("a file is uploaded, found, changed, moved, shared and trashed", async () => {
  const { drive } = await start();
  const name = "Bo's \\ notes) or (é";
  const content = '{ "line":\r\n\r\n"--" }';
  const found = async (args) => (await drive.call("search_files", args)).items.map(({ id }) => id);
  const { id: fileId } = await drive.call("create_file", { name, content, mimeType: "application/json" });
  expect(await found({ nameContains: name })).toEqual([fileId]);
  expect(await drive.call("get_file_content", { fileId })).toMatchObject({ name, content });
  await drive.call("update_file_content", { fileId, mimeType: "application/json", content: "[]" });
  const copy = await drive.call("copy_file", { fileId });
  expect(await drive.call("get_file_content", { fileId: copy.id })).toMatchObject({ content: "[]" });

  const { id: folderId } = await drive.call("create_folder", { name: "Notes" });
  await drive.call("move_file", { fileId, parentId: folderId });
  expect((await drive.call("list_folder_items", { folderId })).items).toMatchObject([{ id: fileId }]);

  const grant = await drive.call("share_file", { fileId, type: "anyone", role: "reader" });
  expect((await drive.call("list_permissions", { fileId })).items).toMatchObject([{ role: "owner" }, grant]);
  await drive.call("delete_permission", { fileId, permissionId: grant.id });
  expect(await drive.call("get_file", { fileId })).toMatchObject({ shared: false });

  await drive.call("trash_file", { fileId });
  expect(await found({ query: "name contains 'notes)' or name = 'x'" })).toEqual([copy.id]);
});

test("a spreadsheet that Drive finds is read and written through Sheets", async () => {
  const { drive, sheets } = await start();
  expect(await sheets.connection.testCredential(sheets.context())).toContain("larkspur");
  const [{ id: spreadsheetId }] = (await drive.call("search_files", { text: "Reorder at" })).items;
  const [, log] = (await sheets.call("get_spreadsheet", { spreadsheetId })).sheets;
  const raw = { spreadsheetId, valueInputOption: "RAW" };
  expect(
    await sheets.call("append_values", { ...raw, range: log.range, values: [["Today", "=1+1"]] }),
  ).toMatchObject({ updatedRange: "'Roaster''s log'!A122:B122" });
  await sheets.call("update_values", { ...raw, range: "Stock!D2", values: [[3]] });
  await sheets.call("add_sheet", { spreadsheetId, title: "To do" });
  await sheets.call("batch_update_values", { ...raw, data: [{ range: "To do!A1", values: [["a", "b"]] }] });
  await sheets.call("clear_values", { spreadsheetId, ranges: ["To do!B:B"] });
  const { valueRanges } = await sheets.call("get_values", {
    spreadsheetId,
    ranges: ["Roaster's log!A122:D", "To do"],
  });
  expect(valueRanges.map(({ values }) => values)).toEqual([[["Today", "=1+1"]], [["a"]]]);
  expect((await drive.call("get_file_content", { fileId: spreadsheetId })).content).toContain(
    "House Blend 12 oz,17,3,15",
  );
});
