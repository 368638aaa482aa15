// Written by this package's `compile` script. Do not edit.
export default {
  pin: {
    source: "Derived from the npm package @vercel/sdk 1.28.35, with the bounds and streaming routes of vercel-spec.json in @vercel/sdk 1.19.11",
    version: "1.28.35",
    sha256: "1f6e0fd1a2de5a2b195ed94d568ce9246f744e6386d3f1453c5898ed36755365",
    digest: "4bdee483f5b768d2e8656b34c13b39f80baea858ee563588650fc189fe725943",
  },
  routes: () => import("./routes.json", { with: { type: "json" } }),
  contracts: () => import("./contracts.json", { with: { type: "json" } }),
};
