// Compiles the game to WebAssembly.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { firstCharacters } from "./characters.js";
import { orderFunctions } from "./order.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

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

/** The module, and the paths of the script that binds it, of the art pack and of the folder with the fonts. */
export function compile() {
  const what = [
    "--package=lianliankan",
    "--bin=lianliankan",
    "--target=wasm32-unknown-unknown",
    "--profile=web",
  ];
  const messages = run("cargo", ["build", ...what, "--message-format=json-render-diagnostics"], {
    LLK_FIRST_CHARACTERS: firstCharacters(join(ROOT, "crates")),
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
  const lean = ["--no-typescript", "--remove-producers-section"];
  run(bindgen, [
    module,
    "--target=web",
    "--out-name=game",
    `--out-dir=${out}`,
    "--omit-default-module-path",
    ...lean,
  ]);
  const bound = join(out, "game_bg.wasm");
  orderFunctions(bound);
  const wasm = readFileSync(bound);
  blankSlintFont(wasm, dirname(told("i-slint-common", "manifest_path")));
  const pack = join(told("llk-art", "out_dir"), "pack.txt");
  return { wasm, script: join(out, "game.js"), pack, fonts: told("lianliankan", "out_dir") };
}
