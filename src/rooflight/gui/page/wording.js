// Figures as people read them, spelt as analysis/wording.py spells them. A dash stands for what was not measured.
// tests/gui/chart_vectors.json holds the two to the same values.

export const UNKNOWN = "–";

/** @type {Intl.NumberFormat[]} */
const formats = [];

/**
 * Rounds to `digits` decimals as Python does, so that the page and the reports show the same last digit: by the exact
 * binary value, and a tie to the even digit. `toFixed` does the former, but takes a tie away from zero.
 * @param {number} value @param {number} digits
 */
function rounded(value, digits) {
  const isTie = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  return isTie ? (2 * Math.round((value * 10 ** digits) / 2)) / 10 ** digits : Number(value.toFixed(digits));
}

/** @param {number} value @param {number} digits */
function fixed(value, digits) {
  formats[digits] ??= new Intl.NumberFormat("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return formats[digits].format(rounded(value, digits));
}

/** Three digits, without an exponent unless it is extreme. @param {Figure} value */
export function significant(value) {
  if (value == null) return UNKNOWN;
  if (value === 0) return "0";
  if (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e9) {
    const [mantissa, exponent] = value.toExponential(2).split("e");
    return `${Number(mantissa)}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
  }
  return fixed(value, Math.max(2 - Math.floor(Math.log10(Math.abs(Number(value.toPrecision(3))))), 0));
}

/** In full up to 99,999, and above that with a decimal prefix. @param {Figure} count */
export function scaled(count, unit = "") {
  if (count == null) return UNKNOWN;
  if (count < 100_000) return `${fixed(count, 0)} ${unit}`.trimEnd();
  const thousands = Math.min(Math.floor(Math.log10(Number(count.toPrecision(3))) / 3), 6);
  return `${significant(count / 1000 ** thousands)} ${" kMGTPE"[thousands]}${unit}`;
}

/** Above 2^53 a JavaScript number has lost its last digits, so they are not shown. @param {Figure} count */
export function exact(count) {
  return count == null || count > Number.MAX_SAFE_INTEGER ? scaled(count) : fixed(count, 0);
}

/** @param {Figure} time */
export function seconds(time) {
  return time == null ? UNKNOWN : `${fixed(time, time < 100 ? 3 : 1)} s`;
}

/** @param {Figure} share */
export function percent(share) {
  return share == null ? UNKNOWN : `${fixed(share * 100, 1)}%`;
}

/** @param {Figure} value */
export function factor(value, digits = 1) {
  return value == null ? UNKNOWN : `${fixed(value, value < 99.95 ? digits : 0)}×`;
}

/** @param {string} text @param {unknown} bound */
export function atMost(text, bound) {
  return bound && text !== UNKNOWN ? `<${text}` : text;
}

/** @param {string} text @param {unknown} bound */
export function atLeast(text, bound) {
  return bound && text !== UNKNOWN ? `>${text}` : text;
}

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${exact(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

/** @param {number} address */
export function hex(address) {
  return `0x${address.toString(16)}`;
}

/** @param {string | null | undefined} name */
export function roofName(name) {
  return name ? name.replace(/ (Peak|Bandwidth)$/, "") : UNKNOWN;
}

/** As `Row.limit_name`. @param {Row | Dot} row */
export function limitName({ limit, limit_level, second_limit }) {
  if (!limit) return UNKNOWN;
  return `${limit}${limit_level ? ` (${limit_level})` : ""}${second_limit ? ` + ${second_limit}` : ""}`;
}

/** @param {Row} row */
export function vectorization(row) {
  return row.vectorized == null ? "" : row.vectorized ? `${row.isa} ×${row.lanes}` : "scalar";
}

/** @param {Row} row */
export function title(row) {
  return row.kind === "function" ? row.function : `loop in ${row.function} at ${row.place}`;
}

/** What follows a row's name to tell it from the same row under other callers. @param {Row} row */
export function under({ caller }) {
  return caller ? ` under ${caller}` : "";
}

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {Fields} worker */
export function workerName({ rank, process, thread }) {
  return thread === null ? `Rank ${rank}` : `Thread ${thread}${process > 1 ? ` of process ${process}` : ""}`;
}
