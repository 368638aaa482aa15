import { invalidArgs } from "@connecta/kit";

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs;

/** Any text as one string of Drive's query language. */
const literal = (text: string): string => `'${text.replace(/[\\']/g, "\\$&")}'`;

/** A query without its strings. It must be whole, or it could swallow or escape the terms that are put around it. */
function syntaxOf(query: string): string {
  const syntax = query.replace(STRING, " ");
  if (/['"\\]/.test(syntax))
    throw invalidArgs(
      "query has a string that does not end. Inside a string, write \\' for a quote and \\\\ for a backslash.",
    );
  let depth = 0;
  for (const char of syntax) {
    if (char === "(") depth++;
    if (char === ")" && --depth < 0) break;
  }
  if (depth !== 0) throw invalidArgs("query has a parenthesis without its partner.");
  return syntax;
}

export interface Search {
  /** In Drive's own language. */
  query?: string;
  nameContains?: string;
  text?: string;
  mimeType?: string;
  folderId?: string;
  includeTrashed?: boolean;
  orderBy?: string;
}

/** The `q` that asks for all of a search's terms. */
export function queryOf({
  query = "",
  nameContains,
  text,
  mimeType,
  folderId,
  includeTrashed,
  orderBy,
}: Search): string | undefined {
  const syntax = syntaxOf(query);
  if (orderBy && (text || /\bfullText\b/.test(syntax)))
    throw invalidArgs("Google sorts a search of content by relevance. Leave out orderBy.");
  const terms = [
    query.trim() && `(${query})`,
    nameContains && `name contains ${literal(nameContains)}`,
    text && `fullText contains ${literal(text)}`,
    mimeType && `mimeType = ${literal(mimeType)}`,
    folderId && `${literal(folderId)} in parents`,
    !includeTrashed && !/\btrashed\b/.test(syntax) && "trashed = false",
  ];
  return terms.filter(Boolean).join(" and ") || undefined;
}
