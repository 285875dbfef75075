// The numerical part of the ideal line. It holds one problem at a time.
import { InteriorPoint } from "./interior-point";
import { LineProblem } from "./line-problem";
import { Column, Mesh } from "./mesh";
import { ShapeProblem } from "./shape-problem";
import { Car, TimeProblem } from "./time-problem";

let mesh!: Mesh;
let problem!: LineProblem;
let solver!: InteriorPoint;

/** Forgets the last problem, and returns the address of the next one's columns. */
export function layMesh(count: i32, closed: bool, spacing: f64): usize {
  heap.reset();
  mesh = new Mesh(count, closed, spacing);
  return mesh.table.dataStart;
}

function takeBounds(): void {
  const stride = problem.shape.stride;
  for (let i = 0; i < mesh.count; i++) {
    problem.lower[i * stride] = mesh.at(Column.Lower, i);
    problem.upper[i * stride] = mesh.at(Column.Upper, i);
  }
}

function pose(next: LineProblem, barrier: f64): void {
  problem = next;
  takeBounds();
  solver = new InteriorPoint(problem, barrier);
  solver.start();
}

export function poseShape(barrier: f64, isShortest: bool): void {
  pose(new ShapeProblem(mesh, isShortest), barrier);
}

export function poseTime(
  barrier: f64,
  grip: f64,
  engine: f64,
  topSpeed: f64,
  airDrag: f64,
  downforce: f64,
  power: f64,
  brakes: f64,
  startSpeed: f64,
  endSpeed: f64,
  startAcceleration: f64,
  endBraking: f64,
): void {
  const car: Car = {
    grip,
    engine,
    topSpeed,
    airDrag,
    downforce,
    power,
    brakes,
    startSpeed,
    endSpeed,
    startAcceleration,
    endBraking,
  };
  pose(new TimeProblem(mesh, car), barrier);
}

/** Goes on from where it was, within the bounds that the columns now hold. */
export function converge(barrier: f64, mostSteps: i32): void {
  takeBounds();
  solver.converge(barrier, mostSteps);
  for (let i = 0; i < mesh.count; i++) {
    mesh.table[Column.Offset * mesh.count + i] = problem.unknowns[i * problem.shape.stride];
  }
}
