// What the page shows. All of it is text, and all that differs from the defaults is kept in the URL.

import { setup } from "page/setup.js";

const DEFAULTS = {
  view: "summary",
  theme: "",
  result: "",
  rank: "",
  from: "", // the range: seconds, or a phase's name
  to: "",
  lanes: "",
  id: "",
  node: "",
  ticked: "",
  // The table
  table: "loops",
  filter: "",
  only: "",
  sort: "",
  columns: "",
  tree_columns: "",
  toggled: "",
  all_rows: "",
  // The chart
  operations: "float",
  level: "L1",
  threads: "",
  precision: "auto",
  stacks: "",
  collapse: "",
  collapse_nodes: "",
  hidden: "",
  colour: "time",
  size: "time",
  zoom: "",
  // The other panes
  tab: "source",
  across: "54", // where the dividers between the survey's panes are, in percent
  down: "62",
  worker: "",
  before: "",
  analysis: "map",
  launcher: "",
  ranks: "",
};

// These change many times a second under a drag or a held key, so the URL follows them with a delay.
const RAPID = ["zoom", "id", "node", "across", "down"];

const SAVED = "saved"; // marks the entries of the browser's history that the page wrote

/** The changes that show the selected row in the survey, where an old filter could hide it. */
export const TO_SURVEY = { view: "survey", filter: "", only: "" };

/** The changes that go with choosing another range. They reset what would mean nothing there, or be slow. */
export const OF_ONE_RANGE = { node: "", collapse_nodes: "", toggled: "", all_rows: "" };

/** The same for choosing another rank. A file has no phases of a single rank. */
export const OF_ONE_RESULT = {
  ...OF_ONE_RANGE,
  ...(setup.served ? {} : { from: setup.view.from ?? "", to: setup.view.to ?? "" }),
  threads: "",
  zoom: "",
  worker: "",
};

/** The same for choosing another run. */
export const OF_ONE_RUN = { ...OF_ONE_RESULT, rank: "", from: "", to: "", id: "", launcher: "", ranks: "" };

/** @typedef {typeof DEFAULTS} State */
/** @typedef {keyof State} Key */
/** @typedef {"page" | "result" | "range"} Life */

/** @type {State} */
const FIRST = { ...DEFAULTS, ...setup.view };
const KEYS = /** @type {Key[]} */ (Object.keys(DEFAULTS));

/** @type {Readonly<State>} */
export const state = fromAddress();

/** @type {{keys: Key[], action: () => void}[]} */
let watchers = [];
const lasting = { page: Infinity, result: Infinity, range: Infinity };
let pendingSave = 0;

addEventListener("hashchange", () => {
  // Back and Forward only turn to another view. An address that was typed or pasted sets everything.
  const isVisited = history.state === SAVED;
  apply(isVisited ? { view: fromAddress().view } : fromAddress());
  save("replaceState");
});

/** @param {Partial<State>} changes */
export function update(changes) {
  const isNewPage = changes.view !== undefined && changes.view !== state.view;
  clearTimeout(pendingSave);
  if (isNewPage) save("replaceState");
  apply(changes);
  // Changing the address is slow, and browsers limit how often it may happen.
  if (isNewPage) save("pushState");
  else if (Object.keys(changes).every((key) => RAPID.includes(key)))
    pendingSave = setTimeout(save, 200, "replaceState");
  else save("replaceState");
}

/** @param {Key[]} keys @param {() => void} action runs now, and whenever one of them changes */
export function watch(keys, action) {
  onChange(keys, action);
  action();
}

/** @param {Key[]} keys @param {() => void} action */
export function onChange(keys, action) {
  watchers.push({ keys, action });
}

/**
 * Marks the watchers that exist now as lasting for the whole page, or while one result or one range of it is shown.
 * Watchers form a stack: the page's, the result's, the range's, and then the view's. So a view never has to remove its own.
 * @param {Life} life
 */
export function keepWatchers(life) {
  lasting[life] = watchers.length;
}

/** Drops the watchers that were added since `keepWatchers(life)`. @param {Life} life */
export function forgetWatchers(life) {
  watchers = watchers.slice(0, lasting[life]);
}

/** The items of a list with commas. @param {Key} key */
export function listed(key) {
  return state[key].split(",").filter(Boolean);
}

/** The list with this item added or removed. @param {Key} key @param {string | number} item */
export function withItem(key, item, wanted = !listed(key).includes(String(item))) {
  return [...listed(key).filter((each) => each !== String(item)), ...(wanted ? [item] : [])].join(",");
}

/** @param {{id: number, node?: Figure}} row */
export function selection({ id, node }) {
  return { id: String(id), node: String(node ?? "") };
}

/** @param {Partial<State>} changes */
function apply(changes) {
  const changed = KEYS.filter((key) => changes[key] !== undefined && changes[key] !== state[key]);
  Object.assign(state, changes);
  for (const watcher of [...watchers]) {
    if (watchers.includes(watcher) && watcher.keys.some((key) => changed.includes(key))) watcher.action();
  }
}

/** @returns {State} */
function fromAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  return { ...FIRST, ...Object.fromEntries([...given].filter(([key]) => Object.hasOwn(DEFAULTS, key))) };
}

/** @param {"pushState" | "replaceState"} how */
function save(how) {
  if (location.protocol === "about:") return; // A notebook's frame has no address.
  const differing = KEYS.filter((key) => state[key] !== FIRST[key]).map((key) => [key, state[key]]);
  history[how](SAVED, "", `#${new URLSearchParams(differing)}`.replaceAll("%2C", ","));
}
