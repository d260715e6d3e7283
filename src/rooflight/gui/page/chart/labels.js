// Finds room for labels at the present zoom, which analysis/roofline/labels.py cannot know.

import { svg } from "page/dom.js";

export const FONT = "Inter, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
export const FONT_SIZE = 11;
const HALF_HEIGHT = 6;
const turned = (/** @type {number} */ degrees) =>
  [Math.cos, Math.sin].map((part) => Number(part((degrees * Math.PI) / 180).toFixed(2)));
const BESIDE = [0, 180, 90, 270, 45, 315, 135, 225].map(turned);
// Leaders are slanted, so that none is taken for a roof or for the cross.
const LED = [45, 315, 135, 225, 20, 340, 160, 200, 70, 290, 110, 250].map(turned);
const CLEARLY_NEARER = 4; // pixels

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
pen.font = `${FONT_SIZE}px ${FONT}`;

/** @param {string} text */
export function textWidth(text) {
  return pen.measureText(text).width;
}

/** @typedef {{x: number, y: number, angle: number, leader?: [Point, Point]}} Place a label's middle, and a line to its dot */

/** What is on the plot. A label is a chain of discs, so a slanted one is as easy to test as a level one. */
export class Board {
  /** @param {import("page/chart/axes.js").Axis} x @param {import("page/chart/axes.js").Axis} y */
  constructor(x, y) {
    this.x = x;
    this.y = y;
    /** @type {[x: number, y: number, radius: number][]} */
    this.discs = [];
    /** @type {[Point, Point][]} */
    this.lines = [];
    /** @type {{centre: Point, radius: number}[]} */
    this.dots = [];
  }

  /** @param {Point} centre @param {number} radius */
  addDot(centre, radius) {
    this.dots.push({ centre, radius });
    this.discs.push([...centre, radius]);
  }

  /** Keeps labels off a line altogether. @param {Point} from @param {Point} to */
  block([x1, y1], [x2, y2]) {
    const length = Math.hypot(x2 - x1, y2 - y1);
    for (let along = 0; along < length; along += 8)
      this.discs.push([x1 + ((x2 - x1) * along) / length, y1 + ((y2 - y1) * along) / length, 2]);
  }

  /** Labels a line near its start, with the first text that fits. It interrupts the line, so it is clear which it names.
   * @param {string[]} texts @param {Point} start @param {Point} end @param {string} colour */
  along(texts, start, end, colour) {
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    const [dx, dy] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
    const angle = Math.atan(dy / dx);
    for (const text of texts) {
      const half = textWidth(text) / 2 + 6;
      const places = [];
      for (let distance = half + 4; distance <= length - half; distance += 14) {
        places.push({ x: start[0] + dx * distance, y: start[1] + dy * distance, angle });
      }
      const label = this.place(text, places, colour, 14, start);
      if (label) return label;
    }
    return undefined;
  }

  /** Labels a dot: next to it where no other dot is as near, or else further off with a leader.
   * @param {string} text @param {Point} centre @param {number} radius @param {string} colour */
  beside(text, centre, radius, colour, rings = 4) {
    const [[x, y], half] = [centre, textWidth(text) / 2];
    const others = this.dots.filter((dot) => dot.centre !== centre);
    // In a heap of dots, the edge of one may lie on another. A leader then goes on to the centre.
    const apart = others.filter((dot) => Math.hypot(dot.centre[0] - x, dot.centre[1] - y) >= dot.radius + radius);
    const start = apart.length < others.length ? 0 : radius + 1;
    const places = Array.from({ length: rings }, (_, ring) => radius + 4 + 15 * ring).flatMap((gap, ring) =>
      (ring ? LED : BESIDE).map(([dx, dy]) => ({
        x: x + dx * gap + Math.sign(dx) * half,
        y: y + dy * gap + (ring ? 0 : Math.sign(dy) * HALF_HEIGHT),
        angle: 0,
        leader: ring
          ? /** @type {[Point, Point]} */ ([start, gap - 2].map((far) => [x + dx * far, y + dy * far]))
          : undefined,
      })),
    );
    /** @param {Place} place @param {{centre: Point, radius: number}} dot */
    const gap = (place, { centre: [across, down], radius }) =>
      Math.hypot(Math.max(Math.abs(across - place.x) - half, 0), Math.max(Math.abs(down - place.y) - HALF_HEIGHT, 0)) -
      radius;
    const isClear = (/** @type {Place} */ place) => {
      const least = place.leader ? CLEARLY_NEARER : gap(place, { centre, radius }) + CLEARLY_NEARER;
      const { leader } = place;
      const crosses = leader && apart.some((dot) => distance(...dot.centre, leader) < dot.radius + 1);
      return !crosses && others.every((dot) => gap(place, dot) > least);
    };
    return this.place(text, places.filter(isClear), colour, 4);
  }

