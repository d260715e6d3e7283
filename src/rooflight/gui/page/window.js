// A scrolling list that holds only the lines in view, so that its length costs nothing.

import { html, onResize } from "page/dom.js";

const MARGIN = 12; // lines beyond each edge

export class Window {
  /**
   * @param {import("page/dom.js").Attributes} attributes
   * @param {HTMLElement} header stays at the top
   * @param {number} lineHeight
   * @param {(index: number) => HTMLElement} line
   */
  constructor(attributes, header, lineHeight, line) {
    this.header = header;
    this.lineHeight = lineHeight;
    this.line = line;
    this.count = 0;
    this.drawn = [0, 0];
    /** @type {(() => void) | undefined} what waits for the list to be laid out */
    this.deferred = undefined;
    this.body = html("div", { class: "lines", role: "rowgroup", "--line": `${lineHeight}px` });
    this.element = html("div", { tabindex: 0, ...attributes, onscroll: () => this.follow() }, header, this.body);
    this.element.classList.add("window");
    onResize(this.element, () => {
      this.deferred?.();
      this.deferred = undefined;
      this.follow();
    });
  }

  get height() {
    return this.element.clientHeight - this.header.offsetHeight;
  }

  /** @param {number} count */
  show(count = this.count) {
    this.count = count;
    this.body.style.height = `${count * this.lineHeight}px`;
    const [first, last] = this.inView(MARGIN);
    this.drawn = [first, last];
    this.body.style.paddingTop = `${first * this.lineHeight}px`;
    this.body.replaceChildren(...Array.from({ length: last - first }, (_, index) => this.line(first + index)));
  }

  /** Scrolls to a line that is out of view. @param {number} index @param {number} context lines to show above it */
  reveal(index, context = 0) {
    if (!this.element.clientWidth) {
      this.deferred = () => this.reveal(index, context);
      return;
    }
    const [top, from] = [index * this.lineHeight, this.element.scrollTop];
    const least = top + this.lineHeight - this.height;
    if (index < 0 || (from <= top && from >= least)) return;
    this.element.scrollTop = context || top < from ? Math.max(top - context * this.lineHeight, least) : least;
    this.follow();
  }

  /** Scrolls `first` to the top, or further down if `wanted` would be out of view. @param {number} first @param {number} wanted */
  frame(first, wanted) {
    if (!this.element.clientWidth) {
      this.deferred = () => this.frame(first, wanted);
      return;
    }
    const lines = Math.floor(this.height / this.lineHeight);
    const fits = wanted >= first && wanted < first + lines - 1;
    this.element.scrollTop = (fits ? first : wanted - Math.floor(lines / 2)) * this.lineHeight;
    this.follow();
  }

  /** The line that a key leads to from this one, if it is such a key. @param {KeyboardEvent} event @param {number} from */
  move(event, from) {
    const page = Math.floor(this.height / this.lineHeight);
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -this.count, End: this.count };
    const step = /** @type {Record<string, number>} */ (steps)[event.key];
    if (!step || !this.count) return undefined;
    event.preventDefault();
    return Math.min(Math.max(from + step, 0), this.count - 1);
  }

  /** @param {number} margin */
  inView(margin) {
    const first = Math.floor(this.element.scrollTop / this.lineHeight);
    const last = Math.min(first + Math.ceil(this.element.clientHeight / this.lineHeight) + margin, this.count);
    return [Math.min(Math.max(first - margin, 0), last), last];
  }

  /** Draws again once scrolling brings a line into view that is not drawn. */
  follow() {
    const [first, last] = this.inView(0);
    if (first < this.drawn[0] || last > this.drawn[1]) this.show();
  }
}
