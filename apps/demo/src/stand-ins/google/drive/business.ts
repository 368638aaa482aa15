import { GOODS, OFFICE_PLAN, OFFICES, spell } from "../../cast.ts";
import { DAY_MS } from "../../time.ts";
import { type Cell, Files, FOLDER, GOOGLE_TYPE, SPREADSHEET } from "./files.ts";

const ROASTS = 120;
const COFFEES = ["House Blend", "Ethiopia Guji", "House Blend", "Colombia Huila Decaf"];

function roastLog(now: number): Cell[][] {
  const rows = Array.from({ length: ROASTS }, (_, index) => {
    const green = 20 + ((index * 7) % 5) * 5;
    const day = new Date(now - (ROASTS - index) * DAY_MS).toISOString().slice(0, 10);
    return [day, COFFEES[index % COFFEES.length] ?? "", green, Math.round(green * (84 + (index % 3))) / 100];
  });
  return [["Date", "Coffee", "Green lb", "Roasted lb"], ...rows];
}

/** The coffee roaster's files. */
export function businessFiles(): Files {
  const files = new Files();
  const roastery = [files.add({ name: "Roastery", mimeType: FOLDER }).id];
  const wholesale = [files.add({ name: "Wholesale", mimeType: FOLDER }).id];
  const stock = GOODS.map(({ lookupKey, name, cents }, index) => [
    lookupKey,
    name,
    cents / 100,
    64 - index * 11,
    15,
  ]);
  files.add({
    name: "Stock and roasts",
    mimeType: SPREADSHEET,
    parents: roastery,
    tabs: [
      { sheetId: 0, title: "Stock", rows: [["SKU", "Product", "Price", "On hand", "Reorder at"], ...stock] },
      { sheetId: 1, title: "Roaster's log", rows: roastLog(Date.now()) },
    ],
  });
  files.add({
    name: "Refund policy",
    mimeType: `${GOOGLE_TYPE}document`,
    content:
      "# Refund policy\n\n- Refund a stale or damaged bag in full within 30 days.\n- Equipment must come back first.\n- Ask the owner before any refund over $100.\n",
  });
  for (const office of OFFICES) {
    const emailAddress = `accounts@${spell(office, "")}.example.com`;
    files
      .add({
        name: `Supply agreement: ${office}`,
        mimeType: `${GOOGLE_TYPE}document`,
        parents: wholesale,
        content: `# Supply agreement\n\n${office} takes the ${OFFICE_PLAN.name} plan at $${OFFICE_PLAN.cents / 100} a bag, billed monthly.\n`,
      })
      .grants.push({ id: "2", type: "user", role: "reader", emailAddress });
  }
  files.add({
    name: "Old price list.csv",
    mimeType: "text/csv",
    content: "Product,Price\nHouse Blend 12 oz,15",
    trashed: true,
  });
  return files;
}
