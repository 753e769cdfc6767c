// The built folder carries the licences of all that is in it, at no cost to a player.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { BUILT } from "./site.js";

const LICENCES = {
  "LICENSE-MIT": ["Permission is hereby granted"],
  "LICENSE-APACHE": ["Apache License", "Version 2.0"],
  "THIRD-PARTY.txt": ["Twemoji", "Droid Sans Fallback", "Slint Royalty-free", "\nwasm-bindgen "],
};

/** @param {string} name */
const built = (name) => readFileSync(join(BUILT, name), "utf8");

for (const [name, phrases] of Object.entries(LICENCES)) {
  test(`${name} is in the folder, and is not kept for offline play`, () => {
    for (const phrase of phrases) expect(built(name)).toContain(phrase);
    // The worker holds the page, and the name of every file that it keeps.
    expect(built("worker.js")).not.toContain(name);
  });
}
