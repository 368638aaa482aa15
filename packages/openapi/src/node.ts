export { describeDiscovery } from "./discovery/discovery.ts";
export { type CompileCommandOptions, compileCommand } from "./node/command.ts";
export { type DescriptionFile, readDescription } from "./node/description-file.ts";
