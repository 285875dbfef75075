import { traceArrow, traceLine } from "../../draw/marks.ts";
import * as check from "../../physics/check.ts";
import type { Point } from "../../physics/index.ts";
import type { ArrowStyle, Brush, Style } from "../types/graphics.ts";
import {
  SHAPE_STYLE,
  checkPicture,
  checkStyle,
  checkText,
  checkTextStyle,
  font,
} from "./styles.ts";
import type { Sheet } from "./target.ts";

/** How a brush's coordinates map to the picture's pixels. */
export interface Placement {
  toScreen(point: Point): Point;
  zoom: number;
  /** In the world, as all angles given to the brush are. */
  angle: number;
  yUp: boolean;
}

export const LINE_HEIGHT = 1.3;
/** Pixels from an arrow's tip to the middle of its label. */
const LABEL_GAP = 16;

function clampOpacity(opacity = 1): number {
  return Math.min(1, Math.max(0, opacity));
}

/** Pixels of the screen. Smaller text cannot be read on a phone. */
export const SMALLEST_TEXT = 12;

/** Text that is meant to be read stays readable, however small the picture is shown. */
function readable(size: number, scale: number): number {
  return size < SMALLEST_TEXT ? size : Math.max(size, SMALLEST_TEXT / scale);
}

export function makeBrush(sheet: Sheet, placement: Placement): Brush {
  const { target, theme, texts } = sheet;
  const place = (call: string, x: number, y: number): Point =>
    placement.toScreen({ x: check.finite(`${call}: x`, x), y: check.finite(`${call}: y`, y) });
  const placeAll = (call: string, points: readonly Point[]): Point[] =>
    check
      .list(`${call}: points`, points)
      .map((point) => placement.toScreen(check.point(`${call}: each point`, point)));
  const scale = (name: string, length: number): number =>
    check.nonNegative(name, length) * placement.zoom;

  /** Draws with the context's state saved, if there is a context. */
  const using = (
    opacity: number | undefined,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void => {
    if (!target) return;
    target.context.save();
    target.context.globalAlpha *= clampOpacity(opacity);
    draw(target.context);
    target.context.restore();
  };

  const paint = (style: Style, trace: (context: CanvasRenderingContext2D) => void): void =>
    using(style.opacity, (context) => {
      context.beginPath();
      trace(context);
      if (style.fill !== undefined || style.stroke === undefined) {
        context.fillStyle = style.fill ?? theme.text;
        context.fill();
      }
      if (style.stroke === undefined) return;
      context.strokeStyle = style.stroke;
      context.lineWidth = style.lineWidth ?? 2;
      context.lineJoin = context.lineCap = "round";
      context.setLineDash([...(style.dash ?? [])]);
      context.stroke();
    });

  const turnAbout = (context: CanvasRenderingContext2D, { x, y }: Point, angle: number): void => {
    context.translate(x, y);
    context.rotate((placement.yUp ? -1 : 1) * (placement.angle + angle));
  };

  return {
    circle(x, y, radius, style): void {
      const at = place("circle", x, y);
      const pixels = scale("circle: radius", radius);
      paint(checkStyle("circle", style), (context) =>
        context.arc(at.x, at.y, pixels, 0, 2 * Math.PI),
      );
    },
    box(x, y, width, height, given): void {
      const at = place("box", x, y);
      const [across, down] = [scale("box: width", width), scale("box: height", height)];
      const style: Style & { angle?: number } = checkStyle("box", given, [...SHAPE_STYLE, "angle"]);
      const angle = check.finite("box: style.angle", check.or(style.angle, 0));
      paint(style, (context) => {
        turnAbout(context, at, angle);
        context.rect(-across / 2, -down / 2, across, down);
      });
    },
    line(points, given): void {
      const pixels = placeAll("line", points);
      const { fill, ...style } = checkStyle("line", given);
      const stroke = style.stroke ?? fill ?? theme.text;
      paint({ ...style, stroke }, (context) => traceLine(context, pixels));
    },
    arrow(from, to, given): void {
      const [tail, tip] = placeAll("arrow", [from, to]);
      const { fill, label, ...style }: ArrowStyle = checkStyle("arrow", given, [
        ...SHAPE_STYLE,
        "label",
      ]);
      const stroke = style.stroke ?? fill ?? theme.text;
      paint({ ...style, stroke }, (context) => traceArrow(context, tail, tip));
      if (label === undefined) return;
      const beyond = LABEL_GAP / (Math.hypot(tip.x - tail.x, tip.y - tail.y) || Infinity);
      const at = { x: tip.x + beyond * (tip.x - tail.x), y: tip.y + beyond * (tip.y - tail.y) };
      const upright = makeBrush(sheet, { toScreen: () => at, zoom: 1, angle: 0, yUp: false });
      upright.text(checkText("arrow: style.label", label), 0, 0, {
        color: stroke,
        size: 16,
        opacity: style.opacity,
      });
    },
    polygon(points, style): void {
      const pixels = placeAll("polygon", points);
      paint(checkStyle("polygon", style), (context) => {
        traceLine(context, pixels);
        context.closePath();
      });
    },
    text(value, x, y, style): void {
      const text = checkText("text: text", value);
      const at = place("text", x, y);
      const {
        color = theme.text,
        size: wanted = 20,
        align = "center",
        opacity,
      } = checkTextStyle(style);
      const size = readable(wanted, sheet.scale);
      texts.push(text);
      using(opacity, (context) => {
        turnAbout(context, at, 0);
        context.font = font(size);
        context.fillStyle = color;
        context.textAlign = align;
        context.textBaseline = "middle";
        text.split("\n").forEach((line, i) => context.fillText(line, 0, i * size * LINE_HEIGHT));
      });
    },
    image(picture, x, y, width, height, angle = 0): void {
      const at = place("image", x, y);
      const [across, down] = [scale("image: width", width), scale("image: height", height)];
      check.finite("image: angle", angle);
      checkPicture("image: picture", picture);
      const source = target?.load(picture);
      if (!source) return;
      using(1, (context) => {
        turnAbout(context, at, angle);
        context.drawImage(source, -across / 2, -down / 2, across, down);
      });
    },
  };
}
