import type { Vocabulary } from "@connecta/kit";
import { BATCH, CREATE, GET, GET_PAGE } from "./operations.ts";

export const vocabulary: Vocabulary = {
  brands: ["Google Slide", "GSlides"],
  topics: ["slide", "presentation", "deck", "slideshow"],
  resources: {
    pages: ["slide", "layout", "master", "speaker notes"],
    presentations: ["deck", "slideshow", "slide deck", "pitch deck", "powerpoint"],
    thumbnail: ["preview", "picture", "screenshot", "slide preview", "slide image"],
  },
  phrases: {
    [GET_PAGE]: ["styles and colours of a slide"],
  },
  tools: {
    get_presentation: ["list slides", "speaker notes", "slide text"],
    get_page: ["slide elements", "shapes"],
    list_layouts: ["theme", "master"],
    replace_all_text: ["find and replace", "fill placeholders", "fill a template"],
    batch_update_presentation: [
      "edit a slide",
      "edit a presentation",
      "delete a slide",
      "duplicate a slide",
      "reorder slides",
      "move a slide",
      "insert an image",
      "add a text box",
      "add text to a slide",
      "add a shape",
      "add a table",
      "add a chart",
      "add a video",
      "change background",
      "change font",
      "format text",
      "edit speaker notes",
    ],
    update_comment_thread: ["resolve a comment", "reopen a comment", "reassign a comment"],
  },
  common: [GET, GET_PAGE, BATCH],
  notes: {
    [GET]: "It leaves out comments unless commentsViewMode includes them.",
    [CREATE]: "Google ignores any content in the body.",
    [BATCH]: "It needs 1 to 100 requests and writeControl.requiredRevisionId. Comments are saved separately.",
  },
};
