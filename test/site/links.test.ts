import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "prall";
import { isLink, linkLimits, packLink, unpackLink } from "../../site/saving/links.ts";

const TEXT = 'sketch({}, (s) => s.hud(() => "Grüße 🏓"));\n';

test("any text comes back from its link, which needs no escaping", () => {
  const holds = fc.property(fc.string({ unit: "binary", maxLength: 300 }), (text) => {
    const link = packLink(text);
    expect(isLink(link)).toBe(true);
    expect(encodeURIComponent(link)).toBe(link);
    expect(unpackLink(link).text).toBe(text);
  });
  fc.assert(holds, { seed: 1, examples: [[""], [TEXT]] });
});

test("a link of version 1 still opens", () => {
  expect(
    unpackLink(
      "link.1.M4awpgLgxgFgFAbwL4BoAEdgEo0F4B8awAdDAK4AmccOBaARAOIBOAPwPthqA8G4Mv79WLAG4AUEA.1ab3fbcf",
    ).text,
  ).toBe(TEXT);
});

test("a link that is cut short or changed anywhere is called broken", () => {
  const link = packLink(TEXT);
  for (let at = "link.".length; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    expect(() => unpackLink(link.slice(0, at))).toThrow("This link is broken");
    expect(() => unpackLink(changed)).toThrow("This link is broken");
  }
});

test("punctuation from the sentence around a link does no harm", () => {
  for (const mark of [".", ").", ",", "%3E"])
    expect(unpackLink(packLink(TEXT) + mark).text).toBe(TEXT);
});

test("a link from a later release says so", () => {
  expect(() => unpackLink(packLink(TEXT).replace("link.1.", "link.2."))).toThrow("newer release");
});

test("past the limits, a link is neither made nor read", () => {
  const random = seededRandom(1);
  const noise = Array.from({ length: 40_000 }, () => String.fromCharCode(32 + 90 * random())).join(
    "",
  );
  expect(() => packLink(noise)).toThrow("too long for a link");
  expect(() => packLink("a".repeat(linkLimits.text + 1))).toThrow("too long for a link");
  expect(() => unpackLink(`link.1.${"A".repeat(linkLimits.link)}`)).toThrow("over 32,000");
});
