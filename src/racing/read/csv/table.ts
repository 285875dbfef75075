// Text into rows of cells, and cells into numbers, as spreadsheets of any country save them.
import Papa from "papaparse";
import { check } from "../../../physics/helpers.ts";
import { PrallError } from "../../../physics/index.ts";
import { trackLimits } from "../../track/limits.ts";
import { decimal, refuse } from "../source.ts";

export interface Row {
  line: number;
  /** Trimmed, and without empty cells at the end. */
  cells: string[];
}

export interface Cell {
  line: number;
  /** What its column holds. */
  name: string;
  text: string;
}

export function placeOf({ line, name }: Cell): string {
  return `line ${line}: ${name}`;
}

type Mark = "." | ",";

/** A number under each decimal mark, perhaps with its thousands grouped. */
const SPELLINGS: Record<Mark, RegExp> = {
  ".": /^[+-]?(?=\.?\d)([1-9]\d{0,2}([,'’\s]\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(?=,?\d)([1-9]\d{0,2}([.'’\s]\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?$/i,
};
/** As programs write them, which leaves nothing to settle. */
const PLAIN = /^-?\d+(\.\d+)?$/;
/** The comma comes last, because it may be a decimal mark between any of the others. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_LINES = 200;

export function isNumber(text: string): boolean {
  return SPELLINGS["."].test(text) || SPELLINGS[","].test(text);
}

/** Papa Parse's own guess is misled by titles and by decimal commas. */
function findDelimiter(text: string): string | undefined {
  const sample = text.split("\n", SAMPLE_LINES).map((line) => line.trim());
  const figures = sample.filter((line) => /\d/.test(line) && !line.startsWith("#"));
  const data = figures.length > 0 ? figures : sample.filter(Boolean);
  return DELIMITERS.find(
    (mark) => data.filter((line) => line.includes(mark)).length > data.length / 2,
  );
}

/** The rows that are not blank. */
export function readRows(given: string): { rows: Row[]; delimiter: string } {
  const found = findDelimiter(given);
  const delimiter = found ?? " ";
  const text = found ? given : given.replaceAll(/[ \t]+/g, " ").replaceAll(/^(#?) /gm, "$1");
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text.replaceAll("−", "-"), {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors }): void {
      if (errors.length > 0) refuse(`line ${line}: a quote is not closed where its cell ends`);
      const cells = data.map((cell) => cell.trim());
      while (cells.at(-1) === "") cells.pop();
      if (cells.length > 0 && rows.push({ line, cells }) > trackLimits.points + SAMPLE_LINES) {
        throw new PrallError("limit", `a track may have at most ${trackLimits.points} points`);
      }
      line += data.some((cell) => cell.includes("\n")) ? data.join("").split("\n").length : 1;
    },
  });
  return { rows, delimiter };
}

/** One mark holds for the whole file, so cells such as 0,25 settle what 1,250 means. */
function findDecimalMark(cells: Cell[], delimiter: string): Mark {
  let lead = 0;
  for (const { text } of cells) lead += +SPELLINGS["."].test(text) - +SPELLINGS[","].test(text);
  if (lead !== 0) return lead > 0 ? "." : ",";
  const unsure = cells.find(
    ({ text }) => /[.,]/.test(text) && SPELLINGS["."].test(text) && SPELLINGS[","].test(text),
  );
  if (!unsure) return ".";
  const usual = delimiter === ";" ? "," : ".";
  const allDotted = cells.every(({ text }) => text.includes("."));
  if (allDotted || unsure.text.includes(usual)) return allDotted ? "." : usual;
  const advice = "save the numbers without grouping, and with four decimals";
  refuse(
    `${placeOf(unsure)}: ${check.describe(unsure.text)} may have decimals or thousands; ${advice}`,
  );
}

export function readNumbers(cells: Cell[], delimiter: string): number[] {
  if (delimiter === "," && cells.every(({ text }) => PLAIN.test(text))) {
    return cells.map(({ text }) => Number(text));
  }
  const mark = findDecimalMark(cells, delimiter);
  const grouping = mark === "." ? /[,'’\s]/g : /[.'’\s]/g;
  return cells.map((cell) => {
    const { text } = cell;
    if (SPELLINGS[mark].test(text)) return Number(text.replaceAll(grouping, "").replace(",", "."));
    if (!isNumber(text)) return decimal(placeOf(cell), text);
    refuse(`${placeOf(cell)} is ${check.describe(text)}, but the file's decimal mark is "${mark}"`);
  });
}
