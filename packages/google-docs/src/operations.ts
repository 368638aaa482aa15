export const GET = "GET /documents/{documentId}";
export const CREATE = "POST /documents";
export const BATCH = "POST /documents/{documentId}:batchUpdate";
