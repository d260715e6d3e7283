// The roofline beside the survey, with its controls and the selected row's call path.

import { Canvas } from "page/chart/canvas.js";
import { exportMenu } from "page/chart/export.js";
import { makeZoomable, zoomed } from "page/chart/gestures.js";
import { folding, loadChart, loadNesting, sceneOf, setting } from "page/chart/scene.js";
import { checkbox, chooser, dropdown, icon, menu, offer } from "page/controls.js";
import { filler, html } from "page/dom.js";
import { selectedRow } from "page/model.js";
import { empty, prose } from "page/pieces.js";
import { collecting } from "page/shell.js";
import { listed, onChange, selection, state, update, watch, withItem } from "page/state.js";
import { plural, roofName, significant, title } from "page/wording.js";

/** @typedef {import("page/chart/scene.js").Chart} Chart */
/** @typedef {import("page/chart/scene.js").Nesting} Nesting */

/** @type {import("page/state.js").Key[]} */
const SCENE_KEYS = [
  "operations",
  "level",
  "threads",
  "precision",
  "stacks",
  "collapse",
  "collapse_nodes",
  "hidden",
  "colour",
  "size",
  "id",
  "node",
];

/** @param {Model} model */
export function noCounts(model) {
  return empty("A roofline needs counts, and this result has only times.", collecting(model, ["roofline"]));
}

/** @param {Model} model */
export function chartPane(model) {
  const attributes = { class: "pane", "aria-label": "Roofline" };
  if (!model.counted) return html("section", attributes, noCounts(model));
  const canvas = new Canvas((mark, isFold) =>
    update({ ...selection(mark.row), ...(isFold ? folding(mark.row, mark.fold === "open") : {}) }),
  );
  makeZoomable(canvas);
  const threads = dropdown("Threads of the roofs", "threads", []);
  const precision = dropdown("Precision of the roofs", "precision", [], { zoom: "" });
  const status = html("div", { class: "status" });
  const showStatus = filler(status);
  /** @type {Chart | undefined} */
  let chart;
  let newest = 0;

  watch(SCENE_KEYS, () =>
    showStatus(async () => {
      const turn = ++newest;
      const [loaded, nesting] = await Promise.all([loadChart(model), loadNesting(model)]);
      if (turn !== newest) return undefined;
      if (loaded !== chart) offerRoofs(loaded, threads, precision);
      chart = loaded;
      const scene = sceneOf(chart, nesting);
      canvas.show(scene, zoomed());
      return state.stacks && model.has_stacks && scene.marks.length
        ? callPath(chart, nesting)
        : remark(model, chart, scene);
    }),
  );
  onChange(["zoom"], () => canvas.scene && canvas.show(canvas.scene, zoomed()));

  const subtitle = () =>
    `${model.machine.model}, roofs for ${chart ? plural(setting(chart).threads, "thread") : ""}; ${model.title}`;
  const toolbar = html(
    "div",
    { class: "toolbar" },
    chooser(
      "segments",
      "Operations",
      "operations",
      [
        ["float", "FLOAT"],
        ["int", "INT"],
        ["all", "Both"],
      ],
      { zoom: "" },
    ),
    stacksSwitch(),
    html("span", { class: "gap" }),
    levelChooser(model),
    threads,
    menu("View", () => chart && viewChoices(chart, precision)),
    exportMenu(canvas, model, subtitle),
  );
  return html("section", attributes, toolbar, canvas.element, status);
}

function stacksSwitch() {
  const title = "Draw each loop by its totals, under each caller, and collapse callees into one dot";
  const onclick = () => update({ stacks: state.stacks ? "" : "1" });
  const button = html("button", { class: "switch", role: "switch", title, onclick }, "With stacks");
  watch(["stacks"], () => button.setAttribute("aria-checked", String(Boolean(state.stacks))));
  return button;
}

/** Levels that were not simulated are on offer too: choosing one says how to get it. @param {Model} model */
function levelChooser(model) {
  const levels = model.levels.length > 1 ? model.levels : ["L1", "L2", "L3", "DRAM"];
  return dropdown(
    "Memory level",
    "level",
    levels.map((level) => [level, level]),
    { zoom: "" },
  );
}

