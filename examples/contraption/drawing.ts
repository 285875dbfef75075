import type { Area, Body } from "prall";
import type { Brush, Sketch } from "prall/sketch";
import { type Kind, type Part, WHEEL_RADIUS, pinsOf } from "./parts.ts";
import { type Brief, type Design, type Draft, TAB, draftAt, stockLeft } from "./workshop.ts";

const INK = "#12151f";
const COLORS: Record<Kind, string> = {
  wheel: "#ffc15e",
  rod: "#f2e9dc",
  ramp: "#6aa9ff",
  conveyor: "#c792ea",
  catapult: "#ff8fb1",
};
const BELT_DOTS = 8;

function drawArea(g: Brush, { x, y, width, height }: Area, color: string): void {
  g.box(x, y, width, height, { fill: color, opacity: 0.14 });
  g.box(x, y, width, height, { stroke: color, dash: [6, 6] });
}

/** A catapult's pivot, and the dots that run along a belt. */
function drawFittings(g: Brush, { kind, from, to }: Part, time: number): void {
  if (kind === "catapult") g.box(from.x, from.y, 0.4, 0.4, { fill: COLORS.rod, angle: 0.8 });
  if (kind !== "conveyor") return;
  for (let dot = 0; dot < BELT_DOTS; dot++) {
    const along = ((dot + 3 * time) % BELT_DOTS) / BELT_DOTS;
    g.circle(from.x + along * (to.x - from.x), from.y + along * (to.y - from.y), 0.07, INK);
  }
}

function drawTabs(g: Brush, brief: Brief, design: Design): void {
  for (const [index, kind] of (Object.keys(brief.parts) as Kind[]).entries()) {
    const x = (index + 0.5) * TAB.width;
    const opacity = kind === design.tool ? 1 : 0.55;
    g.box(x, 0.75, TAB.width - 0.15, TAB.height - 0.2, { fill: COLORS[kind], opacity });
    g.text(`${kind} ${stockLeft(brief, design, kind)}`, x, 0.75, { color: INK, size: 14 });
  }
}

function drawDraft(g: Brush, { part, fault }: Draft): void {
  const color = fault ? "#ff3d81" : COLORS[part.kind];
  const radius = part.kind === "wheel" ? WHEEL_RADIUS : 0.2;
  g.line([part.from, part.to], { stroke: color, lineWidth: 7, opacity: 0.6 });
  g.circle(part.to.x, part.to.y, radius, { fill: color, opacity: 0.6 });
}

export function drawContraption(
  s: Sketch,
  brief: Brief,
  design: Design,
  load: Body,
  goal: Area | null,
): void {
  const { pointer } = s;
  const isDrafting = (): boolean =>
    !design.running && pointer.held && pointer.start.y >= TAB.height;
  const draft = (): Draft | undefined =>
    isDrafting() ? draftAt(pointer, brief, design, load) : undefined;

  for (const [kind, color] of Object.entries(COLORS)) s.look(kind, color);
  s.look("load", "#ff7a59");
  s.look("wheel", {
    color: COLORS.wheel,
    draw: (g) => g.circle(0, 0, 0.42, { stroke: INK, lineWidth: 3, dash: [7, 7] }),
  });
  s.hud(() => (design.running ? "" : (draft()?.fault ?? brief.hint)), "bottom");

  s.draw((g) => {
    if (!design.running) drawArea(g, brief.workshop, "#6aa9ff");
    if (goal) drawArea(g, goal, "#4fd1b5");
    g.world();
    for (const part of design.parts) drawFittings(g, part, s.time);
    if (design.running) return;

    for (const { x, y } of [load, ...design.parts.flatMap(pinsOf)]) g.circle(x, y, 0.12, INK);
    drawTabs(g, brief, design);
    const underway = draft();
    if (underway) drawDraft(g, underway);
  });
}
