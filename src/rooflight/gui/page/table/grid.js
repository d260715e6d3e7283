// The table itself: a tree of rows that sorts, selects and ticks, by mouse or keyboard.

import { icon } from "page/controls.js";
import { classes, fill, html, problem } from "page/dom.js";
import { empty, rowName } from "page/pieces.js";
import { collecting } from "page/shell.js";
import { listed, onChange, selection, state, update, watch, withItem } from "page/state.js";
import { shownColumns } from "page/table/columns.js";
import { items, openedToSelection, sorting } from "page/table/items.js";
import { Window } from "page/window.js";

const DEEPEST_INDENT = 18;

export class Grid {
  /** @param {Model} model @param {(count: number) => void} counted is told how many rows there are */
  constructor(model, counted) {
    this.model = model;
    this.counted = counted;
    /** @type {Item[]} */
    this.items = [];
    /** @type {Column[]} */
    this.columns = [];
    this.cursor = ""; // the key of the line that the keyboard is at
    this.turn = 0;
    this.header = html("div", { class: "line heading", role: "row" });
    this.notice = html("div");
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.onKey(event);
    const attributes = { class: "grid", role: "treegrid", "aria-label": "Loops and functions", onkeydown };
    this.window = new Window(attributes, this.header, 26, (index) => this.line(index));
    this.window.element.append(this.notice);
    watch(["table", "columns", "tree_columns"], () => this.drawHeader());
    onChange(["sort"], () => this.markSorted());
    onChange(["sort", "filter", "only"], () => this.rebuild().then(() => this.window.reveal(0)));
    onChange(["toggled"], () => this.rebuild());
    onChange(["ticked"], () => (state.only === "ticked" ? this.rebuild() : this.window.show()));
    onChange(["id", "node"], () => this.followSelection());
    watch(["table"], () => this.rebuild().then(() => this.followSelection()));
  }

  async rebuild() {
    const turn = ++this.turn;
    const found = await items(this.model).catch((/** @type {Error} */ error) => error);
    if (turn !== this.turn) return;
    this.items = found instanceof Error ? [] : found;
    const absence = () =>
      this.model.rows.length
        ? empty("No row matches.")
        : empty("Nothing was measured.", collecting(this.model, ["roofline"]));
    fill(this.notice, found instanceof Error ? problem(found) : !found.length && absence());
    this.window.element.setAttribute("aria-rowcount", String(this.items.length + 1));
    this.window.show(this.items.length);
    this.counted(this.items.filter(({ row }) => row.kind !== "part").length);
  }

  async followSelection() {
    if (state.table === "tree" && this.position() < 0) {
      update({ toggled: await openedToSelection() });
      await this.rebuild();
    }
    this.window.reveal(this.position());
    this.window.show();
  }

  /** The line of the selected row, or -1. */
  position() {
    const id = Number(state.id || -1);
    const isSelected = (/** @type {Item} */ { row }) =>
      row.id === id && (!state.node || row.node === undefined || String(row.node) === state.node);
    const atCursor = this.items.findIndex((item) => item.key === this.cursor && isSelected(item));
    return atCursor >= 0 ? atCursor : this.items.findIndex(isSelected);
  }

  drawHeader() {
    this.columns = shownColumns(this.model);
    const widths = this.columns.map(({ width }) => `${width}px`).join(" ");
    const digits = String(this.model.rows.reduce((most, { id }) => Math.max(most, id), 0)).length;
    const ids = Math.max(46, 8 * digits + 6);
    const names = state.table === "tree" ? 350 : 213; // A call tree's are indented.
    const least = this.columns.reduce((sum, { width }) => sum + width, 26 + ids + names);
    this.window.element.style.setProperty("--columns", `26px ${ids}px minmax(0, 1fr) ${widths}`);
    this.window.element.style.setProperty("--least", `${least}px`);
    fill(
      this.header,
      html("span", { role: "columnheader", "aria-label": "Ticked" }),
      heading({ name: "id", title: "ID" }, true),
      heading({ name: "short", title: "Loop or function", left: true }, true),
      this.columns.map((column) => heading(column, Boolean(column.left) && column.name !== "lanes")),
    );
    this.markSorted();
    this.window.show();
  }

