// A game's picture is a frame of the game itself, so it cannot go stale.
import { type Game, mount, type Mounted } from "prall/sketch";

const PLAYED_SECONDS = 3;
const PRESSES_A_SECOND = 3;
/** Stepping leaves the page to the visitor this often. */
const SLICE_MILLISECONDS = 12;

const pictures = new Map<Game, string>();
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** In most games, Space makes something happen. */
function pressSpace(canvas: HTMLElement): void {
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key: " ", code: "Space", bubbles: true }));
  }
}

async function play(game: Mounted, until: AbortSignal): Promise<void> {
  if (game.screen !== "play") game.sketch.show("play");
  let sliceEnd = 0;
  let presses = 0;
  for (let time = 0; time < PLAYED_SECONDS && !until.aborted; time += game.world.timeStep) {
    if (time * PRESSES_A_SECOND >= presses + 1) {
      pressSpace(game.canvas);
      presses++;
    }
    game.step();
    // Played so blindly, some games are soon lost. The middle of the attempt shows them best.
    if (game.screen !== "play") return game.timeline.seek(Math.floor(game.timeline.length / 2));
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
  }
}

/** The URL of a picture, or nothing if the game fails or `until` is aborted. */
export async function pictureOf(game: Game, until: AbortSignal): Promise<string | undefined> {
  if (pictures.has(game) || until.aborted) return pictures.get(game);
  const studio = Object.assign(document.createElement("div"), { className: "studio", inert: true });
  document.body.append(studio);
  const storage = { getItem: (): null => null, setItem: (): void => {} };
  const options = { paused: true, muted: true, timeline: true, seed: 1, storage };
  const mounted = mount(game, studio, options);
  try {
    if (!mounted) return undefined;
    await play(mounted, until);
    // The first frame gives the canvas its size.
    await nextFrame();
    await nextFrame();
    if (!until.aborted) pictures.set(game, mounted.canvas.toDataURL());
    return pictures.get(game);
  } finally {
    mounted?.destroy();
    studio.remove();
  }
}
