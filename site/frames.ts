/** Calls `action` with the seconds since the last frame. */
export function everyFrame(action: (seconds: number) => void, until: AbortSignal): void {
  let last: number | undefined;
  const frame = (now: number): void => {
    if (until.aborted) return;
    action((now - (last ?? now)) / 1000);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
