// A module of its own, which only prall/save loads. It is always built with the checks, since it reads
// bytes from anywhere, and it works on a copy, so that it can harm no world.

export { validate } from "../checks/world";
export { forgetScratch, makeRoomForWorld } from "../memory/space";
export { digestOf, pack, parcelOf, unpack } from "./packing";
