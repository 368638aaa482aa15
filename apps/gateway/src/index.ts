export { type Connecta, type ConnectaOptions, createConnecta } from "./node/connecta.ts";
export { type Listener, type ListenOptions, listen } from "./node/listen.ts";
export { fromVault } from "./vault/credentials.ts";
