// Finds out which equations are at a bound. The solution is the least of a convex cost that is quadratic
// between bounds. Each round solves the present quadratic, and goes towards that as far as the true cost
// falls (Newton's method with an exact line search). So the rounds cannot go in circles.
import { motion, project } from "../math/motion";
import { greater, inverse, lesser, within } from "../math/scalar";
import { mul } from "../math/wide";
import { Table } from "../memory/list";
import { localList } from "../memory/locals";
import { Member } from "../records/assembly";
import { Bound, Equation } from "./equation";

/** Notes the impulse that each equation has in the latest solution. Returns whether all are within their bounds. */
export function readSolution(equations: Table<Equation>, tolerance: f64): bool {
  let holds: bool = true;
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    const wanted = equation.drive - equation.weight * equation.change;
    const bound = equation.bound;
    equation.wanted = wanted;
    equation.keep(bound == Bound.None ? wanted : equation.atBound);
    let error = greater(equation.least - wanted, wanted - equation.most);
    if (bound != Bound.None) {
      error = bound == Bound.Least ? wanted - equation.least : equation.most - wanted;
      if (equation.least == equation.most) continue;
    }
    if (holds && error > 0) holds = isSlight(error, equation, tolerance);
  }
  return holds;
}

/** For an impulse by which a guess is wrong. A spin counts as the speed that it gives its bodies' mass, whatever the unit of length. */
function isSlight(error: f64, equation: Equation, tolerance: f64): bool {
  // The most speed that a unit impulse can give it, which is with no joints in the way.
  const response =
    responseOf(equation.a, equation.jacobianA.rounded) +
    responseOf(equation.b, equation.jacobianB.rounded);
  const shift = motion(1, 1, 0);
  const plain = (responseOf(equation.a, shift) + responseOf(equation.b, shift)) / 2;
  const speed = equation.bound == Bound.None ? error * response : error / equation.weight;
  return speed * speed * plain <= tolerance * tolerance * response;
}

function responseOf(member: Member | null, jacobian: v128): f64 {
  return member ? project(mul(jacobian, jacobian), member.body.sim.inverseMass) : 0;
}

/** Goes on from the latest solution, whatever its cost. */
export function startFromSolution(members: Table<Member>, equations: Table<Equation>): void {
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    member.reached.set(member.change.x, member.change.y, member.change.angle);
  }
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    const wanted = equation.wanted;
    equation.reached = wanted;
    equation.bound =
      wanted <= equation.least ? Bound.Least : wanted >= equation.most ? Bound.Most : Bound.None;
  }
}

/** Goes from the point reached towards the latest solution, and changes the bounds that it crosses. */
export function searchLine(members: Table<Member>, equations: Table<Equation>): void {
  const crossing = localList<Equation>();
  for (let index = 0, count = equations.length; index < count; index++) {
    if (crossingOf(equations.at(index)) < 1) crossing.push(equations.at(index));
  }
  let curvature = curvatureOfWay(members, equations);
  let slope = -curvature;
  let share: f64 = 0;
  while (true) {
    let next = curvature > 0 ? lesser(1, share - slope / curvature) : 1;
    let crossed: Equation | null = null;
    for (let index = 0, count = crossing.length; index < count; index++) {
      const at = crossingOf(crossing.at(index));
      if (!(at < next)) continue;
      next = at;
      crossed = crossing.at(index);
    }
    slope += curvature * greater(0, next - share);
    share = greater(share, next);
    if (!crossed) break;
    const way = crossed.wanted - crossed.reached;
    const takesHold = crossed.bound != Bound.None;
    curvature += ((takesHold ? way : -way) * way) / crossed.weight;
    crossed.bound = takesHold ? Bound.None : way > 0 ? Bound.Most : Bound.Least;
  }
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    member.reached.addScaled(member.reached, -share);
    member.reached.addScaled(member.change, share);
  }
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    equation.reached += share * (equation.wanted - equation.reached);
  }
}

/** The second derivative of the cost along the way. */
function curvatureOfWay(members: Table<Member>, equations: Table<Equation>): f64 {
  let curvature: f64 = 0;
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    const x = member.change.x - member.reached.x;
    const y = member.change.y - member.reached.y;
    const angle = member.change.angle - member.reached.angle;
    const settings = member.body.settings;
    curvature +=
      settings.mass * (x * x + y * y) + (settings.inertia + member.damping) * angle * angle;
  }
  for (let index = 0, count = equations.length; index < count; index++) {
    const equation = equations.at(index);
    const way = equation.wanted - equation.reached;
    // A soft spring with no damper has no weight.
    if (equation.bound == Bound.None) curvature += way * way * inverse(equation.weight);
  }
  return curvature;
}

/** The share of the way at which it next reaches or leaves a bound. */
function crossingOf(equation: Equation): f64 {
  const way = equation.wanted - equation.reached;
  const bound = equation.bound;
  if (way == 0 || equation.least == equation.most || bound == (way > 0 ? Bound.Most : Bound.Least))
    return Infinity;
  const edge = bound != Bound.None ? equation.atBound : way > 0 ? equation.most : equation.least;
  return (edge - equation.reached) / way;
}

/** For rounds that have run out. The point reached is the best so far, unlike the latest solution. */
export function settle(members: Table<Member>, equations: Table<Equation>): void {
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    member.change.set(member.reached.x, member.reached.y, member.reached.angle);
  }
  for (let index = 0; index < equations.length; index++) {
    const equation = equations.at(index);
    equation.keep(within(equation.reached, equation.least, equation.most));
  }
}
