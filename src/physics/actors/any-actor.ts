/** An actor of any kind. `kind` or `instanceof` tells which. */
export interface AnyActor {
  /** Stable for its life, and the same in a clone or a save. Actors are counted apart from bodies. */
  readonly id: number;
  /** The name that its class is saved under. Those of prall start with `prall/`. */
  readonly kind: string;
  /** False once it has been destroyed. */
  readonly alive: boolean;
  /** Removes it from its world, with the bodies that it owns. Harmless when repeated. */
  destroy(): void;
}
