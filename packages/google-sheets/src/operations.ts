const BOOK = "/spreadsheets/{spreadsheetId}";

export const GET = `GET ${BOOK}`;
export const CREATE = "POST /spreadsheets";
export const BATCH = `POST ${BOOK}:batchUpdate`;
export const READ_RANGES = `GET ${BOOK}/values:batchGet`;
export const APPEND = `POST ${BOOK}/values/{range}:append`;
export const UPDATE = `PUT ${BOOK}/values/{range}`;
export const UPDATE_RANGES = `POST ${BOOK}/values:batchUpdate`;
export const UPDATE_FILTERED = `POST ${BOOK}/values:batchUpdateByDataFilter`;
export const CLEAR_RANGES = `POST ${BOOK}/values:batchClear`;
