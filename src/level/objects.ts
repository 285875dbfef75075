// The objects of prall/kit and prall/racing that can stand among a level's bodies.
import { characterOptions } from "../kit/character/create.ts";
import * as kit from "../kit/index.ts";
import * as check from "../physics/check.ts";
import type { Actor, AnyActor, Body, World } from "../physics/index.ts";
import type { Car } from "../racing/car/car.ts";
import { carOptions, createCar } from "../racing/car/create.ts";
import { Track } from "../racing/track/track.ts";
import type { Options } from "./defaults.ts";

interface ObjectKind {
  create(world: World, options: never): AnyActor;
  /** Default: its `toOptions`. */
  optionsOf?(actor: never): object;
  /** Properties that a level can set once it is made. */
  controls?: readonly string[];
}

export const OBJECT_KINDS: Readonly<Record<string, ObjectKind>> = {
  character: {
    create: kit.createCharacter,
    optionsOf: characterOptions,
    controls: ["move", "moveY"],
  },
  vehicle: { create: kit.createVehicle, controls: ["throttle", "brake", "lean"] },
  ragdoll: { create: kit.createRagdoll },
  links: { create: kit.createChain },
  bridge: { create: kit.createBridge },
  softBody: { create: kit.createSoftBody },
  terrain: { create: kit.createTerrain },
  tileMap: { create: kit.createTileMap },
  car: { create: createCar, optionsOf: carOptions, controls: ["throttle", "brake", "steer"] },
};

export function isObjectKind(kind: unknown): kind is string {
  return typeof kind === "string" && Object.hasOwn(OBJECT_KINDS, kind);
}

/** Its kind in a level, if it has one. A chain is `links` there, since `chain` is a shape. */
export function levelKindOf(actor: AnyActor): string | undefined {
  if (actor.kind === "prall/chain")
    return Reflect.get((actor as Actor).setup, "isBridge") ? "bridge" : "links";
  const kind = actor.kind.replace(/^prall\//, "");
  return kind !== actor.kind && isObjectKind(kind) ? kind : undefined;
}

export function optionsOfObject(kind: string, actor: AnyActor): Options {
  const { optionsOf, controls = [] } = OBJECT_KINDS[kind];
  const options = optionsOf ? optionsOf(actor as never) : (actor as kit.Ragdoll).toOptions();
  const set = controls
    .map((name) => [name, Reflect.get(actor, name)])
    .filter(([, value]) => value !== 0);
  return { ...options, ...Object.fromEntries(set) };
}

/** Makes objects. Cars whose tracks are alike share one, as they must to race each other. */
export class ObjectMaker {
  readonly #world: World;
  readonly #tracks = new Map<string, Track>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Gives its bodies, oldest first. */
  make(kind: string, given: check.Unchecked): Body[] {
    const world = this.#world;
    const { create, controls = [] } = OBJECT_KINDS[kind];
    const options = Object.fromEntries(
      Object.entries(given).filter(([key]) => !controls.includes(key)),
    );
    if (kind === "car" && options.track !== undefined) options.track = this.#track(options.track);
    const actor = create(world, options as never);
    for (const name of controls) {
      if (given[name] !== undefined)
        Reflect.set(actor, name, check.between(`${kind}: ${name}`, given[name], -1, 1));
    }
    return partsOf(actor);
  }

  #track(options: unknown): Track {
    if (options instanceof Track) return options;
    const key = JSON.stringify(options);
    if (!this.#tracks.has(key)) this.#tracks.set(key, new Track(options as never));
    return this.#tracks.get(key) as Track;
  }
}

/** The bodies that it was made of and still has, oldest first. */
export function partsOf(actor: AnyActor): Body[] {
  const { setup } = actor as Actor;
  const parts = (actor as kit.Ragdoll).bodies ?? [(actor as Car).body];
  const posts = (Reflect.get(setup, "posts") ?? []) as Body[];
  return [...parts, ...posts].filter((body) => body.alive);
}
