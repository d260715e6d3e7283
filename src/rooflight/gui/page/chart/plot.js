// Draws a scene as SVG. Its looks are attributes, not styles, so that it can be exported as it is.

import { Axis, drawAxes } from "page/chart/axes.js";
import { drawEnds, endsOf } from "page/chart/headroom.js";
import { Board, FONT, FONT_SIZE } from "page/chart/labels.js";
import { arrow, cross, foldButton, legendLines, levelLabels, levelMarks, marker } from "page/chart/marks.js";
import { drawGround, drawRoof, roofTexts, segments } from "page/chart/roofs.js";
import { svg } from "page/dom.js";
import { under } from "page/wording.js";

const MARGIN = { left: 62, right: 14, top: 12, bottom: 40 };
const NAMED_DOTS = 3;
const NUMBERED_DOTS = 10;
const FEW_DOTS = 6;
const DOTS_THAT_LABELS_AVOID = 120;

/** @typedef {{mark: Mark, centre: Point, beyond: Point | undefined}} Placed */

/** @param {Scene} scene @param {number} width @param {number} height @param {Limits} [zoom] */
export function plot(scene, width, height, zoom) {
  const [left, right, low, high] = zoom ?? scene.limits;
  const legend = legendLines(scene.legend, MARGIN.left, width - MARGIN.right);
  const x = new Axis(left, right, MARGIN.left, Math.max(width - MARGIN.right, MARGIN.left + 40));
  const y = new Axis(low, high, Math.max(height - MARGIN.bottom - legend.height, MARGIN.top + 40), MARGIN.top);
  const placed = scene.marks.flatMap((mark) => place(mark, x, y, !zoom) ?? []);
  const chosen = placed.find(({ mark }) => mark === scene.selected);
  const levels = chosen && scene.level === "L1" ? levelMarks(chosen.centre, chosen.mark, x) : [];
  // A dot that was moved in from beyond an edge has no true place to measure from, unless only compute roofs concern it.
  const isMeasurable = chosen && !chosen.beyond?.[1] && (chosen.beyond?.[0] ?? 0) >= 0;
  const ends = isMeasurable ? endsOf(scene, chosen.mark, x.value(chosen.centre[0])) : [];
  const rules = chosen ? drawEnds(ends, chosen.centre, chosen.mark, x, y) : [];
  const needed = ends.flatMap(({ roof }) => (chosen?.mark.serial && roof) || []);
  const roofs = [...segments(scene.roofs, x, y, false), ...segments(scene.serialRoofs, x, y, true, needed)];
  const folds = placed.filter((each) => each.mark.fold === "collapsed" || (each.mark.fold && each === chosen));

  const board = new Board(x, y);
  for (const across of scene.isSmall ? [] : [20, 44, 68]) board.discs.push([x.start + across, y.end + 11, 14]); // zoom buttons
  for (const { start, end } of roofs) board.lines.push([start, end]);
  if (chosen) {
    const [across, down] = chosen.centre;
    board.lines.push(
      [
        [x.start, down],
        [x.end, down],
      ],
      [
        [across, y.start],
        [across, y.end],
      ],
    );
  }
  for (const { mark, centre } of placed.slice(0, DOTS_THAT_LABELS_AVOID)) {
    board.addDot(centre, mark.radius);
    if (mark.dot.bound) board.discs.push([centre[0], centre[1] - mark.radius - 5, 3]);
  }
  for (const { mark, centre } of placed) {
    const origin = mark.before && placed.find((each) => each.mark === mark.before)?.centre;
    if (origin) board.block(origin, centre);
  }
  for (const { centre } of levels) board.discs.push([...centre, 5]);
  for (const each of folds) board.discs.push([...foldCentre(each), 7]);
  for (const { end } of rules) board.discs.push([...end, 4]);
  // A dot's label must stand near it, so those go first. A roof's has its whole line to choose from.
  const labels = [
    !scene.isSmall && dotLabels(board, placed, chosen, chosen ? 1 : NAMED_DOTS),
    rules.map(({ times, name, end }) =>
      board.beside(scene.isSmall ? times : `${times} ${name}`, end, 5, "var(--accent)"),
    ),
    levelLabels(levels).map(({ text, centre }) => board.beside(text, centre, 5, "var(--accent)")),
    roofs.map((roof) =>
      board.along(roofTexts(roof, scene.rateUnit).slice(scene.isSmall ? -1 : 0), roof.start, roof.end, roof.colour),
    ),
  ];

  const layer = (/** @type {Mark} */ mark) => (mark.faint ? 0 : mark === scene.marks[0] ? 2 : 1);
  const root = { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": FONT_SIZE };
  const element = svg(
    "svg",
    { ...root, "stroke-linejoin": "round", role: "img", "aria-label": `Roofline with ${placed.length} dots` },
    drawGround(scene.roofs, x, y),
    drawAxes(x, y, scene.across, height > 260 ? `Performance (${scene.rateUnit})` : scene.rateUnit, chosen?.centre),
    roofs.map(drawRoof),
    chosen && cross(chosen.centre, chosen.mark, x, y),
    rules.map(({ rule }) => rule),
    // A nested viewport clips the lines that lead to dots out of view.
    svg(
      "svg",
      viewport(x, y),
      scene.marks.map((mark) => connection(mark, x, y, !zoom)),
    ),
    // Large dots lie under the others, so that each can be clicked. The hottest alone lies on top.
    placed
      .toSorted((a, b) => layer(a.mark) - layer(b.mark) || b.mark.radius - a.mark.radius)
      .map((each) => drawDot(each, scene, each === chosen)),
    svg(
      "g",
      { "pointer-events": "none" },
      levels.map(({ square }) => square),
      labels,
    ),
    folds.map((each) =>
      svg("g", { class: "fold", "data-mark": scene.marks.indexOf(each.mark) }, foldButton(foldCentre(each), each.mark)),
    ),
    svg("g", { transform: `translate(0 ${y.start + MARGIN.bottom + 9})` }, legend.drawn),
  );
  return { element, x, y, inView: placed.map(({ mark }) => mark) };
}

/**
 * Where to draw a dot, if it is in view.
 * @param {Mark} mark @param {Axis} x @param {Axis} y
 * @param {boolean} showsAll whether the chart is not zoomed. A dot off the scale is then put at the edge, with an arrow.
 * @returns {Placed | undefined}
 */
function place(mark, x, y, showsAll) {
  const [across, down] = truePlace(mark, x, y);
  const beyond = /** @type {Point} */ ([
    Number(across > x.end) - Number(across < x.start),
    Number(down > y.start) - Number(down < y.end),
  ]);
  if (!beyond[0] && !beyond[1]) return { mark, centre: [across, down], beyond: undefined };
  if (!showsAll) return undefined;
  const room = mark.radius + 9;
  const centre = /** @type {Point} */ ([
    beyond[0] ? (beyond[0] > 0 ? x.end - room : x.start + room) : across,
    beyond[1] ? (beyond[1] > 0 ? y.start - room : y.end + room) : down,
  ]);
  return { mark, centre, beyond };
}

/** A dot that touches no memory is far to the right. @param {Mark} mark @param {Axis} x @param {Axis} y @returns {Point} */
function truePlace({ dot }, x, y) {
  return [x.position(dot.intensity ?? 1e12), y.position(dot.rate)];
}

/** @param {Placed} placed @param {Scene} scene @param {boolean} isChosen */
function drawDot({ mark, centre, beyond }, scene, isChosen) {
  const [x, y] = centre;
  /** @param {number} gap @returns {Point} */
  const outward = (gap) => [x + (beyond?.[0] ?? 0) * (mark.radius + gap), y + (beyond?.[1] ?? 0) * (mark.radius + gap)];
  const ring = { cx: x, cy: y, r: mark.radius * (mark.serial ? 1.2 : 1) + 3, fill: "none", stroke: "var(--accent)" };
  return svg(
    "g",
    { class: "dot", "data-mark": scene.marks.indexOf(mark), "data-id": mark.row.id, "data-scope": mark.dot.scope },
    marker(centre, mark.radius, { ...mark, bound: mark.dot.bound }),
    beyond && arrow(outward(0), outward(9), "var(--muted)"),
    // The same loop under another caller has a thin ring.
    mark.row.id === scene.selected?.row.id &&
      !mark.faint &&
      svg("circle", { ...ring, "stroke-width": isChosen ? 2 : 0.8 }),
  );
}

/** A line from its caller's dot, or an arrow from where it was.
 * @param {Mark} mark @param {Axis} x @param {Axis} y @param {boolean} showsAll */
function connection(mark, x, y, showsAll) {
  const origin = mark.before ?? mark.caller;
  if (!origin) return undefined;
  const [from, to] = [origin, mark].map((each) => place(each, x, y, showsAll)?.centre ?? truePlace(each, x, y));
  if (!mark.before) return svg("path", { d: `M${from}L${to}`, stroke: "var(--faint)", "stroke-width": 0.8 });
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < mark.radius + 8) return undefined;
  const part = 1 - (mark.radius + 1) / length;
  const tip = /** @type {Point} */ ([from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part]);
  return svg("g", { class: "move" }, arrow(from, tip, "var(--ink)", 7));
}

