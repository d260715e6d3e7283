// Where a row's time goes, as one bar, with the experiment behind each part.

import { html } from "page/dom.js";
import { bar, empty, legend, smallTable } from "page/pieces.js";
import { isAvailable, load, records } from "page/resources.js";
import { collecting } from "page/shell.js";
import { atMost, factor, fileName, hex, limitName, percent, seconds } from "page/wording.js";

const NAMED_FROM = 0.12; // A smaller part has no room for its name in the bar.

/** A cause has the same colour in every row. docs/limits.md explains each.
 * @type {Record<string, [colour: string, waitsFor: string]>} */
const CAUSES = {
  memory: ["var(--vector)", "caches, DRAM or the TLB"],
  arithmetic: ["var(--scalar)", "the floating-point and vector units"],
  instructions: ["var(--use-5)", "nothing: the core issues instructions as fast as it can"],
  chain: ["var(--use-3)", "a value that each iteration hands to the next"],
  branches: ["var(--use-4)", "mispredicted branches"],
  divider: ["#2a9d8f", "divisions and square roots"],
  denormals: ["#7fc8c0", "arithmetic on numbers that are nearly zero"],
  "store-load": ["var(--use-kernel)", "a load of what was just stored"],
  atomics: ["#b7a4ee", "locked instructions and barriers"],
  "page-faults": ["var(--use-faults)", "the kernel, which maps pages"],
  "system-calls": ["var(--use-calls)", "the kernel"],
};

/** @param {Model} model @param {Row} row */
export async function limit(model, row) {
  const details = isAvailable(`row/${row.id}`) ? await load(`row/${row.id}`) : {};
  /** @type {Fields[]} */
  const parts = records(details.limits).map((part) => {
    const [colour, waitsFor] = Object.hasOwn(CAUSES, part.limit) ? CAUSES[part.limit] : ["var(--use-1)", ""];
    return { ...part, name: part.limit ?? "unexplained", colour, waitsFor };
  });
  const unknown = `Its limit is unknown: ${row.limit_remark ?? "it is given for a whole row, in the flat table"}.`;
  if (!row.limit && !parts.some((part) => part.limit)) {
    return empty(unknown, model.counted ? undefined : collecting(model, ["roofline"]));
  }
  const removed = row.second_limit ? "the first" : "that";
  const gain = row.limit_gain ? ` Without ${removed}, it would be ${factor(row.limit_gain)} faster.` : "";
  const names = parts.map(({ share, name }) =>
    html("span", { "--share": share }, share >= NAMED_FROM && `${name} ${Math.round(share * 100)}%`),
  );
  const shown = html(
    "section",
    { class: "card limit", "aria-label": "Where its time goes" },
    html("p", { class: "sentence" }, row.limit ? `Limited by ${limitName(row)}.${gain}` : unknown),
    parts.length > 0 && [
      html("div", { class: "names", "aria-hidden": true }, names),
      bar(parts.map(({ share, colour, name }) => ({ share, colour, title: `${name}: ${percent(share)}` }))),
      smallTable(parts, {
        "Cause<": (part) => legend([[part.colour, part.name]]),
        Share: (part) => percent(part.share),
        Time: (part) => atMost(seconds(part.time), row.disturbed),
        Gain: (part) => factor(part.gain),
        "It waits for<": (part) => part.waitsFor,
        "At<": place,
        "Experiment<": (part) => part.experiment,
      }),
    ],
    html(
      "p",
      { class: "muted" },
      "A gain is for removing that one limit. The next then binds, so they do not multiply.",
    ),
  );
  return html("div", { class: "cards" }, shown);
}

/** @param {Fields} part */
function place({ at_file, at_line, at_address }) {
  if (at_address == null) return "";
  return at_file && at_line ? `${fileName(at_file)}:${at_line}, ${hex(at_address)}` : hex(at_address);
}
