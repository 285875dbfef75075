import { mount } from "../dom.ts";
import { packLink } from "./links.ts";

const MARKUP = `
  <form method="dialog">
    <h2>Share</h2>
    <p role="status">Anyone with this link gets their own copy.</p>
    <input readonly aria-label="Link" />
    <button class="primary">Done</button>
  </form>`;

/** Shows and copies a link that carries `text` after `start`, such as "edit/". Throws if the text is too long. */
export function shareLink(start: string, text: string): void {
  const link = new URL(`#/${start}${packLink(text)}`, location.href).href;
  const dialog = document.createElement("dialog");
  const find = mount(dialog, MARKUP);
  const field = find<HTMLInputElement>("input");
  field.value = link;
  dialog.ariaLabel = "Share";
  dialog.onclose = (): void => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  field.select();
  // Without a clipboard, as on plain HTTP, the link is still there to copy by hand.
  navigator.clipboard?.writeText(link).then(
    () => find("p").prepend("Copied. "),
    () => {},
  );
}
