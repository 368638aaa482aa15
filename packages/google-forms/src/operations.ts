export const GET_FORM = "GET /forms/{formId}";
export const LIST_RESPONSES = "GET /forms/{formId}/responses";
export const GET_RESPONSE = "GET /forms/{formId}/responses/{responseId}";
export const CREATE = "POST /forms";
export const BATCH = "POST /forms/{formId}:batchUpdate";
export const PUBLISH = "POST /forms/{formId}:setPublishSettings";
