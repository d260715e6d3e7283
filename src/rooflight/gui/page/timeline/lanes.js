// Draws the run over time as SVG: its phases, the loops that ran, its rates, and what each worker did.

import { FONT, FONT_SIZE, textWidth } from "page/chart/labels.js";
import { svg } from "page/dom.js";
import { atLeast, significant, workerName } from "page/wording.js";

export const MARGIN = { left: 84, right: 14 };
const [PHASES, AXIS, GAP] = [16, 15, 3]; // heights
const COLOURS = ["#4c93cf", "#eba232", "#58b09c", "#cc79a7", "#d9c84a", "#a3785c", "#8fc7e8"];
const WELL_BUSY = 0.5; // of the CPUs that the run kept busy on average
export const OTHER = "var(--use-1)";

/** @type {[name: string, text: string, colour: string][]} */
export const WORKER_PARTS = [
  ["work_time", "work", "var(--use-0)"],
  ["waiting_time", "waiting", "var(--use-1)"],
  ["system_time", "kernel", "var(--use-faults)"],
  ["counting_time", "counting", "var(--use-4)"],
];

/** @typedef {{name: string, height: number, most: number, layers: {colour: string, values: Figure[]}[], scale?: string}} Lane */

/** The loops that have a colour, with their times by interval. The selected one comes first, to stand on the ground.
 * @param {Timeline} timeline @param {string} selected */
export function colouredLoops({ rows, loops, intervals, phases, edges }, selected) {
  const all = rows.map((row, index) => ({ row, times: loops[index], colour: "" }));
  // Each phase's hottest loop gets a colour before any other does, so that no phase is left all grey.
  const leaders = phases.flatMap(({ start, end }) => {
    const [first, stop] = [edges.indexOf(start), edges.indexOf(end)];
    const during = (/** @type {number[]} */ times) => times.slice(first, stop).reduce((sum, time) => sum + time, 0);
    return all.toSorted((a, b) => during(b.times) - during(a.times)).slice(0, 1);
  });
  const favoured = [...new Set([...leaders, ...all])].slice(0, COLOURS.length);
  for (const [order, loop] of all.filter((each) => favoured.includes(each)).entries()) loop.colour = COLOURS[order];
  const own = all.filter(({ row }) => String(row.id) === selected);
  for (const loop of own) loop.colour = "var(--accent)";
  const coloured = [...new Set([...own, ...all])].filter(({ colour }) => colour);
  const rest = intervals.map(({ cpu_time }, index) =>
    coloured.reduce((left, { times }) => left - times[index], cpu_time),
  );
  return { coloured, rest };
}

/** @param {Timeline} timeline @param {number} width @param {string} selected @param {boolean} isFull */
export function drawLanes(timeline, width, selected, isFull) {
  const { edges, phases } = timeline;
  const length = edges[edges.length - 1];
  const across = Math.max(width - MARGIN.left - MARGIN.right, 40);
  const x = (/** @type {number} */ time) => MARGIN.left + (time / length) * across;
  const lanes = [loopLane(timeline, selected), ...(isFull ? [...rateLanes(timeline), ...workerLanes(timeline)] : [])];
  const lanesTop = phases.length ? PHASES + GAP : 0;
  let top = lanesTop;
  const drawn = lanes.map((lane) => {
    const group = drawLane(lane, edges.map(x), top);
    top += lane.height + GAP;
    return group;
  });
  const height = top + AXIS;
  const element = svg(
    "svg",
    { width, height, "font-family": FONT, "font-size": FONT_SIZE, fill: "var(--muted)", "aria-hidden": true },
    phases.length > 0 && label("Phases", PHASES / 2),
    phases.map((phase) => drawPhase(phase, x)),
    drawn,
    drawAxis(edges, x, top - GAP),
  );
  return { element, x, top: lanesTop, bottom: top - GAP };
}

/** Each loop's share of an interval's CPU time. An interval in which little ran is lower than the others.
 * @param {Timeline} timeline @param {string} selected @returns {Lane} */
function loopLane(timeline, selected) {
  const { intervals, edges } = timeline;
  const { coloured, rest } = colouredLoops(timeline, selected);
  const meanCpus = intervals.reduce((sum, { cpu_time }) => sum + cpu_time, 0) / edges[edges.length - 1];
  const full = intervals.map(({ cpu_time }, index) =>
    Math.max(cpu_time, WELL_BUSY * meanCpus * (edges[index + 1] - edges[index])),
  );
  const shares = (/** @type {number[]} */ times) => times.map((time, index) => Math.max(time, 0) / (full[index] || 1));
  const layers = [...coloured, { colour: OTHER, times: rest }].map(({ colour, times }) => ({
    colour,
    values: shares(times),
  }));
  return { name: "Loops", height: 26, most: 1, layers };
}

