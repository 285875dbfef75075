// Conjugate gradients for both unknowns of the rows at once, with the preconditioner MIC(0) as Bridson
// describes it in Fluid Simulation for Computer Graphics.
import { add, div, mul, splat, sub, zero } from "../../core/math/wide";
import { addResponses } from "./coupling";
import { Pair, first, pack, second, unpack } from "./lanes";
import { Row, faces, rows } from "./records";
import { next, previous } from "./table";
import { FEWEST_ITERATIONS, LEAST_PIVOT, MODIFICATION, MOST_ITERATIONS } from "./tuning";

const TINY: f32 = 1e-20;

function factorise(): void {
  const air = rows.first;
  const leastPivot = splat(LEAST_PIVOT);
  const one = splat(1);
  for (let row = next(air), end = rows.end; row != end; row = next(row)) {
    const diagonal = unpack(row.diagonal);
    const byLeft = mul(
      unpack(row.left.inversePivot),
      splat(select<f32>(1 + MODIFICATION, 1, row.left.high != air)),
    );
    const byLow = mul(
      unpack(row.low.inversePivot),
      splat(select<f32>(1 + MODIFICATION, 1, row.low.right != air)),
    );
    const pivot = sub(sub(diagonal, byLow), byLeft);
    row.inversePivot = pack(
      div(one, v128.bitselect(diagonal, pivot, f32x4.lt(pivot, mul(diagonal, leastPivot)))),
    );
    row.direction = 0;
  }
}

/** @inline */
function valueIn(row: Row, field: usize): v128 {
  return unpack(load<Pair>(changetype<usize>(row) + field));
}

/** Sets the rows' products to the matrix times one of their fields, and returns the dot product of the two. @inline */
function multiply(field: usize): v128 {
  let sum = zero();
  for (let row = rows.at(1), end = rows.end; row != end; row = next(row)) {
    const own = valueIn(row, field);
    const around = add(
      add(valueIn(row.left, field), valueIn(row.right, field)),
      add(valueIn(row.low, field), valueIn(row.high, field)),
    );
    const product = sub(mul(own, unpack(row.diagonal)), around);
    row.product = pack(product);
    sum = add(sum, mul(own, product));
  }
  // Bodies stand still for the second unknown, or they would soak up the correction of density.
  return faces.length > 0 ? add(sum, f32x4(addResponses(field), 0, 0, 0)) : sum;
}

/** Takes a step along the direction, and makes the preconditioner's forward sweep. Returns the error, squared. */
function advance(length: v128): v128 {
  let error = zero();
  for (let row = rows.at(1), end = rows.end; row != end; row = next(row)) {
    const residual = sub(unpack(row.residual), mul(length, unpack(row.product)));
    const swept = add(
      add(residual, unpack(row.low.preconditioned)),
      unpack(row.left.preconditioned),
    );
    const scaled = mul(swept, unpack(row.inversePivot));
    row.solution = pack(add(unpack(row.solution), mul(length, unpack(row.direction))));
    row.residual = pack(residual);
    row.preconditioned = pack(scaled);
    error = add(error, mul(swept, scaled));
  }
  return error;
}

/** Makes the backward sweep, and turns the direction towards its result. */
function turn(kept: v128): void {
  for (let row = previous(rows.end), air = rows.first; row != air; row = previous(row)) {
    const ahead = add(unpack(row.high.preconditioned), unpack(row.right.preconditioned));
    const swept = add(unpack(row.preconditioned), mul(unpack(row.inversePivot), ahead));
    row.preconditioned = pack(swept);
    row.direction = pack(add(swept, mul(kept, unpack(row.direction))));
  }
}

/**
 * The rows' residuals hold the right sides, and their solutions a guess. It stops once the first unknown's
 * error is below `tolerance` a row, or the error of both is below `share` of what it was.
 */
export function solve(tolerance: f32, share: f32): void {
  factorise();
  multiply(offsetof<Row>("solution"));
  let error = advance(splat(1));
  let before = splat(Infinity);
  const smallError = tolerance * tolerance * (rows.length as f32);
  const reducedError = share * share * (first(error) + second(error));
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const isClose = first(error) <= smallError || first(error) + second(error) <= reducedError;
    if (isClose && iteration >= FEWEST_ITERATIONS) return;
    turn(div(error, add(before, splat(TINY))));
    before = error;
    error = advance(div(error, add(multiply(offsetof<Row>("direction")), splat(TINY))));
  }
}
