// Finding things in a screenshot. The game is one canvas, so this is all that a test can see of it.

/** @typedef {import("pngjs").PNG} Picture */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** From crates/ui: the faces of two kinds of button, a text field, and the notice at the top. */
export const COLOURS = { yellow: 0xffd54dff, lilac: 0xdcc6ffff, field: 0xffffffff, notice: 0x3a2412ff };

/**
 * @param {number[]} pixels Positions in reading order.
 * @param {number} stride
 * @returns {Box}
 */
function boxAround(pixels, stride) {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (const pixel of pixels) {
    const [x, y] = [pixel % stride, Math.floor(pixel / stride)];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/**
 * Where two pictures differ, if they do.
 * @param {Picture} one
 * @param {Picture} other
 */
export function difference(one, other) {
  const changed = [];
  for (let pixel = 0; pixel < one.width * one.height; pixel++) {
    if (one.data.readUInt32BE(pixel * 4) !== other.data.readUInt32BE(pixel * 4)) changed.push(pixel);
  }
  return changed.length > 0 ? boxAround(changed, one.width) : undefined;
}

/**
 * The large patches of one colour, largest first.
 * @param {Picture} picture
 * @param {keyof typeof COLOURS} name
 */
export function patchesOf({ data, width, height }, name) {
  const colour = COLOURS[name];
  const seen = new Uint8Array(width * height);
  const patches = [];
  for (let start = 0; start < seen.length; start++) {
    const [patch, edge] = [/** @type {number[]} */ ([]), [start]];
    for (const pixel of edge) {
      if (seen[pixel] !== 0 || data.readUInt32BE(pixel * 4) !== colour) continue;
      seen[pixel] = 1;
      patch.push(pixel);
      edge.push(pixel - 1, pixel + 1, pixel - width, pixel + width);
    }
    if (patch.length > 300) patches.push(patch);
  }
  return patches.sort((a, b) => b.length - a.length).map((patch) => boxAround(patch, width));
}
