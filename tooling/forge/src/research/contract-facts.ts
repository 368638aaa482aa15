import { branchesOf, type Contract, propertiesOf, type Schema, type Schemas } from "@connecta/kit";
import { chooseMedia } from "@connecta/kit/host";
import type { Value } from "../validate/compare.ts";
import type { Parameter, Shape } from "./schema.ts";

// A compiled contract, in the terms of the research file.

function typeOf(schema: Schema, schemas: Schemas): string {
  const types = branchesOf(schema, schemas).flatMap((branch): string[] => {
    if (branch.format === "binary") return ["file"];
    return [
      branch.type ?? branch.enum?.map((value) => (value === null ? "null" : typeof value)) ?? "any",
    ].flat();
  });
  const named = [...new Set(types)].filter((type) => type !== "null").sort();
  return named.length === 0 || named.includes("any") ? "any" : named.join("|");
}

/** A property is required if every alternative requires it. */
function membersOf(schema: Schema, schemas: Schemas): { name: string; schema: Schema; required: boolean }[] {
  const branches = branchesOf(schema, schemas).filter(({ type }) => type !== "null");
  const members = Map.groupBy(
    branches.flatMap(({ properties = {} }) => Object.entries(properties)),
    ([name]) => name,
  );
  return [...members].map(([name, found]) => ({
    name,
    schema: { anyOf: found.map(([, member]) => member) },
    required: branches.every(({ required }) => required?.includes(name)),
  }));
}

function valueFrom(schema: Schema, schemas: Schemas): Value {
  const branches = branchesOf(schema, schemas);
  const items = branches.flatMap((branch) => branch.items ?? []);
  return {
    type: typeOf(schema, schemas),
    schemas: branches,
    items: () => (items.length === 0 ? undefined : valueFrom({ anyOf: items }, schemas)),
    members: () =>
      membersOf(schema, schemas).map((member) => [member.name, valueFrom(member.schema, schemas)]),
  };
}

export const bodyMediaOf = ({ body = {} }: Contract): string | undefined =>
  chooseMedia(Object.keys(body), undefined);

/** A contract's parameters, each with all that is inside it. */
export function wholeParametersOf(contract: Contract, schemas: Schemas): (Parameter & Value)[] {
  const { path, query, headers: header } = contract;
  const places = { path, query, header, body: contract.body?.[bodyMediaOf(contract) ?? ""] };
  return Object.entries(places).flatMap(([place, holder = {}]) =>
    membersOf(holder, schemas).map(({ name, schema, required }) => ({
      name,
      in: place as Parameter["in"],
      ...valueFrom(schema, schemas),
      required,
    })),
  );
}

export function parametersOf(contract: Contract, schemas: Schemas): Parameter[] {
  return wholeParametersOf(contract, schemas).map(({ name, in: place, type, required }) => ({
    name,
    in: place,
    type,
    ...(required && { required }),
  }));
}

export const replyOf = ({ reply = {} }: Contract): Schema | undefined =>
  reply[chooseMedia(Object.keys(reply), undefined) ?? ""];

export function shapeOf(schema: Schema, schemas: Schemas, top = true): Shape {
  if (schema.$ref !== undefined && !schema.$ref.startsWith("~")) return schema.$ref;
  const type = typeOf(schema, schemas);
  const items = branchesOf(schema, schemas).find((branch) => branch.items)?.items;
  if (type === "array" && items) return [shapeOf(items, schemas, top)];
  const fields = top ? [...propertiesOf(schema, schemas)] : [];
  return fields.length === 0
    ? type
    : Object.fromEntries(fields.map(([name, field]) => [name, shapeOf(field, schemas, false)]));
}
