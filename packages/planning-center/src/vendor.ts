import { basicAuth, type Lookup, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
import { failure } from "./errors.ts";
import { ProductScope, WHO_AM_I } from "./exclusions.ts";
import { refuseProbing, splitLists } from "./guards.ts";
import { guide } from "./guide.ts";
import type { Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { PRODUCT_VERSIONS, PRODUCTS, productOf } from "./products.ts";
import { review } from "./review.ts";
import { reshape, secrets } from "./secrets.ts";
import { givingTools } from "./tools/giving.ts";
import { groupTools } from "./tools/groups.ts";
import { noteTools } from "./tools/notes.ts";
import { peopleTools } from "./tools/people.ts";
import { planTools } from "./tools/plans.ts";
import { teamTools } from "./tools/teams.ts";
import { workflowTools } from "./tools/workflows.ts";
import { vocabulary } from "./vocabulary.ts";

const TOOLS = [peopleTools, noteTools, workflowTools, planTools, teamTools, groupTools, givingTools].flat();

async function whoAmI(lookup: Lookup): Promise<string> {
  const { data } = await lookup({ operation: WHO_AM_I, query: { include: ["organization"] } });
  const name = textAt(data, "data.attributes.name") ?? "a Planning Center user";
  const church = textAt(data, "included.0.attributes.name");
  return church === undefined ? name : `${name} at ${church}`;
}

export async function planningCenterVendor({ credential, products = PRODUCTS }: Settings): Promise<Vendor> {
  const scope = new ProductScope(products);
  const routes = (await source.routes()).default.filter((route) => scope.indexes(route));
  return {
    name: "Planning Center",
    baseUrl: "https://api.planningcenteronline.com",
    auth: credential && basicAuth(credential.appId, credential.secret),
    index: {
      source: { ...source, routes: async () => ({ default: routes }) },
      review: review(routes, scope.refusals()),
    },
    hatches: { prefix: "pco", rewritePath: (path) => scope.admitPath(path) },
    secrets,
    prepare: splitLists,
    check(request) {
      scope.checkIncludes(request);
      refuseProbing(request);
    },
    headers: ({ route }) => ({ "x-pco-api-version": PRODUCT_VERSIONS[productOf(route.path)] }),
    failure,
    pager,
    reshape,
    vocabulary: vocabulary(routes),
    guide: guide(scope),
    tools: TOOLS.filter(({ operations = [] }) => operations.every((key) => scope.has(productOf(key)))),
    testCredential: whoAmI,
  };
}
