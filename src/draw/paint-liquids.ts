import { traceSurface } from "./liquid/contour.ts";
import { WeightGrid } from "./liquid/grid.ts";
import { liquidsOf, VisibleParticles } from "./liquid/particles.ts";
import type { Painting } from "./painting.ts";
import type { Surface } from "./surface.ts";

/** Its memory serves every picture. */
let scratch: { particles: VisibleParticles; grid: WeightGrid } | undefined;

export function paintLiquids({ world, surface, projection }: Painting<Surface>): void {
  for (const liquid of liquidsOf(world)) {
    const { particles, grid } = (scratch ??= {
      particles: new VisibleParticles(),
      grid: new WeightGrid(),
    });
    if (particles.read(liquid, projection).count === 0) continue;
    const color = particles.onlyColor;
    grid.sum(particles, projection.size, color === undefined);
    traceSurface(surface.pen, grid);
    if (color === undefined) {
      surface.fillWith(grid.toBitmap());
    } else {
      const [red, green, blue, alpha] = [0, 8, 16, 24].map((shift) => (color >> shift) & 255);
      surface.fill(`rgb(${red},${green},${blue})`, alpha / 255);
    }
  }
}
