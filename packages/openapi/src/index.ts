export { type Compiled, type CompileOptions, compile } from "./compile.ts";
export { DescriptionError } from "./description.ts";
export { fromListing, type ListingOptions } from "./listing.ts";
