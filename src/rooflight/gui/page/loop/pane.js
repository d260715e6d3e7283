// The selected row: its title, and a tab for each thing that is known about it.

import { chooser, offer } from "page/controls.js";
import { fill, filler, html } from "page/dom.js";
import { advice } from "page/loop/advice.js";
import { analytics } from "page/loop/analytics.js";
import { code } from "page/loop/code.js";
import { limit } from "page/loop/limit.js";
import { accessPatterns, dependencies } from "page/loop/memory.js";
import { loadTree, selectedPlaces, selectedRow } from "page/model.js";
import { empty, rowName } from "page/pieces.js";
import { state, update, watch } from "page/state.js";
import { trialsOf } from "page/views/trials.js";
import { atLeast, atMost, seconds, significant, under } from "page/wording.js";

/** Only a tab that is `byCaller` has figures under each call path.
 * @type {{name: string, title: string, make: (model: Model, row: Row) => Promise<Child>, byCaller?: boolean}[]} */
const TABS = [
  { name: "source", title: "Source & assembly", make: code },
  { name: "limit", title: "Limit", make: limit },
  { name: "analytics", title: "Code analytics", make: analytics, byCaller: true },
  { name: "map", title: "Access patterns", make: accessPatterns },
  { name: "dependencies", title: "Dependencies", make: dependencies },
  { name: "advice", title: "Advice", make: advice },
  { name: "trials", title: "Edits tried", make: trialsOf },
];

/** @param {Model} model */
export function loopPane(model) {
  const heading = html("h2", { class: "titled gap" });
  const body = html("div", { class: "details", role: "tabpanel" });
  const show = filler(body);
  const callers = html("select", { "aria-label": "Caller", onchange: () => update({ node: callers.value }) });
  const figures = html("span", { class: "figures muted" });
  watch(["id", "node", "stacks", "tab"], () => {
    const row = selectedRow(model);
    const tab = TABS.find(({ name }) => name === state.tab) ?? TABS[0];
    fill(heading, row && [html("span", { class: "id" }, String(row.id)), rowName({ ...row, short: row.function })]);
    show(async () => {
      const places = row && model.has_stacks && (state.node || state.stacks) ? selectedPlaces(await loadTree()) : [];
      const named = places.filter(({ caller }) => caller);
      const place = named.find(({ node }) => String(node) === state.node);
      callers.hidden = !named.length;
      offer(callers, [["", "All callers"], ...named.map(choiceOf)], String(place?.node ?? ""));
      fill(figures, place && figuresOf(place));
      if (!row) return empty("Select a row in the table, or a dot on the chart.");
      if (!place) return tab.make(model, row);
      if (tab.byCaller) return tab.make(model, underCaller(row, place));
      const scope = `This tab covers all callers together. Code analytics has the figures${under(place)}.`;
      return [html("p", { class: "scope" }, scope), await tab.make(model, row)];
    });
  });
  const tabs = chooser(
    "tabs",
    "About the selected row",
    "tab",
    TABS.map(({ name, title }) => [name, title]),
  );
  return html(
    "section",
    { class: "pane", "aria-label": "Selected row" },
    html("div", { class: "toolbar tabbed" }, tabs, heading, figures, callers),
    body,
  );
}

/** @param {Row} place @returns {[string, string]} */
function choiceOf(place) {
  return [String(place.node), `Under ${place.caller}`];
}

/** @param {Row} place */
function figuresOf({ self_time, self_gflops, disturbed }) {
  const rate = self_gflops ? `, ${atLeast(significant(self_gflops), disturbed)} GFLOPS` : "";
  return atMost(seconds(self_time), disturbed) + rate;
}

/** A node's figures, with what is known of its code only for the row as a whole. @param {Row} row @param {Row} place */
function underCaller({ vector_gain, vector_efficiency }, place) {
  return { ...place, vector_gain, vector_efficiency };
}
