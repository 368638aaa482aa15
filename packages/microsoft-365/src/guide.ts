export function guide(allowSend: boolean): string[] {
  return [
    "Calls act as the one user that is set up or connected for you. Every path starts with /me; no argument changes the user.",
    allowSend
      ? "Sending is on. Outlook mails the attendees whenever a meeting is created, changed or cancelled, and nothing can be recalled."
      : "Sending is off: save drafts for a person to send. Outlook mails attendees by itself, so meetings with other people cannot be made, changed or deleted.",
    "$expand, $batch, inbox rules, upload sessions, SharePoint and Teams are not offered. Read a child collection by its own path.",
    "Mail folders also go by name: inbox, drafts, sentitems, archive, deleteditems, junkemail. The top of OneDrive has the id root.",
    "/me/messages spans every folder, deleted mail too. With $orderby, start $filter with the same properties; $search takes neither.",
    "/me/events lists a series once. For what happens between two times, use list_events.",
    "Mail and event bodies come as text. To edit one and keep its formatting or its Teams link, read it with bodyFormat html.",
    "Pass a record's etag with a change (the If-Match header in a hatch) to get conflict if someone changed it first.",
  ];
}
