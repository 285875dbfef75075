import type { Body } from "./bodies/body.ts";
import { type WallOptions, createBody, createShorthand, createWalls } from "./bodies/create.ts";
import type { BodyOptions, ShorthandOptions } from "./bodies/options.ts";
import type { Engine } from "./engine.ts";
import { createField } from "./forces/create.ts";
import type * as fields from "./forces/kinds.ts";
import { createJoint } from "./joints/create.ts";
import type { Drive } from "./joints/drive.ts";
import type * as joints from "./joints/kinds.ts";
import type * as joining from "./joints/options.ts";

/** The calls that put something into a world. */
export abstract class WorldBuilder {
  /** @internal */
  abstract readonly engine: Engine;

  /** A body of any number of shapes. */
  body(options: BodyOptions = {}): Body {
    return createBody(this.engine, options);
  }

  /** A body that is one circle, with a `radius`. */
  circle(options: ShorthandOptions<"circle">): Body {
    return createShorthand(this.engine, "circle", options);
  }

  /** A body that is one box, with a full `width` and `height`. */
  box(options: ShorthandOptions<"box">): Body {
    return createShorthand(this.engine, "box", options);
  }

  /** A body that is one capsule: all within `radius` of the line between `from` and `to`. */
  capsule(options: ShorthandOptions<"capsule">): Body {
    return createShorthand(this.engine, "capsule", options);
  }

  /** A body that is one polygon through `points`, of either winding. It may be concave. */
  polygon(options: ShorthandOptions<"polygon">): Body {
    return createShorthand(this.engine, "polygon", options);
  }

  /** A body that is one line between `from` and `to`, solid from both sides. */
  segment(options: ShorthandOptions<"segment">): Body {
    return createShorthand(this.engine, "segment", options);
  }

  /** A body that is a row of lines through `points`, such as the ground. `loop` closes it. */
  chain(options: ShorthandOptions<"chain">): Body {
    return createShorthand(this.engine, "chain", options);
  }

  /** One static body of four walls, which lie outside the room that they enclose. */
  walls(options: WallOptions = {}): Body {
    return createWalls(this.engine, options);
  }

  /** A pin that both bodies turn about. */
  hinge(a: Body, b: Body, options: joining.HingeOptions): joints.Hinge {
    return createJoint(this.engine, "hinge", a, b, options);
  }

  /** Keeps two points at a fixed distance, or drives that with a motor. */
  rod(a: Body, b: Body, options?: joining.DrivenRodOptions): joints.Rod {
    return createJoint(this.engine, "rod", a, b, options);
  }

  /** Keeps two points within a distance. */
  rope(a: Body, b: Body, options?: joining.RodOptions): joints.Rope {
    return createJoint(this.engine, "rope", a, b, options);
  }

  /** Pulls and pushes two points towards a distance. */
  spring(a: Body, b: Body, options?: joining.SpringOptions): joints.Spring {
    return createJoint(this.engine, "spring", a, b, options);
  }

  /** Lets `b` slide along a line in `a`, without turning. */
  slider(a: Body, b: Body, options?: joining.SliderOptions): joints.Slider {
    return createJoint(this.engine, "slider", a, b, options);
  }

  /** Holds two bodies as one. */
  weld(a: Body, b: Body, options?: joining.WeldOptions): joints.Weld {
    return createJoint(this.engine, "weld", a, b, options);
  }

  /** Hangs the wheel `b` from the chassis `a`, on a sprung axle. */
  wheel(a: Body, b: Body, options?: joining.WheelOptions): joints.Wheel {
    return createJoint(this.engine, "wheel", a, b, options);
  }

  /** Ties the turning of two hinged bodies together. */
  gear(a: Body, b: Body, options?: joining.GearOptions): joints.Gear {
    return createJoint(this.engine, "gear", a, b, options);
  }

  /** A rope from `a` over two fixed points to `b`. */
  pulley(a: Body, b: Body, options: joining.PulleyOptions): joints.Pulley {
    return createJoint(this.engine, "pulley", a, b, options);
  }

  /** Takes hold of a body, to drag it by setting `target`. */
  grab(body: Body, options?: joining.GrabOptions): joints.Grab {
    return createJoint(this.engine, "grab", body, body, options);
  }

  /** Drives `b` to a pose, or at a velocity, in the frame of `a`, with a limited force. */
  drive(a: Body, b: Body, options?: joining.DriveOptions): Drive {
    return createJoint(this.engine, "drive", a, b, options);
  }

  /** A point that accelerates bodies by strength / r². */
  attractor(options: fields.AttractorOptions): fields.Attractor {
    return createField(this.engine, "attractor", options);
  }

  /** Makes every body pull every other. */
  mutualGravity(options: fields.MutualGravityOptions): fields.MutualGravity {
    return createField(this.engine, "mutualGravity", options);
  }

  /** Air that drags bodies along by the width that they show to it. */
  wind(options: fields.WindOptions): fields.Wind {
    return createField(this.engine, "wind", options);
  }

  /** An area in which bodies float and are slowed. */
  water(options: fields.WaterOptions | fields.ShapedWaterOptions): fields.Water {
    return createField(this.engine, "water", options);
  }

  /** Friction with the floor, for a world that is seen from above. */
  groundFriction(options: fields.GroundFrictionOptions = {}): fields.GroundFriction {
    return createField(this.engine, "groundFriction", options);
  }
}
