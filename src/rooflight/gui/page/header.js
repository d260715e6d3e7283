// The top of the page: what is shown, the views, and the choice of run, rank and theme.

import { chooser, dropdown, iconButton } from "page/controls.js";
import { html } from "page/dom.js";
import { setup } from "page/setup.js";
import { program } from "page/shell.js";
import { OF_ONE_RESULT, OF_ONE_RUN, state, update } from "page/state.js";
import { commands } from "page/views/commands.js";
import { compare } from "page/views/compare.js";
import { project } from "page/views/project.js";
import { summary } from "page/views/summary.js";
import { survey } from "page/views/survey.js";
import { trials } from "page/views/trials.js";
import { workers } from "page/views/workers.js";
import { plural } from "page/wording.js";

/** @type {{name: string, title: string, make: (model: Model) => Child | Promise<Child>}[]} */
export const VIEWS = [
  { name: "summary", title: "Summary", make: summary },
  { name: "survey", title: "Survey & roofline", make: survey },
  { name: "workers", title: "Ranks & threads", make: workers },
  { name: "trials", title: "Trials", make: trials },
  { name: "compare", title: "Compare", make: compare },
  { name: "commands", title: "Commands", make: commands },
  { name: "project", title: "Project", make: project },
];

/** @param {Model} model @param {Fields[]} runs those of a served project */
export function header(model, runs) {
  const logo = document.querySelector("link[rel=icon]")?.getAttribute("href");
  return [
    html("span", { class: "brand" }, html("img", { src: logo, alt: "" }), html("span", {}, "Rooflight")),
    html("h1", { title: `${model.summary.command}\n${model.title}` }, program(model)),
    chooser(
      "tabs",
      "Views",
      "view",
      VIEWS.map(({ name, title }) => [name, title]),
    ),
    html("span", { class: "gap" }),
    warnings(model),
    !setup.served && contents(),
    runs.length > 1 && runChooser(runs),
    model.job_ranks.length > 1 && rankChooser(model),
    iconButton("theme", "Switch between light and dark", switchTheme),
  ];
}

/** A badge for the warnings. They limit what the figures mean, so every view shows it. @param {Model} model */
function warnings(model) {
  const texts = model.notes.filter(({ warning }) => warning).map(({ text }) => text);
  const onclick = () => {
    update({ view: "summary" });
    setTimeout(() => document.querySelector(".notes")?.scrollIntoView({ block: "nearest", behavior: "smooth" }), 200);
  };
  return (
    texts.length > 0 &&
    html("button", { class: "badge warning", title: texts.join("\n"), onclick }, plural(texts.length, "warning"))
  );
}

/** A badge that says whether the file holds source code, for whoever means to send it on. */
function contents() {
  const held = setup.holds.join(" and ");
  const [text, title] = held
    ? [`Holds ${held}`, `This file holds ${held}, not only figures. Mind whom you send it to.`]
    : ["No source or assembly", "This file holds figures, and the names of functions, variables, files and hosts."];
  return html("span", { class: held ? "badge warning" : "badge", title }, text);
}

/** @param {Fields[]} runs */
function runChooser(runs) {
  /** @type {[string, string][]} */
  const choices = runs.map(({ run, name, analysis }) => [run, `${run} ${name ?? analysis ?? "(unreadable)"}`]);
  return dropdown("Run", "result", [["", "Newest runs"], ...choices.reverse()], OF_ONE_RUN);
}

/** @param {Model} model */
function rankChooser(model) {
  /** @type {[string, string][]} */
  const choices = (setup.ranks ?? [null, ...model.job_ranks]).map((rank) =>
    rank === null ? ["", `All ${model.job_ranks.length} ranks`] : [String(rank), `Rank ${rank}`],
  );
  return dropdown("Rank", "rank", choices, OF_ONE_RESULT);
}

function switchTheme() {
  const isDark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  update({ theme: isDark ? "light" : "dark" });
}
