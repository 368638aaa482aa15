import { isOAuth, type Mechanism } from "../research/schema.ts";
import { comment, type Plan, quote } from "./plan.ts";

/** The parts of a package that depend on how it authenticates. */
export interface AuthSource {
  /** The zod schema of the `credential` option. */
  option: string;
  /** The credential's secret part, as an expression. */
  secret: string;
  /** All of src/auth.ts. */
  file: string;
}

const pair = (fields: Record<string, string>): string =>
  `z\n    .strictObject({\n${Object.entries(fields)
    .map(([name, label]) => `      ${name}: secretText.describe(${quote(label)}),\n`)
    .join("")}    })\n    `;

const CLIENT = pair({ clientId: "The app's client id.", clientSecret: "The app's client secret." });

function fixedAuth({ kind, sends = {} }: Mechanism): [imported: string, expression: string] {
  if (kind === "bearer") return ["bearerAuth", "bearerAuth(credential)"];
  if (kind === "basic") return ["basicAuth", "basicAuth(credential.user, credential.password)"];
  const headers = Object.entries(sends).map(([name, value]) => {
    const parts = value.split(/(\{credential\})/).filter(Boolean);
    return `${quote(name)}: ${parts.map((part) => (part === "{credential}" ? "credential" : quote(part))).join(" + ")}`;
  });
  return ["headerAuth", `headerAuth({ ${headers.join(", ")} }, [credential])`];
}

export function authSource(plan: Plan): AuthSource {
  const { title, mechanism, otherMechanisms, sandbox } = plan;
  const questions = [
    ...otherMechanisms.map((id) => `${id}: it is in scope too. Add it here and to the credential option.`),
    ...(sandbox && isOAuth(mechanism)
      ? ["sandbox: these are the live endpoints. If the sandbox has its own, choose them by mode."]
      : []),
  ];
  const file = (
    imports: string,
    before: string,
    body: string,
  ): string => `import { ${imports} } from "@connecta/kit";
import type { Settings } from "./options.ts";

${before}${questions.map((question) => `${comment(`TODO(auth): ${question}`)}\n`).join("")}export function authOf({ credential }: Settings): Pick<Vendor, "auth" | "oauth" | "otherOrigins"> {
  if (credential === undefined) return { auth: undefined };
  ${body}
}
`;
  if (mechanism.kind === "authorization-code") {
    const body = `return {
    auth: undefined,
    oauth: {
      ...credential,
      authorizationEndpoint: ${quote(mechanism.authorizationUrl ?? "")},
      tokenEndpoint: ${quote(mechanism.tokenUrl ?? "")},
      scopes: ${quote(mechanism.scopes ?? [])},
    },
  };`;
    return { option: CLIENT, secret: "credential.clientSecret", file: file("type Vendor", "", body) };
  }
  if (mechanism.kind === "client-credentials") {
    const body = `return {
    otherOrigins: [TOKEN_URL],
    auth: clientCredentials({
      ...credential,
      tokenEndpoint: TOKEN_URL,
      // "basic", if the vendor wants the client's id and secret in a header.
      clientAuth: "body",
      scopes: ${quote(mechanism.scopes ?? [])},
      toCheck: "clientId and clientSecret",
    }),
  };`;
    const before = `const TOKEN_URL = ${quote(mechanism.tokenUrl ?? "")};\n\n`;
    return {
      option: CLIENT,
      secret: "credential.clientSecret",
      file: file("clientCredentials, type Vendor", before, body),
    };
  }
  const [imported, expression] = fixedAuth(mechanism);
  const basic = mechanism.kind === "basic";
  return {
    option: basic
      ? pair({ user: `The user name at ${title}.`, password: "That user's password or key." })
      : "secretText",
    secret: basic ? "credential.password" : "credential",
    file: file(`${imported}, type Vendor`, "", `return { auth: ${expression} };`),
  };
}