/** @param {Chart} chart @param {HTMLSelectElement} threads @param {HTMLSelectElement} precision */
function offerRoofs(chart, threads, precision) {
  const counts = Object.keys(chart.settings).map(Number);
  offer(
    threads,
    counts.map((count) => [count === chart.threads ? "" : String(count), plural(count, "thread")]),
    setting(chart).threads === chart.threads ? "" : state.threads,
  );
  /** @type {Record<string, string>} */
  const names = { auto: "As the loops use", dp: "Double precision", sp: "Single precision" };
  offer(
    precision,
    Object.keys(chart.settings[chart.threads]).map((name) => [name, names[name] ?? name]),
    state.precision,
  );
}

/** @param {Chart} chart @param {HTMLSelectElement} precision */
function viewChoices(chart, precision) {
  /** @param {string} name @param {Child} label */
  const roof = (name, label) =>
    checkbox(label, !listed("hidden").includes(name), (shown) => update({ hidden: withItem("hidden", name, !shown) }));
  const roofs = html("div");
  const listRoofs = () =>
    roofs.replaceChildren(
      ...setting(chart).roofs.map(({ name, value, level }) =>
        roof(name, [roofName(name), html("small", {}, `${significant(value)} ${level ? "GB/s" : chart.rate_unit}`)]),
      ),
      ...(setting(chart).threads > 1 ? [roof("serial", "One thread's, for serial dots")] : []),
    );
  listRoofs();
  precision.onchange = listRoofs;
  /** @param {string} legend @param {...Child} content */
  const group = (legend, ...content) => html("fieldset", {}, html("legend", {}, legend), content);
  return [
    group("Roofs", precision, roofs),
    html(
      "div",
      { class: "stack" },
      group(
        "Colour of dots",
        dropdown("Colour of dots", "colour", [
          ["time", "Share of time"],
          ["vector", "Vectorization"],
        ]),
      ),
      group(
        "Size of dots",
        dropdown("Size of dots", "size", [
          ["time", "Time"],
          ["vector", "Vector length"],
          ["same", "All the same"],
        ]),
      ),
    ),
  ];
}

/** Each caller of the selected row, as a button that collapses all under it into one dot.
 * @param {Chart} chart @param {Nesting} nesting */
function callPath(chart, { path, parents, isCollapsed }) {
  const steps = path.filter((row) => parents.has(row) && chart.dotOf(row, "total"));
  const buttons = steps.map((row) => {
    const collapsed = isCollapsed(row);
    const action = `${collapsed ? "Expand" : "Collapse"} ${title(row)}`;
    const onclick = () => {
      update(folding(row, !collapsed));
      // The update replaces these buttons, so the focus has to be put back.
      setTimeout(() =>
        /** @type {HTMLElement | null} */ (document.querySelector(`.path [data-node="${row.node}"]`))?.focus(),
      );
    };
    const name = row.kind === "loop" ? `loop ${row.line ? `:${row.line}` : row.id}` : row.short;
    return html(
      "button",
      { title: action, "aria-label": action, "aria-pressed": collapsed, "data-node": row.node, onclick },
      icon(collapsed ? "plus" : "minus"),
      name,
    );
  });
  const strip = html("div", { class: "path gap" }, buttons.reverse());
  strip.addEventListener("wheel", (event) => strip.scrollBy(event.deltaY, 0), { passive: true });
  const expandAll = () => update({ collapse: "", collapse_nodes: "" });
  return [
    html("span", { class: "fixed" }, steps.length ? "Collapse into" : "Select a dot to collapse it into a caller."),
    strip,
    (state.collapse || state.collapse_nodes) &&
      html("button", { class: "link fixed", onclick: expandAll }, "Expand all"),
  ];
}

/** The one thing most worth knowing about what the chart lacks. @param {Model} model @param {Chart} chart @param {Scene} scene */
function remark(model, chart, scene) {
  const row = selectedRow(model);
  /** @param {string} text @param {string} analysis */
  const needing = (text, analysis) => [
    html("span", {}, prose(text)),
    html("button", { class: "link fixed", onclick: () => update({ view: "commands", analysis }) }, "Show the command"),
  ];
  if (chart.level !== state.level && model.range)
    return html("span", {}, "This is L1: a range has no simulated traffic.");
  if (chart.level !== state.level) return needing(`This is L1: ${state.level} needs \`--cache-simulation\`.`, "levels");
  if (state.stacks && !model.has_stacks) return needing("Totals over calls need `--stacks`.", "stacks");
  const reason = row && !scene.selected && scene.marks.length && (chart.off_chart[row.id] ?? "too little time");
  const text = reason ? `ID ${row.id} has no dot: ${reason}.` : chart.captions.join(" ");
  return html("span", { title: text }, text || "Scroll to zoom, drag to pan, and click a dot to select it.");
}
