// What the racing games share: the look of a car, and the player's hands and feet.
import type { Car, LapFault } from "prall/racing";
import type { Brush, Sketch } from "prall/sketch";

export const FAULTS: Record<LapFault, string> = { shortCut: "Short cut", wrongWay: "Wrong way" };
export const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

function drawCar(g: Brush, car: Car, color: string): void {
  const { length, width } = car.spec;
  for (const wheel of car.wheels) {
    const { x, y } = car.body.toLocal(wheel);
    const fill = wheel.sliding ? "#f2e9dc" : "#0b0d16";
    g.box(x, 1.15 * y, length / 4.5, width / 3.5, { fill, angle: wheel.angle - car.body.angle });
  }
  g.box(0, 0, length, 0.8 * width, color);
  g.box(length / 8, 0, length / 5, 0.65 * width, "#0b0d16"); // the windscreen
}

export function paintCar(s: Sketch, car: Car, color: string): void {
  s.look(car.body, { hidden: true, draw: (g) => drawCar(g, car, color) });
}

export function drive(s: Sketch, car: Car): void {
  // A positive angle turns to the right when y is down, and to the left when it is up.
  const right = s.camera.yUp ? -1 : 1;
  car.steer = right * (s.gamepad.x || s.keys.x);
  car.throttle = -s.keys.y;
  car.handbrake = s.keys.held("Space");
}
