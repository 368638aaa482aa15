import { secretText } from "@connecta/kit";
import * as z from "zod";
import { parseRange } from "./http/ip-range.ts";
import { secureUrl } from "./secure-url.ts";
import { signInShape } from "./sign-in/settings.ts";
import { telemetrySettings } from "./telemetry/settings.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
const count = z.int().min(1);

export const callerName = z
  .string()
  .regex(/^[\w@.+-]{1,64}$/, "must be 1 to 64 letters, digits or _ @ . + -");
const address = z.string().min(1).describe("<connector>.<tool>, where * stands for any characters.");
const operation = z
  .string()
  .regex(/^(?:[A-Z]+|\*) (?:\*|\/\S*)$/, 'must be a method and a path, such as "POST /v1/refunds"')
  .describe("A method and a path. {id} and * stand for one segment, and a final ** for the rest.");
const argument = z
  .string()
  .regex(/^(?:body|query)(?:\.[^.]+)+$/, 'must start with body. or query., such as "body.amount"')
  .describe("A dot path into the request that the vendor would get.");
const approvalMode = z.enum(["host", "elicit", "operator"]);
const scalars = z.array(z.union([z.string(), z.number(), z.boolean()])).min(1);

const approvalRule = z
  .strictObject({
    address: address.optional(),
    operation: operation.optional(),
    argument: argument.optional(),
    above: z.number().optional(),
    atMost: z.number().optional(),
    in: scalars.optional(),
    notIn: scalars.optional(),
    approval: approvalMode,
  })
  .refine(
    (rule) =>
      (rule.argument === undefined) === ((rule.above ?? rule.atMost ?? rule.in ?? rule.notIn) === undefined),
    "needs argument together with one of above, atMost, in and notIn",
  );

const dailySum = z.strictObject({ address: address.optional(), operation, argument, max: z.number().min(0) });

const pool = z.strictObject({
  tools: z
    .array(z.union([address, z.strictObject({ address, operations: z.array(operation).min(1) })]))
    .min(1)
    .describe("What the pool may call: addresses, each optionally narrowed to some operations."),
  readOnly: z.boolean().default(false),
  surface: z
    .enum(["meta", "direct"])
    .default("meta")
    .describe("direct lists each granted tool as an MCP tool of its own."),
  approval: approvalMode.default("host").describe("Who approves a write that no rule matches."),
  approvalRules: z.array(approvalRule).default([]),
  repeatApproval: approvalMode
    .default("host")
    .describe("The least approval for sending a write again on purpose."),
  budgets: z
    .strictObject({
      callsPerMinute: count.optional(),
      writesPerDay: z.int().min(0).optional(),
      sumsPerDay: z.array(dailySum).default([]),
    })
    .prefault({}),
});

const trustedProxies = z
  .array(
    z
      .string()
      .refine(
        (text) => parseRange(text) !== undefined,
        "must be an IP address or a range, such as 10.0.0.0/8",
      ),
  )
  .default([])
  .describe("The proxies whose X-Forwarded-For is believed.");

const webhookSecret = secretText
  .min(16, "must have at least 16 characters")
  .regex(
    /^(?!whsec_)|^whsec_(?:[\w+/-]{4})*(?:[\w+/-]{2}(?:==)?|[\w+/-]{3}=?)?$/,
    "must be base64 after whsec_. Copy it whole",
  );

/** Everything in the configuration but the connectors and where to listen. */
export const settingsShape = {
  pools: z
    .record(callerName, pool)
    .optional()
    .describe("Named grants. Once there are pools, every caller belongs to one."),
  classification: z
    .record(address, z.enum(["write", "refused"]))
    .default({})
    .describe("Makes tools stricter than their provider does."),
  auth: z
    .strictObject({
      tokens: z
        .array(
          z.strictObject({
            name: callerName,
            token: secretText.min(16, "must have at least 16 characters"),
            pool: z.string().optional(),
          }),
        )
        .default([]),
      ...signInShape,
    })
    .prefault({}),
  publicUrl: secureUrl
    .refine((url) => !/[?#@]/.test(url), "must have no user, query or fragment")
    .optional()
    .describe(
      "Where browsers and clients reach this gateway. Sign-in needs it; other links default to the address it listens on.",
    ),
  trustedProxies,
  allowedHosts: z
    .array(
      z
        .string()
        .toLowerCase()
        .regex(/^(?:[\w.-]+|\[[\da-f:]+\])$/, "must be a host name alone, with no scheme or port"),
    )
    .default([])
    .describe("Names that clients reach this gateway by, besides loopback."),
  allowedOrigins: z
    .array(z.string())
    .default([])
    .describe("Origin headers to accept, besides those of the allowed hosts."),
  writes: z
    .strictObject({
      replayMinutes: z
        .number()
        .positive()
        .default(10)
        .describe("How long a twin of a successful write is replayed."),
      keepResultsDays: z
        .number()
        .positive()
        .default(7)
        .describe("How long a write's request and result are kept, encrypted."),
    })
    .prefault({}),
  approvals: z
    .strictObject({
      expireMinutes: z.number().positive().default(60),
      webhook: z.strictObject({ url: secureUrl, secret: webhookSecret }).optional(),
    })
    .prefault({}),
  activity: z.strictObject({ keepDays: z.number().positive().default(30) }).prefault({}),
  telemetry: telemetrySettings,
  limits: z
    .strictObject({
      requestBytes: count.default(16 * MIB),
      requestDepth: count.max(512).default(64),
      concurrentCalls: count.default(1024),
      answerMs: count.default(50_000),
      inlineBytes: z
        .int()
        .min(4 * KIB)
        .default(32 * KIB),
      resultMinutes: z.number().positive().default(15),
      resultsTotalBytes: count.default(256 * MIB),
      programBytes: z
        .int()
        .min(32 * MIB)
        .max(1024 * MIB)
        .default(64 * MIB),
      programCpuMs: count.default(5000),
      programCalls: count.default(500),
      planMinutes: z.number().positive().default(120),
    })
    .prefault({}),
};

export type Settings = z.output<z.ZodObject<typeof settingsShape>>;
export type SettingsInput = z.input<z.ZodObject<typeof settingsShape>>;
export type PoolSettings = z.output<typeof pool>;
export type ApprovalRule = z.output<typeof approvalRule>;
export type ApprovalMode = z.output<typeof approvalMode>;

/** What a caller has when the configuration names no pools. */
export const EVERYTHING: PoolSettings = {
  tools: ["*"],
  readOnly: false,
  surface: "meta",
  approval: "host",
  approvalRules: [],
  repeatApproval: "host",
  budgets: { sumsPerDay: [] },
};
