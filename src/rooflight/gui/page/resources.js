// Fetches the data that gui/resources.py names: from the file itself, or from the server.

import { setup } from "page/setup.js";
import { state } from "page/state.js";

/** @type {Map<string, Promise<Fields>>} */
const loaded = new Map();

// These are the same for every range.
const OF_THE_WHOLE_RUN = ["timeline", "trials", "memory"];

/** Whether a resource can be loaded. A file embeds only those likely to be wanted. @param {string} name */
export function isAvailable(name) {
  return setup.served || Object.hasOwn(setup.embedded, keyOf(name));
}

/** Whether a range can be shown. A file has the phases at most. @param {string} from @param {string} to */
export function holdsRange(from, to) {
  return setup.served || Object.hasOwn(setup.embedded, keyOf("overview", { from, to }));
}

/**
 * Fetches a resource of the result, rank and range that are shown, once.
 * @template [Data=Fields]
 * @param {string} name
 * @param {(data: Fields) => Data} [prepare] converts it. The outcome is cached, so pass the same function each time.
 * @returns {Promise<Data>}
 */
export function load(name, prepare) {
  const key = `${state.result}/${keyOf(name)}`;
  let found = loaded.get(key);
  if (!found) {
    const raw = setup.served ? ask("data", { name, rank: state.rank, ...rangeOf(name) }) : unpack(keyOf(name));
    found = /** @type {Promise<Fields>} */ (raw.then(prepare));
    found.catch(() => loaded.delete(key));
    loaded.set(key, found);
  }
  return /** @type {Promise<Data>} */ (found);
}

export function forgetResources() {
  loaded.clear();
}

/** Frees what belongs to other ranges than the shown one. There is no end to how many a user may drag over. */
export function forgetOtherRanges() {
  const shown = keyOf("");
  for (const key of loaded.keys()) if (/^[^/]*\/[^/]*@/.test(key) && !key.includes(`/${shown}`)) loaded.delete(key);
}

/** Turns the columns of gui/tables.py back into rows.
 * @template [Made=Fields] @param {Table | undefined} table @returns {Made[]} */
export function records(table = {}) {
  const names = Object.keys(table);
  // Copies of one object share its layout, which makes ten thousand of them several times faster to build and sort.
  const blank = JSON.parse(JSON.stringify(Object.fromEntries(names.map((name) => [name, null]))));
  const made = Array.from(table[names[0]] ?? [], () => ({ ...blank }));
  for (const name of names) {
    const values = table[name];
    for (let index = 0; index < made.length; index++) made[index][name] = values[index];
  }
  return made;
}

/** @param {string} path @param {Record<string, string>} query */
export function address(path, query = {}) {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  const given = Object.entries({ token, result: state.result, ...query }).filter(([, value]) => value);
  return `${path}?${new URLSearchParams(given)}`;
}

/** @param {string} path @param {Record<string, string>} query @param {object} [body] @returns {Promise<Fields>} */
export async function ask(path, query = {}, body) {
  const how = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(address(path, query), how).catch(() => {
    throw new Error("The server does not answer. Start `rooflight gui` again, and open the address that it prints.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {string} name */
function rangeOf(name) {
  const isOfRange = !OF_THE_WHOLE_RUN.includes(name) && !name.startsWith("source/");
  return isOfRange ? { from: state.from, to: state.to } : { from: "", to: "" };
}

/** As gui/standalone.py names what it embeds. @param {string} name */
function keyOf(name, { from, to } = rangeOf(name)) {
  return name.startsWith("source/") ? name : `${state.rank || "all"}${from || to ? `@${from},${to}` : ""}/${name}`;
}

/** @param {string} key @returns {Promise<Fields>} */
async function unpack(key) {
  if (!Object.hasOwn(setup.embedded, key)) throw new Error("This file does not hold that. `rooflight gui` shows it.");
  const text = atob(setup.embedded[key]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}
