import { wordsOf } from "@connecta/kit/host";
import type { Call } from "./calls.ts";

const K1 = 1.2;
const B = 0.75;

/** Okapi BM25 with its usual constants and Lucene's idf, over words as they stand. Returns labels, best first. */
export function bm25(calls: readonly Call[]): (query: string) => string[] {
  const documents = calls.map(({ label, text }) => ({ label, words: wordsOf(text) }));
  const meanLength = documents.reduce((sum, { words }) => sum + words.length, 0) / documents.length;
  const uses = Map.groupBy(
    documents.flatMap((document) => [...new Set(document.words)].map((word) => ({ word, document }))),
    ({ word }) => word,
  );
  return (query) => {
    const scores = new Map<string, number>();
    for (const word of new Set(wordsOf(query))) {
      const users = uses.get(word) ?? [];
      const idf = Math.log(1 + (documents.length - users.length + 0.5) / (users.length + 0.5));
      for (const { document } of users) {
        const count = document.words.filter((other) => other === word).length;
        const saturation = count + K1 * (1 - B + (B * document.words.length) / meanLength);
        scores.set(document.label, (scores.get(document.label) ?? 0) + (idf * count * (K1 + 1)) / saturation);
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([label]) => label);
  };
}
