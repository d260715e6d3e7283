// Builds elements. A string is always a text node: nothing in the page parses markup.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => void)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes `onclick` and its like take a listener; `--name` sets a CSS variable
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren();
  append(element, children);
}

/**
 * Fills an element when its content is ready, unless newer content was asked for meanwhile.
 * @param {Element} element
 * @returns {(make: () => Child | Promise<Child>) => Promise<void>}
 */
export function filler(element) {
  let newest = 0;
  return async (make) => {
    const turn = ++newest;
    element.setAttribute("aria-busy", "true");
    const content = await (async () => make())().catch(problem);
    if (turn !== newest) return;
    fill(element, content);
    element.removeAttribute("aria-busy");
  };
}

/** @param {Error} error */
export function problem(error) {
  return html("p", { class: "problem", role: "alert" }, error.message);
}

/** @param {Element} element @param {() => void} action runs once the element is laid out, and when its size changes */
export function onResize(element, action) {
  new ResizeObserver(() => element.clientWidth && action()).observe(element);
}

/** Has the browser save a file. @param {Blob} content @param {string} name */
export function save(content, name) {
  html("a", { href: URL.createObjectURL(content), download: name }).click();
}

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element @param {Attributes} attributes @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  append(element, children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
function append(element, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(element, child);
    else if (child) element.append(child);
  }
}
