import { tagHighlighter, tags } from "@lezer/highlight";

/** The classes that look.css colours. */
export const tokenClasses = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "value" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "call" },
  { tag: [tags.typeName, tags.className], class: "call" },
  { tag: [tags.comment, tags.punctuation, tags.operator], class: "quiet" },
]);
