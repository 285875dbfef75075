import { readFileSync, readdirSync } from "node:fs";
import { headless } from "prall/sketch";
import { expect, test } from "vitest";

test.each(readdirSync("examples/demos"))(
  "the demo %s takes taps and drags, and the manual shows it",
  async (file) => {
    const game = headless((await import(`../../examples/demos/${file.slice(0, -3)}.ts`)).default, {
      rate: 20,
    });
    game.run(1);
    game.tap();
    game.run(0.5);
    game.drag({ x: 3, y: 9 }, { x: 13, y: 6 });
    game.run(2);
    expect(game.screen).toBe("play");
    const manual = readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => readFileSync(`docs/${name}`, "utf8"));
    expect(manual.join("")).toContain(`../examples/demos/${file}`);
  },
);
