import { expect } from "vitest";

/** The two numbers agree within a share of the peer's, which must not be 0. */
export function expectNear(ours: number, theirs: number, share: number) {
  expect(Math.abs(ours / theirs - 1), `prall ${ours}, the peer ${theirs}`).toBeLessThan(share);
}

/**
 * Steps a scene in both engines. After each step, `read` gives prall's value and the peer's. They may
 * differ by a share of the range that the peer's value covers.
 */
export function expectSamePath(scene, steps: number, read: () => number[], share: number) {
  const samples = [read()];
  for (let step = 0; step < steps; step++) {
    scene.run(1);
    samples.push(read());
  }
  const theirs = samples.map((pair) => pair[1]);
  const range = Math.max(...theirs) - Math.min(...theirs);
  const worst = Math.max(...samples.map(([a, b]) => Math.abs(a - b)));
  expect(worst / range, `a gap of ${worst} in a range of ${range}`).toBeLessThan(share);
}
