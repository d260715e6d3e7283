// The strip under the header: the whole run over time, and the range of it that every view shows.

import { icon, menu, offer } from "page/controls.js";
import { classes, fill, html, onResize, problem, save } from "page/dom.js";
import { empty, facts, legend, prose, rowName, showTooltip } from "page/pieces.js";
import { holdsRange, load, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { reading } from "page/shell.js";
import { onChange, selection, state, TO_SURVEY, update, watch } from "page/state.js";
import { Brush, choosePhase, chooseRange, groupOf } from "page/timeline/choosing.js";
import { colouredLoops, drawLanes, laneName, OTHER, rateText, WORKER_PARTS } from "page/timeline/lanes.js";
import { percent, seconds } from "page/wording.js";

const ROOMY_VIEWS = ["summary", "workers"]; // These show all lanes, until the user chooses.
const LOOPS_IN_TOOLTIP = 4;
const DRAGGED = "dragged"; // the choice that stands for a range without a name

/** @returns {Promise<Timeline>} */
export function loadTimeline() {
  return load("timeline", (data) => {
    const [phases, intervals, rows] = [data.phases, data.intervals, data.rows].map((table) => records(table));
    return /** @type {Timeline} */ ({ ...data, phases, intervals, rows });
  });
}

/** It lasts while the range changes, so that a handle keeps the focus. */
export class Strip {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.status = html("p", { role: "status" });
    this.phases = html("select", { "aria-label": "Phase", onchange: () => chooseRange(this.phases.value) });
    this.brush = new Brush(timeline.edges, setup.served, (span) => fill(this.status, this.describe(span)));
    this.picture = html("div");
    this.key = html("div", { class: "key" });
    this.tooltip = html("div", { class: "tooltip", role: "tooltip", hidden: true });
    const onclick = (/** @type {MouseEvent} */ event) => {
      const phase = /** @type {Element} */ (event.target).closest(".phase")?.getAttribute("data-phase");
      if (phase) choosePhase(phase);
    };
    this.area = html(
      "div",
      {
        class: classes("lanes gap", setup.served && "draggable"),
        onclick,
        ondblclick: () => holdsRange("", "") && chooseRange(""),
        onpointermove: (/** @type {PointerEvent} */ event) => this.point(event),
        onpointerleave: () => this.tooltip.toggleAttribute("hidden", true),
      },
      this.picture,
      this.brush.element,
      this.tooltip,
    );
    if (setup.served) this.brush.follow(this.area);
    const buttons = html("div", { class: "row" }, this.phases, lanesButton(), this.traceButton());
    this.element = html(
      "section",
      { class: "timeline", "aria-label": "Timeline" },
      html("div", { class: "choices" }, buttons, this.status, this.key),
      this.area,
    );
    onResize(this.area, () => this.draw());
    onChange(["view", "lanes", "id"], () => this.draw());
  }

  /** @param {Model["range"]} range that the views now show */
  show(range) {
    const { edges, phases } = this.timeline;
    const span = /** @type {import("page/timeline/choosing.js").Span} */ (
      range ? [edges.indexOf(range.start), edges.indexOf(range.end)] : [0, edges.length - 1]
    );
    const names = [...new Set(phases.flatMap(({ name }) => [groupOf(name), name]))];
    const chosen = range ? (range.phase ?? DRAGGED) : "";
    /** @type {[string, string][]} */
    const choices = [["", "Whole run"], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))];
    const offered = choices.filter(([name]) => name === chosen || holdsRange(name, name));
    offer(this.phases, chosen === DRAGGED ? [...offered, [DRAGGED, "Chosen range"]] : offered, chosen);
    this.phases.disabled = this.phases.length < 2;
    this.phases.classList.toggle("narrowed", Boolean(range));
    this.brush.show(span);
    const hint = setup.served ? "Drag over the lanes to choose a range." : "To drag over a range, use `rooflight gui`.";
    fill(this.status, range ? this.describe(span) : prose(hint));
    this.status.title = range?.asked ? `${range.asked.map(seconds).join(" to ")} was asked for.` : "";
  }

  /** @param {import("page/timeline/choosing.js").Span} span */
  describe(span) {
    const { edges, has_counts } = this.timeline;
    const ends = span.map((edge) => seconds(edges[edge])).join(" to ");
    return [html("strong", {}, ends), `, snapped to ${has_counts ? "checkpoints" : "intervals"}`];
  }

  draw() {
    if (!this.area.clientWidth) return;
    const { element, x, top, bottom } = drawLanes(this.timeline, this.area.clientWidth, state.id, isFull());
    fill(this.picture, element);
    this.brush.lieOver(x, top, bottom);
    const links = colouredLoops(this.timeline, state.id).coloured.map(({ row, colour }) =>
      html(
        "li",
        { "--colour": colour },
        html(
          "button",
          { class: "link", title: row.place, onclick: () => update({ ...selection(row), ...TO_SURVEY }) },
          `${row.id} ${row.short}${row.label ? ` (${row.label})` : ""}`,
        ),
      ),
    );
    const parts = WORKER_PARTS.filter(([part]) => this.timeline.lanes.some((lane) => lane[part].some(Boolean)));
    const workers = legend(parts.map(([, text, colour]) => [colour, text]));
    const other = html("li", { "--colour": OTHER }, "other, or waiting");
    const noun = html("span", { class: "muted" }, this.timeline.lanes[0]?.first.thread === null ? "Ranks" : "Threads");
    fill(
      this.key,
      isFull() && [html("ul", { class: "legend" }, links, other), html("div", { class: "row" }, noun, workers)],
    );
  }

  /** @param {PointerEvent} event */
  point(event) {
    const { edges, intervals, rows, loops, lanes, disturbed } = this.timeline;
    const at = event.clientX - this.area.getBoundingClientRect().left;
    const index = edges.findLastIndex((edge) => this.brush.x(edge) <= at);
    this.tooltip.hidden = event.buttons > 0 || !intervals[index];
    if (this.tooltip.hidden) return;
    const { cpu_time, gflops, gbps } = intervals[index];
    const rate = (/** @type {Figure} */ value) => value != null && rateText(value, disturbed);
    const hottest = rows
      .map((row, order) => ({ row, share: loops[order][index] / cpu_time }))
      .filter(({ share }) => share >= 0.005)
      .sort((a, b) => b.share - a.share);
    const times = (/** @type {Fields} */ lane) =>
      WORKER_PARTS.flatMap(([part, text]) => (lane[part][index] ? `${seconds(lane[part][index])} ${text}` : []));
    showTooltip(this.tooltip, event, [
      html("div", { class: "titled" }, `${seconds(edges[index])} to ${seconds(edges[index + 1])}`),
      facts([
        ...hottest.slice(0, LOOPS_IN_TOOLTIP).map(({ row, share }) => pair(percent(share), rowName(row, row.label))),
        ["GFLOPS", rate(gflops)],
        ["GB/s", rate(gbps)],
        ...lanes.map((lane) => pair(laneName(lane), times(lane).join(", ") + (lane.count > 1 ? ", on average" : ""))),
      ]),
    ]);
  }

  /** A trace has each thread's loops sample by sample, which is too much for a file to hold unasked. */
  traceButton() {
    const name = `${this.timeline.run}-trace.json`;
    if (!setup.served) {
      const command = reading(
        "report",
        "timeline",
        "--result",
        this.timeline.run,
        "--format",
        "perfetto",
        "--output",
        name,
      );
      return menu("Trace", () => empty("This writes a trace that Perfetto opens:", command), "left");
    }
    const onclick = () =>
      load("trace").then(
        ({ text }) => save(new Blob([text], { type: "application/json" }), name),
        (error) => fill(this.status, problem(error)),
      );
    return html("button", { title: "Save what is chosen as a trace that Perfetto opens", onclick }, "Trace");
  }
}

/** @param {string} name @param {Child} value @returns {[string, Child]} */
function pair(name, value) {
  return [name, value];
}

function isFull() {
  return state.lanes ? state.lanes === "all" : ROOMY_VIEWS.includes(state.view);
}

function lanesButton() {
  const title = "Show the rates, and each thread or rank";
  const onclick = () => update({ lanes: isFull() ? "few" : "all" });
  const button = html("button", { class: "menu-button", title, onclick });
  watch(["view", "lanes"], () => {
    button.setAttribute("aria-expanded", String(isFull()));
    fill(button, "Lanes", icon(isFull() ? "down" : "right"));
  });
  return button;
}
