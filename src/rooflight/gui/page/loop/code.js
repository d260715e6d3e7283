// A row's source and assembly, side by side. Choosing a line in one marks it in the other.

import { classes, html } from "page/dom.js";
import { empty } from "page/pieces.js";
import { isAvailable, load, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { reading } from "page/shell.js";
import { Window } from "page/window.js";
import { atMost, fileName, hex, scaled, seconds } from "page/wording.js";

const LINE_HEIGHT = 19;

/** @typedef {{file?: string, line?: number}} Place */
/** @typedef {{chosen: Place, choose: (place: Place, from: Window) => void, time: (time: Figure) => HTMLElement}} Link */

/** @param {Model} _model @param {Row} row */
export async function code(_model, row) {
  if (!setup.with_sources) {
    return empty(
      "This file holds no source or assembly. The served page has both, and so has a file made with `--with-sources`.",
      reading("gui"),
    );
  }
  if (!isAvailable(`row/${row.id}`)) return empty("This file has the code of the hottest rows only.", reading("gui"));
  const details = await load(`row/${row.id}`);
  const instructions = records(details.instructions);
  /** @type {Record<string, string[][]>} */
  const texts = Object.fromEntries(
    await Promise.all(
      details.files.map(async (/** @type {string} */ file) => [file, (await load(`source/${file}`)).lines]),
    ),
  );
  /** @type {Link} */
  const link = {
    chosen: { file: row.file, line: row.line },
    choose(place, from) {
      link.chosen = place;
      for (const side of [source, assembly]) side?.follow(side.window === from);
    },
    time: (time) =>
      html(
        "span",
        { class: "barred", "--share": (time ?? 0) / (row.self_time + (row.self_system_time ?? 0) || 1) },
        time ? atMost(time < 0.001 ? `${(time * 1000).toFixed(1)} ms` : seconds(time), row.disturbed) : "",
      ),
  };
  const source = details.files.length ? sourceSide(texts, records(details.lines), details.unproven, link) : undefined;
  const assembly = instructions.some(({ text }) => text)
    ? assemblySide(instructions, records(details.parts), link)
    : undefined;
  const noCode = instructions.length
    ? "This snapshot has no disassembly. `rooflight snapshot --binaries` keeps it."
    : "The result has no instructions for it: it did too little of the run's work, or its binary was not found.";
  return html(
    "div",
    { class: "code" },
    source?.window.element ?? noSource(row, details.missing_source, details.may_be_found),
    assembly?.window.element ?? empty(noCode),
  );
}

/** @param {Row} row @param {string[]} reasons @param {boolean} mayBeFound */
function noSource(row, reasons, mayBeFound) {
  if (!reasons.length)
    return empty(`The result has no source lines for this code. They need ${row.module} to be built with \`-g\`.`);
  const canSearch = !setup.is_snapshot && mayBeFound;
  const where = setup.served ? "under Project" : "under Project in `rooflight gui`";
  return empty(`${reasons[0]}.${canSearch ? ` Add its folder to the search paths ${where}.` : ""}`);
}

/**
 * @param {Record<string, string[][]>} texts @param {Fields[]} measured
 * @param {Record<string, string>} unproven why a file may not be the one that was compiled
 * @param {Link} link
 */
function sourceSide(texts, measured, unproven, link) {
  let file = Object.keys(texts)[0];
  const figures = new Map(measured.map((line) => [`${line.file}:${line.line}`, line]));
  const name = html("span", { class: "left" });
  const header = html(
    "div",
    { class: "line heading" },
    ["Line", "Time", "FLOP"].map((text) => html("span", {}, text)),
    name,
  );
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const next = window.move(event, (link.chosen.line ?? 1) - 1);
    if (next !== undefined) link.choose({ file, line: next + 1 }, window);
  };
  const attributes = { class: "listing source", role: "region", "aria-label": "Source", onkeydown };
  const window = new Window(attributes, header, LINE_HEIGHT, (index) => {
    const [line, runs] = [index + 1, texts[file][index]];
    const own = figures.get(`${file}:${line}`);
    return html(
      "div",
      {
        class: classes("line", own && "own", isChosen({ file, line }, link) && "chosen"),
        onclick: () => link.choose({ file, line }, window),
      },
      html("span", { class: "muted" }, String(line)),
      link.time(own?.time),
      html("span", {}, own?.flop ? scaled(own.flop) : ""),
      html(
        "code",
        {},
        runs.map((text, place) => place % 2 === 1 && html("span", { class: runs[place - 1] }, text)),
      ),
    );
  });
  /** @param {boolean} isOrigin */
  function follow(isOrigin) {
    if (link.chosen.file && Object.hasOwn(texts, link.chosen.file)) file = link.chosen.file;
    const doubt = Object.hasOwn(unproven, file) && unproven[file];
    name.textContent = `${fileName(file)}${doubt ? " (unproven)" : ""}`;
    name.title = doubt ? `${file}\n${doubt}` : file;
    window.show(texts[file].length);
    if (link.chosen.file === file) window.reveal((link.chosen.line ?? 1) - 1, isOrigin ? 0 : 2);
  }
  follow(false);
  // It opens at the row's first line, unless the hottest line of its body would then be out of view.
  const [hottest] = measured.filter((each) => each.file === file).sort((a, b) => b.time - a.time || b.flop - a.flop);
  const first = (link.chosen.file === file && link.chosen.line) || hottest?.line || 1;
  window.frame(first - 2, (hottest?.line ?? first) - 1);
  return { window, follow };
}

