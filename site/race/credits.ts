// The site hands out the peers' code, so it must hand out their licences too.
import box2dLicence from "../../node_modules/box2d3-wasm/LICENSE?raw";
import liquidFunLicence from "../../node_modules/liquidfun-wasm/LICENSE.zlib.txt?raw";
import matterLicence from "../../node_modules/matter-js/LICENSE?raw";
import planckLicence from "../../node_modules/planck/LICENSE.txt?raw";
import { devDependencies } from "../../package.json";
// Rapier's package names its licence, but does not hold the text.
import apacheLicence from "./apache-2.0.txt?raw";
import { titles } from "./contenders.ts";
import { element } from "./element.ts";

interface Credit {
  title: string;
  makers: string;
  package: keyof typeof devDependencies;
  home: string;
  setUp: string;
  licence: string;
  licenceText: string;
}

const credits: Credit[] = [
  {
    title: titles.box2d,
    makers: "Erin Catto, built for the web by Alex Birch and Erik Sombroek",
    package: "box2d3-wasm",
    home: "https://box2d.org",
    setUp: "SIMD, one thread, 4 substeps.",
    licence: "MIT licence",
    licenceText: `Box2D: Copyright (c) 2022 Erin Catto, under the same terms.\n\n${box2dLicence}\nThe loader's test for SIMD: Copyright 2019 Google Inc., under the Apache License 2.0, whose text is given for Rapier.`,
  },
  {
    title: titles.rapier,
    makers: "Sébastien Crozet and Dimforge",
    package: "@dimforge/rapier2d-simd-compat",
    home: "https://rapier.rs",
    setUp: "SIMD, 4 solver iterations.",
    licence: "Apache License 2.0",
    licenceText: `Copyright 2020 Dimforge EURL\n${apacheLicence}`,
  },
  {
    title: titles.planck,
    makers: "Ali Shakiba, after Erin Catto's Box2D 2",
    package: "planck",
    home: "https://github.com/piqnt/planck.js",
    setUp: "8 velocity and 3 position iterations. A capsule is three shapes.",
    licence: "MIT licence",
    licenceText: planckLicence,
  },
  {
    title: titles.matter,
    makers: "Liam Brummitt and contributors",
    package: "matter-js",
    home: "https://github.com/liabru/matter-js",
    setUp:
      "Circles are polygons, hinges have no limits, and the parts of a hinged assembly do not collide.",
    licence: "MIT licence",
    licenceText: matterLicence,
  },
  {
    title: titles.liquidfun,
    makers: "Google, on Erin Catto's Box2D 2, built for the web by Alex Birch",
    package: "liquidfun-wasm",
    home: "https://google.github.io/liquidfun/",
    setUp: "SIMD, and the particle iterations that it recommends, but at least 3.",
    licence: "zlib licence",
    licenceText: `LiquidFun: Copyright (c) 2013 Google, Inc., under the same terms. Box2D: Copyright (c) 2019 Erin Catto, under the MIT licence, whose text is given for Box2D v3.\n\n${liquidFunLicence}`,
  },
];

export function creditItems(): HTMLElement[] {
  return credits.map((credit) =>
    element(
      "li",
      Object.assign(element("a", credit.title), { href: credit.home }),
      ` by ${credit.makers} (${credit.package} ${devDependencies[credit.package]}). ${credit.setUp}`,
      element("details", element("summary", credit.licence), element("pre", credit.licenceText)),
    ),
  );
}
