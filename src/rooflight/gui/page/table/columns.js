// The columns that the table can show. Their names are those of the reports.

import { listed, state } from "page/state.js";
import {
  atLeast,
  atMost,
  exact,
  factor,
  limitName,
  percent,
  roofName,
  scaled,
  seconds,
  significant,
  UNKNOWN,
  vectorization,
} from "page/wording.js";

/** @param {string} name @param {string} title @param {Column["text"]} text @param {Partial<Column>} more */
function column(name, title, text, more = {}) {
  return { name, title, text, width: Math.max(title.length * 6.4 + 26, 76), ...more };
}

/** @param {string} name @param {string} title @param {(value: Figure) => string} format */
function figure(name, title, format) {
  return column(name, title, (row) => format(row[name]));
}

/** @param {string} name @param {string} title @param {number} width */
function words(name, title, width) {
  return column(name, title, (row) => row[name] ?? "", { left: true, width });
}

/** @param {"self" | "total"} scope */
function figuresOf(scope) {
  const named = (/** @type {string} */ title) =>
    scope === "self" ? title : `Total ${title.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase())}`;
  const disturbed = scope === "self" ? "disturbed" : "total_disturbed";
  /** @param {string} name @param {string} title */
  const count = (name, title) =>
    column(`${scope}_${name}`, named(title), (row) =>
      atLeast(scaled(row[`${scope}_${name}`]), row[`${scope}_unknown_instructions`]),
    );
  /** @param {string} name @param {string} title @param {string} amount */
  const rate = (name, title, amount) =>
    column(`${scope}_${name}`, named(title), (row) => {
      if (!row[`${scope}_${amount}`]) return UNKNOWN;
      return row[`${scope}_${name}`] == null
        ? "too short"
        : atLeast(significant(row[`${scope}_${name}`]), row[disturbed]);
    });
  /** @param {string} name @param {string} title @param {Partial<Column>} [more] */
  const time = (name, title, more) => column(name, title, (row) => atMost(seconds(row[name]), row[disturbed]), more);
  return [
    time(`${scope}_time`, scope === "self" ? "Self time" : "Total time", { bar: `${scope}_share`, width: 96 }),
    figure(`${scope}_system_time`, named("Kernel time"), seconds),
    figure(`${scope}_fault_time`, named("Fault time"), seconds),
    figure(`${scope}_page_faults`, named("Page faults"), scaled),
    figure(`${scope}_share`, named("Share"), percent),
    time(`${scope}_elapsed`, named("Elapsed")),
    rate("gflops", "GFLOPS", "flop"),
    figure(`${scope}_ai`, named("FLOP/B"), (value) => (value && value < 0.001 ? "<0.001" : significant(value || null))),
    rate("gintops", "GINTOPS", "intop"),
    rate("gbps", "GB/s", "bytes"),
    count("flop", "FLOP"),
    count("flop_dp", "DP FLOP"),
    count("flop_sp", "SP FLOP"),
    count("intop", "Integer operations"),
    count("conversions", "Conversions"),
    count("bytes", "Bytes"),
    count("bytes_loaded", "Bytes loaded"),
    count("bytes_stored", "Bytes stored"),
    count("l2_bytes", "L2 bytes"),
    count("l3_bytes", "L3 bytes"),
    count("dram_bytes", "DRAM bytes"),
    figure(`${scope}_instructions`, named("Instructions"), scaled),
  ];
}

const GROUPS = {
  Self: figuresOf("self"),
  "Code and roofs": [
    column("lanes", "Vector", vectorization, { left: true, width: 104 }),
    figure("vector_gain", "Vector gain", factor),
    figure("vector_efficiency", "Efficiency", percent),
    column("limit", "Limit", limitName, { left: true, width: 124 }),
    column("limit_gain", "Gain", (row) => factor(row.limit_gain), { width: 56 }),
    words("limit_remark", "Why no limit", 220),
    column("headroom", "Headroom", (row) => atMost(factor(row.headroom), row.disturbed)),
    column("roof", "Roof above", (row) => roofName(row.roof), { left: true, width: 116 }),
    column("max_headroom", "To top roof", (row) => atMost(factor(row.max_headroom), row.disturbed)),
    words("bound_level", "Bound by", 80),
    words("isa", "Instruction set", 112),
    words("data_types", "Types", 130),
    words("traits", "Traits", 190),
    words("module", "Module", 140),
    words("remark", "Remark", 150),
  ],
  "Trips and threads": [
    figure("source_trips", "Source trips", scaled),
    figure("source_iterations", "Source iterations", scaled),
    figure("entries", "Entries", scaled),
    figure("mean_trips", "Machine trips", scaled),
    figure("min_trips", "Least trips", scaled),
    figure("max_trips", "Most trips", scaled),
    figure("iterations", "Machine iterations", scaled),
    words("allocated_at", "Faults' allocation", 160),
    figure("samples", "Samples", exact),
    figure("threads", "Threads", significant),
    figure("imbalance", "Imbalance", percent),
    figure("rank_imbalance", "Rank imbalance", percent),
    figure("rank_min_time", "Fastest rank's time", seconds),
    figure("rank_max_time", "Slowest rank's time", seconds),
    figure("slowest_rank", "Slowest rank", exact),
  ],
  Total: figuresOf("total"),
};

/** @type {Column[]} */
export const COLUMNS = Object.entries(GROUPS).flatMap(([group, columns]) =>
  columns.map((each) => ({ ...each, group })),
);

/** The key of the state that lists the chosen columns. The call tree and the flat table each have their own. */
export function columnsKey() {
  return state.table === "tree" ? "tree_columns" : "columns";
}

/** @param {Model} model */
export function shownColumns(model) {
  const names = state[columnsKey()] ? listed(columnsKey()) : usualColumns(model);
  return names.flatMap((name) => COLUMNS.find((each) => each.name === name) ?? []);
}

/** Whether the run has enough kernel time to matter. @param {Model} model */
export function hasKernelTime({ summary }) {
  return kernelTime(summary) > 0.02 * summary.cpu_time;
}

/** @param {Model} model @param {string} scope */
export function timeColumns(model, scope) {
  return hasKernelTime(model) ? [`${scope}_time`, `${scope}_system_time`] : [`${scope}_time`];
}

/** The kernel time of all rows. @param {Fields} summary */
export function kernelTime(summary) {
  return (summary.attributed_system_time ?? 0) + (summary.unattributed_system_time ?? 0);
}

/** The nearest roof stands in where no limit was measured. @param {Model} model */
export function limitColumns(model) {
  return model.rows.some((row) => row.limit) ? ["limit", "limit_gain"] : ["headroom"];
}

/** @param {Model} model */
function usualColumns(model) {
  if (state.table === "tree") {
    const figures = model.has_stacks ? ["total_gflops", "total_ai"] : ["total_share"];
    return [...timeColumns(model, "total"), "self_time", ...figures];
  }
  const figures = model.counted
    ? limitColumns(model).includes("limit")
      ? ["self_gflops", ...limitColumns(model), "lanes", "self_ai"] // The last may need scrolling, and the chart has it.
      : ["self_gflops", "self_ai", "lanes", ...limitColumns(model)]
    : ["self_share", "total_time", "lanes"];
  return [...timeColumns(model, "self"), ...figures, ...(model.summary.ranks > 1 ? ["rank_imbalance"] : [])];
}
