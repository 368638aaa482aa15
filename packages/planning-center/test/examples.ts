import { record, reply } from "./connect.ts";

const one = [reply(record("Person", "1"))];
const many = [reply([record("Person", "1")])];
const plan = { serviceTypeId: "1", planId: "2" };
const dates = { after: "2026-03-01", before: "2026-04-01" };

/** Each named tool with every argument that can go together. */
export const examples = {
  get_me: { args: {}, replies: one },
  search_people: {
    args: { query: "Ruth", status: "active", membership: "Member", child: false, campusId: "3" },
    replies: many,
  },
  get_person: { args: { personId: "1" }, replies: one },
  create_person: {
    args: {
      firstName: "Ruth",
      lastName: "Okafor",
      nickname: "Ru",
      gender: "Female",
      birthdate: "1990-02-28",
      anniversary: "2015-06-06",
      child: false,
      grade: 12,
      membership: "Member",
      status: "active",
      campusId: "3",
    },
    replies: one,
  },
  update_person: { args: { personId: "1", nickname: null }, replies: one },
  list_person_field_data: { args: { personId: "1" }, replies: many },
  list_person_notes: { args: { personId: "1", categoryId: "2" }, replies: many },
  add_person_note: { args: { personId: "1", categoryId: "2", note: "Called." }, replies: one },
  list_workflows: { args: { name: "Guests" }, replies: many },
  list_workflow_cards: {
    args: { workflowId: "1", stage: "ready", assigneeId: "2", overdue: true },
    replies: many,
  },
  add_workflow_card: { args: { workflowId: "1", personId: "2", assigneeId: "3" }, replies: one },
  apply_workflow_card_action: { args: { personId: "1", cardId: "2", action: "snooze", duration: 3 } },
  list_service_types: { args: { name: "Sunday" }, replies: many },
  list_plans: { args: { serviceTypeId: "1", ...dates }, replies: many },
  // Its three requests race, and each can read this reply.
  get_plan: { args: plan, replies: [...many, ...many, ...many] },
  schedule_plan_person: {
    args: { ...plan, personId: "3", teamId: "4", position: "Drums", status: "U", prepareNotification: true },
    replies: one,
  },
  list_teams: { args: { serviceTypeId: "1", name: "Band" }, replies: many },
  list_person_schedules: { args: { personId: "1", ...dates }, replies: many },
  list_groups: { args: { name: "Tuesday" }, replies: many },
  list_group_memberships: { args: { groupId: "1", role: "leader" }, replies: many },
  add_group_member: {
    args: { groupId: "1", personId: "2", role: "leader", joinedAt: "2026-03-01T19:00:00-06:00" },
    replies: one,
  },
  list_donations: {
    args: {
      receivedAfter: "2026-03-01T00:00:00-06:00",
      receivedBefore: "2026-04-01T00:00:00-05:00",
      fundId: "1",
      newestFirst: true,
    },
    replies: many,
  },
  list_funds: { args: { name: "General" }, replies: many },
};
