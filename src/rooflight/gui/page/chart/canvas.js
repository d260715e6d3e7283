// Holds a plot: keeps it at the size of its box, shows tooltips, and tells of clicks on dots.

import { plot } from "page/chart/plot.js";
import { fill, html, onResize } from "page/dom.js";
import { facts, rowName, showTooltip } from "page/pieces.js";
import {
  atLeast,
  atMost,
  factor,
  limitName,
  percent,
  plural,
  roofName,
  seconds,
  significant,
  vectorization,
} from "page/wording.js";

export class Canvas {
  /** @param {(mark: Mark, isFold: boolean) => void} [clicked] */
  constructor(clicked) {
    /** @type {Scene | undefined} */
    this.scene = undefined;
    /** @type {Limits | undefined} */
    this.zoom = undefined;
    /** @type {ReturnType<typeof plot> | undefined} */
    this.drawn = undefined;
    this.picture = html("div", { class: "picture" });
    this.tooltip = html("div", { class: "tooltip", role: "tooltip", hidden: true });
    const onclick = (/** @type {MouseEvent} */ event) => {
      const { mark, isFold } = this.under(event);
      if (mark) clicked?.(mark, isFold);
    };
    const onpointermove = (/** @type {PointerEvent} */ event) => this.point(event);
    const onpointerleave = () => this.tooltip.toggleAttribute("hidden", true);
    this.element = html("div", { class: "canvas", onclick, onpointermove, onpointerleave }, this.picture, this.tooltip);
    onResize(this.element, () => this.draw());
  }

  /** @param {Scene} scene @param {Limits} [zoom] */
  show(scene, zoom) {
    this.scene = scene;
    this.zoom = zoom;
    this.draw();
    return this;
  }

  draw() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.scene || !clientWidth) return;
    this.drawn = plot(this.scene, clientWidth, clientHeight, this.zoom);
    this.tooltip.hidden = true;
    fill(this.picture, this.drawn.element);
  }

  /** @param {MouseEvent} event */
  under(event) {
    const group = /** @type {Element} */ (event.target).closest("[data-mark]");
    const mark = group ? this.scene?.marks[Number(group.getAttribute("data-mark"))] : undefined;
    return { mark, isFold: Boolean(group?.matches(".fold")) };
  }

  /** @param {PointerEvent} event */
  point(event) {
    const { mark, isFold } = this.under(event);
    this.tooltip.hidden = !mark || event.buttons > 0;
    if (!mark || !this.scene) return;
    const action = mark.fold === "collapsed" ? "Expand its callees" : "Collapse its callees into it";
    showTooltip(this.tooltip, event, isFold ? action : describe(mark, this.scene.rateUnit));
  }
}

/** @param {Mark} mark @param {string} rateUnit */
function describe({ dot, row, faint }, rateUnit) {
  const headroom = (/** @type {Figure} */ times) => atMost(factor(times), dot.bound);
  return [
    html("div", { class: "titled" }, html("span", { class: "id" }, String(row.id)), rowName(row)),
    facts([
      ["Under", row.caller],
      ["Result", faint && "before"],
      [
        dot.scope === "self" ? "Self time" : "Total time",
        `${atMost(seconds(dot.time), dot.bound)} (${percent(dot.share)})`,
      ],
      [rateUnit, `${atLeast(significant(dot.rate), dot.bound)} with ${plural(dot.roof_threads, "thread")}`],
      ["Intensity", dot.intensity ? significant(dot.intensity) : "it moves no bytes here"],
      ["Limit", dot.limit && `${limitName(dot)}${dot.limit_gain ? `: ${factor(dot.limit_gain)} to gain` : ""}`],
      ["Bound by", dot.bound_level],
      ["Code", vectorization(row)],
      [
        "Headroom",
        dot.roof && `${headroom(dot.headroom)} to ${roofName(dot.roof)}, ${headroom(dot.max_headroom)} to the top`,
      ],
    ]),
    dot.bound && html("p", { class: "muted" }, "Counting slowed it, so its true place is higher."),
  ];
}
