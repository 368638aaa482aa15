import type { SecretRules } from "@connecta/kit";
import { inLinks } from "@connecta/kit/content";

const LINKS = ["value.link.webUrl", "value.link.webHtml"];

export const secrets: SecretRules = {
  // Each opens a file for whoever holds it. The description declares no download address, yet every file has one.
  anywhere: [/^@.*\.downloadUrl/i, "uploadUrl", "shareId"],
  // A link that someone made earlier can be anonymous. One that createLink makes here needs a sign-in.
  operations: { "GET /me/drive/*/permissions": LINKS, "POST /me/drive/*/invite": LINKS },
  patterns: [
    /(?:tempauth|guestaccesstoken)=[\w.%~+/=-]{12,}/,
    // An invitation's links repeat the meeting's passcode or PIN.
    inLinks("pwd|pin|passcode"),
  ],
};

const DOWNLOAD_HOST = /\.sharepoint\.com$|\.files\.1drv\.com$|^my\.microsoftpersonalcontent\.com$/;

export const isDownloadHost = ({ hostname }: URL): boolean => DOWNLOAD_HOST.test(hostname);
