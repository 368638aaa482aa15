import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Documents } from "../src/search/documents.ts";
import { readQuery } from "../src/search/query.ts";
import { Ranker } from "../src/search/ranker.ts";
import { isSlipFor } from "../src/search/spelling.ts";

const operations = [
  "GET /books books.list",
  "POST /books books.create",
  "GET /books/{id} books.get",
  "PATCH /books/{id} books.update",
  "DELETE /books/{id} books.delete",
  "POST /books/{id}/renew books.renew",
  "GET /books/{id}/notes books.notes.list",
  "POST /books/{id}/notes books.notes.create",
  "GET /archive/shelves/{id}/books archive.shelves.books.list",
  "GET /borrowers borrowers.list",
  "GET /old/borrowers borrowers.list deprecated",
  "POST /check_ins checkIns.create",
].map((line) => {
  const [method, path, id, deprecated] = line.split(" ");
  const route = { method, path, id, deprecated: deprecated && true };
  return { key: `${method} ${path}`, effect: method === "GET" ? "read" : "write", route };
});

const vocabulary = {
  brands: ["LibraryHub"],
  resources: { books: ["title", "novel"], borrowers: ["patron"] },
  phrases: { "PATCH /books/{id}": ["reshelve a book"] },
  common: ["GET /borrowers"],
};
const documents = new Documents(vocabulary, operations);
const ranker = new Ranker(
  operations.map((operation) => documents.ofOperation(operation)),
  vocabulary,
);
const rank = (query, limit = 50, accepts = () => true) => ranker.rank(query, limit, accepts);
const keys = (...args) => rank(...args).map(({ item }) => item.key);

describe("the first hit", () => {
  test.each([
    ["a plural asks for the list", "show the books", "GET /books"],
    ["a singular asks for the record", "show the book", "GET /books/{id}"],
    ["a question reads", "which books do we have?", "GET /books"],
    ["a verb picks the method", "remove a book", "DELETE /books/{id}"],
    ["politeness is skipped", "could you please edit this book", "PATCH /books/{id}"],
    ["an action is found by its own verb", "renew my novel", "POST /books/{id}/renew"],
    ["the object outranks its place", "add a note to the book", "POST /books/{id}/notes"],
    ["an alias names a resource", "list patrons", "GET /borrowers"],
    ["a phrase holds with an alias in it", "reshelve this novel", "PATCH /books/{id}"],
    ["swapped letters are mended", "list borrowres", "GET /borrowers"],
    ["a phrasal verb is one word", "check someone in", "POST /check_ins"],
    ["the vendor's name alone gives its common calls", "libraryhub", "GET /borrowers"],
  ])("%s", (_, query, key) => {
    expect(keys(query)[0]).toBe(key);
  });
});

test("deep and deprecated paths come after the plain one", () => {
  const found = keys("list books");
  expect(found.indexOf("GET /archive/shelves/{id}/books")).toBeGreaterThan(found.indexOf("GET /books"));
  expect(keys("list borrowers")).toEqual(["GET /borrowers", "GET /old/borrowers"]);
});

test("naming the vendor raises its scores and keeps their order, however it is spelled", () => {
  const plain = rank("list books");
  for (const name of ["LibraryHub", "libraryhub", "library hub", "libraryhbu"]) {
    const named = rank(`list books in ${name}`);
    expect(named[0].item).toBe(plain[0].item);
    expect(named[0].score).toBeGreaterThan(plain[0].score * 3);
  }
});

test("ids, addresses and amounts are not searched for by their letters", () => {
  const { terms, identifies } = readQuery("refund $40 of ch_3Nq8Lk2eZv to books@example.com");
  expect(terms.map(({ form }) => form)).toEqual(["refund", "amount"]);
  expect(identifies).toBe(true);
});

test("a verb alone beside unknown words matches nothing", () => {
  expect(keys("list zeppelins")).toEqual([]);
});

test("a short word is never taken for a typo of another", () => {
  expect([isSlipFor("cart", "card"), isSlipFor("invoise", "invoice")]).toEqual([false, true]);
});

test("for any text, a short ranking is the start of the full one, less what is not accepted", () => {
  const word = fc.constantFrom("list", "add", "book", "books", "note", "the", "to", "patron", "constructor");
  const text = fc.array(fc.oneof(word, fc.string({ unit: "binary" }))).map((words) => words.join(" "));
  const isRead = ({ effect }) => effect === "read";
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 5 }), (query, limit) => {
      const all = rank(query);
      const scores = all.map(({ score }) => score);
      expect(scores).toEqual(scores.filter((score) => score > 0 && score < Infinity).sort((a, b) => b - a));
      expect(rank(query, limit, isRead)).toEqual(all.filter(({ item }) => isRead(item)).slice(0, limit));
    }),
    { seed: 7, numRuns: 300 },
  );
});
