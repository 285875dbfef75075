// What prall/save needs of the engine's inside. The entry point `prall` loads none of it.
export { Origin, checkActorKind, construct } from "../actors/actor.ts";
export { type Value, isValue, mapSetup } from "../actors/setup.ts";
export { RELEASE } from "../generated/release.ts";
export { copyPlain, isPlainObject, restorePlain, setOwn } from "../rollback/state.ts";
export { Handle } from "../runtime/handle.ts";
export { LONGEST_IMAGE, type Packed, packImage, unpackImage } from "./archivist.ts";
export { checkIds } from "./begin.ts";
export { describeScene, motionOf } from "./describe.ts";
export { graft } from "./graft.ts";
export { rebuildScene } from "./rebuild.ts";
export { type Reference, Resolver, referenceTo } from "./references.ts";
export { resumeScene } from "./resume.ts";
export type { Scene, SceneBody, SceneShape } from "./scene.ts";
