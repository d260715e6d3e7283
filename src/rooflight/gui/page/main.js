// Starts the page, and opens the result again when another run, rank or range is chosen.
//
// The page has no framework. Data flows one way:
//
// - state.js holds every choice that the user has made, and mirrors it in the URL. A control only calls `update`.
// - resources.js fetches data from the file or the server (see gui/__init__.py), and model.js indexes its rows.
// - A view builds its elements with dom.js, and calls `watch` to build a part again when certain keys change.
//
// For example, a click on a dot calls `update({ id: "12" })`. The table, the chart and the pane below them each watch
// `id`, and redraw without knowing of each other.
//
// views/ has a module for each tab of the header, and `VIEWS` in header.js lists them. The survey's view has three
// panes, each in a folder: table/, chart/ and loop/ (the selected row). In chart/, scene.js chooses the dots and roofs,
// plot.js draws that scene as SVG, and canvas.js keeps the drawing on the screen. timeline/ is the strip over all
// views, in which a range is chosen.
//
// Types are JSDoc comments, and the shared ones are in types.d.ts. `npm run check` checks them.

import { fill, filler, html, problem } from "page/dom.js";
import { finalizing } from "page/finalizing.js";
import { header, VIEWS } from "page/header.js";
import { loadModel, selectedRow } from "page/model.js";
import { address, ask, forgetOtherRanges } from "page/resources.js";
import { setup } from "page/setup.js";
import { forgetWatchers, keepWatchers, onChange, state, update, watch } from "page/state.js";
import { loadTimeline, Strip } from "page/timeline/strip.js";

const top = html("header");
const overTime = html("div");
const main = html("main");
const show = filler(main);
document.body.append(top, overTime, main);

/** @type {Model | undefined} */
let model;
/** @type {Strip | undefined} */
let strip;
/** @type {Fields[]} */
let runs = [];
let hottest = ""; // the ID of the row that was hottest in the range shown before
let opening = 0; // Counts the calls of `open`, so that a slow one cannot overwrite a later one.
let isLoadingRange = false;

async function open() {
  const turn = ++opening;
  const focused = document.activeElement?.getAttribute("aria-label");
  model = strip = undefined;
  hottest = "";
  forgetWatchers("page");
  main.setAttribute("aria-busy", "true");
  try {
    if (setup.served) await finalizing(await ask("opening", {}, {}), (bar) => show(() => bar));
    const [, timeline, properties] = await Promise.all([
      loadModel().catch(() => undefined), // A range that the run lacks must leave the strip, to choose another in.
      loadTimeline().catch((/** @type {Error} */ error) => error),
      setup.served ? ask("properties") : undefined,
    ]);
    if (turn !== opening) return;
    runs = properties?.runs ?? [];
    strip = timeline instanceof Error || !timeline.edges ? undefined : new Strip(timeline);
    onChange(["from", "to", "all_rows"], followRange);
    keepWatchers("result");
    await openRange();
    if (turn !== opening) return;
    fill(overTime, timeline instanceof Error ? model && problem(timeline) : strip?.element);
    [...top.querySelectorAll("select")].find((each) => each.getAttribute("aria-label") === focused)?.focus();
  } catch (error) {
    if (turn === opening) showProblem(/** @type {Error} */ (error));
  }
}

/** A held key chooses ranges faster than they are worked out, so those in between are skipped. */
async function followRange() {
  if (isLoadingRange) return;
  isLoadingRange = true;
  const turn = opening;
  while (!(await openRange()) && turn === opening);
  isLoadingRange = false;
}

/** Whether the range was still the chosen one once it had been loaded. */
async function openRange() {
  const choice = () => [opening, state.from, state.to, state.all_rows].join();
  const asked = choice();
  model = undefined;
  forgetWatchers("result");
  forgetOtherRanges();
  main.setAttribute("aria-busy", "true");
  const loaded = await loadModel().catch((/** @type {Error} */ error) => error);
  if (asked !== choice()) return false;
  strip?.show(loaded instanceof Error ? null : loaded.range);
  if (loaded instanceof Error) {
    showProblem(loaded);
    return true;
  }
  model = loaded;
  // The hottest row is selected until the user selects another. That one stays, in any range in which it took time.
  const isKept = state.id && state.id !== hottest && (!model.range || selectedRow(model)?.total_share);
  if (!isKept) update(firstChoices(model));
  hottest = String(model.hottest[0] ?? "");
  fill(top, header(model, runs));
  keepWatchers("range");
  showView();
  return true;
}

/** @param {Error} error */
function showProblem(error) {
  const { rank = "", from = "", to = "" } = setup.served ? {} : setup.view;
  const hasRange = state.from !== from || state.to !== to;
  const onclick = () => update(hasRange ? { from, to } : { result: "", rank });
  const back = (hasRange || state.result || state.rank) && html("button", { onclick }, "Start again");
  show(() => html("div", { class: "empty" }, problem(error), back));
}

/** What to show of a result in which nothing has been chosen yet, or of another range.
 * @param {Model} opened */
function firstChoices(opened) {
  return {
    id: String(opened.hottest[0] ?? ""),
    ...(!state.id && !opened.has_flop && state.operations === "float" ? { operations: "int" } : {}),
  };
}

function showView() {
  const shown = model;
  if (!shown) return;
  forgetWatchers("range");
  show(() => (VIEWS.find(({ name }) => name === state.view) ?? VIEWS[0]).make(shown));
}

watch(["theme"], () => {
  document.documentElement.dataset.theme = state.theme;
});
onChange(["result", "rank"], open);
onChange(["view"], showView);
keepWatchers("page");
addEventListener("finalized", open);
if (setup.attended) new EventSource(address("presence"));
open();
