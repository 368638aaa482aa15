// The parts of Google's Presentation that the tools read. Google leaves out every zero and every empty list.

export interface Size {
  width?: { magnitude?: number; unit?: string };
  height?: { magnitude?: number; unit?: string };
}

export interface Text {
  textElements?: { textRun?: { content?: string }; autoText?: { content?: string } }[];
}

export interface Cell {
  rowIndex?: number;
  columnIndex?: number;
}

export interface PageElement {
  objectId?: string;
  title?: string;
  description?: string;
  size?: Size;
  transform?: Record<string, unknown>;
  shape?: { shapeType?: string; placeholder?: { type?: string; index?: number }; text?: Text };
  table?: { tableRows?: { tableCells?: { location?: Cell; text?: Text }[] }[] };
  elementGroup?: { children?: PageElement[] };
  image?: { sourceUrl?: string };
  video?: { url?: string };
  wordArt?: { renderedText?: string };
  sheetsChart?: { spreadsheetId?: string };
  line?: object;
  speakerSpotlight?: object;
}

export interface Post {
  postId?: string;
  author?: { displayName?: string; me?: boolean };
  content?: string;
  createTime?: string;
  commentAction?: string;
  assigneeEmail?: string;
  deleted?: boolean;
}

export interface Thread {
  commentId?: string;
  anchorId?: string;
  status?: string;
  plainTextQuote?: string;
  headPost?: Post;
  replies?: Post[];
}

export interface DeckPage {
  objectId?: string;
  pageType?: string;
  revisionId?: string;
  pageElements?: PageElement[];
  slideProperties?: { layoutObjectId?: string; isSkipped?: boolean; notesPage?: DeckPage };
  notesProperties?: { speakerNotesObjectId?: string };
  layoutProperties?: { name?: string; displayName?: string; masterObjectId?: string };
  masterProperties?: { displayName?: string };
  comments?: Thread[];
  commentAnchors?: { anchorId?: string; objectAnchors?: { objectId?: string }[] }[];
}

export interface Deck {
  title?: string;
  revisionId?: string;
  locale?: string;
  pageSize?: Size;
  slides?: DeckPage[];
  layouts?: DeckPage[];
  masters?: DeckPage[];
  comments?: Thread[];
}
