import type { Review } from "@connecta/kit";
import { NEEDS_ALLOW_SEND } from "./guards.ts";

const MESSAGE = "/me/messages/{message-id}";
const EVENT = "/me/events/{event-id}";
const ITEM = "/me/drive/items/{driveItem-id}";

/** Each of these always reaches someone else. Those that only sometimes do are judged in guards.ts. */
const SENDS = [
  "POST /me/sendMail",
  ...["send", "reply", "replyAll", "forward"].map((action) => `POST ${MESSAGE}/${action}`),
  ...["cancel", "forward"].map((action) => `POST ${EVENT}/${action}`),
  ...["invite", "createLink"].map((action) => `POST ${ITEM}/${action}`),
];

export function review(allowSend: boolean): Review {
  const closed = allowSend ? [] : SENDS.map((key) => [key, `It reaches other people. ${NEEDS_ALLOW_SEND}`]);
  return {
    rest: "by-method",
    reads: ["POST /me/calendar/getSchedule"],
    refused: {
      "GET /me": "The directory is outside this connector. GET /me/calendar names the user, as owner.",
      [`GET ${MESSAGE}/$value`]:
        "Raw MIME hides text under encodings that withholding cannot read. Use get_message and get_attachment.",
      ...Object.fromEntries(closed),
    },
    namedOnly: {
      // The reply can hold the subjects and places of other people's meetings.
      "POST /me/calendar/getSchedule": "get_free_busy",
      [`GET ${ITEM}/content`]: "get_file_content",
      [`PUT ${ITEM}/content`]: "update_file_content",
      [`PUT ${ITEM}:/{filename}:/content`]: "create_file",
      [`GET ${MESSAGE}/attachments/{attachment-id}/$value`]: "get_attachment",
      // Its request is an id alone, which tells an approver nothing.
      ...(allowSend && { [`POST ${MESSAGE}/send`]: "send_draft" }),
    },
    writes: [`POST ${ITEM}/checkin`, `POST ${ITEM}/checkout`],
    // Not an event's update: each one can mail its attendees.
    setsState: [
      ...["messages", "mailFolders", "calendars", "drive", "todo", "contacts", "contactFolders"].map(
        (area) => `PATCH /me/${area}/*`,
      ),
      `POST ${ITEM}/checkout`,
    ],
    settledBy: {
      "POST /me/sendMail": "/me/messages",
      [`PUT ${ITEM}:/{filename}:/content`]: `${ITEM}/children`,
    },
  };
}
