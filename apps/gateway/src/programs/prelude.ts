/**
 * Runs inside the sandbox before the program. It is given `send(kind, text)`, the one way out, and returns
 * the function through which the host starts the program and answers its requests.
 */
export const PRELUDE = `(send) => {
  const { parse, stringify } = JSON;
  const waiting = new Map();
  const failures = new WeakMap();
  let requests = 0;

  const plain = (key, value) =>
    typeof value === "bigint" ? String(value)
    : value instanceof Map ? Object.fromEntries(value)
    : value instanceof Set ? [...value]
    : value instanceof Error ? { code: value.code, message: value.message }
    : value instanceof Promise ? "[a promise that was not awaited]"
    : value;

  // JSON would turn these into null or text, which a vendor takes for "clear this field" or for the value itself.
  const exact = (key, value) => {
    if (value instanceof Promise) throw new TypeError(key + " is a promise. Await it first");
    if (typeof value === "number" && !Number.isFinite(value)) throw new TypeError(key + " is " + value + ", which cannot be sent");
    return plain(key, value);
  };

  // A mistyped amount would be left out, and a refund without one is for everything.
  const whole = (key, value) => {
    if (value === undefined) throw new TypeError(key + " is undefined. Give it a value, or leave the key out");
    return exact(key, value);
  };

  const ask = (kind) => (target, args) => {
    // Made now, while the stack still has the caller's line.
    const error = new Error();
    return new Promise((resolve, reject) => {
      let request;
      // The host refuses it, so that a stage which nothing awaits is not lost in silence.
      try { request = stringify({ kind, target, args: args ?? {} }, kind === "stage" ? whole : exact); }
      catch (problem) { request = stringify({ kind, problem: String(problem?.message) }); }
      send("request", request);
      waiting.set(requests++, { resolve, reject, error });
    });
  };
  const call = ask("call");

  globalThis.connecta = {
    call,
    search: ask("search"),
    describe: ask("describe"),
    stage: ask("stage"),
    async *pages(address, args) {
      if (typeof args === "string") args = parse(args);
      for (let cursor = args?.cursor; ; ) {
        const { data } = await call(address, { ...args, cursor });
        yield data;
        if (!data?.page?.hasMore) return;
        cursor = data.page.nextCursor;
        if (cursor === undefined) throw new Error("The list has more, but the vendor gave no usable cursor. Narrow the request.");
      }
    },
  };
  const log = (...values) => send("log", values.map((value) => (typeof value === "string" ? value : stringify(value, plain) ?? "undefined")).join(" "));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  const fail = (error) => {
    const message = error instanceof Error ? error.name + ": " + error.message : "It threw " + stringify(error, plain);
    send("threw", stringify({ message, stack: String(error?.stack), request: failures.get(error) }));
  };

  return (id, input) => {
    if (id < 0) {
      (async () => {
        // A script's completion value comes wrapped.
        let value = id === -2 ? (await input).value : input;
        value = await (typeof (value = await value) === "function" ? value(connecta) : value);
        if (typeof value === "function") value = await value(connecta);
        send("returned", stringify(value, plain) ?? "");
      })().catch(fail);
      return;
    }
    const { resolve, reject, error } = waiting.get(id);
    waiting.delete(id);
    const answer = parse(input);
    if (answer.error === undefined) return resolve(answer);
    failures.set(error, id);
    reject(Object.assign(error, answer.error));
  };
}`;
