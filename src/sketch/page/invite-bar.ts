import { linkWith, pageAddress } from "../invitations.ts";
import { type Layout, append } from "./layout.ts";

/** The link of `s.invite`, with a button that copies it. */
export class InviteBar {
  readonly #layout: Layout;
  #code: string | null = null;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  refresh(code: string | null): void {
    if (code === this.#code) return;
    this.#code = code;
    const { invite, canvas } = this.#layout;
    // The match begins as the link goes, and the keys must then reach the game.
    if (invite.matches(":focus-within")) canvas.focus({ preventScroll: true });
    invite.replaceChildren();
    if (code !== null) this.#fill(linkWith(pageAddress(), code));
  }

  #fill(link: string): void {
    const field = append(this.#layout.invite, "input");
    field.ariaLabel = "Link for the other player";
    field.readOnly = true;
    field.value = link;
    field.onfocus = (): void => field.select();

    const button = append(this.#layout.invite, "button");
    button.type = "button";
    button.textContent = "Copy link";
    button.onclick = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(link);
        button.textContent = "Copied";
      } catch {
        // A page may have no clipboard. The player can then copy the selected text.
        field.focus();
      }
    };
  }
}
