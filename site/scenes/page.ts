import type { Point } from "prall";
import { mount } from "../dom.ts";
import { everyFrame } from "../frames.ts";
import type { Page } from "../router.ts";
import { catalog } from "./catalog.ts";
import "./page.css";
import markup from "./page.html?raw";
import { fillPicker, markInPicker } from "./picker.ts";
import { pixelOf } from "./pointers.ts";
import { Stage } from "./stage.ts";

const BUTTON_ZOOM = 1.5;
/** The wheel's travel, in pixels, that doubles the zoom. */
const WHEEL_DOUBLING = 400;

/** The page at #/scenes/NAME: a picker, and the picked scene running live. */
export function showScenes(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const button = (name: string): HTMLButtonElement => find(`button[name="${name}"]`);
  const isChecked = (name: string): boolean =>
    find<HTMLInputElement>(`input[name="${name}"]`).checked;
  const canvas = find<HTMLCanvasElement>("canvas");
  const scenes = catalog.flatMap((group) => group.scenes);
  const stage = new Stage(canvas, find(".readouts"), find(".problem"));
  let scene = scenes[0];
  let paused = false;

  function zoom(factor: number, pixel?: Point): void {
    stage.withPlayer((player) => player.zoom(factor, pixel));
  }

  function setPaused(value: boolean): void {
    paused = value;
    button("pause").textContent = paused ? "Play" : "Pause";
  }

  function open(name: string): void {
    const known = scenes.find((each) => each.name === name);
    scene = known ?? scenes[0];
    const notice = name && !known ? `There is no scene called “${name}”. ` : "";
    document.title = `${scene.title} · prall`;
    find("h1").textContent = scene.title;
    find(".description").textContent = notice + scene.description;
    markInPicker(find(".picker"), scene);
    stage.play(scene);
  }

  fillPicker(find(".picker"), catalog);
  button("pause").onclick = (): void => setPaused(!paused);
  button("step").onclick = (): void => {
    setPaused(true);
    stage.withPlayer((player) => player.step());
  };
  button("restart").onclick = (): void => stage.play(scene);
  button("zoom-in").onclick = (): void => zoom(BUTTON_ZOOM);
  button("zoom-out").onclick = (): void => zoom(1 / BUTTON_ZOOM);
  const zoomByWheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoom(2 ** (-event.deltaY / WHEEL_DOUBLING), pixelOf(event));
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });

  const resizes = new ResizeObserver(() => stage.withPlayer((player) => player.fit()));
  resizes.observe(canvas);
  closed.addEventListener("abort", () => resizes.disconnect());

  everyFrame((seconds) => {
    stage.withPlayer((player) => {
      if (!paused) player.advance(seconds);
      player.draw({
        joints: isChecked("joints"),
        contacts: isChecked("contacts"),
        sleep: isChecked("sleep"),
      });
    });
  }, closed);

  return { open };
}
