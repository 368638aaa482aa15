import type { Review } from "@connecta/kit";

export const review: Review = {
  rest: "by-method",
  // Changing a subscription is left out: a start date that is sent again could charge again.
  setsState: ["PATCH /donors/{donorId}"],
  settledBy: { "POST /payments/authorize": "/contributions" },
};
