// Small pieces that several views are made of.

import { icon } from "page/controls.js";
import { classes, fill, html } from "page/dom.js";
import { selection, TO_SURVEY, update } from "page/state.js";
import { hex, title } from "page/wording.js";

/** @param {string} heading @param {...Child} content */
export function card(heading, ...content) {
  return html("section", { class: "card", "aria-label": heading }, html("h2", {}, heading), content);
}

/** Names and their values. One without a value is left out. @param {[string, Child][]} pairs */
export function facts(pairs) {
  const given = pairs.filter(([, value]) => value);
  return html(
    "dl",
    { class: "facts" },
    given.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
}

/**
 * A plain table. A heading that ends in "<" aligns its column to the left.
 * @template Each
 * @param {Each[]} rows @param {Record<string, (row: Each) => Child>} columns @param {(row: Each) => boolean} [isChosen]
 */
export function smallTable(rows, columns, isChosen) {
  const cells = Object.entries(columns).map(([heading, cell]) => {
    return { heading: heading.replace(/<$/, ""), cell, look: { class: heading.endsWith("<") && "left" } };
  });
  return html(
    "table",
    { class: "small" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        cells.map(({ heading, look }) => html("th", look, heading)),
      ),
    ),
    html(
      "tbody",
      {},
      rows.map((row) =>
        html(
          "tr",
          { class: isChosen?.(row) && "chosen" },
          cells.map(({ cell, look }) => html("td", look, cell(row))),
        ),
      ),
    ),
  );
}

/** One bar of several parts. @param {{share: number, colour: string, title?: string}[]} parts */
export function bar(parts) {
  const drawn = parts.filter(({ share }) => share > 0);
  return html(
    "span",
    { class: "bar" },
    drawn.map(({ share, colour, title }) => html("span", { title, "--share": share, "--colour": colour })),
  );
}

/** @param {[colour: string, text: string][]} entries */
export function legend(entries) {
  return html(
    "ul",
    { class: "legend" },
    entries.map(([colour, text]) => html("li", { "--colour": colour }, text)),
  );
}

/** What a row is and where. @param {Row} row @param {string} [label] is shown in the stead of its place */
export function rowName(row, label) {
  if (row.kind === "part") {
    return html(
      "span",
      { class: "name" },
      html("span", { class: "called" }, row.role),
      html("small", {}, hex(row.address)),
    );
  }
  const [, file, line] = /^(.*?)(:\d+|\+0x\w+)?$/s.exec(row.file || row.kind === "loop" ? row.place : row.module) ?? [];
  // Where room is short, the scopes go first. But `operator()` says nothing without them.
  const [, scope, name] = /^((?:\w+::)+(?!operator))?(.*)$/s.exec(row.short) ?? [];
  return html(
    "span",
    { class: "name", title: title(row) },
    html("i", { class: classes("kind", row.kind, row.vectorized && "vectorized") }, icon(row.kind)),
    html("span", { class: "called" }, scope && html("span", { class: "scopes" }, scope), name),
    label
      ? html("span", { class: "badge" }, label)
      : [html("small", { class: "file" }, file), line && html("small", { class: "fixed" }, line)],
  );
}

/** Leads to the row in the survey. @param {Row} row @param {Record<string, string>} also @param {string} [label] */
export function rowLink(row, also = {}, label) {
  const onclick = () => update({ ...selection(row), ...TO_SURVEY, ...also });
  return html("button", { class: "link", onclick }, html("span", { class: "id" }, String(row.id)), rowName(row, label));
}

/** Puts a tooltip beside the pointer, and inside the window.
 * @param {HTMLElement} tooltip @param {PointerEvent} event @param {Child} content */
export function showTooltip(tooltip, { clientX, clientY }, content) {
  fill(tooltip, content);
  const { offsetWidth, offsetHeight } = tooltip;
  const fitsRight = clientX + offsetWidth + 24 < innerWidth;
  tooltip.style.left = `${Math.max(fitsRight ? clientX + 16 : clientX - offsetWidth - 16, 4)}px`;
  tooltip.style.top = `${Math.min(clientY + 12, innerHeight - offsetHeight - 8)}px`;
}

/** A command, with a button that copies it. @param {string} command */
export function copyable(command) {
  const code = html("code", {}, command);
  const onclick = async () => {
    getSelection()?.selectAllChildren(code);
    const copied = await navigator.clipboard?.writeText(command).then(
      () => true,
      () => false,
    );
    button.textContent = copied ? "Copied" : "Press Ctrl+C";
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  };
  const button = html("button", { onclick, "aria-live": "polite" }, "Copy");
  return html("div", { class: "command" }, code, button);
}

/** What a pane shows when it has no data. @param {string} reason @param {string} [command] that would fill it */
export function empty(reason, command) {
  return html("div", { class: "empty" }, html("p", {}, prose(reason)), command && copyable(command));
}

/** A list of warnings and hints. A bare string counts as a warning. @param {(string | {text: string, warning: boolean})[]} told */
export function notes(told) {
  const all = told.map((note) => (typeof note === "string" ? { text: note, warning: true } : note));
  return (
    all.length > 0 &&
    html(
      "ul",
      { class: "notes" },
      all.map(({ text, warning }) => html("li", { class: warning && "warning" }, prose(text))),
    )
  );
}

/** Sets words between backticks as code. A backtick inside a path or a name stays as it is. @param {string} text */
export function prose(text) {
  const pieces = text.split(/(?<![\w/])`([^`]+)`(?![\w/])/);
  return pieces.map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));
}
