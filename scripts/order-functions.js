// gzip looks back only 32 kB, so it finds more to share if like functions lie side by side.
import binaryen from "assemblyscript/binaryen";

/** About as many instructions as gzip can look back over. */
const WINDOW = 6000;
const RUN = 2;

/** Its instructions, and each run of a few of them that it has. */
function describe(func) {
  const info = binaryen.getFunctionInfo(func);
  const text = binaryen.emitText(info.body).replaceAll(/\$(block|label)\w*/g, "");
  const lines = text.match(/\(.*/g);
  const runs = new Set(lines.map((_, index) => lines.slice(index, index + RUN).join("")));
  return { info, length: lines.length, runs: [...runs] };
}

/** Greedily: next comes the one that shares most with those just before it. */
export function orderFunctions(module) {
  const all = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  );
  const left = all.filter((func) => binaryen.getFunctionInfo(func).body).map(describe);
  const users = new Map();
  for (const run of left.flatMap(({ runs }) => runs)) users.set(run, (users.get(run) ?? 0) + 1);
  const lastSeen = new Map();
  for (let place = 0; left.length > 0;) {
    // A near match is cheaper than a far one, and a common run is within reach anywhere.
    const worth = (run) => {
      const far = (place - lastSeen.get(run)) / WINDOW;
      return far < 1 ? (1 - far / 2) / Math.sqrt(users.get(run)) : 0;
    };
    const shares = left.map(
      ({ runs }) => runs.reduce((sum, run) => sum + worth(run), 0) / (runs.length + 10),
    );
    const [{ info, length, runs }] = left.splice(shares.indexOf(Math.max(...shares)), 1);
    place += length;
    for (const run of runs) lastSeen.set(run, place);
    module.removeFunction(info.name);
    module.addFunction(info.name, info.params, info.results, info.vars, info.body);
  }
}
