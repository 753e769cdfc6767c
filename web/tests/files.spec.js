// Files and codes, coming in and going out.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { llk, ROOT, smallGame } from "./desktop.js";
import { test } from "./player.js";

/**
 * Presses buttons, and answers the file picker that the last one opens.
 * @param {import("./player.js").Player} player
 * @param {Parameters<import("./player.js").Player["choose"]>} buttons
 * @param {Record<string, string | Buffer>} files
 */
async function pick(player, buttons, files) {
  const picker = player.page.waitForEvent("filechooser");
  await player.choose(...buttons);
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(bytes),
  }));
  await (await picker).setFiles(chosen);
}

test("a board file is opened", async ({ player }) => {
  const game = smallGame();
  await player.visit();
  await pick(player, ["More", "Open a board"], { "board.txt": game.file });
  await player.look();
  await player.press("Escape");
  await player.findBoard(game.size);
  await player.link(game.solution);
  await player.waitForStored("replays/");
});

test("photos become pictures, picked or dropped", async ({ player, page }) => {
  const photo = await page.screenshot();
  await player.visit();
  await pick(player, ["Themes", "Add photos"], {
    "one.png": photo,
    "two.png": PNG.sync.write(await player.look()),
  });
  await player.waitForStored("photos/", 2);
  await player.drop(
    "three.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>',
  );
  await player.waitForStored("photos/", 3);
});

test("a desktop's data is imported, and exported again", async ({ player, page }) => {
  const sample = readFileSync(`${ROOT}crates/store/tests/samples/v1/export.json`, "utf8");
  const { replays, levels } = JSON.parse(sample);
  await player.visit();
  await pick(player, ["Settings", "Import"], { "export.json": sample });
  await player.waitForStored("replays/", replays.length);
  await player.press("Escape");
  const download = page.waitForEvent("download");
  await player.choose("Export");
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported.levels).toEqual(levels);
  expect(exported.replays).toEqual(expect.arrayContaining(replays));
});

test("Share copies a link that the desktop reads", async ({ player, page, site, context }) => {
  const game = smallGame();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.start(game);
  await player.press("p");
  await player.choose("Share");
  const link = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(link).toContain(`${site.url}#LLK`);
  expect(llk("solve -", await link()).solution).toEqual(game.solution);
});

test("without a clipboard, a code is pasted into the browser's own box", async ({ player, page }) => {
  const game = smallGame();
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await player.visit();
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept(`Try ${game.code}!`));
  await player.choose("More", "Play a code", "Paste");
  await asked;
  await player.press("Escape", "h");
  await player.waitForStored("games/");
});
