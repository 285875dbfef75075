import { typescriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode } from "@lezer/highlight";
import "./look.css";
import { tokenClasses } from "./tokens.ts";

/** Shows TypeScript to read, in the editor's colours. */
export function showListing(parent: HTMLElement, source: string): void {
  const listing = document.createElement("pre");
  listing.tabIndex = 0;
  const addText = (textContent: string, className: string): void =>
    listing.append(Object.assign(document.createElement("span"), { textContent, className }));
  const tree = typescriptLanguage.parser.parse(source);
  highlightCode(source, tree, tokenClasses, addText, () => listing.append("\n"));
  parent.replaceChildren(listing);
}
