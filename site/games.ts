// The examples are our own code, so they run in the page itself, without a frame.
import { type Game, interceptSketches } from "prall/sketch";

const loaders = import.meta.glob<Game>(["../examples/*.ts", "../examples/demos/*.ts"], {
  import: "default",
});

// Loading an example must not start it.
interceptSketches(() => {});

/** `name` is a path from examples/, without its ending. */
export function loadGame(name: string): Promise<Game> {
  return loaders[`../examples/${name}.ts`]();
}
