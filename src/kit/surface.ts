/** The options of a shape that the kit's builders pass on to every shape that they make. */
export const KIT_SURFACE_NAMES = [
  "material",
  "friction",
  "restitution",
  "rollingResistance",
  "layer",
  "collidesWith",
] as const;
