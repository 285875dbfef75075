import type { RacerName } from "../../bench/engines/index.ts";
import type { Report } from "../../bench/race/race.ts";
import { packPoses } from "../../bench/race/trial.ts";
import type { Bounds, Scene } from "../../bench/scenes/types.ts";
import { titles } from "./contenders.ts";
import { element } from "./element.ts";
import { meanText, p99Text, qualityTexts, ratioText, type Standing } from "./figures.ts";
import { paintScene } from "./picture.ts";

/** One engine on the page: its row of the table, and the card with its picture and quality. */
export class Lane {
  readonly row: HTMLElement;
  readonly card: HTMLElement;
  readonly #scene: Scene;
  readonly #view: Bounds;
  readonly #mean = element("td", "–");
  readonly #p99 = element("td", "–");
  readonly #ratio = element("td", "–");
  readonly #bar = element("div");
  readonly #state = element("span");
  readonly #canvas = element("canvas");
  readonly #quality = element("dl");
  #poses: Float32Array;
  #particles: ArrayLike<number> | undefined;

  constructor(engine: RacerName, scene: Scene, view: Bounds) {
    this.#scene = scene;
    this.#view = view;
    this.#poses = packPoses(scene.bodies);
    this.#particles = scene.liquid?.positions;
    const title = titles[engine];
    const name = Object.assign(element("th", title), { scope: "row" });
    const track = Object.assign(element("td", this.#bar), { className: "track" });
    this.row = element("tr", name, this.#mean, this.#p99, this.#ratio, track);
    Object.assign(this.#canvas, { role: "img", ariaLabel: `The scene as ${title} moves it` });
    const caption = element("figcaption", element("b", title), this.#state);
    this.card = element("figure", caption, this.#canvas, this.#quality);
    this.row.dataset.engine = this.card.dataset.engine = engine;
  }

  paint(): void {
    paintScene(this.#canvas, this.#scene, this.#view, this.#poses, this.#particles);
  }

  show(report: Report, tickMs: number): void {
    if ("failure" in report) {
      this.#showFailure(report.failure);
      return;
    }
    const { stepMs } = report;
    const { timedSteps } = this.#scene;
    if ("poses" in report) {
      this.#poses = report.poses;
      this.#particles = report.particles;
      this.#state.textContent = `step ${stepMs.length} of ${timedSteps}`;
      if (stepMs.length > 0) this.#mean.textContent = meanText(stepMs, tickMs);
      this.paint();
      return;
    }
    this.#p99.textContent = p99Text(stepMs, tickMs);
    if (!report.complete) {
      this.#state.textContent = `out of time at step ${stepMs.length} of ${timedSteps}`;
      this.row.firstElementChild!.append(element("small", `first ${stepMs.length} steps`));
    }
    for (const [label, text] of qualityTexts(report.quality))
      this.#quality.append(element("div", element("dt", label), element("dd", text)));
  }

  /** `slowest` is the ratio that fills the bar. */
  showStanding(standing: Standing, slowest: number): void {
    this.#ratio.textContent = ratioText(standing);
    this.#bar.style.width = `${(100 * standing.ratio) / slowest}%`;
  }

  #showFailure(message: string): void {
    this.#mean.textContent = this.#state.textContent = "failed";
    this.card.classList.add("failed");
    this.#quality.replaceWith(element("p", message));
  }
}
