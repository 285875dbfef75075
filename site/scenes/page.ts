import { mount } from "../dom.ts";
import { everyFrame } from "../frames.ts";
import type { Page } from "../router.ts";
import { catalog, type LiveScene } from "./catalog.ts";
import "./page.css";
import markup from "./page.html?raw";
import { fillPicker, markInPicker } from "./picker.ts";
import { Player } from "./player.ts";
import { pixelOf } from "./pointers.ts";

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
  let player: Player;
  let paused = false;

  function play(scene: LiveScene): void {
    player?.stop();
    player = new Player(scene, canvas, find(".readouts"));
  }

  function setPaused(value: boolean): void {
    paused = value;
    button("pause").textContent = paused ? "Play" : "Pause";
  }

  function open(name: string): void {
    const known = scenes.find((scene) => scene.name === name);
    const scene = known ?? scenes[0];
    const notice = name && !known ? `There is no scene called “${name}”. ` : "";
    document.title = `${scene.title} · prall`;
    find("h1").textContent = scene.title;
    find(".description").textContent = notice + scene.description;
    markInPicker(find(".picker"), scene);
    play(scene);
  }

  fillPicker(find(".picker"), catalog);
  button("pause").onclick = (): void => setPaused(!paused);
  button("step").onclick = (): void => {
    setPaused(true);
    player.step();
  };
  button("restart").onclick = (): void => play(player.scene);
  button("zoom-in").onclick = (): void => player.zoom(BUTTON_ZOOM);
  button("zoom-out").onclick = (): void => player.zoom(1 / BUTTON_ZOOM);
  const zoomByWheel = (event: WheelEvent): void => {
    event.preventDefault();
    player.zoom(2 ** (-event.deltaY / WHEEL_DOUBLING), pixelOf(event));
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });

  const resizes = new ResizeObserver(() => player.fit());
  resizes.observe(canvas);
  closed.addEventListener("abort", () => resizes.disconnect());

  everyFrame((seconds) => {
    if (!paused) player.advance(seconds);
    player.draw({
      joints: isChecked("joints"),
      contacts: isChecked("contacts"),
      sleep: isChecked("sleep"),
    });
  }, closed);

  return { open };
}
