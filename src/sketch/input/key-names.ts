import * as check from "../../physics/check.ts";

/** Keys that work the browser or the system, and so never dismiss a card. */
const SYSTEM_KEY = /^(tab|shift|control|alt|meta|capslock|f\d\d?)$/;
const GAME_KEY =
  /^(.|space|enter|escape|backspace|delete|insert|home|end|page(up|down)|arrow(left|right|up|down))$/u;

/** The one spelling of a key that the kit uses inside. */
export function keyName(key: string): string {
  return key === " " ? "space" : key.toLowerCase();
}

export function isGameKey(name: string): boolean {
  return GAME_KEY.test(name);
}

export function checkKey(name: string, value: unknown): string {
  const key = keyName(check.text(name, value));
  if (isGameKey(key) || SYSTEM_KEY.test(key)) return key;
  throw check.invalid(name, 'a key such as "a", "Space", "Enter" or "ArrowLeft"', value);
}
