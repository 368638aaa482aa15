import { ANY_OBJECT, json, listOf, type Node, object, resolve, TEXT, tag } from "./openapi.ts";

const documentOf = (type: string, members: Node): Node =>
  object({ data: object({ type: tag(type), ...members }, ["type", ...Object.keys(members)]) }, ["data"]);

/** The OpenAPI documents declare no action's body. These two are from Planning Center's reference pages. */
const KNOWN_BODIES: Record<string, Node> = {
  assign_tags: documentOf("TagAssignment", {
    relationships: object(
      { tags: object({ data: listOf(object({ type: tag("Tag"), id: TEXT }, ["type", "id"])) }, ["data"]) },
      ["tags"],
    ),
  }),
  item_reorder: documentOf("PlanItemReorder", {
    attributes: object({ sequence: listOf(TEXT) }, ["sequence"]),
  }),
};

/** Actions whose input we have no description of. Only the envelope is checked; Planning Center checks the rest. */
const OPEN_BODY =
  /\/(?:accept|assign_campuses|autoschedule|(?:collapse|expand)_service_types|create_plans|decline|duplicate|import|issue_refund|render)$/;

export function correctBody(root: Node, method: string, path: string, declared?: Node): Node | undefined {
  if (declared === undefined) {
    const known = KNOWN_BODIES[path.split("/").at(-1) as string];
    if (known !== undefined) return { required: true, ...json(known) };
    const data = object({ type: TEXT, attributes: ANY_OBJECT, relationships: ANY_OBJECT });
    return OPEN_BODY.test(path) ? json(object({ data })) : undefined;
  }
  const schema = resolve(root, resolve(root, declared).content["application/json"].schema);
  const { properties } = resolve(root, schema.properties.data);
  // JSON:API wants `data` always, and an update's id in it. The documents mention neither.
  const data = object(method === "patch" ? { ...properties, id: TEXT } : properties);
  return { required: true, ...json(object({ ...schema.properties, data }, ["data"])) };
}