/** @param {Board} board @param {Placed[]} placed @param {Placed | undefined} chosen @param {number} named */
function dotLabels(board, placed, chosen, named) {
  const hottest = placed.filter(({ mark }) => !mark.faint).slice(0, NUMBERED_DOTS);
  return [...new Set(chosen ? [chosen, ...hottest] : hottest)].map(({ mark, centre }, order) => {
    const { id, short, caller } = mark.row;
    const radius = mark.radius + (mark === chosen?.mark ? 3 : 0);
    /** @param {string} text @param {number} rings */
    const beside = (text, rings) => board.beside(text, centre, radius, "var(--ink)", rings);
    // Where dots are few, each is named if there is room right beside it.
    const label =
      beside(`${id} ${short}${under(mark.row)}`, order < named ? 7 : Number(placed.length <= FEW_DOTS)) ??
      (caller ? beside(`${id}${under(mark.row)}`, 3) : undefined) ??
      beside(String(id), 3);
    return label && svg("g", { class: "label", "data-id": id }, label);
  });
}

/** @param {Placed} placed @returns {Point} */
function foldCentre({ mark, centre }) {
  return [centre[0] + mark.radius + 7, centre[1] - mark.radius - 5];
}

/** @param {Axis} x @param {Axis} y */
function viewport(x, y) {
  const [width, height] = [x.end - x.start, y.start - y.end];
  return { x: x.start, y: y.end, width, height, viewBox: `${x.start} ${y.end} ${width} ${height}` };
}
