export const MESSAGE = "GET /messages/{id}";
export const THREAD = "GET /threads/{id}";
export const DRAFT = "GET /drafts/{id}";
export const ATTACHMENT = "GET /messages/{messageId}/attachments/{id}";
