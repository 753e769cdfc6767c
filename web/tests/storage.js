// The browser's storage, in the form that docs/data.md describes.

import { inflateSync } from "node:zlib";

/** @param {string} text */
export function unpack(text) {
  const bytes = [];
  let [bits, count] = [0, 0];
  for (const symbol of text) {
    bits |= (symbol.charCodeAt(0) - 0x4000) << count;
    for (count += 15; count >= 8; count -= 8, bits >>= 8) bytes.push(bits & 255);
  }
  return JSON.parse(inflateSync(Buffer.from([...bytes, bits])).toString());
}

/** Runs in the page, and leaves no room for another character. */
export function fillStorage() {
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem(`${size}`, "x".repeat(size));
    } catch {
      // The next size down may fit.
    }
  }
}
