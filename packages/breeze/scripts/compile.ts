import { fromListing } from "@connecta/openapi";
import { compileCommand } from "@connecta/openapi/node";

type Entry = { id: string; response: string };

/** The person writes answer with the record that reading a person does. */
function withPersonReplies(listing: Entry[]): Entry[] {
  const person = listing.find(({ id }) => id === "getPerson")?.response;
  return listing.map((entry) =>
    entry.response.startsWith("person") ? { ...entry, response: `${person} or [${person}]` } : entry,
  );
}

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "A listing made from Breeze's API reference and public client libraries",
  describe: ([file]) => fromListing(withPersonReplies(file?.json as Entry[]), { version: "unversioned" }),
});
