export const REFUND = "POST /contributions/{contributionId}/initiate-refund";
