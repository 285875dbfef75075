// gzip looks back only 32 kB, so it finds more to share if like functions lie side by side.
import binaryen from "assemblyscript/binaryen";

/** The bytes that gzip can look back over, once each is two hexadecimal digits. */
const WINDOW = 16_000;
/** A shorter match saves next to nothing. */
const RUN = 6;
const TRIES_PER_FUNCTION = 500;
const CODE_SECTION = 10;

/** The bytes of each function, as text. */
function bodiesIn(wasm) {
  const bytes = Buffer.from(wasm);
  let at = 8;
  const readNumber = () => {
    const byte = bytes[at++];
    return byte < 128 ? byte : byte - 128 + 128 * readNumber();
  };
  const readSized = () => {
    const size = readNumber();
    return bytes.toString("latin1", at, (at += size));
  };
  while (bytes[at++] !== CODE_SECTION) readSized();
  readNumber();
  return Array.from({ length: readNumber() }, readSized);
}

/** For each pair, the runs of bytes that they share. A common run counts little, since it is within reach anywhere. */
function likenessOf(bodies) {
  const users = new Map();
  bodies.forEach((body, index) => {
    for (let at = 0; at + RUN <= body.length; at++) {
      const run = body.slice(at, at + RUN);
      users.set(run, (users.get(run) ?? new Set()).add(index));
    }
  });
  const likeness = bodies.map(() => new Float64Array(bodies.length));
  for (const sharers of users.values()) {
    for (const a of sharers) for (const b of sharers) likeness[a][b] += 1 / sharers.size;
  }
  return likeness;
}

/** A near match is cheaper than a far one. */
function worthOf(order, sizes, likeness) {
  let worth = 0;
  for (let place = 1; place < order.length; place++) {
    const shared = likeness[order[place]];
    let distance = 0;
    for (let back = place - 1; back >= 0; back--) {
      distance += (sizes[order[back]] + sizes[order[back + 1]]) / 2;
      if (distance > WINDOW) break;
      worth += shared[order[back]] * (2 * WINDOW - distance);
    }
  }
  return worth;
}

/** Moves a few neighbours at random, and keeps each move that helps. Every build makes the same moves. */
function searchOrder(bodies) {
  const sizes = bodies.map(({ length }) => length);
  const likeness = likenessOf(bodies);
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  let best = { order: [...bodies.keys()], worth: 0 };
  for (let left = TRIES_PER_FUNCTION * bodies.length; left > 0; left--) {
    const order = [...best.order];
    const moved = order.splice(below(order.length), 1 + below(2) * below(12));
    order.splice(below(order.length + 1), 0, ...(below(2) ? moved : moved.toReversed()));
    const worth = worthOf(order, sizes, likeness);
    if (worth > best.worth) best = { order, worth };
  }
  return best.order;
}

export function orderFunctions(module) {
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  ).filter(({ body }) => body);
  for (const index of searchOrder(bodiesIn(module.emitBinary()))) {
    const { name, params, results, vars, body } = functions[index];
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, body);
  }
}
