/**
 * A pattern for the value of a secret query parameter, in a link inside any text. In HTML the & before it is
 * `&amp;`, and where a vendor wraps a link in a redirect of its own, its marks are percent-encoded.
 */
export function inLinks(names: string): RegExp {
  return new RegExp(`(?<=(?:[?&;]|%3[BbFf]|%26)(?:${names})(?:=|%3[Dd]))(?:[\\w.-]|%(?!26)[0-9A-Fa-f]{2})+`);
}
