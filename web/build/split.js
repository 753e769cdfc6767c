// Moves the code of most screens into a second module, which level 1 does not wait for.
//
// In the first module, each of its functions becomes a call through a new slot of the function table. The second
// has those functions, borrows the first's memory, table and globals, and fills the slots. wasm-opt then drops
// from each what it never reaches. Code that both reach is in both. What only that code leads to by way of the table
// is found by `reach.js`: the first module has a trap in its place, and the second fills its slot.

import { list, Module, number, Reader, run } from "./binary.js";
import { COMPONENT_NAME, laterComponents } from "./components.js";
import { checkEachMatches } from "./names.js";
import { BINDING, unreachedSlots } from "./reach.js";
import { TRAP } from "./unused.js";

/** None of these runs until `Action::needs_every_screen` has had the game wait for the second module. */
const RUST =
  "album celebration custom daily editor head_start help joining league list_editor lists live paste puzzles records replay settings share themes together workshop";
const SLINT =
  "aboutscreen albumscreen brushdialog cardview celebrationscreen customscreen dailyscreen editoroptionsdialog editorscreen headstartdialog helpscreen leaguescreen listeditorscreen listsscreen livescreen lobbyscreen menugroups pastedialog puzzlesscreen recordsscreen replayscreen settingsscreen sharedialog themesscreen togetherscreen workshopscreen";
const LATER_SCREEN = new RegExp(`InnerComponent_(${SLINT.replaceAll(" ", "|")})_`);
const LATER_CODE = [
  new RegExp(`^<?lianliankan::screens::(${RUST.replaceAll(" ", "|")})::`),
  new RegExp(`^<?llk_ui::\\w+::${LATER_SCREEN.source}`),
  /^lianliankan::app::rooms::record\b/,
  /^<?(llk_store::transfer|llk_art::card|jpeg_decoder)::/,
  /^llk_art::photo::(import_photo|decode|plain_jpeg|square|.*from_photo)\b/,
  /^lianliankan::(app::inbox::Inbox::take|host::files::Chosen::open|screens::parts::lists)\b/,
  /^<?llk_play::cards::(sheet::|built_in::|study::Study::(next_deck|order|tally)\b|WordList::to_)/,
];
/** The compiler merges equal functions, so a small one with such a name may stand for any other. */
const SMALLEST = 600;
/** And so may a large one of a component that has no name, such as a button in a list, unless it sets bindings. */
const UNLIKE_OTHERS = /Inner\w+_root_\d+|::init(_chunk_\d+)?\b/;

const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  data: 11,
};
const KEPT_IN_SECOND = [0, SECTION.type, SECTION.import, SECTION.function, SECTION.element, 10];
const KIND = { function: 0, table: 1, memory: 2, global: 3 };
const [FUNCREF, LOCAL_GET, I32_CONST, CALL_INDIRECT, END] = [0x70, 0x20, 0x41, 0x11, 0x0b];

/** @type {(...parts: (number | Buffer)[]) => Buffer} */
const bytes = (...parts) => Buffer.concat(parts.map((it) => (Buffer.isBuffer(it) ? it : Buffer.of(it))));
/** The format's constants are signed. @type {(value: number) => Buffer} */
const signed = (value) => (value < 64 ? bytes(value) : bytes(128 + (value % 128), signed(value >> 7)));

/**
 * @param {Module} module
 * @param {number} id
 */
function section(module, id) {
  const found = module.sections.find((it) => it.id === id);
  if (!found) throw new Error(`The module has no section ${id}`);
  return found;
}

/**
 * @param {{body: Buffer}} listing A section that is one list.
 * @param {Buffer[]} items
 */
function append(listing, items) {
  const reader = new Reader(listing.body);
  listing.body = bytes(number(reader.number() + items.length), listing.body.subarray(reader.at), ...items);
}

/** How many parameters each function has, and its type. @param {Module} module */
function signatures(module) {
  const [types, functions] = [SECTION.type, SECTION.function].map(
    (id) => new Reader(section(module, id).body),
  );
  // Each type is a mark, its parameters and its results.
  const counts = types.list(() => [types.number(), types.run().length, types.run()][1]);
  return functions.list(() => functions.number()).map((type) => ({ type, count: Number(counts[type]) }));
}

