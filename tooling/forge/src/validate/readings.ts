import * as z from "zod";
import { operationKey, parameter, source } from "../research/schema.ts";
import { FILES, readJson } from "../run/files.ts";
import { parseMaterial } from "../run/material.ts";
import type { Run } from "../run/run.ts";
import { type ReadOperation, readOperations } from "./second-reading.ts";

export const readingSchema = z
  .array(
    z.strictObject({
      resource: z.string(),
      read: z.array(source).describe("Each page or file that was opened for this resource."),
      operations: z.array(z.strictObject({ key: operationKey, parameters: z.array(parameter) })),
    }),
  )
  .describe(
    "A second reading of the vendor's documentation, by someone who has not opened the research or the package.",
  );

export interface Reading {
  read: string[];
  /** Set for a reading that a person or an agent wrote down. */
  resource?: string;
  operations: ReadOperation[];
}

/** Every second reading that the run has: forge's own of each description, and those in the reading file. */
export function readingsOf(dir: string, { description, references }: Run): Reading[] {
  const own = [description ?? [], references].flat().flatMap((material) => {
    const operations = readOperations(parseMaterial(dir, material));
    return operations ? { read: [material.name], operations } : [];
  });
  return [...own, ...(readJson(dir, FILES.reading, readingSchema) ?? [])];
}
