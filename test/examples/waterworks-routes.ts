// Ways to dig. A stroke is x, y, x, y, … and a lone number waits for that many seconds.

/** Each level's strokes, in an order that wins it. */
export const SOLUTIONS = [
  [
    [6.1, 6.2, 11.2, 7],
    [6.1, 3.1, 8.3, 2.7],
  ],
  [[9.8, 1.9, 11.9, 3.4], 3, [4.8, 6.9, 6.2, 5, 6.6, 3.4]],
  [
    [3.7, 6.5, 4.3, 7.2, 6.7, 7.4],
    [10.2, 3.5, 8.6, 4.3, 8.5, 5.8, 9.2, 6.6, 11.2, 7],
    [3.8, 3.35, 2.2, 2.7],
  ],
];

/** From each level's first pond to the tank's gate, past all that would open it. */
export const SHORT_CUTS = [
  [[11.2, 7, 10.5, 2.8]],
  [[4.8, 6.9, 6.2, 5, 6.6, 3.4]],
  [[11.2, 7, 9.2, 6.6, 8.4, 5.8, 8.2, 2.4, 3.2, 2.2]],
];
