// For named tools about mail, calendars and files. It is apart from the main entry so that start-up does not load it.
export { attachedFiles, readAttached } from "./content/attachments.ts";
export { ContentPages, type OpenContent, takeWithin } from "./content/content-pages.ts";
export { digestOf } from "./content/digest.ts";
export { fitText, isTextType } from "./content/fit-text.ts";
export { inLinks } from "./content/links.ts";
export { displayMailbox, type Mailbox, parseRecipient, recipients } from "./content/mailbox.ts";
export { isoDay, isoTime, type Moment, momentOf, momentsOf, timeZone, windowOf } from "./content/moments.ts";
