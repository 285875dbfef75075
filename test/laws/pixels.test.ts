// Games on a canvas: lengths are pixels, y is down, and the floor is at y = 0.
import { expectBelow, expectBetween, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { everyBody, expectLaws, expectRest, gainsNoEnergy, jointsStayClosed } from "./laws.ts";
import { G, add, addStatic, anyShape, at, box } from "./parts.ts";
import { addLinks, addRoom } from "./figures.ts";
import { createWorld, tossed } from "./parts.ts";

/** Some games tell the world their scale, and some only give it a gravity in pixels. */
function canvasWorld(random) {
  const metre = random(30, 100);
  const pixelsPerMeter = pick(random, [metre, 1]);
  return { world: createWorld({ gravity: at(0, G * metre), pixelsPerMeter }), metre };
}

trials("sprites stay on a screen whose edges are lines, and gain no energy", 12, (random) => {
  const { world } = canvasWorld(random);
  const restitution = pick(random, [0, 0.5]);
  addRoom(world, 800, -600);
  for (let index = 0; index < 14; index++) {
    const shape = index % 2 ? anyShape(random, 40) : box(random(40, 90), random(2, 8));
    const place = at(100 * (index % 7) - 300, -200 - 200 * Math.floor(index / 7));
    add(world, shape, { ...place, ...tossed(random, 900), restitution });
  }
  const staysOnScreen = everyBody(world, ({ x, y }) => {
    expectBetween(x, -405, 405, "the x of a sprite");
    expectBetween(y, -605, 5, "the y of a sprite");
  });
  expectLaws(world, 3, [staysOnScreen, gainsNoEnergy(world)]);
});

trials("a tower of crates that are placed a pixel out stands, and rests", 30, (random) => {
  const { world, metre } = canvasWorld(random);
  const side = pick(random, [16, 32, 64]);
  const levels = whole(random, 3, 8);
  const spacing = side + whole(random, -1, 1);
  addStatic(world, box(800, 40, { y: 20 }));
  const crates = range(levels, (level) =>
    add(world, box(side, side), { x: whole(random, -1, 1), y: -side / 2 - level * spacing }),
  );
  runFor(world, 6);
  expectRest(world, metre);
  // Every engine leaves a slight overlap alone, and a fallen crate would cost an eighth or more.
  expectWithin(crates.at(-1).y, -side * (levels - 0.5), 0.02, "the y of the top crate");
});

trials("a sagging bridge catches a crate, and opens by under two pixels", [12, 43], (random) => {
  const { world } = canvasWorld(random);
  const planks = whole(random, 8, 16);
  const pins = range(planks + 1, (index) => {
    const along = index / planks;
    return at(30 * (index - planks / 2), -200 + 160 * along * (1 - along));
  });
  const banks = addStatic(world);
  const links = addLinks(world, pins, 8);
  world.hinge(banks, links[0], { anchor: pins[0] });
  world.hinge(links.at(-1), banks, { anchor: pins.at(-1) });
  const drop = { x: random(-30, 30), y: -random(220, 350), density: spread(random, 0.5, 10) };
  const crate = add(world, box(40, 40), drop);
  const isCaught = () => expectBelow(crate.y, -100, "the y of the crate");
  expectLaws(world, 3, [isCaught, jointsStayClosed(world, 2), gainsNoEnergy(world)]);
});
