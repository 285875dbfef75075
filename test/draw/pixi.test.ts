import { Container, Graphics, Ticker } from "pixi.js";
import { PixiPhysics } from "prall/pixi";
import { expect, test, vi } from "vitest";
import { weightless } from "../api/support.ts";

// PixiJS asks for it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

function start() {
  const [world, app] = [weightless(), { ticker: new Ticker(), stage: new Container() }];
  const physics = new PixiPhysics(world, app);
  const square = () => app.stage.addChild(new Graphics().rect(0, 0, 2, 4).fill(0));
  let now = (app.ticker.lastTime = 0);
  return { world, app, physics, square, frame: (ms) => app.ticker.update((now += ms)) };
}

test("a sprite gets a box where it is, and is drawn between the last two steps", () => {
  const { physics, square, frame } = start();
  const sprite = square();
  const body = physics.attach(sprite, { vx: 60 });
  expect(body.bounds).toEqual({ x: 1, y: 2, width: 2, height: 4 });
  frame(2500 / 60);
  expect([body.x, sprite.x]).toEqual([expect.closeTo(3, 4), expect.closeTo(2.5, 4)]);
});

test("a sprite and its body end together, and a restore takes sprites away and brings looks back", () => {
  const { world, app, physics, square } = start();
  physics.look("coin", square);
  const coin = world.circle({ radius: 1, tag: "coin" });
  const snapshot = world.snapshot();
  const [first, second] = [square(), square()];
  const [crate] = [first, second].map((sprite) => physics.attach(sprite));
  first.destroy();
  coin.destroy();
  expect([crate.alive, app.stage.children.length]).toEqual([false, 1]);
  world.restore(snapshot);
  expect([second.destroyed, app.stage.children.length, physics.spriteOf(coin).destroyed]).toEqual([
    true,
    1,
    false,
  ]);
});

test("the debug view comes and goes, and the end of the stage leaves the world as it is", () => {
  const { world, app, physics, square, frame } = start();
  physics.attach(square());
  physics.debug = true;
  frame(20);
  expect(app.stage.children[1].context.instructions).toHaveLength(1);
  physics.debug = false;
  frame(20);
  expect(app.stage.children[1].context.instructions).toHaveLength(0);
  app.stage.destroy({ children: true });
  frame(100);
  expect([world.bodies.length, world.stepCount]).toEqual([1, 2]);
});
