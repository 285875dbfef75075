import Table from "cli-table3";

/** Prints names in the first column and figures in the rest. */
export function printTable(title: string, head: string[], rows: string[][]): void {
  const table = new Table({
    head,
    colAligns: head.map((_, column) => (column === 0 ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows);
  console.log(`\n${title}\n${table.toString()}`);
}

const threeDigits = new Intl.NumberFormat("en", {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export function figure(value: number): string {
  return threeDigits.format(value);
}

export function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}
