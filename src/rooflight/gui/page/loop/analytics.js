// How a row's figures come about: its own roofline, instruction mix, trip counts and FLOP.

import { Canvas } from "page/chart/canvas.js";
import { axesOf, loadChart, setting } from "page/chart/scene.js";
import { html } from "page/dom.js";
import { bar, card, empty, facts, smallTable } from "page/pieces.js";
import { isAvailable, load, records } from "page/resources.js";
import { collecting } from "page/shell.js";
import {
  atLeast,
  atMost,
  exact,
  factor,
  percent,
  plural,
  roofName,
  scaled,
  seconds,
  significant,
  vectorization,
} from "page/wording.js";

const KINDS_SHOWN = 8;

/** @param {Model} model @param {Row} row */
export async function analytics(model, row) {
  if (row.self_flop == null) {
    const reason = model.counted
      ? "This code was not counted."
      : "Trip counts, FLOP and the instruction mix need counts.";
    return html("div", { class: "cards" }, timeCard(row), empty(reason, collecting(model, ["roofline"])));
  }
  const details = isAvailable(`row/${row.id}`) ? await load(`row/${row.id}`) : {};
  const mix = records(details.mix);
  return html(
    "div",
    { class: "cards" },
    await rooflineCard(model, row),
    workingCard(row, row.caller ? [] : mix),
    mix.length > 0 && mixCard(model.byId.get(row.id) ?? row, mix, row.caller ? ", under all callers" : ""),
    tripsCard(row, row.caller ? [] : records(details.parts)),
    timeCard(row),
  );
}

/** @param {Model} model @param {Row} row */
async function rooflineCard(model, row) {
  const chart = await loadChart(model, row.self_flop ? "float" : "int", "L1");
  const dot = chart.dotOf(row, "self");
  if (!dot) return undefined;
  const enough = Object.keys(chart.settings)
    .map(Number)
    .find((count) => count >= dot.roof_threads);
  const { threads, limits: whole, roofs } = setting(chart, enough, "auto");
  const peak = Math.max(...roofs.map(({ level, value }) => (level ? 0 : value)));
  const few = chart.roofs[threads].filter(({ name, level, value }) => level || value === peak || name === dot.roof);
  const across = Math.min(dot.intensity ?? whole[1], whole[1]);
  /** @type {Limits} */
  const limits = [across / 12, Math.max(across * 12, whole[1] / 4), dot.rate / 5, whole[3]];
  const mark = { dot, row, colour: `var(--heat-${dot.heat})`, radius: 5 };
  const scene = {
    ...axesOf(chart),
    limits,
    threads,
    roofs: few,
    serialRoofs: [],
    marks: [mark],
    selected: mark,
    legend: [],
    isSmall: true,
  };
  const made = card(`Under the roofs for ${plural(threads, "thread")}`, new Canvas().show(scene).element);
  made.classList.add("small-chart");
  return made;
}

/** @param {Row} row @param {Fields[]} mix */
function workingCard(row, mix) {
  const partial = row.self_unknown_instructions;
  const [flop, bytes] = [atLeast(scaled(row.self_flop), partial), atLeast(scaled(row.self_bytes, "B"), partial)];
  const elapsed = atMost(seconds(row.self_elapsed), row.disturbed);
  const rate = (/** @type {Figure} */ value) => atLeast(significant(value), row.disturbed);
  const working = mix.filter((kind) => kind.flop);
  return card(
    "FLOP working",
    working.length > 0 &&
      smallTable(working, {
        "Instruction<": (kind) => `${kind.category} ${kind.data_type ?? ""}`,
        Executed: (kind) => exact(kind.count),
        "Each<": each,
        FLOP: (kind) => exact(kind.flop),
      }),
    facts([
      ["FLOP", atLeast(exact(row.self_flop), partial)],
      ["Bytes", `${scaled(row.self_bytes_loaded, "B")} loaded + ${scaled(row.self_bytes_stored, "B")} stored`],
      ["Simulated", traffic(row)],
      ["Binding level", row.bound_level],
      ["Intensity", row.self_ai ? `${flop} ÷ ${bytes} = ${significant(row.self_ai)} FLOP/B` : undefined],
      ["Rate", row.self_gflops ? `${flop} ÷ ${elapsed} = ${rate(row.self_gflops)} GFLOPS` : row.remark],
      ["With all under it", row.total_flop > row.self_flop && totals(row)],
      ["Also", row.self_gbps != null && `${rate(row.self_gbps)} GB/s, ${rate(row.self_gintops)} GINTOPS`],
    ]),
  );
}

/** With stacks, these place a loop's dot. @param {Row} row */
function totals({ total_flop, total_ai, total_gflops, total_disturbed }) {
  const rate = total_gflops ? `, ${atLeast(significant(total_gflops), total_disturbed)} GFLOPS` : "";
  return `${scaled(total_flop)} FLOP, ${significant(total_ai)} FLOP/B${rate}`;
}

