// What the game asks of a browser. `browser.rs` declares these functions to Rust.

/** @typedef {{name: string, bytes?: Uint8Array}} Picked A file, without bytes if it cannot be read. */

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
const root = document.documentElement;
const fonts = canvas.dataset.fonts?.split(" ") ?? [];

const nextFrame = () => new Promise(requestAnimationFrame);

/** Takes the loading page away, once the game is painted under it. */
export async function reveal() {
  adaptCanvas();
  takeFingersInTurn();
  canvas.focus();
  await nextFrame();
  await nextFrame();
  if (root.dataset.state === "loading") root.dataset.state = "playing";
}

/** @param {string} cause */
export function crash(cause) {
  console.error(cause);
  root.dataset.state = "crashed";
}

/** Corrects what winit does with a canvas that is the whole page. */
function adaptCanvas() {
  // winit swallows every key, the browser's own shortcuts included. The game's are undo and redo.
  addEventListener(
    "keydown",
    (event) => {
      const chord = (event.ctrlKey || event.metaKey || event.altKey) && /^([^yzYZ]|Arrow.*)$/.test(event.key);
      if (event.target === canvas && (chord || /^F(5|6|12)$/.test(event.key))) event.stopPropagation();
    },
    { capture: true },
  );
  addEventListener("contextmenu", (event) => event.preventDefault());
  // A press on the margin round a notch must not take the keys away.
  addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("touchend", (event) => {
    // Safari zooms on a double tap whatever the style says.
    if (event.cancelable) event.preventDefault();
    raiseKeyboard();
  });
}

/** A tap on a field focuses Slint's input, but Safari's keyboard answers only to a focus given as a touch ends. */
function raiseKeyboard() {
  const input = document.activeElement;
  if (!(input instanceof HTMLInputElement)) return;
  // Slint would take this blur for the end of typing.
  addEventListener("blur", (event) => event.stopPropagation(), { capture: true, once: true });
  input.blur();
  input.focus();
}

/** Slint takes two fingers for a pinch, and would drop the second of two thumbs. So it lifts the first. */
function takeFingersInTurn() {
  /** The last that was seen of the newest finger. @type {PointerEvent | undefined} */
  let finger;
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(
      type,
      (event) => {
        if (event.pointerType !== "touch" || event.target !== canvas) return;
        if (type === "pointerdown") {
          if (finger) canvas.dispatchEvent(new PointerEvent("pointerup", finger));
        } else if (event.pointerId !== finger?.pointerId) {
          return event.stopPropagation();
        }
        finger = type === "pointerdown" || type === "pointermove" ? event : undefined;
      },
      { capture: true },
    );
  }
}

export function canvasSize() {
  const { width, height } = canvas.getBoundingClientRect();
  return [width, height];
}

export const pixelRatio = () => devicePixelRatio;
export const isDark = () => matchMedia("(prefers-color-scheme: dark)").matches;
export const secondsAheadOfUtc = () => -60 * new Date().getTimezoneOffset();
export const seed = () => crypto.getRandomValues(new BigUint64Array(1))[0];

/** @param {string} fragment */
export const link = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/**
 * Reads at most one byte more than `limit`.
 * @param {File} file
 * @param {number} limit
 * @returns {Promise<Picked>}
 */
async function read(file, limit) {
  const start = file.slice(0, limit + 1).arrayBuffer();
  return {
    name: file.name,
    bytes: await start.then((bytes) => new Uint8Array(bytes)).catch(() => undefined),
  };
}

/**
 * Opens the file picker, which a browser allows only during a click or a key press.
 * @param {string} accept
 * @param {boolean} multiple
 * @param {number} limit
 * @param {(files: Picked[]) => void} then
 */
export function choose(accept, multiple, limit, then) {
  // Safari drops the answer of a picker whose element is not in the page.
  document.getElementById("picker")?.remove();
  const picker = Object.assign(document.createElement("input"), {
    id: "picker",
    type: "file",
    accept,
    multiple,
  });
  picker.onchange = async () =>
    then(await Promise.all([...(picker.files ?? [])].map((file) => read(file, limit))));
  document.body.append(picker);
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Where the clipboard is out of reach, as in some chat apps, the browser's own text box stands in:
 * a finger cannot select or paste on a canvas.
 * @param {string} text
 * @param {string} ask
 * @param {() => void} refused
 */
export async function copy(text, ask, refused) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await nextFrame();
    refused();
    prompt(ask, text);
  }
}

/**
 * @param {string} ask
 * @param {(text: string) => void} then
 */
export async function paste(ask, then) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    await nextFrame();
    text = prompt(ask);
  }
  if (text !== null) then(text);
}

/**
 * Each font holds all the characters of the one before. One that cannot be had is tried again.
 * @param {(name: string, bytes: Uint8Array) => void} then
 */
export async function fetchNextFont(then) {
  const [name] = fonts;
  if (!name) return;
  const response = await fetch(name).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) {
    const retry = () => fetchNextFont(then);
    return void (navigator.onLine
      ? setTimeout(retry, 30_000)
      : addEventListener("online", retry, { once: true }));
  }
  fonts.shift();
  navigator.serviceWorker?.ready.then((worker) => worker.active?.postMessage(name));
  then(name, new Uint8Array(bytes));
}

/** @param {(hidden: boolean) => void} listener */
export function onHidden(listener) {
  document.addEventListener("visibilitychange", () => listener(document.hidden));
  addEventListener("pagehide", () => listener(true));
  addEventListener("pageshow", () => listener(document.hidden));
}

/** @param {() => void} listener */
export function onBlur(listener) {
  addEventListener("blur", () => listener());
}

/**
 * Reports now too, because a page cannot start in full screen.
 * @param {(full: boolean) => void} listener
 */
export function onFullscreen(listener) {
  const isFull = () => document.fullscreenEnabled === true && root.matches(":fullscreen");
  // winit would make the canvas alone full screen, where the input beside it cannot be typed in,
  // and would throw on an iPhone, which has no full screen. So the whole page stands in for it.
  canvas.requestFullscreen = async () => {
    if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
      await root.requestFullscreen().catch(() => {});
    }
    await nextFrame();
    listener(isFull());
  };
  Object.defineProperty(document, "fullscreenElement", { get: () => (isFull() ? canvas : null) });
  document.addEventListener("fullscreenchange", () => listener(isFull()));
  listener(false);
}

/**
 * Reports the address's fragment, now and whenever there is a new one, and removes it so that a
 * reload does not start the game again.
 * @param {(fragment: string) => void} listener
 */
export function onLink(listener) {
  const take = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    history.replaceState(null, "", location.pathname + location.search);
    listener(fragment);
  };
  addEventListener("hashchange", take);
  take();
}

/**
 * @param {number} limit
 * @param {(file: Picked) => void} listener
 */
export function onDrop(limit, listener) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) listener(await read(file, limit));
  });
}
