export type { Contract, Contracts, IndexSource, Method, Pin, Route } from "./operations/format.ts";
export type { Schema } from "./schema/schema.ts";
