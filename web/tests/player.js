// Someone who finds things by their names, presses them with a finger or the mouse, and can read the storage.

import { test as base, expect } from "@playwright/test";
import { ROOT } from "./desktop.js";
import { noteAnnouncements, skipStalls } from "./in-page.js";
import { Site } from "./site.js";
import { unpack } from "./storage.js";
import { named, TILE } from "./words.js";

/** @typedef {import("./desktop.js").Pair} Pair */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {[number, number]} Point */

/** Milliseconds after which the game takes a press as new: not half a double tap, and not part of a run. */
const [DOUBLE_TAP, RUN] = [500, 1200];

export class Player {
  /** The middle of a cell of the board. @type {(cell: [number, number]) => [number, number]} */
  place = () => {
    throw new Error("the board has not been found yet");
  };

  #lastPress = { time: 0, onBoard: false };

  /**
   * @param {import("@playwright/test").Page} page
   * @param {Site} site
   */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.screen = page.locator("#mirror");
    this.dialog = this.screen.getByRole("dialog");
    this.tiles = this.screen.getByRole("button", { name: TILE });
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
    this.#lastPress.time = 0;
    return expect(this.page.locator("html")).toHaveAttribute("data-state", "playing");
  }

  /**
   * Opens a link as a new player, who skips the lesson, and finds the board.
   * @param {{code: string, size: [number, number]}} game
   */
  async start({ code, size }) {
    await this.visit(code);
    await this.choose("Skip");
    await this.findBoard(size);
  }

  /** Waits until the page's elements stand where the game's have come to rest. */
  settle() {
    return this.screen.evaluate(async (mirror) => {
      // Slint asks for a frame only at the next tick of a timer of its own.
      await new Promise((ticked) => setTimeout(ticked, 60));
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      if (!mirror.hasAttribute("data-behind")) return;
      await new Promise((caughtUp) => new MutationObserver(caughtUp).observe(mirror, { attributes: true }));
    });
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return expect(this.screen.getByText(text).first()).toBeAttached();
  }

  /** Waits until a live region has said this, though it may be gone again. @param {string} text */
  hears(text) {
    return expect.poll(() => this.page.evaluate("announced.join()")).toContain(text);
  }

  /**
   * The control that is called so in English, if it can be used now.
   * @param {string | RegExp} name
   * @param {"button" | "switch" | "slider" | "textbox"} role
   */
  control(name, role = "button") {
    return this.screen.getByRole(role, { name: named(name), disabled: false });
  }

  /** Keeps a screenshot for people to look at. @param {string} name */
  async photograph(name) {
    await this.settle();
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
    const time = await this.page.evaluate(() =>
      new Promise(requestAnimationFrame).then(() => performance.now()),
    );
    this.#lastPress = { time, onBoard: false };
  }

  /** @param {number} gap */
  #hesitate(gap) {
    return this.page.waitForFunction((due) => performance.now() >= due, this.#lastPress.time + gap, {
      polling: 50,
    });
  }

  /** The middle of an element, once it has been scrolled into view. @param {Locator} element */
  async reach(element) {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    await element.waitFor({ state: "attached" });
    for (let last; ; ) {
      await this.settle();
      const box = await element.boundingBox();
      if (!box) throw new Error(`${element} has no place`);
      const middle = /** @type {Point} */ ([box.x + box.width / 2, box.y + box.height / 2]);
      // What does not move when the page scrolls is as far in view as it can be.
      if (Math.abs(middle[1] / height - 0.55) < 0.3 || middle[1] === last) return middle;
      last = middle[1];
      await this.page.mouse.move(width / 2, height * 0.55);
      await this.page.mouse.wheel(0, middle[1] - height * 0.55);
    }
  }

  /** Taps or clicks an element, as someone does who means it. @param {Locator} element */
  async tapOn(element) {
    const middle = await this.reach(element);
    // A dialog may be a costly question, which takes even a slow second tap for half of a double one.
    const isWary = this.#lastPress.onBoard || (await this.dialog.count()) > 0;
    await this.#hesitate(isWary ? RUN : DOUBLE_TAP);
    await this.tap(middle);
    await this.settle();
  }

  /** Presses buttons. @param {(string | RegExp)[]} names */
  async choose(...names) {
    for (const name of names) await this.tapOn(this.control(name));
  }

  /**
   * Presses a button, and answers the file picker that it opens.
   * @param {string} name
   * @param {Record<string, string | Buffer>} files
   */
  async pick(name, files) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(name)]);
    await picker.setFiles(
      Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) })),
    );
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

  /**
   * Learns where the cells of a board of this width and height are, from its tiles' names and places.
   * @param {[number, number]} size
   */
  async findBoard([, height]) {
    await this.tiles.first().waitFor({ state: "attached" });
    await this.settle();
    const names = await this.tiles.evaluateAll((tiles) => tiles.map((tile) => String(tile.ariaLabel)));
    const cells = names.map((name) => TILE.exec(name)?.slice(1).map(Number) ?? []);
    const [box, [row, column]] = [await this.tiles.first().boundingBox(), cells[0]];
    if (!box) throw new Error("the first tile has no place");
    const turned = cells.some(([row]) => row > height);
    this.place = (cell) => {
      const [down, across] = turned ? cell.toReversed() : cell;
      return [box.x + (across - column + 0.5) * box.width, box.y + (down - row + 0.5) * box.height];
    };
    await this.#hesitate(DOUBLE_TAP);
  }

  /** @param {Pair[]} pairs */
  async link(pairs) {
    await this.tap(...pairs.flat().map(this.place));
    this.#lastPress.onBoard = true;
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
    return games.map((game) => game.boards[0].moves.map((/** @type {any} */ move) => move[1].link));
  }

  async records() {
    return (await this.stored("records/")).flatMap((index) => index.records);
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
    player: async ({ context, page, site, faults: _ }, use, { config }) => {
      if (!config.metadata.measuring) {
        for (const script of [noteAnnouncements, skipStalls]) await context.addInitScript(script);
      }
      await use(new Player(page, site));
    },
  }),
);
