import { invalidArgs, type VendorRequest } from "@connecta/kit";

export function chooseAccount(request: VendorRequest, configured: string | undefined): void {
  const asked = request.extras.stripeAccount as string | undefined;
  if (configured !== undefined && asked !== undefined && asked !== configured) {
    throw invalidArgs(`This connector acts only on ${configured}. Leave stripeAccount out.`);
  }
  // A configured account is part of the connector; only a caller's choice is part of the request.
  if (configured === undefined && asked !== undefined) request.headers["stripe-account"] = asked;
}
