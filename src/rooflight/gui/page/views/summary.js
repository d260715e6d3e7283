// The first screen: the whole run, where to begin, the machine, and how far the data can be trusted.

import { Canvas } from "page/chart/canvas.js";
import { noCounts } from "page/chart/pane.js";
import { loadChart, loadNesting, sceneOf, setting } from "page/chart/scene.js";
import { html } from "page/dom.js";
import { topAdvice } from "page/loop/advice.js";
import { bar, card, facts, legend, notes, rowLink, smallTable } from "page/pieces.js";
import { records } from "page/resources.js";
import { selection, TO_SURVEY, update } from "page/state.js";
import { COLUMNS, kernelTime, limitColumns, timeColumns } from "page/table/columns.js";
import { traced } from "page/views/traced.js";
import { atLeast, atMost, exact, percent, plural, scaled, seconds, significant, UNKNOWN } from "page/wording.js";

const MOST_COLUMNS = 5;

/** @param {Model} model */
export async function summary(model) {
  if (model.is_traced_only) return traced(model);
  const isDoubtful = !(model.summary.complete && model.summary.measured) || model.summary.stale.length > 0;
  const regions = records(model.regions);
  return html(
    "div",
    { class: "sheet" },
    model.summary.measured && html("div", { class: "tiles" }, tiles(model)),
    html(
      "div",
      { class: "columns" },
      html(
        "div",
        { class: "stack" },
        isDoubtful && completeness(model),
        await topAdvice(model),
        hottest(model),
        regions.length > 0 && regionsCard(regions, Boolean(model.range)),
        !isDoubtful && completeness(model),
      ),
      html("div", { class: "stack" }, await roofline(model), machine(model)),
    ),
  );
}

/** @param {Model} model */
function tiles({ summary: run, categories }) {
  /** @param {string} name @param {string} value @param {...Child} more */
  const tile = (name, value, ...more) =>
    html("section", { class: "card tile", "aria-label": name }, html("h2", {}, name), html("strong", {}, value), more);
  const note = (/** @type {string} */ text) => html("p", { class: "muted" }, text);
  const partial = run.unknown_instructions || run.uncounted_share >= 0.01;
  const whole = run.cpu_time + kernelTime(run);
  const shareOf = (/** @type {number} */ time) => (whole ? time / whole : 0);
  const inKernel = [
    { share: shareOf(run.fault_time), colour: "var(--use-faults)", name: "page faults" },
    { share: shareOf(run.attributed_system_time - run.fault_time), colour: "var(--use-calls)", name: "system calls" },
    { share: shareOf(run.unattributed_system_time), colour: "var(--use-kernel)", name: "kernel, cause unknown" },
  ];
  const uses = Object.entries({ work: "work", ...categories })
    .map(([category, name], order) => ({
      share: shareOf(run[`${category}_time`]),
      colour: `var(--use-${order})`,
      name,
    }))
    .concat(inKernel)
    .filter(({ share }) => share >= 0.005);
  const workers = [
    plural(run.threads, "thread"),
    run.ranks > 1 && plural(run.ranks, "rank"),
    run.hosts > 1 && plural(run.hosts, "host"),
  ];
  const ofPeak = run.gflops != null && run.peak_gflops ? run.gflops / run.peak_gflops : undefined;
  const untimed =
    run.flop == null
      ? "needs counts"
      : run.gflops == null
        ? run.complete
          ? "too short to time"
          : "the run is incomplete"
        : "no roofs";
  return [
    tile(
      "Elapsed time",
      atMost(seconds(run.elapsed), run.disturbed),
      note(workers.filter(Boolean).join(", ")),
      run.translation_time > 0.1 * run.elapsed
        ? note(`${seconds(run.translation_time)} waiting for Rooflight`)
        : run.system_time != null && note(`${seconds(run.system_time)} of CPU time in the kernel`),
    ),
    tile(
      "CPU time",
      seconds(whole),
      bar(uses),
      legend(uses.map(({ colour, name, share }) => [colour, `${name} ${Math.round(share * 100)}%`])),
    ),
    tile(
      "In vectorized loops",
      whole ? percent(shareOf(run.vectorized_time)) : UNKNOWN,
      bar([{ share: shareOf(run.vectorized_time), colour: "var(--vector)" }]),
      note(`${seconds(run.vectorized_time)} in ${plural(run.vectorized_loops, "loop")}`),
    ),
    tile(
      "GFLOPS",
      atLeast(significant(run.gflops), run.disturbed || partial),
      bar([{ share: ofPeak ?? 0, colour: "var(--vector)" }]),
      note(
        ofPeak === undefined
          ? untimed
          : `${atLeast(`${significant(ofPeak * 100)}%`, run.disturbed || partial)} of a peak of ${significant(run.peak_gflops)}`,
      ),
    ),
    tile(
      "FLOP",
      atLeast(scaled(run.flop), partial),
      run.flop == null
        ? note("needs counts")
        : [
            note(`${atLeast(scaled(run.bytes, "B"), partial)} loaded and stored`),
            note(`${significant(run.ai)} FLOP per byte`),
          ],
    ),
  ];
}

