// Writes command lines for a POSIX shell.

import { setup } from "page/setup.js";
import { fileName } from "page/wording.js";

/** @param {string} word */
function quote(word) {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** @param {string[]} words */
function join(words) {
  return words.map(quote).join(" ");
}

/** The program and its arguments, for a heading. @param {Model} model */
export function program({ command }) {
  return join([fileName(command[0]), ...command.slice(1)]);
}

/** A command that reads this project. @param {string[]} words */
export function reading(...words) {
  return join(["rooflight", ...words, "--project-dir", setup.project]);
}

/** The option that selects these loops. IDs hold only in their own project, so for a snapshot it uses FILE:LINE.
 * @param {Row[]} loops */
export function selecting(loops) {
  const names = loops.map((loop) => (setup.is_snapshot && loop.file && loop.line ? loop.place : loop.id));
  return loops.length ? ["--select", [...new Set(names)].join(",")] : [];
}

/** @param {Model} model */
export function defaultLaunch(model) {
  return { launcher: model.job_ranks.length > 1 ? "mpirun" : "none", ranks: model.job_ranks.length };
}

/** Our own part of a collection's command line. @param {Model} model @param {string[]} analysis with its options */
export function collector(model, analysis) {
  return ["rooflight", "collect", ...analysis, ...model.window_arguments, "--project-dir", projectFolder(model)];
}

/** A collection's command line, up to where the program goes. @param {Model} model @param {string[]} analysis */
export function beforeProgram(model, analysis) {
  return join([...collector(model, analysis), "--"]);
}

/**
 * Collects the same program again, in the same folder. There is no such command if its secrets are masked.
 * @param {Model} model @param {string[]} analysis
 */
export function collecting(model, analysis, { launcher, ranks } = defaultLaunch(model)) {
  const command = model.repeatable_command;
  if (!command) return undefined;
  const ours = collector(model, analysis);
  const start = launcher === "none" ? [] : [launcher === "srun" ? "srun" : "mpirun", "-n", String(ranks)];
  const words =
    launcher === "gtool"
      ? [...start, "-gtool", `${ours.join(" ")}:${ranks > 1 ? `0-${ranks - 1}` : 0}`, ...command]
      : [...start, ...ours, "--", ...command];
  return inFolder(model, words);
}

/** Tries changes on the same program. @param {Model} model */
export function trying(model) {
  const command = model.repeatable_command;
  const launcher = model.job_ranks.length > 1 ? ["mpirun", "-n", String(model.job_ranks.length)] : [];
  const isScript = model.summary.compiler_time > 0 || model.summary.interpreter_time > 0;
  const ours = ["rooflight", "try", ...(isScript ? [] : ["--build", "make"]), "--project-dir", projectFolder(model)];
  return command ? inFolder(model, [...ours, "--", ...launcher, ...command]) : undefined;
}

/** @param {Model} model @param {string[]} words */
function inFolder({ directory }, words) {
  return directory ? `cd ${quote(directory)} && ${join(words)}` : join(words);
}

/** Where a new run goes, as seen from the program's folder. A snapshot takes none. @param {Model} model */
function projectFolder({ directory }) {
  if (setup.is_snapshot) return "./rooflight-results";
  const inside = `${directory}/`;
  return directory && setup.project.startsWith(inside) ? `./${setup.project.slice(inside.length)}` : setup.project;
}
