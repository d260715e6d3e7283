// Writes the command for the next collection. The page never runs it.

import { checkbox, chooser } from "page/controls.js";
import { fill, html } from "page/dom.js";
import { pathTo, tickedRows } from "page/model.js";
import { card, copyable, facts, prose, rowName } from "page/pieces.js";
import { setup } from "page/setup.js";
import { beforeProgram, collecting, collector, defaultLaunch, selecting } from "page/shell.js";
import { listed, state, update, watch, withItem } from "page/state.js";
import { atMost, seconds, vectorization } from "page/wording.js";

const LOOPS_OFFERED = 15;
// Below these, a loop is there by the chance of a sample or two.
const [LEAST_SHARE, LEAST_SAMPLES] = [0.005, 5];

const ANALYSES = [
  {
    name: "map",
    title: "Access patterns",
    words: ["map"],
    selects: true,
    purpose: "The stride and footprint of each memory access in the ticked loops.",
  },
  {
    name: "dependencies",
    title: "Dependencies",
    words: ["dependencies"],
    selects: true,
    purpose: "Whether the ticked loops are safe to vectorize or to run in parallel. A small input is enough.",
  },
  {
    name: "roofline",
    title: "Roofline",
    words: ["roofline"],
    purpose: "Times and exact counts of every loop, in one run.",
  },
  {
    name: "stacks",
    title: "With stacks",
    words: ["roofline", "--stacks"],
    purpose: "The roofline with counts under each call path, so that totals include callees.",
  },
  {
    name: "levels",
    title: "Cache levels",
    words: ["roofline", "--cache-simulation"],
    purpose: "The roofline with each loop's traffic to L2, L3 and DRAM.",
  },
  {
    name: "survey",
    title: "Survey",
    words: ["survey"],
    purpose: "Times alone, at native speed. They replace the bounds of rows that counting slowed.",
  },
];

/** @param {Model} model */
export function commands(model) {
  if (!state.launcher) update({ launcher: defaultLaunch(model).launcher });
  const count = html("input", {
    type: "number",
    min: 1,
    value: rankCount(model),
    "aria-label": "Number of ranks",
    oninput: () => update({ ranks: count.value }),
  });
  const purpose = html("p", { class: "muted" });
  const output = html("div", { class: "stack" });
  watch(["analysis", "launcher", "ranks", "ticked"], () => {
    const analysis = ANALYSES.find(({ name }) => name === state.analysis) ?? ANALYSES[0];
    const ticked = tickedRows(model);
    const words = [...analysis.words, ...(analysis.selects ? selecting(ticked) : [])];
    count.disabled = state.launcher === "none";
    fill(purpose, analysis.purpose);
    // Intel's launcher splits the tool's command at blanks, colons and semicolons, whatever the quotes.
    const splits = state.launcher === "gtool" && collector(model, words).find((word) => /[\s:;]/.test(word));
    const command = collecting(model, words, { launcher: state.launcher, ranks: rankCount(model) });
    const remarks = [
      !command && "The program's command line has secrets, which are masked here. Add it yourself, after the `--`.",
      analysis.selects &&
        !ticked.length &&
        "With no loop ticked, it takes the project's selection, or the hottest loops.",
      setup.is_snapshot && "A snapshot is read-only, so this collects into the default project beside the program.",
      ...model.left_to_the_user,
    ];
    fill(
      output,
      splits
        ? html(
            "p",
            { class: "problem" },
            prose(`\`-gtool\` cannot pass \`${splits}\`. Choose mpirun, which works with Intel MPI too.`),
          )
        : copyable(command ?? beforeProgram(model, words)),
      remarks.map((text) => text && html("p", { class: "muted" }, prose(text))),
    );
  });
  const launchers = chooser("segments", "Launcher", "launcher", [
    ["none", "None"],
    ["mpirun", "mpirun"],
    ["gtool", "Intel -gtool"],
    ["srun", "srun"],
  ]);
  const form = facts([
    [
      "Analysis",
      [
        chooser(
          "segments",
          "Analysis",
          "analysis",
          ANALYSES.map(({ name, title }) => [name, title]),
        ),
        purpose,
      ],
    ],
    ["Launcher", html("div", { class: "row" }, launchers, html("label", {}, "Ranks ", count))],
  ]);
  form.classList.add("form");
  const hottest = hotNests(model).slice(0, LOOPS_OFFERED);
  return html(
    "div",
    { class: "sheet narrow" },
    card("Collect more", form, output),
    card(
      "Loops, for access patterns and dependencies",
      html("div", { class: "ticks" }, [...new Set([...hottest, ...tickedRows(model)])].map(tick)),
      html(
        "p",
        { class: "muted" },
        "A time includes all that the loop calls. Any other loop can be ticked in the survey.",
      ),
    ),
  );
}

/** Each hot loop, and those around it. A loop that only calls, as the loader's do, has no accesses worth tracing.
 * @param {Model} model */
function hotNests({ rows, byId }) {
  const isHot = (/** @type {Row} */ row) =>
    row.self_share >= LEAST_SHARE && row.samples + (row.system_samples ?? 0) >= LEAST_SAMPLES;
  const nests = rows.filter(isHot).flatMap((row) => pathTo(row, ({ parent_id }) => byId.get(parent_id)).reverse());
  return [...new Set(nests)].filter((row) => row.kind === "loop" && row.category === "work");
}

/** @param {Model} model */
function rankCount(model) {
  return /^[1-9]\d{0,8}$/.test(state.ranks) ? Number(state.ranks) : model.job_ranks.length;
}

/** @param {Row} row */
function tick(row) {
  const label = [
    html("span", { class: "id" }, String(row.id)),
    rowName(row),
    html("span", { class: "muted" }, vectorization(row)),
    html("span", {}, atMost(seconds(row.total_time + (row.total_system_time ?? 0)), row.total_disturbed)),
  ];
  return checkbox(label, listed("ticked").includes(String(row.id)), (wanted) =>
    update({ ticked: withItem("ticked", row.id, wanted) }),
  );
}
