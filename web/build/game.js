// Compiles the game to WebAssembly.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Under crates/: all that holds words which the game shows. */
const OWN_TEXT = ["app/assets/words", "app/src", "ui/ui"];
/** A comment, or the other names of a picture, which are only ever read from board files. */
const NEVER_SHOWN = /^\s*(\/\/|#|\.also =).*/gm;

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
function run(program, args, variables) {
  const env = { ...process.env, ...variables };
  return execFileSync(program, args, {
    cwd: ROOT,
    env,
    encoding: "utf8",
    stdio: [0, "pipe", 2],
    maxBuffer: 1 << 28,
  });
}

function ownCharacters() {
  const text = OWN_TEXT.flatMap((folder) =>
    readdirSync(join(ROOT, "crates", folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), "utf8").replace(NEVER_SHOWN, ""));
  return [...new Set(text.join("").match(/\P{ASCII}/gu))].sort().join("");
}

/**
 * The wasm-bindgen program, which must be of the same version as its crate.
 * @param {string} target Cargo's target folder.
 */
function installBindgen(target) {
  const version = run("cargo", ["pkgid", "wasm-bindgen"]).trim().split("@")[1];
  const root = join(target, "web-tools");
  const what = [`wasm-bindgen-cli@${version}`, "--bin=wasm-bindgen"];
  run("cargo", ["install", ...what, "--locked", "--debug", "--root", root], {
    CARGO_PROFILE_DEV_DEBUG: "false",
  });
  return join(root, "bin", "wasm-bindgen");
}

/**
 * Slint always embeds a font of its own, a tenth of the download, which the game never shows.
 * No feature or setting leaves it out. As zeros it compresses to nothing, and Slint passes over it.
 * The test of the first visit's size fails without this, and every test that draws text checks the rest.
 * @param {Buffer} wasm
 * @param {string} crate The folder of i-slint-common.
 */
function blankSlintFont(wasm, crate) {
  const font = readFileSync(join(crate, "sharedfontique/Inter-VariableFont.ttf"));
  const start = wasm.indexOf(font);
  if (start < 0) throw new Error("Slint's own font is not in the module");
  wasm.fill(0, start, start + font.length);
}

/** The module, and the paths of the script that binds it and of the folder with the fonts to fetch. */
export function compile() {
  const what = [
    "--package=lianliankan",
    "--bin=lianliankan",
    "--target=wasm32-unknown-unknown",
    "--profile=web",
  ];
  const messages = run("cargo", ["build", ...what, "--message-format=json-render-diagnostics"], {
    LLK_OWN_CHARACTERS: ownCharacters(),
  })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  /** @type {(crate: string, key: string) => string} */
  const told = (crate, key) =>
    messages.find((message) => message.package_id?.includes(`#${crate}@`) && message[key])[key];
  const module = told("lianliankan", "executable");
  const out = join(dirname(module), "bound");
  const bindgen = installBindgen(join(module, "../../.."));
  const lean = ["--no-typescript", "--no-demangle", "--remove-name-section", "--remove-producers-section"];
  run(bindgen, [
    module,
    "--target=web",
    "--out-name=game",
    `--out-dir=${out}`,
    "--omit-default-module-path",
    ...lean,
  ]);
  const wasm = readFileSync(join(out, "game_bg.wasm"));
  blankSlintFont(wasm, dirname(told("i-slint-common", "manifest_path")));
  return { wasm, script: join(out, "game.js"), fonts: told("lianliankan", "out_dir") };
}
