// Someone who plays by eye, finger and key, and who can read the browser's storage.

import { inflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { ROOT } from "./desktop.js";
import { difference, patchesOf } from "./sight.js";
import { Site } from "./site.js";

/** @typedef {import("./desktop.js").Pair} Pair */
/** @typedef {keyof typeof import("./sight.js").COLOURS} Colour */

/** Presses of Tab from the control that a screen starts on; backwards if negative. */
const TABS = {
  // From the home screen
  Levels: 1,
  Puzzles: 5,
  Race: 6,
  More: 7,
  Themes: 9,
  Records: 10,
  Settings: 11,
  Help: 12,
  // More
  Custom: 0,
  Editor: 1,
  "Play a code": 2,
  "Open a board": 3,
  About: 5,
  // Play a code
  Paste: 2,
  // Themes
  "Add photos": 6,
  // Settings
  Import: -2,
  Export: -3,
  // Paused
  Share: -3,
};

/**
 * A stored document, in the form that docs/data.md describes.
 * @param {string} text
 */
function unpack(text) {
  const bytes = [];
  let [bits, count] = [0, 0];
  for (const symbol of text) {
    bits |= (symbol.charCodeAt(0) - 0x4000) << count;
    for (count += 15; count >= 8; count -= 8, bits >>= 8) bytes.push(bits & 255);
  }
  return JSON.parse(inflateSync(Buffer.from([...bytes, bits])).toString());
}

export class Player {
  /** The middle of a cell of the board. @type {(cell: [number, number]) => [number, number]} */
  place = () => {
    throw new Error("the board has not been found yet");
  };

  /**
   * @param {import("@playwright/test").Page} page
   * @param {Site} site
   */
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  /** @param {string} [code] */
  async visit(code) {
    await this.page.goto(this.site.url + (code ? `#${code}` : ""));
    await this.waitForGame();
  }

  async reload() {
    await this.page.reload();
    await this.waitForGame();
  }

  waitForGame() {
    return expect(this.page.locator("html")).toHaveAttribute("data-state", "playing");
  }

  /**
   * Opens a link as a new player, who skips the lesson, and finds the board.
   * @param {{code: string, size: [number, number]}} game
   */
  async start({ code, size }) {
    await this.visit(code);
    await this.press("Escape");
    await this.findBoard(size);
  }

  async glance() {
    return PNG.sync.read(await this.page.screenshot({ scale: "css" }));
  }

  /** The screen, once it is still but for a blinking caret. */
  async look() {
    for (let last = await this.glance(); ; ) {
      await this.page.waitForTimeout(150);
      const next = await this.glance();
      if ((difference(last, next)?.width ?? 0) <= 4) return next;
      last = next;
    }
  }

  /** Keeps a screenshot for people to look at. @param {string} name */
  async photograph(name) {
    await this.page.screenshot({
      path: `${ROOT}dist/web-screenshots/${name}-${test.info().project.name}.png`,
    });
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Taps or clicks, each straight after the last, with no wait for a frame. @param {[number, number][]} points */
  async tap(...points) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (/** @type {[number, number]} */ [x, y]) => [
      devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] }),
      devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ];
    const click = (/** @type {[number, number]} */ [x, y]) =>
      /** @type {const} */ (["mousePressed", "mouseReleased"]).map((type) =>
        devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 }),
      );
    await Promise.all(points.flatMap(test.info().project.use.hasTouch ? touch : click));
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string} text
   */
  drop(name, text) {
    const drop = (/** @type {string[]} */ [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    return this.page.evaluate(drop, [name, text]);
  }

  /** Moves the keyboard's focus to a button. @param {keyof typeof TABS} name */
  async reach(name) {
    await this.look();
    for (let left = Math.abs(TABS[name]); left > 0; left--) {
      await this.page.keyboard.press(TABS[name] > 0 ? "Tab" : "Shift+Tab");
    }
  }

  /** Presses buttons by keyboard. @param {(keyof typeof TABS)[]} names */
  async choose(...names) {
    for (const name of names) {
      await this.reach(name);
      await this.press("Enter");
    }
  }

  /** Waits for a patch of this colour, and gives the middle of the largest. @param {Colour} colour */
  async find(colour) {
    for (;;) {
      const [box] = patchesOf(await this.look(), colour);
      if (box) return /** @type {[number, number]} */ ([box.x + box.width / 2, box.y + box.height / 2]);
    }
  }

  /** @param {Colour} colour */
  async tapButton(colour) {
    await this.tap(await this.find(colour));
  }

  /**
   * Finds a board that has not been played on, by sending the cursor to two opposite corners.
   * @param {[number, number]} size
   */
  async findBoard([width, height]) {
    const corners = [];
    for (const keys of [
      ["ArrowLeft", "ArrowUp"],
      ["ArrowRight", "ArrowDown"],
    ]) {
      const all = Array(Math.max(width, height)).fill(keys).flat();
      await Promise.all(all.map((key) => this.page.keyboard.press(key)));
      corners.push(await this.look());
    }
    const box = difference(corners[0], corners[1]);
    if (!box) throw new Error("there is no board on the screen");
    const turned = box.height > box.width && width > height;
    const [columns, rows] = turned ? [height, width] : [width, height];
    this.place = (cell) => {
      const [down, across] = turned ? cell.toReversed() : cell;
      return [box.x + ((across - 0.5) / columns) * box.width, box.y + ((down - 0.5) / rows) * box.height];
    };
  }

  /** @param {Pair[]} pairs */
  link(pairs) {
    return this.tap(...pairs.flat().map(this.place));
  }

  /**
   * The stored documents whose names start with `start`.
   * @param {string} start
   */
  async stored(start) {
    const items = await this.page.evaluate(() => Object.entries(localStorage));
    return items.filter(([key]) => key.startsWith(`llk/${start}`)).map(([, text]) => unpack(text));
  }

  /** The pairs that have been linked in each unfinished game. */
  async linked() {
    const games = await this.stored("games/");
    return games.map((game) => game.commands.map((/** @type {any} */ command) => command[1].link));
  }

  /** @param {string} start */
  waitForStored(start, count = 1) {
    return expect.poll(async () => (await this.stored(start)).length).toBe(count);
  }

  waitUntilKeptOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }
}

/** Every test fails on a console error, an exception or a request to another origin. */
export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{site: Site, faults: string[], player: Player}, {}, import("@playwright/test").PlaywrightTestArgs>} */ ({
    site: async ({ context: _ }, use) => {
      const site = new Site();
      await site.open();
      await use(site);
      site.close();
    },
    faults: async ({ context, site }, use) => {
      /** @type {string[]} */
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(site.url).origin)
          faults.push(`asked for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    player: ({ page, site, faults: _ }, use) => use(new Player(page, site)),
  }),
);
