/** Each product, by the first segment of its paths, with the API version that every request to it names. */
export const PRODUCT_VERSIONS = {
  people: "2026-06-04",
  services: "2018-11-01",
  groups: "2023-07-10",
  "check-ins": "2025-05-28",
  calendar: "2022-07-07",
  registrations: "2025-05-01",
  giving: "2019-10-18",
  publishing: "2024-03-25",
  webhooks: "2022-10-20",
  api: "2025-09-30",
} as const;

export type Product = keyof typeof PRODUCT_VERSIONS;

export const PRODUCTS = Object.keys(PRODUCT_VERSIONS) as Product[];

/** The product of an indexed path or operation key. */
export function productOf(path: string): Product {
  return path.split("/")[1] as Product;
}