  markSorted() {
    const { name, ascending } = sorting();
    for (const cell of this.header.children) {
      const isSorted = cell.getAttribute("data-name") === name;
      cell.setAttribute("aria-sort", isSorted ? (ascending ? "ascending" : "descending") : "none");
    }
  }

  /** @param {number} index */
  line(index) {
    const item = this.items[index];
    const { row, depth, open } = item;
    const isSelected = String(row.id) === state.id && (row.kind !== "part" || item.key === this.cursor);
    const id = `line-${item.key}`;
    if (isSelected && index === this.position()) this.window.element.setAttribute("aria-activedescendant", id);
    /** @param {import("page/dom.js").Attributes} attributes @param {...Child} content */
    const cell = (attributes, ...content) => html("span", { role: "gridcell", ...attributes }, content);
    const twisty = open !== undefined && icon(open ? "down" : "right");
    return html(
      "div",
      {
        id,
        class: classes("line", row.category !== "work" && "overhead"),
        role: "row",
        "aria-rowindex": index + 2,
        "aria-level": depth + 1,
        "aria-expanded": open,
        "aria-selected": isSelected,
        "data-id": row.id,
        onclick: () => this.select(item),
      },
      cell({}, row.kind === "loop" && this.tickBox(row)),
      cell({ class: "id" }, row.kind !== "part" && String(row.id)),
      cell(
        { class: "left tree", "--depth": Math.min(depth, DEEPEST_INDENT) },
        html("span", { class: "twisty", onclick: (/** @type {Event} */ event) => toggle(item, event) }, twisty),
        rowName(row, this.model.categories[row.category]),
      ),
      this.columns.map(({ text, left, bar }) =>
        cell({ class: classes(left && "left", bar && "barred"), "--share": bar && (row[bar] ?? 0) }, text(row)),
      ),
    );
  }

  /** @param {Row} row */
  tickBox(row) {
    const onclick = (/** @type {Event} */ event) => {
      event.stopPropagation();
      this.window.element.focus();
      update({ ticked: withItem("ticked", row.id) });
    };
    const checked = listed("ticked").includes(String(row.id));
    const title = "Tick it for a command line";
    return html("input", {
      type: "checkbox",
      tabindex: -1,
      "aria-label": `Tick loop ${row.id}`,
      title,
      checked,
      onclick,
    });
  }

  /** @param {Item | undefined} item */
  select(item) {
    if (!item) return;
    this.cursor = item.key;
    const wanted = selection(item.row);
    if (wanted.id === state.id && wanted.node === state.node) this.followSelection();
    else update(wanted);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.target !== this.window.element) return;
    const index = this.position();
    const item = this.items[index];
    const next = this.window.move(event, index);
    if (next !== undefined) this.select(this.items[next]);
    else if (!item) return;
    else if (event.key === " " && item.row.kind === "loop") update({ ticked: withItem("ticked", item.row.id) });
    else if (event.key === (item.open ? "ArrowLeft" : "ArrowRight") || event.key === "Enter") toggle(item, event);
    else if (event.key === "ArrowLeft")
      this.select(this.items.slice(0, index).findLast(({ depth }) => depth < item.depth));
    if ([" ", "ArrowLeft", "ArrowRight"].includes(event.key)) event.preventDefault();
  }
}

/** @param {Item} item @param {Event} event */
function toggle(item, event) {
  if (item.open === undefined) return;
  event.stopPropagation();
  update({ toggled: withItem("toggled", item.key) });
}

/** @param {{name: string, title: string, left?: boolean}} column @param {boolean} startsAscending */
function heading({ name, title, left }, startsAscending) {
  const onclick = () => {
    const ascending = sorting().name === name ? !sorting().ascending : startsAscending;
    update({ sort: ascending ? name : `-${name}` });
  };
  const attributes = { role: "columnheader", class: left && "left", "data-name": name };
  return html("span", attributes, html("button", { onclick }, title));
}