  /**
   * Takes the earliest place that is free, unless a later one is struck through by fewer lines.
   * @param {string} text @param {Place[]} places @param {string} colour
   * @param {number} patience how many places later a label will go to avoid one line
   * @param {Point} [own] the start of the line that it names
   */
  place(text, places, colour, patience, own) {
    const half = Math.max(textWidth(text) / 2 - HALF_HEIGHT + 2, 0);
    const steps = Math.ceil(half / 4) || 1;
    let best;
    for (const [order, place] of places.entries()) {
      if (best && best.cost <= order) break;
      const chain = Array.from({ length: steps + 1 }, (_, step) => {
        const offset = half * ((2 * step) / steps - 1);
        return [place.x + offset * Math.cos(place.angle), place.y + offset * Math.sin(place.angle)];
      });
      if (!chain.every(([x, y]) => this.isFree(x, y))) continue;
      const struck = this.lines.filter(
        (line) => line[0] !== own && chain.some(([x, y]) => distance(x, y, line) < HALF_HEIGHT - 1),
      );
      // A line along the text does more harm than one across it.
      const harm = struck.reduce((sum, [from, to]) => sum + (from[1] === to[1] && !place.angle ? 4 : 1), 0);
      const cost = order + patience * harm;
      if (!best || cost < best.cost) best = { cost, place, chain };
    }
    if (!best) return undefined;
    for (const [x, y] of best.chain) this.discs.push([x, y, HALF_HEIGHT]);
    const { x, y, angle, leader } = best.place;
    const where = {
      transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`,
      y: 4,
      "text-anchor": "middle",
    };
    return [
      leader &&
        svg("path", { class: "leader", d: `M${leader.join("L")}`, stroke: "var(--muted)", "stroke-width": 0.7 }),
      own &&
        svg("path", {
          transform: where.transform,
          d: `M${-half - 8} 0H${half + 8}`,
          stroke: "var(--ground)",
          "stroke-width": 3,
        }),
      // The halo is a copy under the text, because few converters of an exported chart support SVG's paint-order.
      svg(
        "text",
        { ...where, fill: "var(--ground)", stroke: "var(--ground)", "stroke-width": 3, "aria-hidden": true },
        text,
      ),
      svg("text", { ...where, fill: colour }, text),
    ];
  }

  /** @param {number} x @param {number} y */
  isFree(x, y) {
    const [across, up] = [this.x, this.y];
    if (x < across.start + HALF_HEIGHT || x > across.end - 2 || y < up.end || y > up.start - HALF_HEIGHT) return false;
    return this.discs.every((disc) => (disc[0] - x) ** 2 + (disc[1] - y) ** 2 >= (disc[2] + HALF_HEIGHT) ** 2);
  }
}

/** @param {number} x @param {number} y @param {[Point, Point]} line */
function distance(x, y, [[x1, y1], [x2, y2]]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.min(Math.max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0), 1);
  return Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
}
