// The result that is shown: its summary, its rows and its call tree.

import { load, records } from "page/resources.js";
import { setup } from "page/setup.js";
import { listed, state } from "page/state.js";

/** @returns {Promise<Model>} */
export async function loadModel() {
  const model = await load("overview", (data) => ({ .../** @type {Overview} */ (data), ...indexed(data.rows) }));
  return state.all_rows && setup.served ? { ...model, ...(await load("all-rows", indexed)) } : model;
}

/** @returns {Promise<Tree>} */
export function loadTree() {
  return load("tree", (table) => {
    /** @type {Tree} */
    const tree = { roots: [], byNode: new Map(), children: new Map() };
    for (const row of /** @type {Row[]} */ (records(table))) {
      tree.byNode.set(Number(row.node), row);
      tree.children.set(Number(row.node), []);
      (tree.children.get(row.parent_node) ?? tree.roots).push(row);
    }
    return tree;
  });
}

/** @param {Model} model */
export function selectedRow(model) {
  return state.id ? model.byId.get(Number(state.id)) : undefined;
}

/** Ticks outlast a change of run, so some may be on loops that this one lacks. @param {Model} model */
export function tickedRows(model) {
  return listed("ticked").flatMap((id) => model.byId.get(Number(id)) ?? []);
}

/** The selected row's places in the tree, the heaviest first. @param {Tree} tree */
export function selectedPlaces(tree) {
  const places = [...tree.byNode.values()].filter((row) => String(row.id) === state.id);
  return places.sort((a, b) => b.total_share - a.total_share);
}

/** The selected row's place in the tree: the chosen one, or else its heaviest. @param {Tree} tree */
export function selectedNode(tree) {
  const places = selectedPlaces(tree);
  return places.find((row) => String(row.node) === state.node) ?? places[0];
}

/** From the root down to the row. @param {Row | undefined} row @param {(row: Row) => Row | undefined} parentOf */
export function pathTo(row, parentOf) {
  const path = [];
  for (let step = row; step; step = parentOf(step)) path.push(step);
  return path.reverse();
}

/** @param {Table} table */
function indexed(table) {
  /** @type {Row[]} */
  const rows = records(table);
  return { rows, byId: new Map(rows.map((row) => [row.id, row])) };
}
