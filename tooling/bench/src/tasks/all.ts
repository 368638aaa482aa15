import { cancelSubscription, overdueInvoices, refundDuplicates } from "./billing.ts";
import { givingByFund, servingSunday } from "./church.ts";
import { draftReply, totalColumn } from "./office.ts";
import { addDnsRecord, fixDeployment, mergeAndRelease } from "./shop.ts";
import type { Task } from "./task.ts";

export const TASKS: Task[] = [
  refundDuplicates,
  overdueInvoices,
  cancelSubscription,
  addDnsRecord,
  fixDeployment,
  mergeAndRelease,
  servingSunday,
  givingByFund,
  totalColumn,
  draftReply,
];
