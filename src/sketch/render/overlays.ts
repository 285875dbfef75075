// What lies over the game: the HUD and the card.
import type { Size } from "../../draw/camera.ts";
import type { Progress } from "../round/progress.ts";
import type { CardTexts } from "../round/screens.ts";
import type { Brush } from "../types/graphics.ts";
import { LINE_HEIGHT, SMALLEST_TEXT } from "./brush.ts";
import { checkText, font } from "./styles.ts";
import type { Sheet } from "./target.ts";

const VEIL_OPACITY = 0.82;

/** The size of body text, in the picture's pixels. It follows the picture, which is scaled to fit. */
function textSize({ width, height }: Size, { scale }: Sheet): number {
  const size = Math.min(Math.max(width, height) / 32, Math.min(width, height) / 16);
  return Math.max(size, SMALLEST_TEXT / scale);
}

export function renderHud(sheet: Sheet, brush: Brush, huds: Progress["huds"], picture: Size): void {
  const size = textSize(picture, sheet);
  const context = sheet.target?.context;
  if (context) context.font = font(size);
  const linesOf = (text: string): string[] =>
    context ? wrap(context, text, picture.width - 1.6 * size) : text.split("\n");
  for (const [place, entries] of groupByPlace(huds)) {
    const side = place.endsWith("Left") ? "left" : place.endsWith("Right") ? "right" : "center";
    const x = { left: 0.8 * size, center: picture.width / 2, right: picture.width - 0.8 * size }[
      side
    ];
    const lines = entries.flatMap((text) => linesOf(checkText("hud: text's result", text())));
    const rise = (lines.length - 1) * size * LINE_HEIGHT;
    const top = place.startsWith("top") ? 1.2 * size : picture.height - 1.2 * size - rise;
    lines.forEach((line, i) =>
      brush.text(line, x, top + i * size * LINE_HEIGHT, { size, align: side }),
    );
  }
}

function groupByPlace(huds: Progress["huds"]): Map<string, (() => string | number)[]> {
  const places = new Map<string, (() => string | number)[]>();
  for (const { place, text } of huds) places.set(place, [...(places.get(place) ?? []), text]);
  return places;
}

function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const [first, ...words] = paragraph.split(" ");
    const lines = [first];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });
}

/** `ready` tells whether the card takes input yet. Until then it shows no prompt. */
export function renderCard(sheet: Sheet, card: CardTexts, picture: Size, ready: boolean): void {
  const { target, theme, texts } = sheet;
  const size = textSize(picture, sheet);
  const blocks = [
    {
      text: card.title,
      font: font(2.4 * size, 700),
      size: 2.4 * size,
      color: theme.text,
      opacity: 1,
    },
    { text: card.text, font: font(size, 400), size, color: theme.text, opacity: 0.8 },
    { text: card.prompt, font: font(size), size, color: theme.trail, opacity: ready ? 1 : 0 },
  ].filter(({ text }) => text !== "");
  texts.push(...blocks.filter(({ opacity }) => opacity > 0).map(({ text }) => text));
  if (!target) return;

  const { context } = target;
  const width = Math.min(0.88 * picture.width, 28 * size);
  const rows = blocks.flatMap((block) => {
    context.font = block.font;
    const lines = wrap(context, block.text, width);
    return lines.map((text, i) => ({ ...block, text, gap: i === 0 ? 0.7 * size : 0 }));
  });
  const height = rows.reduce((sum, row) => sum + row.gap + row.size * LINE_HEIGHT, 0.7 * size);
  context.globalAlpha = VEIL_OPACITY;
  context.fillStyle = theme.background;
  context.fillRect(0, 0, picture.width, picture.height);
  context.textAlign = "center";
  context.textBaseline = "middle";
  let y = (picture.height - height) / 2;
  for (const row of rows) {
    context.font = row.font;
    context.fillStyle = row.color;
    context.globalAlpha = row.opacity;
    y += row.gap + row.size * LINE_HEIGHT;
    context.fillText(row.text, picture.width / 2, y - (row.size * LINE_HEIGHT) / 2, width);
  }
  context.globalAlpha = 1;
}
