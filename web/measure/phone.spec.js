// Prints the figures of docs/speed.md for a small phone whose processor is slowed down.

import { writeFileSync } from "node:fs";
import { setTimeout as wait } from "node:timers/promises";
import { expect } from "@playwright/test";
import { llk } from "../tests/desktop.js";
import { test } from "../tests/player.js";
import { answers, markFramesAndTouches, SLOWDOWN, traceSlowed } from "./trace.js";

/** Milliseconds that a finger stays down, and then up. A quick player's taps land during animations. */
const [DOWN, UP] = [60, 140];

/** @typedef {{clock: number, cpu: number}} Answer */

/** @param {string} name @param {Answer[]} taps */
function reportTaps(name, taps) {
  for (const kind of /** @type {const} */ (["clock", "cpu"])) {
    const times = taps.map((tap) => tap[kind]).sort((a, b) => a - b);
    const [median, high, most] = [0.5, 0.99, 1].map((share) =>
      times[Math.ceil(share * times.length) - 1].toFixed(0),
    );
    console.log(`${name}, ${taps.length} taps, ${kind}: median ${median}, 99% ${high}, longest ${most} ms`);
  }
}

/**
 * Taps each point, and then lets `finish` run. `Input.dispatchTouchEvent` would add a wait of its own, for
 * a frame, to every touch.
 * @param {import("@playwright/test").Page} page
 * @param {number[][]} points
 * @param {() => Promise<unknown>} finish
 */
async function timeTaps(page, points, finish) {
  const devtools = await page.context().newCDPSession(page);
  const trace = await traceSlowed(page, async () => {
    for (const [x, y] of points) {
      await Promise.all([
        devtools.send("Input.synthesizeTapGesture", { x, y, duration: DOWN, gestureSourceType: "touch" }),
        wait(DOWN + UP),
      ]);
    }
    await finish();
  });
  return answers(trace);
}

test.beforeEach(({ page }) => page.addInitScript(markFramesAndTouches));

test("the download", async ({ player, site }) => {
  site.holdLater();
  await player.visit();
  console.log(`Before level 1: ${site.served.reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
});

test.describe(`taps, slowed ${SLOWDOWN} times`, () => {
  /** @type {Answer[]} */
  const all = [];
  test.afterAll(() => reportTaps("All boards", all));

  test("a page that only clears its canvas", async ({ page }) => {
    await page.goto('data:text/html,<canvas style="width: 100%; height: 100%; touch-action: none">');
    await page.evaluate(() => {
      const context = document.querySelector("canvas")?.getContext("webgl2");
      const draw = () => {
        context?.clear(context.COLOR_BUFFER_BIT);
        requestAnimationFrame(draw);
      };
      draw();
    });
    reportTaps("An empty page", await timeTaps(page, Array(320).fill([100, 100]), () => wait(UP)));
  });

  const [width, height] = [10, 8];
  for (const drift of ["none", "down", "split-horizontal", "inward"]) {
    const name = `${width}x${height}, drift ${drift}`;
    test(name, async ({ player, page }) => {
      const { rows, solution } = llk(`deal --size ${width}x${height} --drift ${drift} --seed 1`);
      const file = [`drift: ${drift}`, ...rows.map((/** @type {string[]} */ row) => row.join(" "))].join(
        "\n",
      );
      await player.start({ code: llk("code -", file).code, size: [width, height] });
      await player.waitUntilKeptOffline();
      const taps = await timeTaps(page, solution.flat().map(player.place), () => player.settle());
      // Only a game that was won leaves a replay, so every tap counted.
      await player.waitForStored("replays/");
      expect(taps).toHaveLength(width * height);
      reportTaps(name, taps);
      all.push(...taps);
    });
  }
});

/**
 * The paths of different photos of 12 megapixels. Playwright would unpack bytes in the page, and slowly.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} colours
 */
async function photos(page, colours) {
  const draw = (/** @type {string} */ fillStyle) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = Object.assign(canvas.getContext("2d", { willReadFrequently: true }) ?? {}, { fillStyle });
    if (context instanceof CanvasRenderingContext2D) {
      for (let spot = 0; spot < 6000; spot++)
        context.fillRect((spot * 397) % 4000, (spot * spot) % 2999, 50, 40);
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  const paths = colours.map((colour) => test.info().outputPath(`${colour}.jpg`));
  for (const [index, colour] of colours.entries()) {
    writeFileSync(paths[index], await page.evaluate(draw, colour), "base64");
  }
  return paths;
}

test(`long jobs, slowed ${SLOWDOWN} times`, async ({ player, page }) => {
  /** @type {(name: string, action: () => Promise<unknown>) => Promise<void>} */
  const report = async (name, action) => {
    const { tasks } = await traceSlowed(page, () => action().then(() => page.waitForTimeout(1500)));
    console.log(
      `Longest task while ${name}: ${Math.max(...tasks.map(({ cpu }) => cpu)).toFixed(0)} ms of CPU`,
    );
  };
  await player.visit();
  await player.waitUntilKeptOffline();
  const files = await photos(page, ["red", "green", "blue"]);
  await player.choose("More", "Settings", "Themes");
  await report("changing the theme", () => player.choose(/玩具乐园/));
  await report("adding three photos", async () => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), player.choose("Add photos")]);
    await picker.setFiles(files);
    await player.waitForStored("photos/", 3);
  });
  await player.reload();
  await player.choose("More", "Workshop", "Draw", /擦除/);
  const cells = (await player.readBoard()).slice(0, 4);
  await report("drawing in the editor, which rates the shape", async () => {
    for (const { box } of cells) {
      await player.tap([box.x + box.width / 2, box.y + box.height / 2]);
      await page.waitForTimeout(500);
    }
  });
  // A level is stored once it has been drawn on.
  await player.waitForStored("levels/");
});
