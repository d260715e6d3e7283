// The survey's table, with its filters and its choice of columns.

import { checkbox, chooser, dropdown, menu } from "page/controls.js";
import { fill, html } from "page/dom.js";
import { tickedRows } from "page/model.js";
import { setup } from "page/setup.js";
import { onChange, state, update, watch } from "page/state.js";
import { COLUMNS, columnsKey, shownColumns } from "page/table/columns.js";
import { Grid } from "page/table/grid.js";
import { exact, plural } from "page/wording.js";

/** @param {Model} model */
export function tablePane(model) {
  const filter = html("input", {
    type: "search",
    class: "gap",
    placeholder: "Filter by name, file or ID",
    "aria-label": "Filter",
    oninput: () => update({ filter: filter.value }),
  });
  watch(["filter"], () => {
    if (filter.value !== state.filter) filter.value = state.filter;
  });
  const status = html("div", { class: "status" });
  let shown = 0;
  const grid = new Grid(model, (count) => {
    shown = count;
    fill(status, footnotes(model, shown));
  });
  onChange(["ticked"], () => fill(status, footnotes(model, shown)));
  const toolbar = html(
    "div",
    { class: "toolbar" },
    chooser(
      "segments",
      "Table",
      "table",
      [
        ["loops", "Loops"],
        ["tree", "Top-down"],
      ],
      { sort: "" },
    ),
    filter,
    dropdown("Kind of row", "only", [
      ["", "All rows"],
      ["loops", "Loops"],
      ["vectorized", "Vectorized loops"],
      ["scalar", "Scalar loops"],
      ["functions", "Functions"],
      ["ticked", "Ticked loops"],
    ]),
    menu("Columns", () => columnChoices(model)),
  );
  return html("section", { class: "pane", "aria-label": "Survey" }, toolbar, grid.window.element, status);
}

/** @param {Model} model @param {number} count */
function footnotes(model, count) {
  const leftOut = state.table === "tree" ? 0 : model.row_count - model.rows.length;
  const why = model.has_all_active_rows ? "with no time or FLOP" : "with less time";
  const ticked = tickedRows(model).length;
  /** @param {string} text @param {Record<string, string>} changes */
  const link = (text, changes) => html("button", { class: "link", onclick: () => update(changes) }, text);
  return [
    html("span", {}, plural(count, "row"), leftOut > 0 && `, and ${exact(leftOut)} more ${why}`),
    leftOut > 0 && setup.served && link("Load them", { all_rows: "1" }),
    html("span", { class: "gap" }),
    ticked > 0
      ? link(`Command for ${plural(ticked, "ticked loop")}`, { view: "commands" })
      : model.rows.some((row) => row.disturbed) && "< and > are bounds: counting slowed the row",
  ];
}

/** @param {Model} model */
function columnChoices(model) {
  const names = () => shownColumns(model).map(({ name }) => name);
  const measured = COLUMNS.filter(({ name }) => name in (model.rows[0] ?? {}));
  const groups = [...new Set(measured.map(({ group }) => group))];
  /** @param {Column} column */
  const choice = ({ name, title }) =>
    checkbox(title, names().includes(name), (wanted) => {
      const others = names().filter((each) => each !== name);
      update({ [columnsKey()]: (wanted ? [...others, name] : others).join(",") || "," });
    });
  return groups.map((group) =>
    html("fieldset", {}, html("legend", {}, group), measured.filter((each) => each.group === group).map(choice)),
  );
}
