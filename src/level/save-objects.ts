// Decides whether an object of the kit can be saved as itself, by making it again and comparing.
import { type AnyActor, type Body, type Joint, PrallError, World } from "../physics/index.ts";
import { Track } from "../racing/track/track.ts";
import { type Options, withoutDefaults } from "./defaults.ts";
import { ObjectMaker, levelKindOf, optionsOfObject, partsOf } from "./objects.ts";

export interface SavedObject {
  kind: string;
  /** A chain's `a` and `b` may be bodies. */
  options: Options;
  bodies: Body[];
  joints: Joint[];
  /** How each body differs from a new one's, if any does. */
  parts: Options[] | undefined;
}

/** Their options say all about their shapes, which are many. */
const GROUNDS = ["terrain", "tileMap"];

const isBody = (value: unknown): value is Body =>
  typeof value === "object" && value !== null && "shapes" in value;
const jointsOf = (actor: AnyActor | undefined): Joint[] => Reflect.get(actor ?? {}, "joints") ?? [];

function buildOf(kind: string, bodies: readonly Body[]): string {
  const shapes = bodies.map((body) => body.shapes.map((shape) => shape.toOptions()));
  const joints = jointsOf(bodies[0].actor).map((joint) => [
    [joint.a, joint.b].map((end) => bodies.indexOf(end)),
    // A vehicle sets its motors in each step.
    { ...joint.toOptions(), ...(kind === "vehicle" && { motor: null }) },
    joint.data === undefined,
  ]);
  return JSON.stringify([shapes, joints], (key, value) =>
    key === "data" ? value !== undefined : value,
  );
}

function differencesOf(body: Body, fresh: Body): Options {
  const optionsOf = (each: Body): Options => ({
    ...each.toOptions(),
    shapes: undefined,
    data: undefined,
  });
  const changed = withoutDefaults(optionsOf(body), optionsOf(fresh));
  if (body.tag === undefined && fresh.tag !== undefined) changed.tag = null;
  return body.data === fresh.data ? changed : { ...changed, data: body.data ?? null };
}

/** Makes it again in a world of its own, where a bare body stands for each that it hangs on. */
function remake(world: World, kind: string, options: Options): Body[] {
  const scratch = new World(world.toOptions());
  const standIn = (value: unknown): unknown =>
    isBody(value)
      ? scratch.body({ type: "static", x: value.x, y: value.y, angle: value.angle })
      : value;
  const given = Object.entries(options).map(([key, value]) => [
    key,
    key === "a" || key === "b" ? standIn(value) : value,
  ]);
  return new ObjectMaker(scratch).make(kind, Object.fromEntries(given));
}

function saveObject(world: World, kind: string, actor: AnyActor): SavedObject | undefined {
  const bodies = partsOf(actor);
  if (bodies.length === 0 || bodies.some((body) => body.actor !== actor || body.ignored.length > 0))
    return undefined;
  const options = optionsOfObject(kind, actor);
  const saved = { kind, options, bodies, joints: jointsOf(actor) };
  if (GROUNDS.includes(kind)) {
    const isPlain = bodies.every(
      (body) => body.type === "static" && body.angle === 0 && body.enabled,
    );
    const isHeld = bodies.slice(1).some((body) => body.joints.length > 0);
    return isPlain && !isHeld ? { ...saved, parts: undefined } : undefined;
  }
  const fresh = remake(world, kind, options);
  if (buildOf(kind, bodies) !== buildOf(kind, fresh)) return undefined;
  if (options.track instanceof Track) options.track = options.track.toOptions();
  const parts = bodies.map((body, index) => differencesOf(body, fresh[index]));
  return {
    ...saved,
    parts: parts.some((part) => Object.keys(part).length > 0) ? parts : undefined,
  };
}

/** By each of their bodies. An object whose shapes or joints have been changed is left to be saved as those. */
export function savedObjects(world: World): Map<Body, SavedObject> {
  const objects = new Map<Body, SavedObject>();
  for (const actor of world.actors) {
    const kind = levelKindOf(actor);
    try {
      const saved = kind === undefined ? undefined : saveObject(world, kind, actor);
      for (const body of saved?.bodies ?? []) objects.set(body, saved as SavedObject);
    } catch (error) {
      // Its options no longer make it, as when the body that a chain hung on is gone.
      if (!(error instanceof PrallError) || error.code === "internal") throw error;
    }
  }
  return objects;
}
