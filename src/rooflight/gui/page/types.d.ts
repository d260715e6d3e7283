// The shapes of what gui/resources.py sends. Names are those of the reports' columns.

/** Each column's values. A column that is null throughout is left out. */
type Table = Record<string, unknown[]>;

/** A figure that may not have been measured. */
type Figure = number | null | undefined;

/** A report's row or summary: docs/reference.md lists the fields. */
// biome-ignore lint/suspicious/noExplicitAny: the columns are chosen at run time
type Fields = Record<string, any>;

interface Row extends Fields {
  id: number;
  kind: "loop" | "function" | "part";
  function: string;
  short: string;
  place: string;
  node?: number;
  /** What tells this node from the same row's others. */
  caller?: string | null;
}

interface Setup {
  served: boolean;
  attended?: boolean;
  with_sources: boolean;
  project: string;
  is_snapshot: boolean;
  before: string | null;
  ranks?: (number | null)[];
  /** Of "source" and "assembly", what a file holds. */
  holds: string[];
  view: Record<string, string>;
  embedded: Record<string, string>;
}

interface Overview {
  title: string;
  summary: Fields;
  /** What the chosen range snapped to, and what was asked for if that differs. */
  range: { start: number; end: number; phase: string | null; asked: number[] | null } | null;
  notes: { topic: string; text: string; warning: boolean }[];
  machine: Fields;
  command: string[];
  repeatable_command: string[] | null;
  window_arguments: string[];
  left_to_the_user: string[];
  /** Whether it is a `map` or `dependencies` run, without times. */
  is_traced_only: boolean;
  has_flop: boolean;
  directory: string;
  counted: boolean;
  has_stacks: boolean;
  levels: string[];
  job_ranks: number[];
  categories: Record<string, string>;
  rows: Table;
  row_count: number;
  has_all_active_rows: boolean;
  hottest: number[];
  regions: Table;
  modules: Table;
}

interface Model extends Omit<Overview, "rows"> {
  rows: Row[];
  byId: Map<number, Row>;
}

interface Phase {
  name: string;
  start: number;
  end: number;
}

interface Timeline {
  run: string;
  edges: number[];
  phases: Phase[];
  intervals: Fields[];
  rows: Row[];
  /** For each of `rows`, its time in each interval. */
  loops: number[][];
  lanes: Fields[];
  has_counts: boolean;
  disturbed: boolean;
}

interface Tree {
  roots: Row[];
  byNode: Map<number, Row>;
  children: Map<number, Row[]>;
}

interface Dot {
  id: number;
  node: Figure;
  scope: "self" | "total";
  time: number;
  share: number;
  rate: number;
  intensity: Figure;
  bound: boolean;
  roof_threads: number;
  roof: string | null | undefined;
  headroom: Figure;
  max_headroom: Figure;
  heat: number;
  precisions: string[];
  limit?: string | null;
  limit_gain?: Figure;
  limit_level?: string | null;
  second_limit?: string | null;
  bound_level?: string | null;
  l2_intensity?: Figure;
  l3_intensity?: Figure;
  dram_intensity?: Figure;
}

interface Roof {
  name: string;
  level: string | null;
  precision: string | null;
  value: number;
}

/** The least and greatest intensity, and the least and greatest rate. */
type Limits = [number, number, number, number];

interface ChartData {
  rate_unit: string;
  counted: string;
  heat_shares: number[];
  threads: number;
  dots: Table;
  off_chart: Record<number, string>;
  captions: string[];
  roofs: Record<number, Roof[]>;
  settings: Record<number, Record<string, { roofs: string[]; limits: Limits; stacks_limits: Limits }>>;
}

interface Mark {
  dot: Dot;
  row: Row;
  colour: string;
  radius: number;
  serial?: boolean;
  faint?: boolean;
  fold?: "open" | "collapsed";
  /** A line or an arrow comes from this one. */
  caller?: Mark;
  before?: Mark;
}

interface Scene {
  limits: Limits;
  rateUnit: string;
  across: string;
  /** The memory level whose traffic places the dots, and the number of threads that the roofs are for. */
  level: string;
  threads: number;
  roofs: Roof[];
  serialRoofs: Roof[];
  /** The hottest first. */
  marks: Mark[];
  selected?: Mark;
  /** It has room for short labels only. */
  isSmall?: boolean;
  legend: { text: string; colour: string; serial?: boolean; bound?: boolean; faint?: boolean; square?: boolean }[];
  /** What is not on the chart. */
  captions?: string[];
}

type Point = [number, number];

interface Column {
  name: string;
  title: string;
  group: string;
  width: number;
  text: (row: Row) => string;
  left?: boolean;
  /** The column that holds its share of the whole, to draw as a bar. */
  bar?: string;
}

/** A line of the table. */
interface Item {
  row: Row;
  key: string;
  depth: number;
  /** Undefined if nothing is under it. */
  open?: boolean;
}

type Child = Node | string | null | undefined | false | Child[];
