// Nothing is lost: to a hidden tab, a second tab or a storage that refuses.

import { expect } from "@playwright/test";
import { smallGame } from "./desktop.js";
import { Player, test } from "./player.js";
import { patchesOf } from "./sight.js";

test("hiding the tab stops the clock and saves it", async ({ player, page }) => {
  const game = smallGame("clock: 300");
  /** A page under Playwright is never really hidden. @param {boolean} hidden */
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await player.start(game);
  await player.link(game.solution.slice(0, 1));
  await page.waitForTimeout(300);
  await setHidden(true);
  const [saved] = await player.stored("games/");
  expect(saved.time).toBeGreaterThan(saved.commands[0][0]);

  await setHidden(false);
  await page.waitForTimeout(300);
  await setHidden(true);
  expect(await player.stored("games/")).toEqual([saved]);
});

test("two tabs keep both their games and both their records", async ({ player, context, site }) => {
  const game = smallGame();
  const other = new Player(await context.newPage(), site);
  await other.visit();
  await player.page.bringToFront();
  await player.start(game);
  await other.start(game);
  for (const tab of [player, other]) await tab.link(game.solution.slice(0, 1));
  await player.waitForStored("games/", 2);
  for (const tab of [player, other]) await tab.link(game.solution.slice(1));
  await player.waitForStored("replays/", 2);
  await player.waitForStored("games/", 0);
  expect((await player.stored("records/")).flatMap((index) => index.records)).toHaveLength(2);
});

const TROUBLES = {
  denied: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // The next size down may fit.
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble} the game says so and plays on`, async ({ player, page }) => {
    const game = smallGame();
    const notices = async () => patchesOf(await player.glance(), "notice").length;
    await page.addInitScript(cause);
    await player.visit(game.code);
    await expect.poll(notices).toBeGreaterThan(0);
    await player.photograph(`storage-${trouble}`);
    await expect.poll(notices).toBe(0);
    await player.press("Escape");
    await player.findBoard(game.size);
    await player.link(game.solution);
    await expect(page.locator("input")).toBeFocused();
  });
}
