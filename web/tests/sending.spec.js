// Handing a picture on: to the share sheet, or else as a download.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "./desktop.js";
import { test } from "./player.js";

const SCRIPT = readFileSync(`${ROOT}crates/app/src/platform/web/files.js`, "utf8");
const PIXELS = [255, 0, 0, 255, 0, 128, 255, 255];

test.beforeEach(async ({ page, site }) => {
  await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(site.url);
  await page.addScriptTag({ content: SCRIPT.replaceAll(/^export /gm, "") });
});

/**
 * Sends a picture of two pixels, and says whether it was downloaded.
 * @param {import("@playwright/test").Page} page
 * @param {string} share The code of `navigator.share`, if there is one.
 */
function send(page, share) {
  return page.evaluate(`
    Object.assign(navigator, { canShare: () => ${Boolean(share)}, share: ${share || "undefined"} });
    sharePicture("card.png", new Uint8Array([${PIXELS}]), 2)`);
}

test("the share sheet is given the picture as a PNG file", async ({ page }) => {
  expect(await send(page, "async ({ files }) => (window.shared = files[0])")).toBe(false);
  const shared = await page.evaluate(`createImageBitmap(shared).then((picture) => {
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return [shared.name, shared.type, ...context.getImageData(0, 0, 2, 1).data];
  })`);
  expect(shared).toEqual(["card.png", "image/png", ...PIXELS]);
});

test("closing the share sheet downloads nothing", async ({ page }) => {
  expect(await send(page, `() => Promise.reject(new DOMException("", "AbortError"))`)).toBe(false);
});

for (const [sheet, share] of [
  ["missing", ""],
  ["refused", `() => Promise.reject(new DOMException("", "NotAllowedError"))`],
]) {
  test(`the picture is downloaded where the share sheet is ${sheet}`, async ({ page }) => {
    const [download, downloaded] = await Promise.all([page.waitForEvent("download"), send(page, share)]);
    expect([download.suggestedFilename(), downloaded]).toEqual(["card.png", true]);
    expect(readFileSync(await download.path(), "latin1").slice(1, 4)).toBe("PNG");
  });
}
