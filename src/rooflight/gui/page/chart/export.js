// Saves the chart as it is shown, with a title and a key to its hottest dots, as SVG or PNG.

import { FONT, FONT_SIZE } from "page/chart/labels.js";
import { plot } from "page/chart/plot.js";
import { menu } from "page/controls.js";
import { html, save, svg } from "page/dom.js";
import { program } from "page/shell.js";
import { atLeast, atMost, percent, seconds, significant, under } from "page/wording.js";

const [WIDTH, PLOT_HEIGHT, HEADING, LINE] = [900, 520, 50, 16];
const KEYED_DOTS = 10;
const PNG_SCALE = 3;

/** @typedef {import("page/chart/canvas.js").Canvas} Canvas */

/** @param {Canvas} canvas @param {Model} model @param {() => string} subtitle */
export function exportMenu(canvas, model, subtitle) {
  /** @param {string} text @param {(picture: SVGSVGElement) => Promise<void>} write */
  const choice = (text, write) => {
    const onclick = () => {
      /** @type {HTMLElement} */ (button.closest(".menu")).hidePopover();
      if (canvas.scene) write(figure(canvas.scene, canvas.zoom, model, subtitle()));
    };
    const button = html("button", { onclick }, text);
    return button;
  };
  return menu("Export", () =>
    html("div", { class: "stack" }, choice("Save as SVG", saveSvg), choice("Save as PNG", savePng)),
  );
}

/** @param {Scene} scene @param {Limits | undefined} zoom @param {Model} model @param {string} subtitle */
function figure(scene, zoom, model, subtitle) {
  const legend = scene.legend.filter(({ square }) => !square); // Only a selected dot has squares.
  const { element, x, inView } = plot({ ...scene, selected: undefined, legend }, WIDTH, PLOT_HEIGHT, zoom);
  for (const button of element.querySelectorAll(".fold")) button.remove();
  element.setAttribute("y", String(HEADING));
  const keyed = inView.filter(({ faint }) => !faint).slice(0, KEYED_DOTS);
  const top = HEADING + PLOT_HEIGHT + 18;
  // The legend explains bounds. Other warnings must travel with the picture.
  const warnings = model.notes.filter(({ warning, topic }) => warning && topic !== "disturbed");
  const texts = [...(scene.captions ?? []), ...warnings.map(({ text }) => text)];
  const lines = texts.flatMap((text) => plain(text, 600).match(/\S.{0,149}(?=\s|$)|\S{150}/gu) ?? []);
  const height = top + LINE * (keyed.length + lines.length) + 6;
  const captions = lines.map((text, line) =>
    svg("text", { x: x.start, y: top + LINE * (keyed.length + line) + 6, fill: "var(--muted)" }, text),
  );
  const key = keyed.map(({ row, dot }, line) => {
    const y = top + LINE * line;
    /** @param {number} right @param {string} text */
    const cell = (right, text) => svg("text", { x: right, y, "text-anchor": "end" }, text);
    const name = row.kind === "loop" ? `loop in ${row.short} at ${row.place}` : row.short;
    return [
      cell(x.start + 18, String(row.id)),
      svg("text", { x: x.start + 28, y }, plain(name + under(row), 90) + (dot.scope === "total" ? ", total" : "")),
      cell(x.end - 165, atMost(seconds(dot.time), dot.bound)),
      cell(x.end - 110, percent(dot.share)),
      cell(x.end, `${atLeast(significant(dot.rate), dot.bound)} ${scene.rateUnit}`),
    ];
  });
  const picture = svg(
    "svg",
    {
      width: WIDTH,
      height,
      viewBox: `0 0 ${WIDTH} ${height}`,
      "font-family": FONT,
      "font-size": FONT_SIZE,
      fill: "var(--ink)",
    },
    svg("rect", { width: WIDTH, height, fill: "var(--paper)" }),
    svg(
      "text",
      { x: x.start, y: 26, "font-size": 16, "font-weight": "bold" },
      plain(`Roofline of ${program(model)}`, 84),
    ),
    svg("text", { x: x.start, y: 45, "font-size": 12, fill: "var(--muted)" }, plain(subtitle, 130)),
    element,
    key,
    captions,
  );
  resolveColours(picture);
  return picture;
}

/** Cut to a length, and without the control characters that XML forbids. @param {string} text @param {number} length */
function plain(text, length) {
  const letters = [...text.replace(/[\p{Cc}\p{Cs}]/gu, " ")];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : letters.join("");
}

/** Other programs do not know the page's variables, so each becomes the colour that it has now. @param {SVGElement} picture */
function resolveColours(picture) {
  const probe = document.body.appendChild(html("span"));
  /** @type {Record<string, string>} */
  const known = {};
  for (const element of [picture, ...picture.querySelectorAll("*")]) {
    for (const name of ["fill", "stroke"]) {
      const value = element.getAttribute(name);
      if (!value?.startsWith("var(")) continue;
      if (!known[value]) probe.style.color = value;
      known[value] ??= getComputedStyle(probe).color;
      element.setAttribute(name, known[value]);
    }
  }
  probe.remove();
}

/** @param {SVGSVGElement} picture */
function fileOf(picture) {
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** @param {SVGSVGElement} picture */
async function saveSvg(picture) {
  save(fileOf(picture), "roofline.svg");
}

/** @param {SVGSVGElement} picture */
async function savePng(picture) {
  const image = html("img", { src: URL.createObjectURL(fileOf(picture)) });
  await image.decode();
  const bitmap = html("canvas", { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  bitmap.getContext("2d")?.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  bitmap.toBlob((blob) => blob && save(blob, "roofline.png"));
}
