// The selected dot's rule. It is measured against the roofs that are drawn, so that it always ends on one of them.

import { tops } from "page/chart/roofs.js";
import { svg } from "page/dom.js";
import { atMost, factor, plural, roofName } from "page/wording.js";

const APART = 1.02; // Two ends that are nearer than this factor count as one.

/** @typedef {import("page/chart/axes.js").Axis} Axis */
/** @typedef {{name: string, rate: number, roof?: string, square?: Figure}} End without `roof`, a measured gain */

/**
 * Where the rule ends: at the dot's measured gain or else its nearest roof, and at the top roof.
 * @param {Scene} scene @param {Mark} mark @param {number} own the intensity at which the dot is drawn
 * @returns {End[]}
 */
export function endsOf(scene, { dot, serial }, own) {
  const isSerial = serial && scene.serialRoofs.length > 0;
  const [drawn, threads] = isSerial ? [scene.serialRoofs, 1] : [scene.roofs, scene.threads];
  const { bandwidth, peak } = tops(drawn);
  /** @param {Roof} roof @param {Figure} [square] the intensity of a level's square, to start from @returns {End[]} */
  const on = ({ name, level, value }, square) => {
    const intensity = square ?? own;
    const rate = level ? value * intensity : value;
    const others = threads === dot.roof_threads ? "" : `, ${plural(threads, "thread")}`;
    const isDrawn = rate <= Math.min(peak, bandwidth * intensity);
    return isDrawn ? [{ name: `to ${roofName(name)}${others}`, rate, roof: name, square }] : [];
  };
  // Against one level's traffic, the other levels' roofs say nothing. Nor do those of a precision that it does not use.
  const memory = drawn.filter(({ level }) => level && dot.intensity && [level, "L1"].includes(scene.level));
  const used = drawn.filter(({ precision }) => precision && dot.precisions.includes(precision));
  const compute = used.length ? used : drawn.filter(({ level }) => !level);
  const [top] = [memory, compute]
    .flatMap((roofs) => roofs.toSorted((a, b) => b.value - a.value).slice(0, 1))
    .flatMap((roof) => on(roof))
    .sort((a, b) => a.rate - b.rate);
  const nearest = [...memory, ...compute].find(({ name }) => name === dot.roof);
  const atLevel = scene.level === "L1" && nearest?.level ? levelIntensities(dot)[nearest.level] : undefined;
  /** @type {End[]} */
  const [first] = dot.limit_gain
    ? [{ name: `without ${dot.limit}`, rate: dot.rate * dot.limit_gain }]
    : nearest
      ? on(nearest, atLevel)
      : [];
  const isOwnEnd = first && (!top || first.rate * APART < top.rate || first.square);
  return [...(isOwnEnd ? [first] : []), ...(top ? [top] : [])].filter(({ rate }) => rate >= dot.rate);
}

/**
 * A line up to each roof, and a ring where the dot would be without its limit.
 * @param {End[]} ends @param {Point} centre @param {Mark} mark @param {Axis} x @param {Axis} y
 */
export function drawEnds(ends, [own, down], { dot, radius }, x, y) {
  return ends.flatMap(({ name, square, rate, roof }, order) => {
    const [across, end] = [square ? x.position(square) : own, y.position(rate)];
    if (across < x.start || across > x.end || (!roof && end < y.end)) return [];
    const to = Math.max(end, y.end);
    const d = `M${across} ${Math.max(down - (square ? 4 : radius), to)}V${to}${end >= y.end ? "m-4 0h8" : ""}`;
    const shape = roof
      ? svg("path", { class: "headroom", "data-roof": roof, d, "stroke-width": order ? 1.2 : 2.2 })
      : svg("circle", { class: "without", cx: across, cy: to, r: 4.5, "stroke-width": 1.6, fill: "none" });
    return {
      rule: svg("g", { stroke: "var(--accent)", "pointer-events": "none" }, shape),
      times: atMost(factor(rate / dot.rate), dot.bound),
      name,
      end: /** @type {Point} */ ([across, to]),
    };
  });
}

/** A dot's intensity by its simulated traffic at each level. @param {Dot} dot @returns {Record<string, Figure>} */
export function levelIntensities(dot) {
  return { L2: dot.l2_intensity, L3: dot.l3_intensity, DRAM: dot.dram_intensity };
}
