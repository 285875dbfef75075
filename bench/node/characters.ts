import { World } from "prall";
import { createCharacter } from "prall/kit";
import { percentile } from "../statistics.ts";
import { allocatedBytes } from "./allocation.ts";
import { count, figure, printTable } from "./table.ts";

const WALKERS = 100;
/** In metres and seconds. The walkers turn together, so they never meet. */
const SPACING = 3;
const SPEED = 5;
/** There and back again. */
const STEPS_A_TURN = 240;
const WARM_UP_TURNS = 5;
const TURNS = 21;

/** Makes one walker, and returns what sends it towards +x or −x. */
type AddWalker = (world: World, x: number) => (way: number) => void;
type AddFloor = (world: World, length: number) => void;

const addBox: AddWalker = (world, x) => {
  const box = world.box({ x, y: -0.8, width: 0.6, height: 1.6, fixedRotation: true, friction: 0 });
  return (way: number): void => {
    box.vx = way * SPEED;
  };
};

const addCharacter: AddWalker = (world, x) => {
  const character = createCharacter(world, { x, y: -0.8, speed: SPEED });
  return (way: number): void => {
    character.move = way;
  };
};

const FLOORS: Record<string, AddFloor> = {
  "one box"(world: World, length: number): void {
    world.box({ type: "static", x: length / 2, y: 0.5, width: length, height: 1 });
  },
  "tiles of 1 m"(world: World, length: number): void {
    for (let x = 0.5; x < length; x++)
      world.box({ type: "static", x, y: 0.5, width: 1, height: 1 });
  },
};

/** Builds a world, and returns what plays one turn of it. */
function crowd(addFloor: AddFloor, addWalker: AddWalker): () => void {
  const world = new World();
  addFloor(world, SPACING * (WALKERS + 10));
  const walkers = Array.from({ length: WALKERS }, (_, i) => addWalker(world, SPACING * (i + 2)));
  return (): void => {
    for (let step = 0; step < STEPS_A_TURN; step++) {
      for (const send of walkers) send(step < STEPS_A_TURN / 2 ? 1 : -1);
      world.step();
    }
  };
}

function microsecondsPerStep(playTurn: () => void): number {
  const start = performance.now();
  playTurn();
  return (1000 * (performance.now() - start)) / STEPS_A_TURN;
}

function compareOn(addFloor: AddFloor): string[] {
  const [boxes, characters] = [crowd(addFloor, addBox), crowd(addFloor, addCharacter)];
  // The worlds take turns, so that a change in the machine's speed hits them alike.
  const turns = Array.from({ length: WARM_UP_TURNS + TURNS }, () => ({
    box: microsecondsPerStep(boxes),
    character: microsecondsPerStep(characters),
  })).slice(WARM_UP_TURNS);
  const medians = [
    turns.map(({ box }) => box),
    turns.map(({ character }) => character),
    turns.map(({ box, character }) => character / box),
  ].map((values) => figure(percentile(values, 0.5)));
  return [...medians, count(allocatedBytes(characters) / (STEPS_A_TURN * WALKERS))];
}

export function reportCharacters(): void {
  printTable(
    `${WALKERS} walking characters beside ${WALKERS} driven boxes`,
    ["floor", "boxes, µs/step", "characters, µs/step", "ratio", "bytes a character and step"],
    Object.entries(FLOORS).map(([name, addFloor]) => [name, ...compareOn(addFloor)]),
  );
}
