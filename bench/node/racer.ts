// One engine on one scene, in a process of its own so that engines share no heap and no JIT state.
// It sends null when it awaits its turn, and its result at the end.
import { once } from "node:events";
import { engines, type EngineName } from "../engines/index.ts";
import { allScenes } from "../scenes/index.ts";
import { trial, warmUp } from "../trial.ts";

const [engineName, sceneName, budgetMs] = process.argv.slice(2);
const engine = await engines[engineName as EngineName]();
warmUp(engine);

const scene = allScenes.find(({ name }) => name === sceneName)!.create();
const turns = trial(engine, scene, Number(budgetMs));
let turn = turns.next();
while (!turn.done) {
  process.send!(null);
  await once(process, "message");
  turn = turns.next();
}
process.send!(turn.value, () => process.disconnect());
