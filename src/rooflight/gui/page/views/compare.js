// Another result beside the one that is shown: what changed in each loop, and arrows on the roofline.

import { Canvas } from "page/chart/canvas.js";
import { exportMenu } from "page/chart/export.js";
import { makeZoomable, zoomed } from "page/chart/gestures.js";
import { loadChart, loadNesting, sceneOf } from "page/chart/scene.js";
import { dropdown } from "page/controls.js";
import { classes, filler, html } from "page/dom.js";
import { card, empty, facts, notes, rowName, smallTable } from "page/pieces.js";
import { ask, isAvailable, load, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { collecting, reading } from "page/shell.js";
import { selection, state, TO_SURVEY, update, watch } from "page/state.js";
import { factor, percent, plural, scaled, seconds, UNKNOWN, vectorization } from "page/wording.js";

const GIVEN = "given"; // the result that the command line named

/** @param {Model} model */
export async function compare(model) {
  if (model.range && !model.range.phase && setup.served)
    return empty("The same seconds of another run are other work. Choose a phase, or the whole run, to compare.");
  const choices = await candidates(model);
  if (!choices.length && setup.served) {
    return empty(
      "The project has no earlier run. Collect again after a change, or name another project or snapshot with `rooflight gui --before`.",
      collecting(model, ["roofline"]),
    );
  }
  if (!choices.length)
    return empty(
      "This file holds no comparison here. This makes one that does:",
      reading("compare", "BEFORE", "AFTER", "--output", "change.html"),
    );
  const [table, chart] = [html("div", { class: "stack" }), html("div", { class: "stack sticky" })];
  const [showTable, showChart] = [filler(table), filler(chart)];
  /** @type {Canvas} */
  const canvas = new Canvas((mark) => update(selection(mark.row)));
  makeZoomable(canvas);
  const chooser = dropdown("Before", "before", choices, { zoom: "" });
  const compared = () => load(`compare/${chooser.value}`);
  const exporter = exportMenu(
    canvas,
    model,
    () => `Arrows lead from ${chooser.selectedOptions[0].text} to ${model.title}`,
  );
  const caption = html("p", { class: "muted" });
  const roofline = card("Roofline", html("div", { class: "corner" }, exporter), canvas.element, caption);
  const totals = html("div", { class: "stack" });
  const showTotals = filler(totals);
  watch(["before"], () => {
    showTotals(async () => whole(await compared()));
    showChart(async () => {
      if (!(await compared().catch(() => undefined))?.limits)
        return card("Roofline", empty("A chart needs counts on both sides.", collecting(model, ["roofline"])));
      return roofline;
    });
  });
  let newest = 0;
  watch(["before", "id"], () =>
    showTable(async () => {
      const turn = ++newest;
      const data = await compared().catch(() => undefined); // The card with the totals shows the error.
      const drawn = data?.limits && (await scene(model, data));
      if (turn !== newest) return undefined;
      if (drawn) canvas.show(drawn, zoomed());
      caption.textContent = drawn?.captions?.join(" ") ?? "";
      return data && card("Changes, the greatest first", changes(data));
    }),
  );
  watch(["zoom"], () => canvas.scene && canvas.show(canvas.scene, zoomed()));
  const sides = html(
    "div",
    { class: "row" },
    html("label", {}, "Before ", chooser),
    html("span", {}, `After: ${model.title}`),
  );
  return html(
    "div",
    { class: "sheet" },
    html(
      "div",
      { class: "columns" },
      html("div", { class: "stack" }, card("Whole program", sides, totals), table),
      chart,
    ),
  );
}

/** The results to offer for comparing with, the likeliest first. @param {Model} model @returns {Promise<[string, string][]>} */
async function candidates(model) {
  /** @type {[string, string][]} */
  const given = setup.before && isAvailable(`compare/${GIVEN}`) ? [[GIVEN, setup.before]] : [];
  /** @type {Fields[]} */
  const runs = setup.served ? (await ask("properties")).runs : [];
  // A later run would turn a gain into a loss. Each is joined with the runs before it, as the newest are.
  const shown = [model.summary.times_from, model.summary.counts_from];
  const first = runs.findIndex(({ run }) => shown.includes(run));
  const others = runs
    .slice(0, Math.max(first, 0))
    .filter(({ analysis }) => ["roofline", "tripcounts", "survey"].includes(analysis));
  return given.concat(others.reverse().map(({ run, name, analysis }) => [run, `${run} ${name ?? analysis}`]));
}

/** @param {Fields} data */
function whole({ summary, notes: told }) {
  /** @param {string} name @param {(value: Figure) => string} format */
  const both = (name, format) =>
    summary[`before_${name}`] != null &&
    summary[`after_${name}`] != null &&
    `${format(summary[`before_${name}`])} → ${format(summary[`after_${name}`])}`;
  return [
    facts([
      ["Work", [`${both("time", seconds)} `, verdict(summary)]],
      ["Elapsed", both("elapsed", seconds)],
      ["Instructions", both("instructions", scaled)],
      ["FLOP", both("flop", scaled)],
      ["Loads, stores", both("bytes", (count) => scaled(count, "B"))],
      ["Vectorized", both("vectorized_share", percent)],
      [
        "Matched",
        `${plural(summary.matched_loops, "loop")}; matched rows hold ${percent(summary.matched_share)} of the work`,
      ],
    ]),
    notes(told),
  ];
}

/** @param {Fields} data */
function changes(data) {
  /** @type {Row[]} */
  const rows = records(data.rows);
  const all = records(data.changes).map((change, index) => /** @type {Fields} */ ({ ...change, row: rows[index] }));
  /** @param {Fields} change @param {string} name */
  const growth = (change, name) => {
    const [before, after] = [change[`before_${name}`], change[`after_${name}`]];
    if (before == null || after == null || !(before || after)) return UNKNOWN;
    return before === after ? "same" : before ? `${after > before ? "+" : ""}${percent(after / before - 1)}` : "new";
  };
  /** @param {Fields} change @param {string} side */
  const vector = (change, side) =>
    vectorization({
      ...change.row,
      vectorized: change[`${side}_vectorized`],
      isa: change[`${side}_isa`],
      lanes: change[`${side}_lanes`],
    });
  const name = (/** @type {Fields} */ { after_id, row, nest_loops, title }) =>
    html(
      "button",
      { class: "link", disabled: !after_id, onclick: () => update({ ...selection(row), ...TO_SURVEY }) },
      html("span", { class: "id" }, String(after_id ?? "")),
      nest_loops ? String(title) : rowName(row),
    );
  return smallTable(
    all,
    {
      "Loop or function<": name,
      Before: (change) => seconds(change.before_time),
      After: (change) => seconds(change.after_time),
      "Time<": verdict,
      Instructions: (change) => growth(change, "instructions"),
      FLOP: (change) => growth(change, "flop"),
      Bytes: (change) => growth(change, "bytes"),
      "Vector<": (change) =>
        change.vectorization &&
        html("span", { title: `${vector(change, "before")} → ${vector(change, "after")}` }, change.vectorization),
    },
    ({ after_id }) => String(after_id) === state.id,
  );
}

/** @param {Fields} change */
function verdict({ verdict, speedup }) {
  const isReal = ["faster", "slower"].includes(verdict);
  const text = isReal && speedup ? `${factor(Math.max(speedup, 1 / speedup), 2)} ${verdict}` : verdict;
  return html(
    "span",
    { class: classes("badge", verdict === "faster" && "good", verdict === "slower" && "warning") },
    text,
  );
}

/** @param {Model} model @param {Fields} data @returns {Promise<Scene>} */
async function scene(model, data) {
  const after = sceneOf(await loadChart(model, data.operations, "L1"), await loadNesting(model, false));
  /** @type {Dot[]} */
  const dots = records(data.dots);
  const origins = new Map(data.origins);
  for (const mark of after.marks) {
    const dot = dots.find(({ id }) => id === origins.get(mark.row.id));
    mark.before = dot && { dot, row: mark.row, colour: "var(--heat-3)", radius: 4, faint: true };
  }
  const marks = [...after.marks, ...after.marks.flatMap(({ before }) => before ?? [])];
  return {
    ...after,
    marks,
    limits: data.limits,
    legend: [...after.legend, { text: "before", colour: "var(--heat-3)", faint: true }],
  };
}
