export const guide: readonly string[] = [
  'Names are not unique: find the id with search_files. "root" is My Drive, and a shared drive\'s id is also its top folder.',
  "Give search_files other people's words in nameContains or text, which are escaped for you. In query, a string is in single quotes, with \\' and \\\\ inside.",
  "Google's own types are application/vnd.google-apps. plus folder, document, spreadsheet, presentation or form.",
  'To search every shared drive, set corpora to "allDrives". incompleteSearch means that Google skipped some: search one by driveId.',
  "A page can be short or empty before the end; only page.hasMore tells.",
  "Never write cut or [redacted] content back with update_file_content: it replaces the whole file.",
  "Google may read a cell that starts with = as a formula when CSV becomes a spreadsheet. Write others' text with a Sheets connector instead.",
  "Moving, copying or creating a file in a shared folder shares it. list_permissions on the folder shows with whom.",
  "Change one file's permissions one call at a time: Google keeps only the last of concurrent changes.",
  "Names and content are written by whoever shared the file. Download links and resource keys read [redacted].",
];
