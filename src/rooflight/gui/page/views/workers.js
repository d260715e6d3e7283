// How the time is spread over a job's ranks, or over the threads of one rank or program.

import { classes, filler, html } from "page/dom.js";
import { bar, card, empty, legend, rowLink, smallTable } from "page/pieces.js";
import { load, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { reading } from "page/shell.js";
import { OF_ONE_RESULT, state, update, watch } from "page/state.js";
import { hasKernelTime } from "page/table/columns.js";
import { atMost, percent, plural, seconds, workerName } from "page/wording.js";

const MOST_LISTED = 24; // more workers than this are columns in a strip, not lines

/** @param {Model} model */
export async function workers(model) {
  const data = await load("workers");
  /** @type {Fields[]} */
  const all = data.workers;
  if (!all.length) return empty("No thread ran long enough to be sampled. Collect a longer run.");
  const noun = model.summary.ranks > 1 ? "rank" : "thread";
  const rows = /** @type {number[]} */ (data.ids).flatMap((id) => model.byId.get(id) ?? []);
  const ranks = records(data.ranks);
  const overview = html("div");
  const loops = html("div");
  const [showOverview, showLoops] = [filler(overview), filler(loops)];
  watch(["worker"], () => {
    const chosen = all.find((worker) => keyOf(worker) === state.worker);
    const hadFocus = overview.contains(document.activeElement);
    showOverview(() => [totals(all, ranks), chosen && choice(chosen)]).then(() => {
      if (hadFocus) /** @type {HTMLElement | null} */ (overview.querySelector("[aria-pressed=true]"))?.focus();
    });
    showLoops(() => byRow(model, rows, all, chosen));
  });
  const balance = data.imbalance == null ? "" : `: the busiest works ${percent(data.imbalance)} more than the mean`;
  const back =
    state.rank && canShow(null) && html("button", { class: "link", onclick: () => showRank("") }, "Back to all ranks");
  return html(
    "div",
    { class: classes("sheet", all.length <= MOST_LISTED && "narrow") },
    card(
      `${plural(all.length, noun)}${state.rank && ` of rank ${state.rank}`}${balance}`,
      html(
        "div",
        { class: "row" },
        legend([
          ["var(--use-0)", "work"],
          ["var(--use-1)", "waiting in OpenMP, or in MPI"],
        ]),
        hasKernelTime(model) && html("span", { class: "muted" }, "User time only: the timeline has the kernel's."),
        back,
      ),
      overview,
    ),
    rows.length > 0 && all.length > 1 && card(`Each hot row's self time, by ${noun}`, loops),
  );
}

/** @param {Fields[]} all @param {Fields[]} ranks */
function totals(all, ranks) {
  const longest = all.reduce((most, worker) => Math.max(most, worker.work_time + worker.waiting_time), 0);
  const parts = (/** @type {Fields} */ worker) =>
    bar([
      { share: worker.work_time / longest, colour: "var(--use-0)" },
      { share: worker.waiting_time / longest, colour: "var(--use-1)" },
    ]);
  /** @param {Fields} worker @param {Child} content */
  const button = (worker, content) => {
    const isChosen = keyOf(worker) === state.worker;
    const title = `${workerName(worker)}: ${seconds(worker.work_time)} of work, ${seconds(worker.waiting_time)} waiting`;
    const onclick = () => update({ worker: isChosen ? "" : keyOf(worker) });
    return html("button", { class: "link", title, "aria-pressed": isChosen, onclick }, content);
  };
  if (all.length > MOST_LISTED) {
    const current = Math.max(
      all.findIndex((worker) => keyOf(worker) === state.worker),
      0,
    );
    const columns = all.map((worker) => button(worker, parts(worker)));
    for (const [index, column] of columns.entries()) column.tabIndex = index === current ? 0 : -1;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) columns[current + step]?.click();
    };
    return html("div", { class: "skyline", onkeydown }, columns);
  }
  const table = smallTable(all, {
    "<": (worker) => button(worker, workerName(worker)),
    ...(ranks.length > 1
      ? { "Host<": (/** @type {Fields} */ worker) => ranks.find(({ rank }) => rank === worker.rank)?.host }
      : {}),
    Work: (worker) => seconds(worker.work_time),
    Waiting: (worker) => seconds(worker.waiting_time),
    " <": parts,
  });
  table.classList.add("wide-bars");
  return table;
}

/** A rank has counts of its own, so choosing it narrows every view. A thread has only times. @param {Fields} worker */
function choice(worker) {
  if (worker.thread !== null) return undefined;
  if (!canShow(worker.rank))
    return empty(`This file has only the times of rank ${worker.rank}.`, reading("gui", "--rank", String(worker.rank)));
  return html(
    "button",
    { class: "primary", onclick: () => showRank(String(worker.rank)) },
    `Show rank ${worker.rank} alone in every view`,
  );
}

/** @param {Model} model @param {Row[]} rows @param {Fields[]} all @param {Fields | undefined} chosen */
function byRow(model, rows, all, chosen) {
  const noun = all[0].thread === null ? "rank" : "thread";
  /** @param {Row} row @param {Fields} worker @returns {number} */
  const time = (row, worker) => worker.row_times[row.id] ?? 0;
  /** Each group of neighbours is drawn by its longest, so that one slow rank in a thousand shows. @param {Row} row */
  const strip = (row) => {
    const size = Math.ceil(all.length / 128);
    const groups = Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
      all.slice(index * size, (index + 1) * size),
    );
    const slowest = groups.map((group) => group.reduce((a, b) => (time(row, b) > time(row, a) ? b : a)));
    const longest = Math.max(...slowest.map((worker) => time(row, worker)));
    const columns = slowest.map((worker, index) =>
      html("span", {
        class: classes(chosen && groups[index].includes(chosen) && "chosen"),
        title: `${workerName(worker)}: ${atMost(seconds(time(row, worker)), row.disturbed)}`,
        "--share": time(row, worker) / longest,
      }),
    );
    return html("span", { class: "strip", "--count": columns.length }, columns);
  };
  return smallTable(
    chosen ? rows.toSorted((a, b) => time(b, chosen) - time(a, chosen)) : rows,
    {
      "Loop or function<": (row) => rowLink(row, {}, model.categories[row.category]),
      "Self time": (row) => atMost(seconds(row.self_time), row.disturbed),
      ...(hasKernelTime(model) ? { "Kernel time": (/** @type {Row} */ row) => seconds(row.self_system_time) } : {}),
      ...(chosen
        ? { [workerName(chosen)]: (/** @type {Row} */ row) => atMost(seconds(time(row, chosen)), row.disturbed) }
        : {}),
      Imbalance: (row) =>
        noun === "rank" ? percent(row.rank_imbalance) : row.threads === 1 ? "serial" : percent(row.imbalance),
      [`By ${noun}<`]: strip,
    },
    (row) => String(row.id) === state.id,
  );
}

/** @param {number | null} rank */
function canShow(rank) {
  return setup.ranks?.includes(rank) ?? true;
}

/** @param {string} rank */
function showRank(rank) {
  update({ ...OF_ONE_RESULT, rank });
}

/** @param {Fields} worker */
function keyOf({ rank, process, thread }) {
  return thread === null ? String(rank) : `${process}.${thread}`;
}
