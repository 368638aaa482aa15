import { expect, test } from "vitest";
import { compile } from "../src/index.ts";
import { describeDiscovery } from "../src/node.ts";

const id = { location: "path", type: "string", required: true };
const document = {
  discoveryVersion: "v1",
  name: "shelf",
  version: "v2",
  servicePath: "shelf/v2/",
  parameters: {
    fields: { location: "query", type: "string" },
    access_token: { location: "query", type: "string" },
  },
  schemas: {
    Book: {
      type: "object",
      properties: { size: { type: "string", format: "int64" }, note: { type: "any" } },
    },
    Tag: { type: "object", properties: { text: { type: "string" } } },
  },
  resources: {
    books: {
      methods: {
        get: {
          id: "shelf.books.get",
          httpMethod: "GET",
          path: "{+name}",
          flatPath: "books/{booksId}",
          parameters: {
            name: { ...id, pattern: "^books/[^/]+$" },
            parts: { location: "query", type: "string", repeated: true },
            max: { location: "query", type: "integer", minimum: "1", maximum: "9" },
          },
          response: { $ref: "Book" },
          supportsMediaDownload: true,
        },
        copy: {
          id: "shelf.books.copy",
          httpMethod: "POST",
          path: "books/{+id}:copy",
          parameters: { id },
          request: { $ref: "Book" },
          mediaUpload: { accept: ["text/*"], protocols: { simple: { path: "/upload/shelf/v2/books/{id}" } } },
        },
      },
      resources: {
        tags: {
          methods: {
            patch: {
              id: "shelf.books.tags.patch",
              httpMethod: "PATCH",
              path: "tag",
              request: { $ref: "Tag" },
            },
          },
        },
      },
    },
  },
};
const compiled = (files, options?) =>
  compile(
    describeDiscovery(
      files.map((json) => ({ json })),
      options,
    ),
    { stripPrefix: "/shelf/v2" },
  );

test("a Discovery document compiles as it is, with flat paths and verbs", () => {
  expect(compile(document).routes).toEqual([
    { method: "GET", path: "/shelf/v2/books/{booksId}", id: "books.get" },
    { method: "POST", path: "/shelf/v2/books/{id}:copy", id: "books.copy" },
    { method: "PATCH", path: "/shelf/v2/tag", id: "books.tags.patch" },
  ]);
});

test("of the standard parameters a method takes only fields, and alt where it downloads", () => {
  const { query, reply } = compiled([document]).contracts.operations["GET /books/{booksId}"];
  expect(query.properties).toEqual({
    fields: { type: "string" },
    parts: { type: "array", items: { type: "string" } },
    max: { type: "integer", minimum: 1, maximum: 9 },
    alt: { type: "string", enum: ["json", "media"] },
  });
  expect(Object.keys(reply).sort()).toEqual(["*/*", "application/json"]);
});

test("64-bit integers are strings of digits, and only what a PATCH takes may be null", () => {
  const { Book, Tag } = compiled([document]).contracts.schemas;
  expect(Book.properties).toEqual({ size: { type: "string", pattern: "^-?\\d+$" }, note: {} });
  expect(Tag.properties.text).toEqual({ type: ["string", "null"] });
});

test("an upload route stays outside the prefix", () => {
  const { routes, contracts, warnings } = compiled([document], { uploads: true });
  const path = "/upload/shelf/v2/books/{id}";
  expect(warnings).toEqual([]);
  expect(routes).toContainEqual({ method: "POST", path, id: "books.copy.upload", rooted: true });
  const { query, body } = contracts.operations[`POST ${path}`];
  expect([query.required, Object.keys(body).sort()]).toEqual([
    ["uploadType"],
    ["multipart/related", "text/*"],
  ]);
});

test("a supplement adds, and changes nothing that the document says", () => {
  const entry = {
    newMethods: { "shelf.ping": { id: "shelf.ping", httpMethod: "GET", path: "ping" } },
    newParameters: { "shelf.books.copy": { deep: { location: "query", type: "boolean" } } },
    newProperties: {
      Book: { size: { type: "number" }, cover: { $ref: "Cover" } },
      Cover: { url: { type: "string" } },
    },
  };
  const { operations, schemas } = compiled([{ "shelf.v2": entry }, document]).contracts;
  expect(operations["GET /ping"]).toBeDefined();
  expect(operations["POST /books/{id}:copy"].query.properties.deep).toEqual({ type: "boolean" });
  expect(schemas.Book.properties).toMatchObject({ size: { type: "string" }, cover: { $ref: "Cover" } });
  expect(schemas.Cover.properties).toEqual({ url: { type: "string" } });
});

test.each([
  [[{}], /exactly one Google Discovery document/],
  [[document, document], /exactly one Google Discovery document/],
  [[document, {}], /no entry for shelf\.v2/],
  [[{ ...document, methods: { a: { id: "shelf.a" } } }], /shelf\.a lacks "path"/],
  [[{ ...document, methods: { a: { id: "shelf.a", httpMethod: "PATCH", path: "tag" } } }], /the same route/],
])("flawed input is named: %#", (files, message) => {
  expect(() => compiled(files)).toThrow(message);
});
