import { REDACTED } from "@connecta/kit";
import type { Embedded, Inline, TabContent, TextRun } from "./document.ts";

const PLACEHOLDER = "\uFFFC";

/** What rendering one tab reads and collects. */
export interface Scope {
  tab: TabContent;
  /** The kinds of content that the text only names. */
  notRendered: Set<string>;
  /** Each footnote's number by its id, in reading order. */
  footnotes: Map<string, string>;
}

function runText({ content = "", textStyle, suggestedInsertionIds, suggestedDeletionIds }: TextRun): string {
  // A vertical tab is a line break inside a paragraph.
  let text = content.replace(/\n$/, "").replaceAll("\v", "\n");
  if (text === "") return "";
  const url = textStyle?.link?.url;
  if (url !== undefined && url !== text) text = `[${text}](${url})`;
  if (suggestedDeletionIds?.length) return `{-${text}-}`;
  return suggestedInsertionIds?.length ? `{+${text}+}` : text;
}

export function embeddedText(object: Embedded | undefined, { notRendered }: Scope): string {
  const kind = object?.embeddedDrawingProperties ? "drawing" : "image";
  notRendered.add(kind);
  const alt = [object?.title, object?.description].filter(Boolean).join(": ");
  return alt === "" ? `[${kind}]` : `[${kind}: ${alt}]`;
}

export function readableText(inline: Inline, scope: Scope): string {
  const { textRun, person, richLink, dateElement, dropdown, footnoteReference, inlineObjectElement } = inline;
  if (textRun) return runText(textRun);
  if (person) {
    const { name, email = "" } = person.personProperties ?? {};
    return name ? `${name} <${email}>` : email;
  }
  if (richLink) {
    const { title = "", uri = "" } = richLink.richLinkProperties ?? {};
    return `[${title}](${uri})`;
  }
  if (dateElement) return dateElement.dateElementProperties?.displayText ?? "";
  if (dropdown) return dropdown.dropdownProperties?.displayValue ?? "";
  if (footnoteReference) {
    const { footnoteId = "", footnoteNumber = footnoteId } = footnoteReference;
    scope.footnotes.set(footnoteId, footnoteNumber);
    return `[^${footnoteNumber}]`;
  }
  if (inlineObjectElement) {
    const object = scope.tab.inlineObjects?.[inlineObjectElement.inlineObjectId ?? ""];
    return embeddedText(object?.inlineObjectProperties?.embeddedObject, scope);
  }
  if (inline.horizontalRule) return "---";
  if (inline.pageBreak || inline.columnBreak) return "";
  const kind = Object.keys(inline).find((key) => !key.endsWith("Index")) ?? "element";
  scope.notRendered.add(kind);
  return `[${kind}]`;
}

/** Text with exactly one unit for each of the element's indexes, so that an offset in it is a position. */
export function exactText({ textRun, startIndex = 0, endIndex }: Inline): string {
  const content = textRun?.content ?? "";
  const length = endIndex === undefined ? content.length : endIndex - startIndex;
  if (content.length === length) return content;
  // Withholding changed the length. What is before the first secret and after the last keeps its place.
  const [before = "", ...rest] = content.split(REDACTED);
  return (before.padEnd(length - (rest.at(-1)?.length ?? 0), PLACEHOLDER) + (rest.at(-1) ?? "")).slice(
    0,
    length,
  );
}
