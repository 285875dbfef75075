/** How long loops may keep the frame from its next event. */
const PATIENCE_SECONDS = 2;
/** Reading the clock costs more than a turn of a small loop. */
const TURNS_A_CHECK = 16;

/** Gives the function that each turn of each loop calls. It throws once the frame seems stuck. */
export function createLoopGuard(): () => void {
  let busySince: number | undefined;
  let turns = 0;
  // A message arrives as soon as the frame is free, and unlike a timer is never throttled.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    busySince = undefined;
  };
  return (): void => {
    if (busySince === undefined) {
      busySince = Date.now();
      port2.postMessage(null);
    }
    if (++turns < TURNS_A_CHECK) return;
    // The count stays up, so that an outer loop which catches the error is stopped as well.
    if (Date.now() - busySince > 1000 * PATIENCE_SECONDS) {
      throw new Error(`This loop was stopped after ${PATIENCE_SECONDS} seconds. Does it ever end?`);
    }
    turns = 0;
  };
}
