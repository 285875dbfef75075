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
  /** False shows the last step exactly, as a paused game should. */
  interpolate: boolean;
  /** The text of the debug overlay, if that is on. */
  debug?: string;
}

const DEBUG_FLAGS = { joints: true, contacts: true, sleep: true, tags: true };

function makeGraphics(session: Session, sheet: Sheet, blend: number, debug: boolean): Graphics {
  const { round } = session;
  const projection = round.camera.projection(blend);
  const { zoom } = projection.camera;
  return {
    ...makeBrush(sheet, { toScreen: (point) => projection.toScreen(point), zoom, angle: 0 }),
    screen: makeBrush(sheet, { toScreen: (point) => point, zoom: 1, angle: 0 }),
    blend,
    context: sheet.target?.context ?? null,
    pose: (body) => poseOf(checkBody("pose: body", body, round.world.engine)),
    world(options = {}): void {
      const flags = { ...check.object("world: options", options), ...(debug && DEBUG_FLAGS) };
      renderWorld(sheet, round, projection, flags);
    },
  };
}

function renderLayers(session: Session, sheet: Sheet, g: Graphics, debug?: string): void {
  const { progress, options } = session.round;
  g.screen.box(
    options.width / 2,
    options.height / 2,
    options.width,
    options.height,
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
  const card = cardTexts(progress, options);
  if (card) renderCard(sheet, card, options, progress.cardLock === 0);
  if (progress.screen !== "title") renderHud(g.screen, progress.huds, options);
  if (debug === undefined) return;
  const size = options.width / 56;
  g.screen.box(options.width / 2, options.height - size, options.width, 2 * size, {
    fill: sheet.theme.background,
    opacity: 0.8,
  });
  g.screen.text(debug, size, options.height - size, { size, align: "left" });
}

/** Draws the game as it stands. Without a target, its drawing code still runs. */
export function renderFrame(session: Session, target: Target | null, options: FrameOptions): void {
  const { world, progress } = session.round;
  const sheet: Sheet = { target, theme: session.theme, texts: [] };
  const between = options.interpolate && progress.moving;
  const blend = between ? Math.min(1, session.owed / world.timeStep) : 1;
  // The sketch takes the steps itself, so it has to tell the bodies how far to interpolate.
  world.engine.owedTime = blend * world.timeStep;
  session.drawing = true;
  try {
    const g = makeGraphics(session, sheet, blend, options.debug !== undefined);
    renderLayers(session, sheet, g, options.debug);
  } finally {
    session.drawing = false;
    world.engine.owedTime = null;
  }
  session.texts = sheet.texts;
}
