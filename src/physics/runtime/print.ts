/** Node and Bun print what this method gives. Without it they show internals, and no getter. */
export const PRINT: unique symbol = Symbol.for("nodejs.util.inspect.custom");
