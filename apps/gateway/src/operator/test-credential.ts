import type { Access, Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";

export interface CredentialTest {
  connector: string;
  /** `ok`, `no test` or an error code. */
  result: string;
  /** Who the credential is, in the vendor's words, or what went wrong. */
  detail: string;
}

/** Asks the vendor who the credential is, with one cheap read. It never rejects. */
export async function testCredential(
  gateway: Gateway,
  caller: Caller,
  access: Access,
): Promise<CredentialTest> {
  const { connector, connection } = access;
  if (connection.testCredential === undefined)
    return { connector: connector.id, result: "no test", detail: "" };
  try {
    const detail = await connection.testCredential(gateway.contextFor(caller, access, Date.now()));
    return { connector: connector.id, result: "ok", detail };
  } catch (error) {
    const { code, message } = gateway.explain(error, connector.id);
    return { connector: connector.id, result: code, detail: message };
  }
}
