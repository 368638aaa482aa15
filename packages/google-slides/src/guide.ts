export const guide: readonly string[] = [
  "Nothing here lists or searches presentations: use Google Drive. A deck's id is in its link, after /presentation/d/.",
  "get_presentation gives each slide's words; get_page gives the object ids and exact text that an edit needs.",
  "A cut slide has a textCursor or notesCursor. Pass it as cursor to get_page, with the slide's objectId or its notesPageId.",
  "Text indexes start at 0 in each shape or cell, and count UTF-16 units. Sizes are in EMU: 12,700 to a point.",
  "To write speaker notes, insertText into the slide's speakerNotesObjectId with batch_update_presentation.",
  "An object id that you choose has 5 to 50 characters. Choose one to create and fill a shape in one batch.",
  "A batch's deck edits are atomic; on conflict nothing was applied. A user who cannot edit gets no revisionId.",
  "Comments are saved apart from deck edits. Read commentUpdateState and warnings, and never repeat a deck edit for a comment's sake.",
  "Only a post's author can change or delete it. A comment can notify people, as it does in the editor.",
  "The link from get_slide_thumbnail lets anyone see that slide for about 30 minutes. Other contentUrl values read [redacted].",
];