/** @param {Row} row */
function traffic(row) {
  const levels = Object.entries({ L2: row.self_l2_bytes, L3: row.self_l3_bytes, DRAM: row.self_dram_bytes });
  return levels.flatMap(([level, bytes]) => (bytes == null ? [] : `${level} ${scaled(bytes, "B")}`)).join(", ");
}

/** The FLOP in one instruction of this kind. @param {Fields} kind */
function each({ category, lanes, count, flop }) {
  const fused = category === "fma" ? 2 : 1;
  const active = flop / count / fused; // A mask turns lanes off.
  const shown = active === lanes ? plural(lanes, "lane") : `${significant(active)} of ${plural(lanes, "lane")}`;
  return `× ${shown}${fused > 1 ? " × 2" : ""}`;
}

/** @param {Row} row @param {Fields[]} mix @param {string} scope */
function mixCard(row, mix, scope) {
  const categories = [...new Set(mix.map(({ category }) => category))].map((category) => {
    const own = mix.filter((kind) => kind.category === category);
    /** @param {boolean} isVector */
    const share = (isVector) =>
      own.reduce((sum, kind) => sum + (kind.lanes > 1 === isVector ? kind.count : 0), 0) / row.self_instructions;
    return { category, vector: share(true), scalar: share(false), whole: share(true) + share(false) };
  });
  categories.sort((a, b) => b.whole - a.whole);
  const rest = categories.splice(KINDS_SHOWN);
  return card(
    `Mix of ${scaled(row.self_instructions)} instructions${scope}`,
    smallTable(categories, {
      "Kind<": ({ category }) => category,
      Share: ({ whole }) => percent(whole),
      Vector: ({ vector }) => (vector ? percent(vector) : ""),
      "<": ({ vector, scalar }) =>
        bar([
          { share: vector / categories[0].whole, colour: "var(--vector)", title: "vector" },
          { share: scalar / categories[0].whole, colour: "var(--scalar)", title: "scalar" },
        ]),
    }),
    rest.length > 0 && html("p", { class: "muted" }, `Also ${rest.map(({ category }) => category).join(", ")}.`),
  );
}

/** @param {Row} row @param {Fields[]} parts */
function tripsCard(row, parts) {
  if (row.kind !== "loop")
    return card(
      "Calls",
      facts([
        ["Called", `${exact(row.entries)} times`],
        ["Calls made", exact(row.self_calls)],
      ]),
    );
  const range = row.min_trips === row.max_trips ? "" : `, from ${exact(row.min_trips)} to ${exact(row.max_trips)}`;
  return card(
    "Trip counts",
    facts([
      ["Entries", exact(row.entries)],
      ["Source iterations", row.source_iterations != null && exact(row.source_iterations)],
      ["Source trips", row.source_trips != null && `${significant(row.source_trips)} on average`],
      ["Machine iterations", exact(row.iterations)],
      ["Machine trips", row.mean_trips != null && `${significant(row.mean_trips)} on average${range}`],
      ["Counts", row.counted_by === "machine code" && "those of the machine code: the loop's statement was not found"],
    ]),
    parts.length > 1 &&
      smallTable(parts, {
        "Part<": (part) => part.role,
        "Vector<": (part) => vectorization(/** @type {Row} */ (part)),
        "Machine trips": (part) => significant(part.mean_trips),
        Time: (part) => atMost(seconds(part.self_time), part.disturbed),
      }),
  );
}

/** @param {Row} row */
function timeCard(row) {
  const totalInKernel = row.total_system_time ? `, and ${seconds(row.total_system_time)} in the kernel` : "";
  const imbalance = row.imbalance == null ? "" : `, imbalance ${percent(row.imbalance)}`;
  return card(
    "Time and code",
    facts([
      [
        "Self time",
        `${atMost(seconds(row.self_time), row.disturbed)} (${percent(row.self_share)}, ${plural(row.samples, "sample")})`,
      ],
      ["In the kernel", row.self_system_time > 0 && seconds(row.self_system_time)],
      ["Page faults", row.self_page_faults > 0 && `${scaled(row.self_page_faults)} in ${seconds(row.self_fault_time)}`],
      ["Allocated at", row.allocated_at],
      ["Total time", `${atMost(seconds(row.total_time), row.total_disturbed)}${totalInKernel}`],
      ["Threads", row.threads != null && `${significant(row.threads)} busy${imbalance}`],
      ["Headroom", row.roof && `${atMost(factor(row.headroom), row.disturbed)} to ${roofName(row.roof)}`],
      ["Code", [vectorization(row), row.data_types].filter(Boolean).join(", ")],
      [
        "Vector gain",
        row.vector_gain && `${factor(row.vector_gain)}, an efficiency of ${percent(row.vector_efficiency)}`,
      ],
      ["Traits", row.traits],
      ["Module", row.module],
    ]),
  );
}
