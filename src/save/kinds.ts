import type { FluidPlugin } from "../fluid/plugin.ts";
import { Character } from "../kit/character/character.ts";
import { Goal } from "../kit/goal.ts";
import { Chain } from "../kit/structures/chain.ts";
import { Ragdoll } from "../kit/structures/ragdoll.ts";
import { SoftBody } from "../kit/structures/soft-body.ts";
import { Structure } from "../kit/structures/structure.ts";
import { Vehicle } from "../kit/structures/vehicle.ts";
import { Terrain } from "../kit/terrain/terrain.ts";
import { TileMap } from "../kit/tiles/tile-map.ts";
import { findPlugin } from "../physics/actors/plugins.ts";
import * as check from "../physics/check.ts";
import { Actor, type ActorKind, PrallError, type ValueKind } from "../physics/index.ts";
import { checkActorKind } from "../physics/saving/index.ts";
import { Car } from "../racing/car/car.ts";
import { Driver } from "../racing/driver/driver.ts";
import { Route } from "../racing/driver/route.ts";
import { Ghost } from "../racing/laps/ghost.ts";
import { LapTimer } from "../racing/laps/timer.ts";
import { Track } from "../racing/track/track.ts";

export type Kind = ActorKind | ValueKind;

/** A save names a class that `loadWorld` was not given. */
export class UnknownKind extends PrallError {}

/** The classes that a save's names stand for. */
export class Kinds {
  readonly #byName = new Map<string, Kind>();

  constructor() {
    const blocks = [Chain, Ragdoll, SoftBody, Structure, Vehicle];
    const racing = [Car, Driver, LapTimer, Ghost, Route, Track];
    const liquids = findPlugin<FluidPlugin>("prall/fluid")?.kinds ?? [];
    for (const kind of [Character, Goal, Terrain, TileMap, ...blocks, ...racing, ...liquids])
      this.add("", kind);
  }

  add(name: string, value: unknown): void {
    const kind = value as Kind;
    if (typeof kind !== "function" || typeof kind.prototype?.toOptions !== "function") {
      checkActorKind(name, kind);
    }
    const known = this.#byName.get(check.text(`${name}.kind`, kind.kind)) ?? kind;
    if (known !== kind) {
      throw new PrallError("invalid-argument", `${name}: two classes have the kind "${kind.kind}"`);
    }
    this.#byName.set(kind.kind, kind);
  }

  actor(name: string): ActorKind {
    return this.#find(name, true) as ActorKind;
  }

  value(name: string): ValueKind {
    return this.#find(name, false) as ValueKind;
  }

  #find(name: string, isActor: boolean): Kind {
    const kind = this.#byName.get(name);
    if (kind && kind.prototype instanceof Actor === isActor) return kind;
    if (name.startsWith("prall/fluid")) {
      const message =
        'loadWorld: the save holds a liquid; add import "prall/fluid" to your program';
      throw new UnknownKind("unsupported", message);
    }
    const message = `loadWorld: the save holds the kind ${check.describe(name)}; give its class in { kinds }`;
    throw new UnknownKind("invalid-argument", message);
  }
}
