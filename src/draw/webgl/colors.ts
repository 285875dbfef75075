// CSS colours as words: red, green, blue and opacity from the lowest byte up, not premultiplied.

/** A program that makes up new colours in every frame must not fill the memory. */
const MOST_KNOWN = 1 << 16;

const known = new Map<string, number>();
let parser: OffscreenCanvasRenderingContext2D | undefined;

/** The browser reads it, so that it means just what it does on a 2D canvas. */
function parse(color: string): number {
  parser ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  parser.fillStyle = "#000";
  parser.fillStyle = color;
  const plain = parser.fillStyle;
  let channels: ArrayLike<number>;
  if (plain.startsWith("#")) {
    channels = [1, 3, 5].map((at) => parseInt(plain.slice(at, at + 2), 16)).concat(255);
  } else {
    parser.clearRect(0, 0, 1, 1);
    parser.fillRect(0, 0, 1, 1);
    channels = parser.getImageData(0, 0, 1, 1).data;
  }
  return channels[0] | (channels[1] << 8) | (channels[2] << 16) | (channels[3] << 24);
}

export function wordOf(color: string): number {
  let word = known.get(color);
  if (word === undefined) {
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(color, (word = parse(color)));
  }
  return word;
}

export function faded(word: number, opacity: number): number {
  return opacity === 1 ? word : (word & 0xffffff) | (Math.round((word >>> 24) * opacity) << 24);
}
