import type { LiveScene, SceneGroup } from "./catalog.ts";

const addressOf = (scene: LiveScene): string => `#/scenes/${scene.name}`;

export function fillPicker(picker: HTMLElement, groups: SceneGroup[]): void {
  for (const { title, scenes } of groups) {
    picker.append(Object.assign(document.createElement("h2"), { textContent: title }));
    for (const scene of scenes) {
      const link = { href: addressOf(scene), textContent: scene.title };
      picker.append(Object.assign(document.createElement("a"), link));
    }
  }
}

export function markInPicker(picker: HTMLElement, scene: LiveScene): void {
  for (const link of picker.querySelectorAll("a")) {
    const isCurrent = link.hash === addressOf(scene);
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) link.scrollIntoView({ block: "nearest", inline: "center" });
  }
}
