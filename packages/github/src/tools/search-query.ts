import { invalidArgs, shorten, suggest } from "@connecta/kit";

/** Qualifiers that only narrow a search. GitHub joins repo:, org: and user: with "or", so those would widen it. */
const QUALIFIERS =
  `archived assignee author author-date author-email author-name base closed commenter comments
  committer committer-date committer-email committer-name created draft extension filename fork forks hash head in
  interactions involves is label language license linked mentions merge merged milestone no parent path pushed
  reactions reason review review-requested reviewed-by size stars state status template topic topics tree type updated`.split(
    /\s+/,
  );

const WIDENING = /(?<![\w-])-?(?:repo|org|user|owner|enterprise):\S/i;
const TERM = /\s*(-?)(?:([A-Za-z][A-Za-z-]*):(?![:/\s]|$))?(?:"([^"]+)"|([^\s"]+))(?=\s|$)/y;
const PLAIN_WORD = /^(?!(?:and|or|not)$)[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/iu;
const PLAIN_VALUE = /^[\p{L}\p{N}_.,*<>=@/+:-]+$/u;

/**
 * Reads a caller's query and writes it out afresh, as words, quoted phrases and narrowing qualifiers.
 * Whatever GitHub could take for an operator ends up inside quotes.
 */
export function confineQuery(given: string): string {
  const query = given.trim();
  if (WIDENING.test(query))
    throw invalidArgs("query cannot hold repo:, org:, user: or owner:. Pass owner and repo as arguments.");
  if (/[\\\p{Cc}\u201c-\u201f\uff02]/u.test(query))
    throw invalidArgs("query must be one line, with no backslash or curly quote.");
  const terms: string[] = [];
  for (TERM.lastIndex = 0; TERM.lastIndex < query.length; ) {
    const match = TERM.exec(query);
    if (match === null)
      throw invalidArgs(
        'query has a stray quote. Put a whole phrase or value in quotes: label:"good first issue".',
      );
    const [, sign, qualifier, quoted, bare = ""] = match;
    if (qualifier === undefined && /^(?:AND|OR|NOT)$/.test(bare)) {
      throw invalidArgs(
        `query cannot use ${bare}. Every term must match; -word excludes one, and alternatives take a search each.`,
      );
    }
    if (qualifier !== undefined && !QUALIFIERS.includes(qualifier.toLowerCase())) {
      throw invalidArgs(
        `query's ${shorten(qualifier, 40)}: is not a qualifier; to search for that text, quote it. ${suggest(qualifier, QUALIFIERS)}`,
      );
    }
    const plain = quoted === undefined && (qualifier === undefined ? PLAIN_WORD : PLAIN_VALUE).test(bare);
    terms.push(
      `${sign}${qualifier === undefined ? "" : `${qualifier}:`}${plain ? bare : `"${quoted ?? bare}"`}`,
    );
  }
  return terms.join(" ");
}
