/** A part as the key that picks it and the drag that places it: key, x, y, x, y. */
type Placing = [string, number, number, number, number];

/** A machine that wins each level. */
export const machines: Placing[][] = [
  [
    ["1", 2, 9.25, 2, 9.25],
    ["1", 5, 9.25, 5, 9.25],
    ["2", 2, 9.25, 5, 9.25],
    ["2", 2, 9.25, 3.5, 8],
    ["2", 5, 9.25, 3.5, 8],
  ],
  [
    ["1", 1.5, 5, 6.5, 8.5],
    ["2", 6, 9, 12, 9],
    ["2", 12, 9, 17, 7.75],
  ],
  [["1", 6, 7, 3.5, 7]],
];
