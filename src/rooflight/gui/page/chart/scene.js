// Chooses which of the analysis's dots and roofs the chart shows, and how they look.

import { loadTree, pathTo, selectedNode, selectedRow } from "page/model.js";
import { load, records } from "page/resources.js";
import { listed, state, withItem } from "page/state.js";

const RADII = [3, 11];
const LEVELS = { text: "by traffic at a level; filled if it binds", colour: "var(--accent)", square: true };

/** @typedef {Awaited<ReturnType<typeof loadChart>>} Chart */
/** @typedef {Awaited<ReturnType<typeof loadNesting>>} Nesting */

/** @param {Model} model */
export function loadChart(model, operations = state.operations, wanted = state.level) {
  const level = model.levels.includes(wanted) ? wanted : "L1";
  return load(`chart/${["int", "all"].includes(operations) ? operations : "float"}/${level}`, (fields) => {
    const data = /** @type {ChartData} */ (fields);
    /** @type {Record<Dot["scope"], Map<number, Dot>>} */
    const dots = { self: new Map(), total: new Map() };
    for (const dot of /** @type {Dot[]} */ (records(data.dots))) dots[dot.scope].set(keyOf(dot), dot);
    /** @param {Row} row @param {Dot["scope"]} scope */
    const dotOf = (row, scope) => dots[scope].get(keyOf(row));
    return { ...data, level, dotOf };
  });
}

/** The rows that can have dots, and how they nest. With stacks, if the run has them, these are the call tree's nodes.
 * @param {Model} model */
export async function loadNesting(model, withStacks = Boolean(state.stacks)) {
  const tree = withStacks && model.has_stacks ? await loadTree() : undefined;
  const rows = tree ? [...tree.byNode.values()] : model.rows;
  /** @param {Row} row */
  const parentOf = (row) => (tree ? tree.byNode.get(row.parent_node) : model.byId.get(row.parent_id));
  const parents = new Set(withStacks ? rows.map(parentOf) : []);
  const [ids, nodes] = [listed("collapse"), listed("collapse_nodes")];
  /** @param {Row} row */
  const isCollapsed = (row) => ids.includes(String(row.id)) || nodes.includes(String(row.node));
  const path = pathTo(tree ? selectedNode(tree) : selectedRow(model), parentOf);
  return { rows, withStacks, parentOf, parents, isCollapsed, path };
}

/** The change of state that collapses what is under a row, or expands it. @param {Row} row @param {boolean} collapse */
export function folding(row, collapse) {
  if (row.node === undefined) return { collapse: withItem("collapse", row.id, collapse) };
  return {
    collapse: withItem("collapse", row.id, false),
    collapse_nodes: withItem("collapse_nodes", row.node, collapse),
  };
}

/** The threads and precision whose roofs are shown. @param {Chart} chart */
export function setting(chart, wanted = Number(state.threads), precision = state.precision) {
  const threads = wanted in chart.settings ? wanted : chart.threads;
  const { roofs, ...limits } =
    chart.settings[threads][Object.hasOwn(chart.settings[threads], precision) ? precision : "auto"];
  const named = (/** @type {number} */ count) => chart.roofs[count].filter(({ name }) => roofs.includes(name));
  return { threads, ...limits, roofs: named(threads), serialRoofs: named(1) };
}

