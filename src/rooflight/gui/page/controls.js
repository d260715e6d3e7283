// Controls that show and change one part of the state.

import { html, svg } from "page/dom.js";
import { state, update, watch } from "page/state.js";

/** @typedef {import("page/state.js").Key} Key */
/** @typedef {import("page/state.js").State} State */
/** @typedef {[value: string, label: string][]} Choices */

const ICONS = {
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  theme: "M13.5 9.5A6 6 0 0 1 6.5 2.5a6 6 0 1 0 7 7Z",
  right: "m6 4 4 4-4 4",
  down: "m4 6 4 4 4-4",
  loop: "M13 8a5 5 0 1 1-1.7-3.75M12 1.5v3.25H8.75",
  function: "M4.5 14c2 0 2.5-1 2.8-3l1-6c.3-2 1-3 3.2-3M5 7h6",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => void} onclick */
export function iconButton(name, label, onclick) {
  return html("button", { class: "square", title: label, "aria-label": label, onclick }, icon(name));
}

/**
 * A row of buttons, of which one is chosen. Arrow keys move between them.
 * @param {"tabs" | "segments"} look @param {string} label @param {Key} key @param {Choices} choices
 * @param {Partial<State>} also what else a choice resets
 */
export function chooser(look, label, key, choices, also = {}) {
  const [groupRole, role, mark] =
    look === "tabs" ? ["tablist", "tab", "aria-selected"] : ["radiogroup", "radio", "aria-checked"];
  const buttons = choices.map(([value, text]) =>
    html("button", { role, onclick: () => update({ ...also, [key]: value }) }, text),
  );
  const current = () =>
    Math.max(
      choices.findIndex(([value]) => value === state[key]),
      0,
    );
  watch([key], () => {
    for (const [index, button] of buttons.entries()) {
      button.setAttribute(mark, String(index === current()));
      button.tabIndex = index === current() ? 0 : -1;
    }
  });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && buttons.at((current() + step) % buttons.length);
    if (!next) return;
    next.focus();
    next.click();
  };
  return html("div", { class: look, role: groupRole, "aria-label": label, onkeydown }, buttons);
}

/** @param {string} label @param {Key} key @param {Choices} choices @param {Partial<State>} also */
export function dropdown(label, key, choices, also = {}) {
  const select = html("select", {
    "aria-label": label,
    title: label,
    onchange: () => update({ ...also, [key]: select.value }),
  });
  offer(select, choices, state[key]);
  watch([key], () => choose(select, state[key]));
  return select;
}

/** Gives a dropdown other choices. @param {HTMLSelectElement} select @param {Choices} choices @param {string} chosen */
export function offer(select, choices, chosen) {
  select.replaceChildren(...choices.map(([value, text]) => html("option", { value }, text)));
  choose(select, chosen);
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  const input = html("input", { type: "checkbox", checked, onchange: () => change(input.checked) });
  return html("label", { class: "check" }, input, label);
}

/** A button that opens a panel under it. @param {string} label @param {() => Child} content
 * @param {"left" | "right"} side where the two line up */
export function menu(label, content, side = "right") {
  const button = html("button", { class: "menu-button" }, label, icon("down"));
  const onbeforetoggle = (/** @type {ToggleEvent} */ event) => {
    if (event.newState !== "open") return;
    const { bottom, left, right } = button.getBoundingClientRect();
    panel.replaceChildren(html("div", {}, content()));
    panel.style.setProperty("--top", `${bottom + 4}px`);
    panel.style.setProperty(`--${side}`, `${side === "left" ? left : innerWidth - right}px`);
  };
  const panel = html("div", { class: "menu", popover: "auto", "aria-label": label, role: "group", onbeforetoggle });
  button.popoverTargetElement = panel;
  return [button, panel];
}

/** @param {HTMLSelectElement} select @param {string} value */
function choose(select, value) {
  select.value = value;
  select.selectedIndex = Math.max(select.selectedIndex, 0);
}
