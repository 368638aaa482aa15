export type Cell = string | number | Uint8Array | null;

/** Some rows of one table. Every SQL store has the same tables and columns. */
export interface Batch {
  table: string;
  columns: string[];
  rows: Cell[][];
}

/** What `connecta store` does to a whole store. It finds the tables for itself, so that none can be left out. */
export interface Maintenance {
  isEmpty(): Promise<boolean>;
  /** Gives out every row, from one snapshot. */
  dump(take: (batch: Batch) => Promise<void>): Promise<void>;
  /** Fills an empty store with all that `source` gives, or with nothing. It is frozen from its first moment. */
  load(source: Maintenance["dump"]): Promise<void>;
  /** Changes what `bindKey` returns. False if that is no longer `bound`. */
  replaceKey(bound: string, next: string): Promise<boolean>;
  /**
   * Passes each sealed value through `rewrite` while the store is in use, leaving alone those that come back
   * undefined or were changed meanwhile. Returns how many it replaced.
   */
  rewriteSealed(rewrite: (sealed: Uint8Array) => Promise<Uint8Array | undefined>): Promise<number>;
  close(): Promise<void>;
}

export const NOT_EMPTY = "it holds records already, and only an empty store can be filled";
