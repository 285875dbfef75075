import MiniSearch from "minisearch";
import { type Section, sectionsOf } from "./markdown.ts";
import { topics } from "./pages.ts";

export interface Finding extends Section {
  /** Its text round the first word that was found. */
  excerpt: string;
}

const MOST_FINDINGS = 20;
const EXCERPT = { before: 50, after: 130 }; // characters

/** Indexes the manual, and gives the function that searches it. */
export function createSearch(): (query: string) => Finding[] {
  const sections = topics.flatMap(sectionsOf);
  const index = new MiniSearch({
    fields: ["title", "heading", "text"],
    searchOptions: {
      prefix: true,
      fuzzy: 0.15,
      combineWith: "AND",
      boost: { heading: 4, title: 2 },
    },
  });
  index.addAll(
    sections.map(({ topic, heading, text }, id) => ({ id, title: topic.title, heading, text })),
  );
  return (query) =>
    index
      .search(query)
      .slice(0, MOST_FINDINGS)
      .map(({ id, terms }) => {
        const section = sections[id];
        const at = section.text.toLowerCase().indexOf(terms[0]);
        const start = section.text.lastIndexOf(" ", at - EXCERPT.before) + 1;
        const excerpt = section.text.slice(start, start + EXCERPT.before + EXCERPT.after);
        return { ...section, excerpt: `${start > 0 ? "… " : ""}${excerpt} …` };
      });
}