/** @param {Chart} chart @param {Nesting} nesting @returns {Scene} */
export function sceneOf(chart, nesting) {
  const { threads, limits, stacks_limits, roofs, serialRoofs } = setting(chart);
  const marks = marksOf(chart, nesting);
  for (const mark of marks.values()) mark.serial = threads > 1 && mark.dot.roof_threads === 1;
  const drawn = [...marks.values()].sort((a, b) => b.dot.time - a.dot.time);
  const isShown = (/** @type {Roof} */ { name }) => !listed("hidden").includes(name);
  const hasSerial = drawn.some(({ serial }) => serial);
  const last = nesting.path.at(-1);
  const collapsedCaller = nesting.withStacks ? nesting.path.find(nesting.isCollapsed) : undefined;
  const selected = last && marks.get(collapsedCaller ?? last);
  return {
    ...axesOf(chart),
    limits: nesting.withStacks ? stacks_limits : limits,
    threads,
    roofs: roofs.filter(isShown),
    serialRoofs: hasSerial && !listed("hidden").includes("serial") ? serialRoofs.filter(isShown) : [],
    marks: drawn,
    selected,
    captions: chart.captions,
    legend: [
      ...colourLegend(chart),
      ...(hasSerial ? [{ text: "1 thread", colour: "var(--heat-3)", serial: true }] : []),
      ...(drawn.some(({ dot }) => dot.bound) ? [{ text: "lower bound", colour: "var(--muted)", bound: true }] : []),
      ...(chart.level === "L1" && selected?.dot.bound_level ? [LEVELS] : []),
    ],
  };
}

/** @param {Chart} chart */
export function axesOf(chart) {
  const bytes = chart.level === "L1" ? "byte" : `byte of simulated ${chart.level} traffic`;
  return {
    level: chart.level,
    rateUnit: chart.rate_unit,
    across: `Arithmetic intensity (${chart.counted} per ${bytes})`,
  };
}

/** Chooses the dots as the static chart does. With stacks, loops and collapsed rows are placed by their totals.
 * @param {Chart} chart @param {Nesting} nesting */
function marksOf(chart, { rows, withStacks, parentOf, parents, isCollapsed }) {
  /** @type {Map<Row, Mark>} */
  const marks = new Map();
  for (const row of rows) {
    const collapsed = withStacks && isCollapsed(row);
    const dot = chart.dotOf(row, collapsed || (withStacks && row.kind === "loop") ? "total" : "self");
    if (
      !dot ||
      (row.category !== "work" && !collapsed) ||
      (withStacks && pathTo(parentOf(row), parentOf).some(isCollapsed))
    )
      continue;
    const canFold = parents.has(row) && chart.dotOf(row, "total");
    marks.set(row, {
      dot,
      row,
      colour: colourOf(dot, row),
      radius: 0,
      fold: collapsed ? "collapsed" : canFold ? "open" : undefined,
    });
  }
  const longest = Math.max(...[...marks.values()].map(({ dot }) => dot.time));
  for (const [row, mark] of marks) {
    const byVector = (row.vectorized ? Math.log2(row.lanes) : 0) / 5 + 0.15;
    const size = { time: Math.sqrt(mark.dot.time / longest), vector: Math.min(byVector, 1) }[state.size] ?? 0.3;
    mark.radius = RADII[0] + (RADII[1] - RADII[0]) * size;
    const caller = withStacks ? pathTo(parentOf(row), parentOf).findLast((each) => marks.has(each)) : undefined;
    mark.caller = caller && marks.get(caller);
  }
  return marks;
}

/** @param {Dot} dot @param {Row} row */
function colourOf(dot, row) {
  if (state.colour !== "vector") return `var(--heat-${dot.heat})`;
  return row.vectorized == null ? "var(--heat-3)" : row.vectorized ? "var(--vector)" : "var(--scalar)";
}

/** @param {Chart} chart */
function colourLegend(chart) {
  if (state.colour === "vector") {
    return [
      { text: "vectorized", colour: "var(--vector)" },
      { text: "scalar", colour: "var(--scalar)" },
      { text: "function", colour: "var(--heat-3)" },
    ];
  }
  return chart.heat_shares.map((share, heat) => ({
    text: share ? `≥ ${Math.round(share * 100)}%${heat ? "" : " of the time"}` : "less",
    colour: `var(--heat-${heat})`,
  }));
}

/** A key for a row or a node of the call tree. A node's is negative, so that the two never collide.
 * @param {{id: number, node?: Figure}} row */
function keyOf({ id, node }) {
  return node ? -node : id;
}
