// What `rooflight try` measured: the best changes together, and each change with its gain and its patch.

import { classes, html, save } from "page/dom.js";
import { pathTo } from "page/model.js";
import { card, copyable, empty, facts, notes, prose, rowLink } from "page/pieces.js";
import { load, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { trying } from "page/shell.js";
import { factor, plural, seconds, UNKNOWN } from "page/wording.js";

/** @type {Record<string, string>} */
const OUTCOMES = { "no-gain": "no gain", "same-code": "same code", "wrong-result": "wrong result" };
const HOW_TO_READ =
  "A speedup is that of the whole program's wall time, and a line is its interval. A hollow mark has none, and is only a first impression.";

/** @param {Model} model */
export async function trials(model) {
  const data = await load("trials");
  if (!data.summary) return untried(model);
  const all = records(data.trials);
  /** @param {string} heading @param {Fields[]} some */
  const group = (heading, some) => some.length > 0 && card(heading, trialList(model, some));
  return html(
    "div",
    { class: "sheet narrow" },
    conclusion(data, all.length),
    group(
      "On the same cores",
      all.filter((trial) => !trial.uses_more_cores),
    ),
    group(
      "With more threads",
      all.filter((trial) => trial.uses_more_cores),
    ),
    all.length > 0 && html("p", { class: "muted" }, HOW_TO_READ),
  );
}

/** The edits that were tried on a loop, or on one around it. @param {Model} model @param {Row} row */
export async function trialsOf(model, row) {
  const data = await load("trials");
  if (!data.summary) return untried(model);
  const nest = pathTo(row, (each) => model.byId.get(each.parent_id)).map(({ id }) => id);
  const own = records(data.trials).filter(({ loop_id }) => nest.includes(loop_id));
  if (!own.length) return empty("No edit was tried on this row. The view Trials has all that were, and the flags.");
  return html("div", { class: "findings wide" }, trialList(model, own), html("p", { class: "muted" }, HOW_TO_READ));
}

/** @param {Model} model */
function untried(model) {
  return empty(
    "Nothing was tried for this result. `rooflight try` makes changes in a scratch folder, checks the results and times each. `--build` takes the command that builds a compiled program.",
    trying(model),
  );
}

/** @param {Fields} data @param {number} count */
function conclusion({ summary, steps }, count) {
  const remarks = notes(summary.remarks.map((/** @type {string} */ text) => ({ text, warning: false })));
  if (!summary.speedup) {
    const text = count ? "No change was shown to be faster on the same cores." : "There was nothing to try.";
    return card("The best changes together", html("p", {}, text), remarks);
  }
  const times = `${seconds(summary.before_time)} → ${seconds(summary.after_time)}`;
  return card(
    "The best changes together",
    html(
      "p",
      { class: "headline" },
      html("strong", {}, `${factor(summary.speedup, 2)} faster`),
      ` ${times}. The interval is ${interval(summary)}.`,
    ),
    facts(
      steps.map((/** @type {string[]} */ [verb, text]) => [
        verb,
        verb === "Apply" ? copyable(text) : /^(Assumes|Checked)/.test(verb) ? text : html("code", {}, text),
      ]),
    ),
    patch(summary, "rooflight"),
    remarks,
  );
}

/** One line for each trial, which opens to its details. All share one scale. @param {Model} model @param {Fields[]} some */
function trialList(model, some) {
  const speedups = some.flatMap((trial) => [trial.speedup, trial.min_speedup, trial.max_speedup]).filter(Boolean);
  const [least, most] = [Math.min(1, ...speedups) / 1.1, Math.max(1, ...speedups) * 1.1];
  const at = (/** @type {Figure} */ speedup) => speedup && Math.log(speedup / least) / Math.log(most / least);
  const lines = some.map((trial) => {
    const row = model.byId.get(trial.loop_id);
    const isFaster = trial.outcome === "faster";
    const isBad = ["slower", "wrong-result", "failed"].includes(trial.outcome);
    const place = {
      "--one": at(1),
      "--at": at(trial.speedup),
      "--from": at(trial.min_speedup),
      "--to": at(trial.max_speedup),
    };
    const head = html(
      "summary",
      {},
      html(
        "span",
        { class: classes("badge", isFaster && "good", isBad && "warning") },
        OUTCOMES[trial.outcome] ?? trial.outcome,
      ),
      html("span", { class: "speedup" }, trial.speedup ? factor(trial.speedup, 2) : UNKNOWN),
      html(
        "span",
        { class: classes("interval", isFaster && "good"), title: measurement(trial), ...place },
        trial.min_speedup && html("span", { class: "span" }),
        trial.speedup && html("span", { class: classes("mark", !trial.min_speedup && "hollow") }),
      ),
      html(
        "span",
        {},
        trial.change,
        trial.chosen && [" ", html("span", { class: "badge good" }, "chosen")],
        trial.has_patch && [" ", html("span", { class: "badge" }, "patch")],
      ),
    );
    const about = facts([
      ["Measured", measurement(trial)],
      ["Why", trial.reason],
      ["Assumes that", trial.assumptions],
      ["Loop", row && rowLink(row)],
      ["Apply", trial.command && copyable(trial.command)],
    ]);
    return html("details", {}, head, html("div", { class: "stack" }, about, patch(trial, "trial")));
  });
  return html("div", { class: "trials" }, lines);
}

/** @param {Fields} trial */
function measurement(trial) {
  if (!trial.speedup) return "It was not timed.";
  const runs = plural(Math.max(trial.rounds, 1), trial.min_speedup ? "round" : "run");
  return `${factor(trial.speedup, 2)}${trial.min_speedup ? ` (${interval(trial)})` : ""}, from ${runs}`;
}

/** @param {Fields} measured */
function interval({ min_speedup, max_speedup }) {
  return `${factor(min_speedup, 2)} to ${factor(max_speedup, 2)}`;
}

/** @param {Fields} measured a trial, or the summary @param {string} name of the file that it is saved as */
function patch({ diff, has_patch }, name) {
  if (!diff) {
    const holder = setup.is_snapshot ? "A snapshot made with `--sources`" : "A file made with `--with-sources`";
    return has_patch && html("p", { class: "muted" }, prose(`Its patch is source text. ${holder} has it.`));
  }
  const looks = { "+": "added", "-": "removed", "@": "muted" };
  const lines = /** @type {string} */ (diff)
    .trimEnd()
    .split("\n")
    .map((line) => {
      const look = /^(\+\+\+|---) /.test(line) ? "muted" : looks[/** @type {"+"} */ (line[0])];
      return html("span", { class: look }, `${line}\n`);
    });
  const onclick = () => save(new Blob([diff], { type: "text/x-diff" }), `${name}.patch`);
  return html(
    "div",
    { class: "patch" },
    html("button", { onclick }, "Save the patch"),
    html("pre", { tabindex: 0, role: "region", "aria-label": "Patch" }, lines),
  );
}
