import { describe, expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";

const play = useExamples();
const isOver = (game) => game.screen === "over";

describe.each([
  ["keys", false],
  ["touch", true],
])("by %s", (_, touch) => {
  const begin = async (name: string) => {
    const game = await play(name, { touch });
    expect(await game.screen()).toBe("title");
    await (touch ? game.tap() : game.press("s"));
    await game.step();
    return game;
  };

  test("ping is played to three points, to GAME OVER, and again", async () => {
    const game = await begin("ping");
    const look = () =>
      game.read(({ state, screen, world }) => {
        const [ball] = world.bodies;
        return { ...state, screen, ahead: ball.y + 0.1 * ball.vy };
      });
    if (touch) await game.pointerDown({ x: 320, y: 200 });
    let now = await look();
    for (; now.score < 3 && now.screen === "play"; now = await look()) {
      const key = now.ahead < now.aim ? "ArrowUp" : "ArrowDown";
      if (touch) await game.pointerMove({ x: 320, y: Math.min(Math.max(now.ahead, 1), 399) });
      else if (Math.abs(now.ahead - now.aim) > 16) await game.keyDown(key);
      await game.step(4);
      if (!touch) await game.keyUp(key);
    }
    expect(now.score).toBe(3);
    if (touch) await game.pointerUp();
    expect(await game.until(isOver)).toBe(true);
    expect(await game.texts()).toContain("GAME OVER");

    await game.run(1);
    await (touch ? game.tap() : game.press("Space"));
    await game.step(2);
    expect(await look()).toMatchObject({ screen: "play", score: 0 });
  });

  test("corner is crashed, finished in 3.840 s, and left", async () => {
    const game = await begin("corner");
    const use = (key, button) => (touch ? game.tapButton(button) : game.press(key));
    await game.until(isOver);
    expect(await game.texts()).toEqual(expect.arrayContaining(["Crash", "1.920"]));

    await game.run(1);
    await use("s", "Start");
    await game.step();
    for (const steps of [45, 111, 3, 7, 4, 214]) {
      await use("l", "L ▶");
      await game.step(steps);
    }
    expect(await game.texts()).toEqual(expect.arrayContaining(["3.840 s", "Best 3.840"]));

    await game.run(1);
    await use("q", "Quit");
    await game.step();
    expect(await game.screen()).toBe("title");
  });

  test("motion is played to a ring, to the end of the round, and left", async () => {
    const game = await begin("motion");
    for (const [key, button, steps] of [
      ["ArrowRight", "▶", 24],
      ["ArrowUp", "▲", 18],
    ]) {
      await (touch ? game.buttonDown(button) : game.keyDown(key));
      await game.step(steps);
      await (touch ? game.pointerUp() : game.keyUp(key));
    }
    expect(await game.until(isOver, 25)).toBe(true);
    expect(await game.texts()).toContain("Rings 1, best 1");

    await game.run(1);
    await (touch ? game.tapButton("Leave") : game.press("Escape"));
    await game.step();
    expect(await game.screen()).toBe("title");
  });

  test("orbit changes N, gains a planet, and loses three to the sun", async () => {
    const game = await play("orbit", { touch });
    await (touch ? game.tapButton("N = 8") : game.press("8"));
    await game.step(2);
    expect(await game.read(({ world }) => world.substeps)).toBe(8);
    await (touch ? game.tap({ x: 0, y: 13 }) : game.press("Space"));
    await game.step(2);
    expect(await game.texts()).toContain("Planets 3");

    if (!touch) {
      await game.keyDown("ArrowRight");
      await game.run(0.8);
      await game.keyUp("ArrowRight");
    }
    for (let i = 0; i < 3; i++) {
      await (touch ? game.drag({ x: 0, y: 13 }, { x: 0, y: 7 }) : game.press("Space"));
      await game.step(2);
    }
    expect(await game.until(isOver, 5)).toBe(true);
    expect(await game.texts()).toContain("Planets 3, best 3");
  });

  test("balls fills the room, and pours", async () => {
    const game = await play("balls", { touch });
    const use = (key, button) => (touch ? game.tapButton(button) : game.press(key));
    await (touch ? game.tap({ x: 200, y: 30 }) : game.press("Space"));
    await game.step(2);
    expect(await game.texts()).toContain("4 balls");
    await (touch ? game.buttonDown("Throw") : game.keyDown("Space"));
    expect(await game.until(isOver)).toBe(true);
    await (touch ? game.pointerUp() : game.keyUp("Space"));
    expect(await game.texts()).toContain("150 balls fill the room");

    await game.run(1);
    await use("r", "Reset");
    await game.step(2);
    await use("p", "Pour 5,000");
    await game.run(1);
    expect(await game.read(({ state }) => state.count)).toBe(7 * 50); // rows in a second
  });
});