/** What the second module borrows. @param {Module} module */
function shared(module) {
  const globals = new Reader(section(module, SECTION.global).body);
  // Each global is a type, whether it can change, and a constant.
  const types = globals.list(() => Array.from({ length: 5 }, () => globals.number()).slice(0, 2));
  return [
    { name: "table", kind: KIND.table, index: 0, type: bytes(FUNCREF, 0, 0) },
    { name: "heap", kind: KIND.memory, index: 0, type: bytes(0, 0) },
    ...types.map((type, index) => ({
      name: `global${index}`,
      kind: KIND.global,
      index,
      type: bytes(...type),
    })),
  ];
}

/** The function in each slot. The linker writes one segment, and leaves slot 0 empty. @param {Module} module */
function tableOf(module) {
  const reader = new Reader(section(module, SECTION.element).body);
  const [segments, , , start] = Array.from({ length: 5 }, () => reader.number());
  if (segments !== 1 || start !== 1) throw new Error("The table is not filled by one segment from slot 1");
  return [0, ...reader.list(() => reader.number())];
}

/** The functions that the page calls. @param {Module} module */
function exportedFunctions(module) {
  const reader = new Reader(section(module, SECTION.export).body);
  const all = reader.list(() => ({ name: reader.run(), kind: reader.number(), index: reader.number() }));
  const start = module.sections
    .filter(({ id }) => id === SECTION.start)
    .map(({ body }) => new Reader(body).number());
  return [...all.filter(({ kind }) => kind === KIND.function).map(({ index }) => index), ...start];
}

/** @type {(slot: number, functions: number[]) => Buffer} */
const segment = (slot, functions) => bytes(0, I32_CONST, signed(slot), END, list(functions.map(number)));

/**
 * Changes `first`, and gives the second module.
 * @param {Module} first
 * @param {string} generated The Rust that Slint has made of the screens.
 */
export function splitOffScreens(first, generated) {
  const [inSlot, components] = [tableOf(first), laterComponents(generated, LATER_SCREEN)];
  const isOfLaterComponent = (/** @type {string} */ name) =>
    components.has(name.match(COMPONENT_NAME)?.[0] ?? "");
  /** @type {number[]} */
  let emptied = [];
  const [second, borrowed, types] = [new Module(first.bytes()), shared(first), signatures(first)];
  const table = new Reader(section(first, SECTION.table).body);
  const [, , , size] = Array.from({ length: 4 }, () => table.number());
  /** @type {number[]} */
  const moved = [];
  first.editFunctions((functions, imported) => {
    checkEachMatches([...LATER_CODE, UNLIKE_OTHERS, BINDING], functions);
    for (const [place, it] of functions.entries()) {
      // Like bindings of any two screens are one function. Those that can wait are found below.
      if (BINDING.test(it.name)) continue;
      const isLater =
        LATER_CODE.some((pattern) => pattern.test(it.name)) ||
        (isOfLaterComponent(it.name) && UNLIKE_OTHERS.test(it.name));
      if (!isLater || it.body.length < SMALLEST) continue;
      const { type, count } = types[place];
      const parameters = Array.from({ length: count }, (_, local) => bytes(LOCAL_GET, number(local)));
      const slot = bytes(I32_CONST, signed(size + moved.length));
      it.body = bytes(0, ...parameters, slot, CALL_INDIRECT, number(type), 0, END);
      moved.push(imported + place);
    }
    const all = [...Array(imported).fill({ name: "", body: Buffer.of() }), ...functions];
    const [exported, data] = [exportedFunctions(first), section(first, SECTION.data).body];
    emptied = unreachedSlots({ functions: all, table: inSlot, exported, data });
    for (const slot of emptied) all[inSlot[slot]].body = TRAP;
  });
  if (moved.length === 0) throw new Error("No function of a later screen was found");
  section(first, SECTION.table).body = list([bytes(FUNCREF, 0, number(size + moved.length))]);
  const named = (/** @type {string} */ name) => run(Buffer.from(name));
  append(
    section(first, SECTION.export),
    borrowed.map(({ name, kind, index }) => bytes(named(name), kind, number(index))),
  );

  // This also drops the names of what the second module no longer defines.
  second.editFunctions(() => {});
  second.sections = second.sections.filter(({ id }) => KEPT_IN_SECOND.includes(id));
  append(
    section(second, SECTION.import),
    borrowed.map(({ name, kind, type }) => bytes(named("game"), named(name), kind, type)),
  );
  section(second, SECTION.element).body = list([
    segment(size, moved),
    ...emptied.map((slot) => segment(slot, [inSlot[slot]])),
  ]);
  return second;
}
