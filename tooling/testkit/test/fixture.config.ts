import base from "../../../vitest.config.ts";

export default { ...base, test: { ...base.test, projects: undefined, include: ["test/*.fixture.ts"] } };
