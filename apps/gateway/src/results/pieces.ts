import { head, jsonBytes } from "@connecta/kit";

/**
 * Part of a large value. In order, each piece adds to what is at `path`: more keys of an object, or more
 * items of an array or characters of a string from `offset` on.
 */
export interface Piece {
  path: (string | number)[];
  offset?: number;
  value: unknown;
}

function* splitText(text: string, path: Piece["path"], budget: number): Generator<Piece> {
  for (let offset = 0; offset < text.length; ) {
    let value = head(text.slice(offset, offset + budget + 1), budget);
    while (jsonBytes(value) > budget) value = head(value, Math.max(2, Math.floor(value.length * 0.8)));
    yield { path, offset, value };
    offset += value.length;
  }
}

function* splitMembers(container: object, path: Piece["path"], budget: number): Generator<Piece> {
  const isArray = Array.isArray(container);
  const entries: [string | number, unknown][] = isArray
    ? [...container.entries()]
    : Object.entries(container);
  let run: typeof entries = [];
  let bytes = 0;
  let started = false;
  function* flush(): Generator<Piece> {
    // Even an empty first piece is sent, to say whether the container is an array.
    if (run.length === 0 && started) return;
    yield isArray
      ? { path, offset: Number(run[0]?.[0] ?? 0), value: run.map(([, item]) => item) }
      : { path, value: Object.fromEntries(run) };
    [run, bytes, started] = [[], 0, true];
  }
  for (const [key, item] of entries) {
    const size = jsonBytes(item) + (isArray ? 1 : jsonBytes(key) + 2);
    if (bytes + size > budget) yield* flush();
    if (size > budget) yield* piecesOf(item, [...path, key], budget);
    else {
      run.push([key, item]);
      bytes += size;
    }
  }
  yield* flush();
}

/** Splits a value, without loss, into pieces whose values take at most `budget` bytes. Rows stay whole if they fit. */
function* piecesOf(value: unknown, path: Piece["path"], budget: number): Generator<Piece> {
  if (typeof value === "string" && value !== "") yield* splitText(value, path, budget);
  else if (typeof value === "object" && value !== null) yield* splitMembers(value, path, budget);
  else yield { path, value };
}

/** The pieces from `start` on that fit one page, and where the next page starts. */
export function pageOf(value: unknown, start: number, pageBytes: number): { items: Piece[]; next?: number } {
  const items: Piece[] = [];
  let position = 0;
  let bytes = 0;
  // Room is left for each piece's path.
  for (const piece of piecesOf(value, [], pageBytes - 512)) {
    if (position++ < start) continue;
    bytes += jsonBytes(piece) + 1;
    if (bytes > pageBytes && items.length > 0) return { items, next: position - 1 };
    items.push(piece);
  }
  return { items };
}
