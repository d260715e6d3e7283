// What gui/document.py wrote into the page.

/** @type {Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
