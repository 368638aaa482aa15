// The parts of Google's Document that are rendered. Google leaves out every zero and every empty list.

interface Span {
  startIndex?: number;
  endIndex?: number;
}

export interface TextRun {
  content?: string;
  textStyle?: { link?: { url?: string } };
  suggestedInsertionIds?: string[];
  suggestedDeletionIds?: string[];
}

export interface Inline extends Span {
  textRun?: TextRun;
  person?: { personProperties?: { name?: string; email?: string } };
  richLink?: { richLinkProperties?: { title?: string; uri?: string } };
  dateElement?: { dateElementProperties?: { displayText?: string } };
  dropdown?: { dropdownProperties?: { displayValue?: string } };
  footnoteReference?: { footnoteId?: string; footnoteNumber?: string };
  inlineObjectElement?: { inlineObjectId?: string };
  horizontalRule?: object;
  pageBreak?: object;
  columnBreak?: object;
}

export interface Paragraph {
  elements?: Inline[];
  paragraphStyle?: { namedStyleType?: string };
  bullet?: { listId?: string; nestingLevel?: number };
  positionedObjectIds?: string[];
}

export interface Table {
  tableRows?: { tableCells?: { content?: Structure[] }[] }[];
}

export interface Structure extends Span {
  paragraph?: Paragraph;
  table?: Table;
  tableOfContents?: Segment;
}

export interface Segment {
  content?: Structure[];
}

export interface Embedded {
  title?: string;
  description?: string;
  embeddedDrawingProperties?: object;
}

export interface TabContent {
  body?: Segment;
  headers?: Record<string, Segment>;
  footers?: Record<string, Segment>;
  footnotes?: Record<string, Segment>;
  lists?: Record<
    string,
    { listProperties?: { nestingLevels?: { glyphType?: string; startNumber?: number }[] } }
  >;
  inlineObjects?: Record<string, { inlineObjectProperties?: { embeddedObject?: Embedded } }>;
  positionedObjects?: Record<string, { positionedObjectProperties?: { embeddedObject?: Embedded } }>;
}

export interface Tab {
  tabProperties?: { tabId?: string; title?: string; parentTabId?: string };
  documentTab?: TabContent;
  childTabs?: Tab[];
}

export interface Document extends TabContent {
  title?: string;
  revisionId?: string;
  tabs?: Tab[];
}

/** Every tab, each before its children. A reply without tabs has its content at the top. */
export function tabsOf(document: Document): Tab[] {
  const withChildren = (tab: Tab): Tab[] => [tab, ...(tab.childTabs ?? []).flatMap(withChildren)];
  return document.tabs?.length ? document.tabs.flatMap(withChildren) : [{ documentTab: document }];
}
