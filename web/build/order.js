// Puts similar functions of the module side by side, where brotli makes more of them. No code changes.
//
// wasm-opt can sort functions only by name, so each is first named after its place.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const WASM_OPT = fileURLToPath(new URL("../node_modules/binaryen/bin/wasm-opt", import.meta.url));

// From WebAssembly's binary format.
const HEADER_BYTES = 8;
const [CUSTOM_SECTION, CODE_SECTION] = [0, 10];
const FUNCTION_NAMES = 1;

/** What sets apart the names of like functions: a hash, or the Slint component that they belong to. */
const PARTICULARS = /^<|::h[0-9a-f]{16}.*|slint_generated\w+::\w+/g;

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let sum = 0, weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      sum += (byte % 128) * weight;
      if (byte < 128) return sum;
    }
  }

  /** Bytes that have their length before them. */
  run() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** @template T @param {() => T} read */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }

  sections() {
    const sections = [];
    while (this.at < this.bytes.length) sections.push({ id: this.number(), body: this.run() });
    return sections;
  }
}

/** @type {(value: number) => Buffer} */
const number = (value) =>
  Buffer.from(value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))]);
/** @type {(...parts: Buffer[]) => Buffer} */
const run = (...parts) => Buffer.concat([number(Buffer.concat(parts).length), ...parts]);
const NAME = run(Buffer.from("name"));

/**
 * The same module, with names that sort its functions by kind, and then by their code.
 * @param {Buffer<ArrayBuffer>} wasm
 */
function namedInOrder(wasm) {
  const sections = new Reader(wasm.subarray(HEADER_BYTES)).sections();
  const code = sections.find(({ id }) => id === CODE_SECTION);
  const naming = sections.find(({ id, body }) => id === CUSTOM_SECTION && body.indexOf(NAME) === 0);
  const parts = naming && new Reader(naming.body.subarray(NAME.length)).sections();
  const functionNames = parts?.find(({ id }) => id === FUNCTION_NAMES);
  if (!code || !naming || !functionNames) throw new Error("The module has no named functions");

  const [bodies, labels] = [new Reader(code.body), new Reader(functionNames.body)];
  const names = new Map(labels.list(() => /** @type {const} */ ([labels.number(), String(labels.run())])));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const functions = bodies
    .list(() => bodies.run())
    .map((body, place) => {
      const kind = (names.get(first + place) ?? "").replace(PARTICULARS, "");
      return { index: first + place, kind: Buffer.from(kind), body };
    });
  const entries = functions
    .sort((a, b) => a.kind.compare(b.kind) || a.body.compare(b.body))
    .map(({ index }, place) => ({ index, name: Buffer.from(`f${String(place).padStart(7, "0")}`) }))
    .sort((a, b) => a.index - b.index)
    .flatMap(({ index, name }) => [number(index), run(name)]);
  const list = run(number(functions.length), Buffer.concat(entries));
  naming.body = Buffer.concat([NAME, number(FUNCTION_NAMES), list]);
  const rest = sections.flatMap(({ id, body }) => [number(id), run(body)]);
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...rest]);
}

/**
 * Rewrites a module in place, and leaves its names out.
 * @param {string} path
 */
export function orderFunctions(path) {
  writeFileSync(path, namedInOrder(readFileSync(path)));
  const passes = ["--reorder-functions-by-name", "--strip-debug"];
  execFileSync(process.execPath, [WASM_OPT, path, ...passes, "--output", path], { stdio: "inherit" });
}
