import { accessTo } from "../access/access-to.ts";
import type { Caller } from "../access/pool.ts";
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
  connector: string,
): Promise<CredentialTest> {
  try {
    const access = await accessTo(gateway, caller, connector);
    const detail = await access.connection.testCredential?.(gateway.contextFor(caller, access, Date.now()));
    return { connector, result: detail === undefined ? "no test" : "ok", detail: detail ?? "" };
  } catch (error) {
    const { code, message } = gateway.explain(error, connector);
    return { connector, result: code, detail: message };
  }
}
