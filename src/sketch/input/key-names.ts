import * as check from "../../physics/check.ts";

/** Keys that work the browser or the system, and so never dismiss a card. */
const SYSTEM_KEY = /^(tab|shift|control|alt|meta|capslock|f\d\d?)$/;
const GAME_KEY =
  /^(.|key[a-z]|space|enter|escape|backspace|delete|insert|home|end|page(up|down)|arrow(left|right|up|down))$/u;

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
  throw check.invalid(name, 'a key such as "a", "KeyA", "Space", "Enter" or "ArrowLeft"', value);
}

/** What the keys of each half of the keyboard do for its player, by their place. */
const PLAYERS_KEYS: Record<string, string> = {
  keya: "0 left",
  keyd: "0 right",
  keyw: "0 up",
  keys: "0 down",
  space: "0 action",
  keye: "0 second",
  arrowleft: "1 left",
  arrowright: "1 right",
  arrowup: "1 up",
  arrowdown: "1 down",
  enter: "1 action",
  backspace: "1 second",
};

/**
 * All names that one key answers to: its character, its place, and its part for a player. `code` is
 * a key event's. Without one, the key is taken to be on an English keyboard.
 */
export function namesOf(key: string, code?: string): string[] {
  const isLetter = /^[a-z]$/.test(key);
  const place = code ? code.toLowerCase() : isLetter ? `key${key}` : key;
  const [, letter, digit] = /^(?:key([a-z])|digit(\d))$/.exec(place) ?? [];
  // A keyboard without Latin letters has them printed beside its own.
  const isLatinLayout = /^[ -~\p{Script=Latin}]$/u.test(key);
  const names = [
    key,
    letter && place,
    !isLatinLayout && letter,
    digit,
    PLAYERS_KEYS[letter ? place : key],
  ];
  return [...new Set(names)].filter((name) => typeof name === "string");
}
