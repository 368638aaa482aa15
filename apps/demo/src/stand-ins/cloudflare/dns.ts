import { isIPv4, isIPv6 } from "node:net";
import * as z from "zod";
import { type Filters, Refusal, read } from "./envelope.ts";

const recordInput = z.strictObject({
  type: z.enum(
    ["A", "AAAA", "CNAME", "MX", "NS", "TXT"],
    "the demo's stand-in has A, AAAA, CNAME, MX, NS and TXT",
  ),
  name: z.string().regex(/^(?:@|(?:\*|[\w-]+)(?:\.[\w-]+)*)$/, "is not a DNS name"),
  content: z.string().min(1),
  ttl: z.union([z.literal(1), z.int().min(60).max(86_400)], "must be 1, or from 60 to 86400").default(1),
  proxied: z.boolean().default(false),
  priority: z.int().min(0).max(65_535).optional(),
  comment: z.string().nullable().default(null),
  tags: z.array(z.string()).default([]),
});

type Fields = z.output<typeof recordInput>;
export type RecordInput = z.input<typeof recordInput>;
type DnsRecord = Fields & { id: string; proxiable: boolean; created_on: string; modified_on: string };

const ADDRESS_TYPES = ["A", "AAAA", "CNAME"];

function textFilters(key: "name" | "content" | "comment"): Filters<DnsRecord> {
  const by = (test: (text: string, value: string) => boolean) => (record: DnsRecord, value: string) =>
    test((record[key] ?? "").toLowerCase(), value.toLowerCase());
  return {
    [key]: by((text, value) => text === value),
    [`${key}.exact`]: by((text, value) => text === value),
    [`${key}.contains`]: by((text, value) => text.includes(value)),
    [`${key}.startswith`]: by((text, value) => text.startsWith(value)),
    [`${key}.endswith`]: by((text, value) => text.endsWith(value)),
  };
}

export const RECORD_FILTERS: Filters<DnsRecord> = {
  ...textFilters("name"),
  ...textFilters("content"),
  ...textFilters("comment"),
  type: (record, value) => record.type === value,
  proxied: (record, value) => String(record.proxied) === value,
  search: ({ name, content, comment }, value) =>
    [name, content, comment].join(" ").toLowerCase().includes(value.toLowerCase()),
};

/** One zone's DNS records, under the rules that a zone file must keep. */
export class Records {
  readonly #domain: string;
  readonly #newId: () => string;
  readonly #byId = new Map<string, DnsRecord>();

  constructor(domain: string, newId: () => string) {
    this.#domain = domain;
    this.#newId = newId;
  }

  all(): DnsRecord[] {
    return [...this.#byId.values()];
  }

  get(id: string): DnsRecord {
    const record = this.#byId.get(id);
    if (record === undefined) throw new Refusal(404, 81044, "There is no such record.");
    return record;
  }

  create(input: unknown, time: string): DnsRecord {
    return this.#save(input, { id: this.#newId(), created_on: time }, time);
  }

  replace(id: string, input: unknown, time: string): DnsRecord {
    return this.#save(input, this.get(id), time);
  }

  edit(id: string, changes: unknown, time: string): DnsRecord {
    const current = z.object(recordInput.shape).parse(this.get(id));
    return this.replace(id, { ...current, ...read(z.looseObject({}), changes, 9000) }, time);
  }

  delete(id: string): { id: string } {
    this.#byId.delete(this.get(id).id);
    return { id };
  }

  #save(input: unknown, { id, created_on }: Pick<DnsRecord, "id" | "created_on">, time: string): DnsRecord {
    const fields = read(recordInput, input, 9000);
    const record: DnsRecord = {
      id,
      ...fields,
      name: this.#wholeName(fields.name.toLowerCase()),
      proxiable: ADDRESS_TYPES.includes(fields.type),
      ttl: fields.proxied ? 1 : fields.ttl,
      created_on,
      modified_on: time,
    };
    this.#check(record);
    this.#byId.set(id, record);
    return record;
  }

  #wholeName(name: string): string {
    if (name === "@" || name === this.#domain) return this.#domain;
    return name.endsWith(`.${this.#domain}`) ? name : `${name}.${this.#domain}`;
  }

  #check({ id, type, name, content, priority, proxied, proxiable }: DnsRecord): void {
    if (type === "A" && !isIPv4(content)) throw new Refusal(400, 9005, "An A record needs an IPv4 address.");
    if (type === "AAAA" && !isIPv6(content))
      throw new Refusal(400, 9006, "An AAAA record needs an IPv6 address.");
    if (type === "MX" && priority === undefined)
      throw new Refusal(400, 9100, "An MX record needs a priority.");
    if (proxied && !proxiable) throw new Refusal(400, 9004, `A record of type ${type} cannot be proxied.`);
    const namesakes = this.all().filter((other) => other.name === name && other.id !== id);
    if (namesakes.some((other) => other.type === type && other.content === content))
      throw new Refusal(400, 81058, "The same record exists already.");
    if (proxiable && namesakes.some((other) => other.proxiable && [type, other.type].includes("CNAME")))
      throw new Refusal(400, 81053, "A CNAME cannot share its name with an A, AAAA or CNAME record.");
  }
}
