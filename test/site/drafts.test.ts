import { afterEach, expect, test, vi } from "vitest";
import { DRAFT_LIMIT, Drafts } from "../../site/saving/drafts.ts";

/** As in a browser, the items are the object's own keys. */
function stubStorage(items = {}, room = Infinity) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (text.length > room) throw new DOMException("full", "QuotaExceededError");
      items[key] = text;
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("drafts of other kinds and later versions are neither listed nor touched", () => {
  const items = stubStorage({
    "prall:draft:2:sketch:a": "later",
    "prall:draft:1:level:a": "level",
  });
  const drafts = new Drafts("sketch");
  expect(drafts.names).toEqual([]);
  drafts.save("a", "");
  expect([drafts.names, drafts.load("a")]).toEqual([["a"], ""]);
  drafts.remove("a");
  expect(Object.values(items)).toEqual(["later", "level"]);
});

test("a draft that does not fit is refused, and the one before stays", () => {
  stubStorage({ "prall:draft:1:sketch:a": "before" }, 10);
  const drafts = new Drafts("sketch");
  expect(() => drafts.save("a", "x".repeat(11))).toThrow("storage is full or blocked");
  expect(() => drafts.save("a", "x".repeat(DRAFT_LIMIT + 1))).toThrow("at most 1,000,000");
  expect(drafts.load("a")).toBe("before");
});

test("without storage there are no drafts, and saving says why", () => {
  vi.stubGlobal("localStorage", undefined);
  const drafts = new Drafts("sketch");
  expect([drafts.names, drafts.load("a")]).toEqual([[], undefined]);
  expect(() => drafts.save("a", "text")).toThrow("storage is full or blocked");
});

test("a draft that the release stored is listed and opens", () => {
  stubStorage({ "prall:draft:1:sketch:new": "// mine" });
  const drafts = new Drafts("sketch");
  expect([drafts.names, drafts.load("new")]).toEqual([["new"], "// mine"]);
});
