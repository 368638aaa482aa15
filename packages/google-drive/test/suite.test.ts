import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";

const file = { fileId: "f1" };
const grant = { ...file, permissionId: "p1" };

providerSuite("Google Drive", {
  ...googleSuite,
  connect,
  examples: {
    search_files: { args: { text: "budget" } },
    list_folder_items: { args: { folderId: "root" } },
    get_file: { args: file },
    get_file_content: { args: file, replies: [{ json: { mimeType: "application/json" } }, { json: [1] }] },
    list_permissions: { args: file },
    list_shared_drives: { args: {} },
    create_folder: { args: { name: "Plans" } },
    create_file: { args: { name: "a.txt", content: "Hello" } },
    update_file_content: { args: { ...file, mimeType: "text/plain", content: "Hello" } },
    update_file: { args: { ...file, name: "b.txt" } },
    move_file: { args: { ...file, parentId: "d2" }, replies: [{ json: { parents: ["d1"] } }] },
    copy_file: { args: file },
    trash_file: { args: file },
    restore_file: { args: file },
    share_file: { args: { ...file, type: "anyone", role: "reader" } },
    update_permission: { args: { ...grant, role: "writer" } },
    delete_permission: { args: grant },
  },
  probes: {
    read: { method: "GET", path: "/files/f1" },
    write: { method: "POST", path: "/files", body: { name: "Plans" } },
  },
  // A position in a list, useless without a credential.
  harmless: ["nextPageToken"],
});