/** @param {Fields[]} instructions @param {Fields[]} parts @param {Link} link */
function assemblySide(instructions, parts, link) {
  const lines = instructions.flatMap((instruction, index) => {
    const part = parts.find((each) => each.part === instruction.part);
    const starts = parts.length > 1 && part && instructions[index - 1]?.part !== instruction.part;
    return starts ? [{ role: part.role }, instruction] : [instruction];
  });
  let cursor = 0;
  /** @param {number} index */
  const choose = (index) => {
    cursor = index;
    link.choose({ file: lines[index].file, line: lines[index].line }, window);
  };
  const headings = ["Address", "Line", "Time", "Count"].map((text) => html("span", {}, text));
  const header = html("div", { class: "line heading" }, headings, html("span", { class: "left" }, "Instruction"));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const next = window.move(event, cursor);
    if (next !== undefined) choose(next);
  };
  const attributes = { class: "listing assembly", role: "region", "aria-label": "Assembly", onkeydown };
  const window = new Window(attributes, header, LINE_HEIGHT, (index) => {
    const each = lines[index];
    if (each.role) return html("div", { class: "line part" }, html("span", {}, each.role));
    const [, mnemonic, operands] = /^(\S*)\s*(.*)$/s.exec(each.text ?? "") ?? [];
    return html(
      "div",
      {
        class: classes(
          "line",
          each.count === 0 && "muted",
          isChosen(each, link) && "chosen",
          index === cursor && "cursor",
        ),
        onclick: () => choose(index),
      },
      html("span", { class: "muted" }, hex(each.address)),
      html("span", { class: "muted" }, String(each.line ?? "")),
      link.time(each.time),
      html("span", {}, each.count == null ? "" : scaled(each.count)),
      html("code", {}, html("span", { class: each.flop ? "flop" : "keyword" }, mnemonic.padEnd(11)), " ", operands),
    );
  });
  /** @param {boolean} isOrigin @param {(line: Fields) => boolean} isWanted the hottest of these is brought into view */
  function follow(isOrigin, isWanted = (line) => isChosen(line, link)) {
    const [hottest] = lines.filter(isWanted).sort((a, b) => b.time - a.time || b.count - a.count);
    if (!isOrigin && hottest) cursor = lines.indexOf(hottest);
    window.show(lines.length);
    window.reveal(cursor, isOrigin ? 0 : 4);
  }
  follow(false, (line) => !line.role);
  return { window, follow };
}

/** @param {Place} place @param {Link} link */
function isChosen({ file, line }, { chosen }) {
  return Boolean(line) && line === chosen.line && file === chosen.file;
}
