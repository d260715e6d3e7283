// Draws dots, and what goes with them: bounds, arrows, the legend, and the selected one's cross and levels.

import { levelIntensities } from "page/chart/headroom.js";
import { textWidth } from "page/chart/labels.js";
import { svg } from "page/dom.js";
import { atLeast, significant } from "page/wording.js";

/** @typedef {import("page/chart/axes.js").Axis} Axis */

/**
 * A dot's shape: a circle, or a diamond if one thread ran it in a chart for several (`serial`). If its rate is only a
 * lower bound, it is hollow, with an arrow up. A `faint` dot is from the earlier result of a comparison.
 * @param {Point} centre @param {number} radius
 * @param {{colour: string, serial?: boolean, bound?: boolean, faint?: boolean}} look
 */
export function marker([x, y], radius, { colour, serial, bound, faint }) {
  const reach = serial ? radius * 1.2 : radius;
  /** @param {string} fill @param {string} stroke @param {number} width */
  const shape = (fill, stroke, width) => {
    const paint = { fill, stroke, "stroke-width": width, "stroke-dasharray": faint && "2 1.5" };
    return serial
      ? svg("path", { d: `M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}Z`, ...paint })
      : svg("circle", { cx: x, cy: y, r: radius, ...paint });
  };
  if (faint)
    return [
      shape("var(--paper)", "var(--muted)", 1.3),
      bound && arrow([x, y - reach], [x, y - reach - 9], "var(--muted)", 4.5),
    ];
  if (!bound) return shape(colour, "var(--edge)", 0.7);
  return [
    arrow([x, y - reach], [x, y - reach - 9], "var(--muted)", 4.5),
    shape("none", "var(--edge)", 2.8),
    shape("var(--paper)", colour, 2),
  ];
}

/** @param {Point} from @param {Point} to @param {string} colour */
export function arrow([x1, y1], [x2, y2], colour, head = 5) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [((x2 - x1) / length) * head, ((y2 - y1) / length) * head];
  const [x, y] = [x2 - dx, y2 - dy];
  return [
    svg("path", { d: `M${x1} ${y1}L${x} ${y}`, stroke: colour, "stroke-width": 1.4 }),
    svg("path", { d: `M${x2} ${y2}L${x - dy * 0.6} ${y + dx * 0.6}L${x + dy * 0.6} ${y - dx * 0.6}Z`, fill: colour }),
  ];
}

/** The button beside a dot that collapses its callees, or expands them. @param {Point} centre @param {Mark} mark */
export function foldButton([x, y], mark) {
  return [
    svg("rect", { x: x - 6, y: y - 6, width: 12, height: 12, rx: 3, fill: "var(--paper)", stroke: "var(--accent)" }),
    svg("path", {
      d: `M${x - 3} ${y}h6${mark.fold === "collapsed" ? "m-3-3v6" : ""}`,
      stroke: "var(--accent)",
      "stroke-width": 1.5,
    }),
  ];
}

/** Lines to both axes, with the dot's figures there. @param {Point} centre @param {Mark} mark @param {Axis} x @param {Axis} y */
export function cross([across, down], { dot }, x, y) {
  const rate = atLeast(significant(dot.rate), dot.bound);
  const d = `M${x.start} ${down}H${x.end}M${across} ${y.start}V${y.end}`;
  return svg(
    "g",
    { class: "cross" },
    svg("path", { d, stroke: "var(--accent)", "stroke-width": 0.8, "stroke-dasharray": "2 3" }),
    tag(rate, x.start - 6 - textWidth(rate) / 2, down),
    tag(dot.intensity ? significant(dot.intensity) : "no bytes", across, y.start + 13),
  );
}

/** Where a dot stands by its simulated traffic at each level. @param {Point} centre @param {Mark} mark @param {Axis} x */
export function levelMarks([, down], { dot }, x) {
  return Object.entries(levelIntensities(dot)).flatMap(([level, intensity]) => {
    if (!intensity || intensity < x.low || intensity > x.high) return [];
    const [across, binds] = [x.position(intensity), level === dot.bound_level];
    const paint = { fill: binds ? "var(--accent)" : "var(--paper)", stroke: "var(--accent)", "stroke-width": 1.4 };
    return {
      square: svg("rect", {
        class: "level",
        "data-level": level,
        x: across - 4,
        y: down - 4,
        width: 8,
        height: 8,
        ...paint,
      }),
      level,
      centre: /** @type {Point} */ ([across, down]),
    };
  });
}

/** Squares that touch share a label. @param {{level: string, centre: Point}[]} levels */
export function levelLabels(levels) {
  /** @type {{text: string, centre: Point}[]} */
  const labels = [];
  for (const { level, centre } of levels.toSorted((a, b) => a.centre[0] - b.centre[0])) {
    const last = labels.at(-1);
    if (last && centre[0] - last.centre[0] < 16) Object.assign(last, { text: `${last.text}, ${level}`, centre });
    else labels.push({ text: level, centre });
  }
  return labels;
}

/** One line, or as many as the width needs. @param {Scene["legend"]} entries @param {number} left @param {number} right */
export function legendLines(entries, left, right) {
  let [x, y] = [left, 0];
  const drawn = entries.map((entry) => {
    const width = textWidth(entry.text) + 26;
    if (x + width - 12 > right) [x, y] = [left, y + 17];
    const shapes = [
      entry.square
        ? svg("rect", { x, y: y - 4, width: 8, height: 8, fill: entry.colour })
        : marker([x + 4, y + (entry.bound ? 4 : 0)], entry.bound ? 3 : 4.5, entry),
      svg("text", { x: x + 13, y: y + 4, fill: "var(--muted)" }, entry.text),
    ];
    x += width;
    return shapes;
  });
  return { drawn, height: entries.length ? y + 20 : 0 };
}

/** @param {string} text @param {number} x @param {number} y */
function tag(text, x, y) {
  const width = textWidth(text) + 8;
  return [
    svg("rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 3, fill: "var(--accent)" }),
    svg("text", { x, y: y + 4, "text-anchor": "middle", fill: "var(--paper)" }, text),
  ];
}
