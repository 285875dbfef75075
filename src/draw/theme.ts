/** CSS colours. */
export interface Theme {
  /** Behind everything. */
  background: string;
  /** Dynamic bodies take one of these each, by id. */
  dynamic: readonly string[];
  /** Kinematic bodies. */
  kinematic: string;
  /** Static bodies. */
  static: string;
  /** The line that parts a moving body from its neighbours. */
  outline: string;
  /** Shapes that are sensors, and the arrows of velocities. */
  sensor: string;
  /** Water, wind, attractors, and the arrows of weights. */
  field: string;
  /** Joints of every kind. */
  joint: string;
  /** Contact points, and their normals or normal forces. */
  contact: string;
  /** Trails with no colour of their own, and the arrows of friction. */
  trail: string;
  /** Tags and other text. */
  text: string;
}

/** The colours that are used unless others are given. */
export const defaultTheme: Readonly<Theme> = /* @__PURE__ */ Object.freeze({
  background: "#12151f",
  dynamic: /* @__PURE__ */ Object.freeze(["#ff7a59", "#ffc15e", "#4fd1b5", "#6aa9ff", "#f2e9dc"]),
  kinematic: "#7f8ab8",
  static: "#444d6e",
  outline: "#12151f",
  sensor: "#4fd1b5",
  field: "#6aa9ff",
  joint: "#ffffff",
  contact: "#ff3d81",
  trail: "#ffc15e",
  text: "#ffffff",
});
