// Chinese that the embedded font lacks.

import { expect } from "@playwright/test";
import { smallGame } from "./desktop.js";
import { test } from "./player.js";
import { difference } from "./sight.js";

test("a name is typed in Chinese @everywhere", async ({ player, page, site, context }) => {
  const game = smallGame();
  await player.start(game);
  await player.link(game.solution);
  await expect(page.locator("input")).toBeFocused();
  // A focused input is what brings up a phone's keyboard, and a tap on the field must do so again.
  await page.locator("input").blur();
  await player.tapButton("field");
  await player.look();
  await expect(page.locator("input")).toBeFocused();

  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "zhaolei", selectionStart: 7, selectionEnd: 7 });
  await devtools.send("Input.insertText", { text: "赵蕾" });
  await expect.poll(async () => (await player.stored("settings"))[0].settings.name).toBe("赵蕾");
  await expect.poll(() => site.fonts()).toEqual(["everyday"]);
  await player.look();
  await player.photograph("name");
});

test("a rare character is drawn when its font arrives, and offline after that", async ({
  player,
  page,
  site,
}) => {
  const complain = () => player.visit().then(() => player.drop("王喆.txt", "A"));
  const held = new Promise((asked) => {
    site.delay = (name) => name.startsWith("rare") && new Promise(asked);
  });
  await complain();
  const release = await held;
  const without = await player.look();
  site.delay = () => {};
  release();
  await expect.poll(async () => difference(without, await player.look())).toBeDefined();
  const drawn = await player.look();
  await player.photograph("rare");

  const fonts = String(await page.locator("canvas").getAttribute("data-fonts")).split(" ");
  for (const font of fonts) {
    await expect.poll(() => page.evaluate(async (font) => !!(await caches.match(font)), font)).toBe(true);
  }
  site.close();
  await page.goto("about:blank");
  await complain();
  await expect.poll(async () => difference(drawn, await player.look())).toBeUndefined();
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the menus need no more of the font", async ({ player, site }) => {
    await player.visit();
    /** @type {Parameters<typeof player.choose>[]} */
    const ways = [["Levels"], ["Puzzles"], ["Race"], ["Themes"], ["Records"], ["Settings"], ["Help"]];
    ways.push(["More", "Custom"], ["More", "Editor"], ["More", "About"]);
    for (const way of ways) {
      await player.choose(...way);
      await player.look();
      await player.photograph(way.join("-").toLowerCase());
      await player.press(...way.map(() => "Escape"));
    }
    expect(site.fonts()).toEqual([]);
  });
});
