import type { SecretRules } from "@connecta/kit";

/** Unlike \b, this also holds after an underscore, and after a percent-encoded character in a link. */
const WORD_START = "(?:(?<![A-Za-z0-9])|(?<=%[0-9A-Fa-f]{2}))";

/** API keys, signing secrets and client secrets. */
const SPELLINGS = [
  /(?:[sr]k|ek|pst)_(?:org_)?(?:live|test)_\w{10,}/,
  /whsec_[\w+/=]{10,}/,
  /(?:accs|cuss|src_client)_secret_\w{8,}/,
  /(?:pi|seti|cs|vs|fcsess)_\w{1,200}_secret_[\w%]+/,
  /[a-z]{2,8}_(?:live_|test_)?[A-Za-z0-9]{14,200}_secret_\w{8,}/,
];

export const secrets: SecretRules = {
  // Events and errors embed objects that the description leaves undeclared; `object` says what they are.
  typeField: "object",
  anywhere: [
    "admin_menu_passcode",
    "authentication_token",
    "auth_code",
    "client_secret",
    "client_token",
    "cryptogram",
    "cvc",
    "cvc_token",
    "password",
    "persistent_token",
    "private_key_file_password",
    "secret",
    "signing_secret",
    // Each opens, with no sign-in, a document that shows who bought or moved what.
    "hosted_invoice_url",
    "hosted_regulatory_receipt_url",
    "invoice_pdf",
    "receipt_url",
  ],
  schemas: {
    "Apps.Secret": ["payload"],
    "Issuing.Card": ["number"],
    // Government numbers of people who were verified.
    "Identity.VerificationReport": ["document.number", "id_number.id_number"],
    "Identity.VerificationSession.VerifiedOutputs": ["id_number"],
    // What is forwarded carries the destination's own credentials.
    "Forwarding.Request": [
      "request_details.body",
      "request_details.headers.value",
      "response_details.body",
      "response_details.headers.value",
    ],
    // Whoever holds one of these links is let in.
    AccountLink: ["url"],
    "BillingPortal.Session": ["url"],
    CreditNote: ["pdf"],
    FileLink: ["url"],
    "Identity.VerificationSession": ["url"],
    LoginLink: ["url"],
    "Terminal.OnboardingLink": ["redirect_url"],
    "V2.Commerce.ProductCatalogImport.StatusDetails.AwaitingUpload.UploadUrl": ["url"],
    "V2.Commerce.ProductCatalogImport.StatusDetails.SucceededWithErrors.ErrorFile.DownloadUrl": ["url"],
    "V2.Core.AccountLink": ["url"],
    "V2.Core.ClaimableSandbox": ["onboarding_link_details.url", "sandbox_details.api_keys"],
  },
  sometimes: {
    // A guest's Checkout page only takes a payment. A customer's shows their email and saved payment methods.
    "checkout.session": {
      when: (session) => (session.customer ?? session.customer_account ?? null) !== null,
      paths: ["url", "after_expiration.recovery.url"],
    },
  },
  patterns: [new RegExp(`${WORD_START}(?:${SPELLINGS.map(({ source }) => source).join("|")})`)],
};

export const privateInputs: SecretRules = {
  anywhere: [
    "account_number",
    "admin_menu_passcode",
    "cryptogram",
    "cvc",
    "cvc_token",
    "encrypted_number",
    "iban",
    "id_number",
    "id_number_secondary",
    "password",
    "persistent_token",
    "private_key_file_password",
    "ssn_last_4",
  ],
  operations: {
    "POST /v1/apps/secrets": ["payload"],
    "POST /v1/forwarding/requests": ["request.body", "request.headers.value"],
    "POST /v2/core/account*": ["id_numbers.value", "identity.*.id_numbers.value"],
    // An invoice has a `number` too, at the top of its body; a card's is always nested.
    "POST *": [
      "card.number",
      "card_present.number",
      "interac_present.number",
      "external_account.number",
      "*.card.number",
      "company.tax_id",
      "account.company.tax_id",
    ],
  },
};
