import { type ApiContext, api, readTool, textAt, writeTool } from "@connecta/kit";
import * as z from "zod";

const sku = z.string().describe("The product's code.");

export const stock = api("stock", {
  purpose: "Our warehouse",
  baseUrl: process.env.STOCK_URL,
  credential: process.env.STOCK_TOKEN,
  tools: [
    readTool({
      name: "get_product",
      description: "Get a product's name and shelf.",
      input: z.object({ sku }),
      output: z.object({ name: z.string().optional(), shelf: z.string().optional() }),
      async run(params, { request }: ApiContext) {
        const { data } = await request({ method: "GET", path: "/products/{sku}", params });
        return { name: textAt(data, "name"), shelf: textAt(data, "location.shelf") };
      },
    }),
    writeTool({
      name: "create_order",
      description: "Order more of a product from its supplier.",
      input: z.object({ sku, count: z.int().min(1).describe("How many.") }),
      output: z.object({ id: z.string().optional() }),
      async run(body, { request }: ApiContext) {
        const { data } = await request({ method: "POST", path: "/orders", body });
        return { id: textAt(data, "id") };
      },
    }),
  ],
});
