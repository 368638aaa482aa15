// The least that an MCP client can be. The release's trials use it too, so it imports nothing.

/** The JSON that a tool of the gateway answers with. */
export interface Answer {
  // biome-ignore lint/suspicious/noExplicitAny: each caller knows its tool's shape
  data?: any;
  write?: { id: string; replayed?: boolean };
  error?: { code: string; message: string };
}

export type Agent = (tool: string, args: object) => Promise<Answer>;

export function agentAt(url: string, token: string): Agent {
  return async (name, args) => {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        accept: "application/json",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: args },
      }),
    });
    const body = await response.text();
    const text = response.status === 200 ? JSON.parse(body).result?.content?.[0]?.text : undefined;
    if (text === undefined) throw new Error(`${name} got HTTP ${response.status} and no result: ${body}`);
    return JSON.parse(text);
  };
}
