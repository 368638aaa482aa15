export const guide: readonly string[] = [
  "This connector cannot list spreadsheets. Take the id from a link, or search a Google Drive connector.",
  "get_spreadsheet gives each sheet's quoted range: add !A1:C9 for part of it. A bare name such as Q1 means the cell, and 'Q1' the sheet.",
  "get_values pages one copy of the cells. rowOffset counts rows from the top of range; columnOffset continues a row that was too wide for a page, and holds for that first row only.",
  "A cut cell ends in …: read it alone with a larger maxCellChars before you write it back.",
  "Values are RAW unless you choose USER_ENTERED. A formula can send cells to an outside address, so never choose it for text that others wrote.",
  "In a batch, rows and columns count from 0 and an end is exclusive. Delete from the bottom up.",
  "Sheets has no revision check: a write overwrites whatever is there by then.",
  "Google allows a user 60 reads and 60 writes a minute. Put many ranges in one call.",
];
