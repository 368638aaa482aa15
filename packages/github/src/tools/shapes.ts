import * as z from "zod";
import { OWNER, REPO } from "../options.ts";

export const owner = z.string().regex(OWNER);
export const repo = z.string().regex(REPO);
