// Choosing a range of the run: by dragging over the lanes, by the two handles, or by a phase's name.

import { html } from "page/dom.js";
import { holdsRange } from "page/resources.js";
import { OF_ONE_RANGE, update } from "page/state.js";
import { seconds } from "page/wording.js";

const DRAG_FROM = 4; // pixels

/** The indices of a range's first and last edge. @typedef {[first: number, last: number]} Span */

/** @param {string} from @param {string} to */
export function chooseRange(from, to = from) {
  update({ ...OF_ONE_RANGE, from, to });
}

/** "set-up" stands for "set-up 1", "set-up 2" and so on together. @param {string} name */
export function groupOf(name) {
  return name.replace(/ \d+$/, "");
}

/** A file may hold only the group of a phase. @param {string} name */
export function choosePhase(name) {
  const held = [name, groupOf(name)].find((each) => holdsRange(each, each));
  if (held) chooseRange(held);
}

/** The shades over what is outside the range, and its handles. */
export class Brush {
  /** @param {number[]} edges @param {boolean} isMovable @param {(span: Span) => void} moved is told of each step */
  constructor(edges, isMovable, moved) {
    this.edges = edges;
    this.moved = moved;
    /** @type {Span} */
    this.span = [0, edges.length - 1];
    /** @type {(time: number) => number} */
    this.x = () => 0;
    this.handles = isMovable
      ? ["Start of the range", "End of the range"].map((name, end) => this.handle(name, end))
      : [];
    const shades = ["before", "after"].map((side) => html("span", { class: `shade ${side}` }));
    this.element = html("div", { class: "brush" }, shades, this.handles);
  }

  /** @param {(time: number) => number} x @param {number} top @param {number} bottom */
  lieOver(x, top, bottom) {
    this.x = x;
    const [left, right] = [x(0), x(this.edges[this.edges.length - 1])];
    Object.assign(this.element.style, {
      left: `${left}px`,
      width: `${right - left}px`,
      top: `${top}px`,
      height: `${bottom - top}px`,
    });
  }

  /** @param {Span} span */
  show(span) {
    this.span = span;
    const last = this.edges.length - 1;
    this.element.classList.toggle("narrowed", span[0] > 0 || span[1] < last);
    for (const [end, edge] of span.entries()) {
      this.element.style.setProperty(end ? "--to" : "--from", `${(100 * this.edges[edge]) / this.edges[last]}%`);
      this.handles[end]?.setAttribute("aria-valuenow", String(this.edges[edge]));
      this.handles[end]?.setAttribute("aria-valuetext", seconds(this.edges[edge]));
    }
  }

  /** Lets a drag over `area` choose a range. One that starts on a handle keeps the other end. @param {HTMLElement} area */
  follow(area) {
    area.addEventListener("pointerdown", (down) => {
      if (down.button) return;
      const edgeAt = (/** @type {PointerEvent} */ event) => {
        const at = event.clientX - area.getBoundingClientRect().left;
        const gaps = this.edges.map((edge) => Math.abs(this.x(edge) - at));
        return gaps.indexOf(Math.min(...gaps));
      };
      const held = this.handles.indexOf(/** @type {HTMLElement} */ (down.target));
      const [anchor, before, dragging] = [
        held < 0 ? edgeAt(down) : this.span[1 - held],
        this.span,
        new AbortController(),
      ];
      const listening = { signal: dragging.signal };
      const onMove = (/** @type {PointerEvent} */ event) => {
        if (!area.hasPointerCapture(down.pointerId) && Math.abs(event.clientX - down.clientX) < DRAG_FROM) return;
        area.setPointerCapture(down.pointerId); // The click that ends a drag then lands on no phase.
        const [edge, last] = [edgeAt(event), this.edges.length - 1];
        const isBack =
          anchor === last ||
          (anchor > 0 && this.x(this.edges[anchor]) > event.clientX - area.getBoundingClientRect().left);
        const other = edge === anchor ? anchor + (isBack ? -1 : 1) : edge;
        this.move([Math.min(anchor, other), Math.max(anchor, other)]);
      };
      /** @param {boolean} isKept */
      const end = (isKept) => {
        dragging.abort();
        if (this.span === before) return;
        if (isKept) this.choose();
        else this.move(before);
      };
      addEventListener("pointermove", onMove, listening);
      addEventListener("pointerup", () => end(true), listening);
      addEventListener("pointercancel", () => end(false), listening);
    });
  }

  /** @param {Span} span */
  move(span) {
    this.show(span);
    this.moved(span);
  }

  choose() {
    const isWhole = this.span[0] === 0 && this.span[1] === this.edges.length - 1;
    const [from, to] = this.span.map((edge) => (isWhole ? "" : this.edges[edge].toFixed(4)));
    chooseRange(from, to);
  }

  /** @param {string} name @param {number} end 0 for the start @returns {HTMLElement} */
  handle(name, end) {
    const last = this.edges.length - 1;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10, Home: -last, End: last };
      const step = /** @type {Record<string, number>} */ (steps)[event.key];
      if (event.key === "Escape") chooseRange("");
      if (!step || event.altKey) return;
      event.preventDefault();
      const [first, final] = this.span;
      /** @param {number} least @param {number} most */
      const within = (least, most) => Math.min(Math.max(this.span[end] + step, least), most);
      this.move(end ? [first, within(first + 1, last)] : [within(0, final - 1), final]);
      this.choose();
    };
    const limits = { "aria-valuemin": 0, "aria-valuemax": this.edges[last] };
    return html("span", {
      class: `handle ${end ? "to" : "from"}`,
      role: "slider",
      tabindex: 0,
      "aria-label": name,
      ...limits,
      onkeydown,
    });
  }
}
