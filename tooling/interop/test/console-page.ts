import { join } from "node:path";
import axe from "axe-core";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { linkTo } from "../../../apps/gateway/test/console-support.ts";
import { launchChromium } from "./chromium.ts";

const SCREENS = [
  { name: "phone", colorScheme: "dark", viewport: { width: 360, height: 740 } },
  { name: "desk", colorScheme: "light", viewport: { width: 1200, height: 800 } },
];

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** A new browser. A script error, or anything that the page's policy blocks, fails the test. */
export async function newVisitor() {
  const context = await browser.newContext({
    ...SCREENS[1],
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  const complaints = [];
  const origins = new Set();
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "console",
    (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && complaints.push(message.text()),
  );
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  onTestFinished(() => context.close());

  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");

  /** Holds the page to axe and to its width, on both screens. CONNECTA_SCREENSHOTS names a folder for pictures. */
  async function look(name) {
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen.viewport);
      await page.emulateMedia({ colorScheme: screen.colorScheme });
      const { violations } = await page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) => ({ violations }))",
      );
      const serious = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect(serious, `${name} on the ${screen.name}`).toEqual([]);
      expect(
        await page.evaluate("document.documentElement.scrollWidth - innerWidth"),
        name,
      ).toBeLessThanOrEqual(0);
      const folder = process.env.CONNECTA_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `console-${name}-${screen.name}.png`) });
    }
    expect(complaints).toEqual([]);
    expect([...origins]).toEqual([new URL(page.url()).origin]);
  }

  return {
    context,
    page,
    dialog,
    button,
    look,
    press: (name, within) => button(name, within).click(),
    see: (text, within = page) => within.getByText(text).first().waitFor(),
    go: (name) => page.getByRole("navigation").getByRole("link", { name }).click(),
    card: (text) => page.getByRole("article").filter({ hasText: text }),
    /** Presses a dialog's last button, and waits for the dialog to go. */
    async confirm(name) {
      await button(name, dialog).click();
      // A closed dialog loses its role at once, but leaves the page only at its close event.
      await page.locator("dialog").waitFor({ state: "detached" });
    },
  };
}

export async function signedIn(deployment, operator = "ana") {
  const visitor = await newVisitor();
  await visitor.page.goto(await linkTo(deployment, operator));
  await visitor.press("Sign in");
  await visitor.page.getByRole("switch").waitFor();
  return visitor;
}