/** @param {Timeline} timeline @returns {Lane[]} */
function rateLanes({ intervals, disturbed }) {
  return Object.entries({ gflops: "GFLOPS", gbps: "GB/s" }).flatMap(([field, name]) => {
    const values = intervals.map((interval) => interval[field]);
    const most = Math.max(...values.map((value) => value ?? 0));
    const layers = [{ colour: field === "gflops" ? "var(--compute)" : "var(--memory)", values }];
    if (values.every((value) => value == null)) return [];
    return { name, height: 24, most: most || 1, layers, scale: rateText(most, disturbed) };
  });
}

/** @param {number} rate @param {boolean} disturbed */
export function rateText(rate, disturbed) {
  return atLeast(significant(rate), disturbed && rate);
}

/** A full lane is one busy CPU, or as many as the busiest rank kept busy. @param {Timeline} timeline @returns {Lane[]} */
function workerLanes({ lanes, edges }) {
  const busy = lanes.map((lane) =>
    WORKER_PARTS.map(([part, , colour]) => ({
      colour,
      values: /** @type {number[]} */ (lane[part]).map((time, index) => time / (edges[index + 1] - edges[index])),
    })),
  );
  const sums = busy.flatMap((layers) =>
    edges.slice(1).map((_, index) => layers.reduce((sum, { values }) => sum + values[index], 0)),
  );
  // Samples make a short interval's sum overshoot now and then.
  const most = lanes[0]?.first.thread === null ? Math.max(Math.round(Math.max(...sums)), 1) : 1;
  return lanes.map((lane, index) => ({
    name: laneName(lane),
    height: lanes.length > 4 ? 10 : 14,
    most,
    layers: busy[index],
  }));
}

/** @param {Fields} lane */
export function laneName({ first, last, count }) {
  if (count === 1) return workerName(first);
  if (first.thread === null) return `Ranks ${first.rank}–${last.rank}`;
  return first.process === last.process ? `Threads ${first.thread}–${last.thread}` : `${count} threads`;
}

/** Stacks a lane's layers as steps. @param {Lane} lane @param {number[]} xs of the edges @param {number} top */
function drawLane({ name, height, most, layers, scale }, xs, top) {
  const y = (/** @type {number} */ value) => top + height * (1 - Math.min(value / most, 1));
  const reached = xs.map(() => 0);
  const shapes = layers.map(({ colour, values }) => {
    const steps = values.map((value, index) => {
      const from = reached[index];
      reached[index] += value ?? 0;
      return value ? `M${xs[index]} ${y(from)}V${y(reached[index])}H${xs[index + 1]}V${y(from)}Z` : "";
    });
    return svg("path", { d: steps.join(""), fill: colour });
  });
  return svg(
    "g",
    { class: "lane", "data-lane": name, "shape-rendering": "crispEdges" },
    svg("rect", { x: xs[0], y: top, width: xs[xs.length - 1] - xs[0], height, fill: "var(--desk)" }),
    shapes,
    scale && svg("g", { fill: "var(--faint)", "font-size": 10 }, label(scale, top + 4)),
    label(name, top + (scale ? height - 8 : height / 2)),
  );
}

/** @param {Phase} phase @param {(time: number) => number} x */
function drawPhase({ name, start, end }, x) {
  const [left, width] = [x(start), x(end) - x(start)];
  return svg(
    "g",
    { class: "phase", "data-phase": name },
    svg("rect", { x: left + 0.5, y: 0.5, width: Math.max(width - 1, 1), height: PHASES - 1, rx: 3 }),
    textWidth(name) + 6 < width &&
      svg("text", { x: left + width / 2, y: PHASES - 4, "text-anchor": "middle", fill: "var(--ink)" }, name),
  );
}

/** Round times, and a small mark at each edge that a range can end on.
 * @param {number[]} edges @param {(time: number) => number} x @param {number} top */
function drawAxis(edges, x, top) {
  const length = edges[edges.length - 1];
  const least = (length * 80) / (x(length) - x(0));
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((factor) => factor * decade).find((each) => each >= least) ?? least;
  const times = Array.from({ length: Math.floor(length / step) + 1 }, (_, index) =>
    Number((index * step).toPrecision(6)),
  );
  return [
    svg("path", {
      d: edges.map((edge) => `M${x(edge)} ${top}v3`).join(""),
      stroke: "var(--faint)",
      "stroke-width": 0.7,
    }),
    times.map((time) =>
      svg("text", { x: x(time), y: top + 14, "text-anchor": x(time) > x(length) - 20 ? "end" : "middle" }, `${time} s`),
    ),
  ];
}

/** @param {string} text @param {number} middle */
function label(text, middle) {
  const fitted = textWidth(text) > MARGIN.left - 10 && {
    textLength: MARGIN.left - 10,
    lengthAdjust: "spacingAndGlyphs",
  };
  return svg("text", { x: MARGIN.left - 8, y: middle + 4, "text-anchor": "end", ...fitted }, text);
}
