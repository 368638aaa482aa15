/** JSON on which no terminal or dialog can be made to act: controls and direction marks are escaped. */
export function inert(value: unknown, indent?: number): string {
  const escaped = (char: string): string =>
    char.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return JSON.stringify(value, undefined, indent).replace(/[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}]/gu, escaped);
}
