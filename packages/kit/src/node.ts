export { createSender, type SenderOptions } from "./node/undici-sender.ts";
