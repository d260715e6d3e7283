// Draws the roofs, cut to the present zoom.

import { svg } from "page/dom.js";
import { roofName, significant } from "page/wording.js";

/** @typedef {import("page/chart/axes.js").Axis} Axis */
/** @typedef {ReturnType<typeof segments>[number]} Segment */

/**
 * The visible stretch of each roof.
 * @param {Roof[]} roofs @param {Axis} x @param {Axis} y
 * @param {boolean} serial whether these are one thread's roofs, added to a chart for several threads
 * @param {string[]} [needed] the names of one thread's roofs that are drawn besides the usual ones
 */
export function segments(roofs, x, y, serial, needed = []) {
  const { bandwidth, peak } = tops(roofs);
  /** @param {number} intensity @param {number} rate @returns {Point} */
  const at = (intensity, rate) => [x.position(intensity), y.position(rate)];
  const ordered = roofs.toSorted((a, b) => Number(!a.level) - Number(!b.level) || b.value - a.value);
  return ordered.flatMap((roof) => {
    const { value, level } = roof;
    const top = value === (level ? bandwidth : peak);
    const first = Math.max(x.low, level ? y.low / value : value / bandwidth);
    const last = level ? Math.min(x.high, Math.min(peak, y.high) / value) : x.high;
    const isInView = first < last && (level || (value >= y.low && value <= y.high));
    // Of one thread's roofs, the outline and DRAM are enough.
    if (!isInView || (serial && !top && level !== "DRAM" && !needed.includes(roof.name))) return [];
    const [start, end] = level
      ? [at(first, first * value), at(last, last * value)]
      : [at(last, value), at(first, value)];
    return { roof, start, end, top, serial, colour: `var(--${serial ? "faint" : level ? "memory" : "compute"})` };
  });
}

/** Shades the area under the top roofs. @param {Roof[]} roofs @param {Axis} x @param {Axis} y */
export function drawGround(roofs, x, y) {
  const { bandwidth, peak } = tops(roofs);
  const bends = [x.low, y.low / bandwidth, y.high / bandwidth, peak / bandwidth, x.high];
  const outline = bends
    .filter((intensity) => intensity >= x.low && intensity <= x.high)
    .sort((a, b) => a - b)
    .map((intensity) => [
      x.position(intensity),
      y.position(Math.max(Math.min(intensity * bandwidth, peak, y.high), y.low)),
    ]);
  return svg("polygon", {
    points: [[x.start, y.start], ...outline, [x.end, y.start]].join(" "),
    fill: "var(--ground)",
  });
}

/** @param {Segment} segment */
export function drawRoof({ roof, start, end, top, serial, colour }) {
  return svg("path", {
    class: serial ? "serial-roof" : "roof",
    "data-roof": roof.name,
    d: `M${start}L${end}`,
    stroke: colour,
    "stroke-width": top && !serial ? 2 : 1,
    "stroke-linecap": "round",
    "stroke-dasharray": serial && "4 4",
  });
}

/** Its label, and a shorter one. @param {Segment} segment @param {string} rateUnit */
export function roofTexts({ roof, serial }, rateUnit) {
  const name = roofName(roof.name) + (serial ? ", 1 thread" : "");
  return serial ? [name] : [`${name}: ${significant(roof.value)} ${roof.level ? "GB/s" : rateUnit}`, name];
}

/** @param {Roof[]} roofs */
export function tops(roofs) {
  const greatest = (/** @type {Roof[]} */ some) => Math.max(0, ...some.map(({ value }) => value)) || Infinity;
  return {
    bandwidth: greatest(roofs.filter(({ level }) => level)),
    peak: greatest(roofs.filter(({ level }) => !level)),
  };
}
