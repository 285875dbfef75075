import { checkBody } from "../../physics/bodies/body.ts";
import * as check from "../../physics/check.ts";
import { cardTexts } from "../round/screens.ts";
import type { Session } from "../session.ts";
import type { Graphics } from "../types/graphics.ts";
import { makeBrush } from "./brush.ts";
import { renderCard, renderHud } from "./overlays.ts";
import type { Sheet, Target } from "./target.ts";
import { poseOf, renderWorld } from "./world.ts";

export interface FrameOptions {
  /** A paused game shows its last step exactly, and does not interpolate. */
  paused: boolean;
  /** The text of the debug overlay, if that is on. */
  debug?: string;
}

const DEBUG_FLAGS = { joints: true, contacts: true, sleep: true, tags: true };

function makeGraphics(session: Session, sheet: Sheet, blend: number, debug: boolean): Graphics {
  const { round } = session;
  const projection = round.camera.projection(blend);
  const { zoom, yUp } = projection.camera;
  return {
    ...makeBrush(sheet, { toScreen: (point) => projection.toScreen(point), zoom, angle: 0, yUp }),
    screen: makeBrush(sheet, { toScreen: (point) => point, zoom: 1, angle: 0, yUp: false }),
    blend,
    context: sheet.target?.context ?? null,
    pose: (body) => poseOf(checkBody("pose: body", body, round.world.engine)),
    world(options = {}): void {
      const flags = { ...check.object("world: options", options), ...(debug && DEBUG_FLAGS) };
      renderWorld(sheet, round, projection, flags);
    },
  };
}

function renderLayers(
  session: Session,
  sheet: Sheet,
  g: Graphics,
  { debug, paused }: FrameOptions,
): void {
  const { progress } = session.round;
  const { size: picture } = session;
  g.screen.box(
    picture.width / 2,
    picture.height / 2,
    picture.width,
    picture.height,
    sheet.theme.background,
  );
  if (progress.draws.length === 0) g.world();
  for (const draw of progress.draws) {
    g.context?.save();
    try {
      draw(g);
    } finally {
      g.context?.restore();
    }
  }
  const card = cardTexts(session.round, paused);
  if (card) renderCard(sheet, card, picture, paused || progress.cardLock === 0);
  if (progress.screen !== "title") renderHud(sheet, g.screen, progress.huds, picture);
  if (debug === undefined) return;
  const size = picture.width / 56;
  g.screen.box(picture.width / 2, picture.height - size, picture.width, 2 * size, {
    fill: sheet.theme.background,
    opacity: 0.8,
  });
  g.screen.text(debug, size, picture.height - size, { size, align: "left" });
}

/** Draws the game as it stands. Without a target, its drawing code still runs. */
export function renderFrame(session: Session, target: Target | null, options: FrameOptions): void {
  const { world, progress } = session.round;
  const sheet: Sheet = { target, theme: session.theme, texts: [], scale: session.scale };
  const between = !options.paused && progress.moving;
  const blend = between ? Math.min(1, session.owed / world.timeStep) : 1;
  // The sketch takes the steps itself, so it has to tell the bodies how far to interpolate.
  world.engine.owedTime = blend * world.timeStep;
  session.drawing = true;
  try {
    const g = makeGraphics(session, sheet, blend, options.debug !== undefined);
    renderLayers(session, sheet, g, options);
  } finally {
    session.drawing = false;
    world.engine.owedTime = null;
  }
  session.texts = sheet.texts;
}
