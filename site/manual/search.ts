import MiniSearch, { type SearchResult } from "minisearch";
import { type Section, sectionsOf } from "./markdown.ts";
import { topics } from "./pages.ts";

export interface Finding extends Section {
  /** Its text round the first word that was found. */
  excerpt: string;
}

const MOST_FINDINGS = 20;
const MOST_SLIPS = 0.2; // of a word's letters
const EXCERPT = { before: 50, after: 130 }; // characters

/** Indexes the manual, and gives the function that searches it. */
export function createSearch(): (query: string) => Finding[] {
  const sections = topics.flatMap(sectionsOf);
  const index = new MiniSearch({
    fields: ["title", "heading", "text"],
    searchOptions: {
      prefix: true,
      combineWith: "AND",
      boost: { heading: 4, title: 2 },
    },
  });
  index.addAll(
    sections.map(({ topic, heading, text }, id) => ({ id, title: topic.title, heading, text })),
  );
  /** A slip of spelling is assumed only if nothing else is found, or "ghost" would find "host". */
  function resultsFor(query: string): SearchResult[] {
    const exact = index.search(query);
    return exact.length > 0 ? exact : index.search(query, { fuzzy: MOST_SLIPS });
  }
  return (query) =>
    resultsFor(query)
      .slice(0, MOST_FINDINGS)
      .map(({ id, terms }) => {
        const section = sections[id];
        const at = section.text.toLowerCase().indexOf(terms[0]);
        const start = section.text.lastIndexOf(" ", at - EXCERPT.before) + 1;
        const end = section.text.indexOf(" ", start + EXCERPT.before + EXCERPT.after);
        const excerpt = end < 0 ? section.text.slice(start) : `${section.text.slice(start, end)} …`;
        return { ...section, excerpt: start > 0 ? `… ${excerpt}` : excerpt };
      });
}
