import { activity } from "./activity.ts";
import { add } from "./add.ts";
import { approvalCommands } from "./approvals.ts";
import { call, search } from "./call.ts";
import type { Command } from "./command.ts";
import { consoleCommands } from "./console.ts";
import { credentialCommands } from "./credentials.ts";
import { doctor } from "./doctor.ts";
import { init } from "./init.ts";
import { peopleCommands } from "./people.ts";
import { serve, stdio } from "./serve.ts";
import { storeCommands } from "./store.ts";
import { tokenCommands } from "./tokens.ts";
import { toolCommands } from "./tools.ts";
import { writeCommands } from "./writes.ts";

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    init,
    add,
    serve,
    stdio,
    doctor,
    search,
    call,
    ...consoleCommands,
    ...tokenCommands,
    ...peopleCommands,
    ...credentialCommands,
    ...toolCommands,
    ...approvalCommands,
    ...writeCommands,
    activity,
    ...storeCommands,
  }),
);
