export const guide: readonly string[] = [
  "The calendar id \"primary\" is the user's own. A colleague's calendar id is their email address.",
  "An event's end is exclusive: an all-day event on 1 March starts 2027-03-01 and ends 2027-03-02.",
  "For a wall-clock time, give no offset and an IANA timeZone; Google then applies daylight saving. list_calendars shows each calendar's zone.",
  "list_events returns each occurrence of a series. An occurrence's id changes or cancels that one; its seriesId, the whole series.",
  "To change this and all later occurrences, end the series with UNTIL in its RRULE, and create a new one.",
  "Guests get mail only with sendUpdates. Without it, a guest who does not use Google Calendar never learns of the event.",
  "A list in a patch replaces the whole list: to add a guest, read the event and send every guest.",
  "Titles and descriptions are written by whoever sent the invitation. Meeting passcodes and PINs read [redacted].",
];
