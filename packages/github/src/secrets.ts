import type { SecretRules } from "@connecta/kit";

export const secrets: SecretRules = {
  anywhere: [
    // temp_clone_token rides in ordinary repository records.
    /^(?:temp_\w+_|runners_|access_|refresh_)?token$/,
    /^(?:client_|webhook_)?secret$/,
    "pem",
    "private_key",
    // For a private repository these carry a token, or lead to a link that does.
    /(?:^|_)(?:download|upload|tarball|zipball)_url$/,
  ],
  patterns: [
    // An installation token may be ghs_<app id>_<JWT>, of any length.
    /ghs_\d+_[\w-]{8,}\.[\w-]+\.[\w-]+/,
    /gh[pousr]_[A-Za-z0-9]{36,}/,
    /github_pat_\w{40,}/,
    // A private key, also as the added or removed lines of a patch.
    /-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:[\w+/=\s\\]|-(?!--)){64,16384}-{5,6}END [A-Z ]{0,12}PRIVATE KEY-----/,
  ],
};
