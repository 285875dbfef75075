/** Velocities are kept in 32 bits, so 0.1 reads back as 0.10000000149. This gives 0.1 again. */
export function shortest(speed: number): number {
  for (let digits = 1; digits < 10; digits++) {
    const rounded = Number(speed.toPrecision(digits));
    if (Math.fround(rounded) === speed) return rounded;
  }
  return speed;
}
