// The project's runs and, when the page is served, where to look for binaries and sources.

import { fill, html, problem } from "page/dom.js";
import { finalizing } from "page/finalizing.js";
import { card, empty, facts, smallTable } from "page/pieces.js";
import { ask, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { reading } from "page/shell.js";
import { OF_ONE_RUN, update } from "page/state.js";
import { exact, percent, seconds } from "page/wording.js";

const KINDS = { sources: "Sources", binaries: "Binaries", debug_files: "Debug files" };

/** What to say of the last saving, once the page has been drawn again. */
let saved = "";

/** @param {Model} model */
export async function project(model) {
  const properties = setup.served ? await ask("properties") : undefined;
  const about = facts([
    [setup.is_snapshot ? "Snapshot" : "Project", setup.project],
    ["Command", html("code", {}, model.summary.command)],
    ["Run in", model.directory],
  ]);
  const modules = records(model.modules);
  return html(
    "div",
    { class: "sheet narrow" },
    card("Properties", about),
    card("Search paths", searchPaths(properties)),
    properties && card("Runs", runs(properties.runs)),
    modules.length > 0 && card("Hottest modules", modulesTable(modules)),
  );
}

/** @param {Fields | undefined} properties */
function searchPaths(properties) {
  if (setup.is_snapshot)
    return empty("A snapshot is read-only. `rooflight snapshot --sources --binaries` makes one that holds the code.");
  if (!properties) return empty("Search paths are set in the served page.", reading("gui"));
  const fields = Object.entries(KINDS).map(([kind, label]) => {
    const input = html(
      "textarea",
      { rows: 2, spellcheck: "false", "aria-label": label },
      properties.search_paths[kind].join("\n"),
    );
    return { kind, label, input };
  });
  const outcome = html("div", { class: "gap", role: "status" }, saved);
  saved = "";
  const onclick = async () => {
    button.disabled = true;
    try {
      const typed = Object.fromEntries(fields.map(({ kind, input }) => [kind, input.value]));
      const { missing } = await finalizing(await ask("finalize", {}, typed), (bar) => fill(outcome, bar));
      saved = `Finalized with these paths. ${missing ?? "Nothing is missing."}`;
      dispatchEvent(new Event("finalized"));
    } catch (error) {
      fill(outcome, problem(/** @type {Error} */ (error)));
      button.disabled = false;
    }
  };
  const button = html("button", { class: "primary", onclick }, "Save and finalize");
  const form = facts(fields.map(({ label, input }) => [label, input]));
  form.classList.add("form");
  const purpose =
    "Where to look for files that have moved since the build: one folder on each line, on the machine that serves this page.";
  return [html("p", { class: "muted" }, purpose), form, html("div", { class: "row" }, button, outcome)];
}

/** @param {Fields[]} all */
function runs(all) {
  const show = (/** @type {string} */ result) => update({ ...OF_ONE_RUN, result, view: "summary" });
  return smallTable(all.toReversed(), {
    "Run<": ({ run }) => html("button", { class: "link", onclick: () => show(run) }, run),
    "Label<": ({ name }) => name,
    "Analysis<": ({ analysis }) => analysis,
    "Started<": ({ started }) => started?.slice(0, 16).replace("T", " "),
    Elapsed: ({ elapsed }) => seconds(elapsed),
    Ranks: ({ ranks }) => exact(ranks),
    "State<": ({ state, problem }) => problem ?? state,
  });
}

/** @param {Fields[]} modules */
function modulesTable(modules) {
  return smallTable(modules, {
    "Module<": ({ module, path }) => html("span", { title: path }, module),
    "User time": ({ time }) => seconds(time),
    "Kernel time": ({ system_time }) => seconds(system_time),
    Share: ({ share }) => percent(share),
    "Debug information<": ({ has_lines, has_symbols }) => (has_lines ? "lines" : has_symbols ? "symbols only" : "none"),
  });
}