/** @param {Model} model */
function hottest(model) {
  const all = model.hottest.flatMap((id) => model.byId.get(id) ?? []);
  const rows = all[0]?.self_share ? all.filter(({ self_share }) => self_share) : all;
  const rates = model.counted ? ["self_gflops", ...limitColumns(model)] : [];
  const always = [...timeColumns(model, "self"), "self_share"];
  // A loop's icon also shows whether it is vectorized, so that column gives way to the names.
  const names = [...always, ...(always.length + rates.length < MOST_COLUMNS ? ["lanes"] : []), ...rates];
  const shown = names.flatMap((name) => COLUMNS.find((column) => column.name === name) ?? []);
  const columns = Object.fromEntries(shown.map(({ title, left, text }) => [left ? `${title}<` : title, text]));
  return (
    rows.length > 0 &&
    card("Where the time goes", smallTable(rows, { "Loop or function<": (row) => rowLink(row), ...columns }))
  );
}

/** @param {Fields[]} regions @param {boolean} isOfRange */
function regionsCard(regions, isOfRange) {
  return card(
    isOfRange ? "Regions, over the whole run" : "Regions",
    smallTable(regions, {
      "Region<": ({ region }) => region,
      Entries: ({ entries }) => exact(entries),
      Elapsed: ({ elapsed, disturbed }) => atMost(seconds(elapsed), disturbed),
      FLOP: ({ flop }) => scaled(flop),
      GFLOPS: ({ gflops, disturbed }) => atLeast(significant(gflops), disturbed),
    }),
  );
}

/** @param {Model} model */
async function roofline(model) {
  if (!model.counted) return card("Roofline", noCounts(model));
  const [chart, nesting] = await Promise.all([
    loadChart(model, model.has_flop ? "float" : "int", "L1"),
    loadNesting(model, false),
  ]);
  const scene = { ...sceneOf(chart, nesting), selected: undefined };
  const canvas = new Canvas(({ row }) => update({ ...selection(row), ...TO_SURVEY })).show(scene);
  const captions = chart.captions.map((text) => html("p", { class: "muted" }, text));
  return card(`Roofline, with roofs for ${plural(setting(chart).threads, "thread")}`, canvas.element, captions);
}

/** @param {Model} model */
function machine({ machine }) {
  const size = (/** @type {number} */ bytes) =>
    bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${Number((bytes / 2 ** 20).toFixed(2))} MiB`;
  const caches = machine.caches.map((/** @type {Fields} */ cache) => `L${cache.level} ${size(cache.size)}`);
  return card(
    "Machine",
    facts([
      ["CPU", machine.model],
      [
        "Allowed",
        `${plural(machine.cores, "core")}, ${plural(machine.cpus.length, "CPU")}, ${plural(machine.numa_nodes.length, "NUMA node")}`,
      ],
      ["Vectors", `${machine.best_isa}, ${machine.vector_bytes * 8} bits`],
      ["Caches", caches.join(", ")],
    ]),
  );
}

/** @param {Model} model */
function completeness({ summary: run, notes: told, title, has_stacks }) {
  const counts =
    run.uncounted_share == null
      ? "none"
      : `cover ${percent(1 - run.uncounted_share)} of the time${has_stacks ? ", under each call path" : ""}`;
  const status = run.status ? `; the program exited with ${run.status}` : "";
  return card(
    "How complete the data is",
    facts([
      ["Shown", `${title}, ${run.complete ? "complete" : "incomplete"}${status}`],
      ["Times", `from ${plural(run.samples, "sample")}`],
      ["Counts", counts],
    ]),
    notes(told),
  );
}
