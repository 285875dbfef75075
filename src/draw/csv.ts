import Papa from "papaparse";

/** Text that a spreadsheet would run as a formula, or turn into a number or a date. */
const NOT_TEXT = /^\s*[=+\-@]|^[\t\r]|^\s*\.?\d[\d\s.,:/%e+-]*$/i;

/** Whole lines. Text is quoted, and gets an apostrophe before it where it would not stay text. */
export function csvLines(rows: (string | number | undefined)[][]): string {
  if (rows.length === 0) return "";
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${Papa.unparse(rows, { quotes, escapeFormulae: NOT_TEXT, newline: "\n" })}\n`;
}
