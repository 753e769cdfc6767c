// Which language a visitor gets, and what is fetched for it.

import { expect } from "@playwright/test";
import { test } from "./player.js";

/** The languages whose files were fetched. @param {import("./site.js").Site} site */
const fetched = (site) => [
  ...new Set(site.served.flatMap(({ name }) => name.match(/^(?:words|rest)-(.+)-\w{10}\./)?.[1] ?? [])),
];

for (const [wishes, tag] of [
  ["zh-HK", "zh-TW"],
  ["fr ko en", "ko"],
  ["vi-VN", "vi"],
]) {
  test(`a browser that asks for ${wishes} fetches ${tag} alone`, async ({ player, page, site }) => {
    await page.addInitScript((list) => {
      Object.defineProperty(navigator, "languages", { value: list });
    }, wishes.split(" "));
    await player.visit();
    await player.waitUntilKeptOffline();
    await player.choose("More", "Settings");
    await player.photograph(`settings-${tag}`);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect(fetched(site)).toEqual([tag]);
    expect(site.fonts()).not.toContain("rare");
  });
}

test("the game goes on until a chosen language has come, and has it offline after that", async ({
  player,
  page,
  site,
}) => {
  const release = site.hold(/^words-ja-/);
  await player.visit();
  await player.waitUntilKeptOffline();
  await player.choose("More", "Settings", /^日本語$/, "Back");
  await expect(player.control(/^Album/)).toBeAttached();
  release();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(await page.locator("#mirror").textContent()).not.toMatch(/being downloaded|正在下载/i);
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map((it) => it.url),
    );
  await expect.poll(async () => (await kept()).filter((url) => url.includes("-ja-")).length).toBe(2);
  site.close();
  await player.reload();
  await expect(player.control(/^遊ぶ/)).toBeAttached();
});
