export const GET = "GET /presentations/{presentationsId}";
export const GET_PAGE = "GET /presentations/{presentationId}/pages/{pageObjectId}";
export const THUMBNAIL = "GET /presentations/{presentationId}/pages/{pageObjectId}/thumbnail";
export const CREATE = "POST /presentations";
export const BATCH = "POST /presentations/{presentationId}:batchUpdate";
