import { expect, test } from "vitest";
import { codeIn, linkWith } from "../../src/sketch/invitations.ts";
import { play } from "./support.ts";

test("a driver takes the place of the world's step, after the updates", () => {
  const calls = [];
  const game = play((s) => {
    s.drive((dt) => calls.push(dt));
    s.update(() => calls.push("update"));
  });
  game.step(2);
  expect(calls).toEqual(["update", 1 / 60, "update", 1 / 60]);
  expect(game.world.stepCount).toBe(0);
});

test("a live sketch has no timeline, and gets one again after a restart", () => {
  const setup = (s) => s.level === 1 && s.drive(() => s.world.step());
  const game = play(setup, {}, { timeline: true });
  game.step(5);
  game.sketch.restart(1);
  game.step(5);
  expect([game.live, game.timeline.length, game.timeline.secondsBack]).toEqual([true, 0, 0]);
  expect(() => game.timeline.seek(0)).toThrow("a live sketch cannot be wound back");
  game.restart();
  game.step(3);
  expect([game.live, game.timeline.length]).toEqual([false, 4]);
});

test("a set-up's signal is aborted when it is left, or when it throws", () => {
  const signals = [];
  const game = play((s) => {
    signals.push(s.signal);
    if (s.level === 1) throw new Error("broken");
  });
  game.restart();
  game.sketch.restart(1);
  expect(() => game.step()).toThrow("broken");
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false, true]);
});

test("only the first set-up gets the invitation, and an invite ends with its set-up", () => {
  const game = play((s) => s.invite(s.invitation), {}, { invitation: "room-1" });
  expect(game.invite).toBe("room-1");
  game.restart();
  expect(game.invite).toBe(null);
  expect(() => game.sketch.invite("a b")).toThrow("invite: code must be null, or 1 to 64");
});

test("a link keeps the page's route, and carries one code", () => {
  const link = linkWith("http://127.0.0.1/site/?x=1#/play/football?join=old", "new");
  expect(link).toBe("http://127.0.0.1/site/?x=1#/play/football?join=new");
  expect(codeIn(link)).toBe("new");
  expect(codeIn("http://127.0.0.1/#?join=<b>")).toBe(null);
  expect(codeIn("http://127.0.0.1/?join=query")).toBe(null);
});
