import type { Body, Joint, Point } from "../physics/index.ts";
import { BodyFrame } from "./body-frame.ts";
import { traceLine } from "./marks.ts";
import type { Painting } from "./painting.ts";

const ANCHOR_RADIUS = 2;
const LINE_WIDTH = 1.5;

/** The joint's course in pixels, from anchor to anchor. */
function courseOf({ projection }: Painting, joint: Joint, frame: BodyFrame): Point[] {
  // Bodies are drawn at their interpolated poses, and an anchor must stay on its body.
  const on = (body: Body, anchor: Point): Point => {
    const local = body.toLocal(anchor);
    frame.moveTo(body);
    return { x: frame.x(local), y: frame.y(local) };
  };
  // A drive that keeps a velocity holds on to no place.
  if (joint.kind === "drive" && !joint.target)
    return [on(joint.b, joint.anchorB), on(joint.b, joint.anchorB)];
  const from =
    joint.kind === "grab" ? projection.toScreen(joint.anchorA) : on(joint.a, joint.anchorA);
  const to = on(joint.b, joint.anchorB);
  if (joint.kind !== "pulley") return [from, to];
  return [from, projection.toScreen(joint.groundA), projection.toScreen(joint.groundB), to];
}

export function paintJoints(painting: Painting): void {
  const { world, surface, projection, settings } = painting;
  const color = settings.theme.joint;
  const frame = new BodyFrame(projection, settings.pose);
  for (const joint of world.joints) {
    const course = courseOf(painting, joint, frame);
    const [first, second] = course;
    // A hinge that holds is one dot.
    const isPoint = course.length === 2 && Math.hypot(second.x - first.x, second.y - first.y) < 1;
    if (!isPoint) {
      traceLine(surface.pen, course);
      surface.stroke(color, 1, LINE_WIDTH);
    }
    for (const point of isPoint ? [first] : course) {
      if (projection.shows(point.x, point.y, ANCHOR_RADIUS))
        surface.dot(point.x, point.y, ANCHOR_RADIUS, color);
    }
  }
}
