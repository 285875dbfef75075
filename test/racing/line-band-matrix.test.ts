import { seededRandom } from "prall";
import { expect, test } from "vitest";
import { BandMatrix } from "../../kernels/line/band-matrix.ts";

test.each([12, 13, 14, 101, 2000])(
  "a cyclic band of %d rows gives back the x of matrix · x",
  (size) => {
    const random = seededRandom(size);
    const matrix = new BandMatrix(size);
    const x = Float64Array.from({ length: size }, () => random() - 0.5);
    const product = new Float64Array(size);
    for (let first = 0; first < size; first++) {
      const vector = Float64Array.from({ length: 4 }, () => random() - 0.5);
      const row = (k) => (first + 2 * k) % size;
      const dot = vector.reduce((sum, value, k) => sum + value * x[row(k)], 0);
      matrix.addSquare(first, 2, vector, 3);
      matrix.addDiagonal(first, 0.01);
      vector.forEach((value, k) => (product[row(k)] += 3 * value * dot));
      product[first] += 0.01 * x[first];
    }
    matrix.solve(product);
    for (let i = 0; i < size; i++) expect(product[i]).toBeCloseTo(x[i], 10);
  },
);
