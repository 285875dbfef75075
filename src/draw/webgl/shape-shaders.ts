// One program draws every shape, line and sprite as a quad, so that one call keeps their order.
// A pixel's coverage comes from its distance to the edge. The distances to a rounded box and to a
// polygon are Inigo Quilez's. Lengths are CSS pixels.
import { quadSource, recordSource } from "./quads.ts";

/** The low byte of a quad's `form`. The bits above hold a polygon's corner count, or a sprite's image. */
export const Form = {
  /** With round corners, so also a circle, a capsule and a line. */
  box: 0,
  polygon: 1,
  triangle: 2,
  sprite: 3,
  mask: 3,
  /** Flags of a box. */
  spoke: 4,
  flatStart: 8,
  flatEnd: 16,
  /** A flag of a sprite. */
  pixelated: 32,
} as const;

/** In one draw call. WebGL2 has 16 units or more, and records take two. */
export const MOST_IMAGES = 8;

export function shapeVertex(): string {
  return `${quadSource()}
uniform usampler2D records;
uniform vec2 picture;
uniform vec2 density;
flat out vec4 vPlace, vSize, vFill, vStroke;
flat out uvec2 vForm;

vec4 premultiplied(uint word) {
  vec4 color = vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  return vec4(color.rgb * color.a, color.a);
}

void main() {
  gl_Position = vec4(0, 0, 0, 1);
  if (quadIndex() >= quads) return;
  // Its middle and its own x axis. For a triangle, two corners.
  vec4 place = uintBitsToFloat(texelFetch(records, texelAt(3 * quadIndex()), 0));
  // Half its width and height, the radius of its corners, and the width of its stroke. For a triangle, a corner.
  vec4 size = uintBitsToFloat(texelFetch(records, texelAt(3 * quadIndex() + 1), 0));
  // Fill, stroke, form, and a polygon's first corner. A sprite has its frame in the second and the last.
  uvec4 words = texelFetch(records, texelAt(3 * quadIndex() + 2), 0);
  uint kind = words.z & ${Form.mask}u;
  vec2 local = quadCorner() * (size.xy + 0.5 * size.w + 1.0 / density.x);
  vec2 point = place.xy + place.zw * local.x + vec2(-place.w, place.z) * local.y;
  if (kind == ${Form.triangle}u) point = quadCorner().y > 0.0 ? size.xy : quadCorner().x > 0.0 ? place.zw : place.xy;
  gl_Position = vec4((point / picture * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  vPlace = place;
  vSize = size;
  vFill = premultiplied(words.x);
  vStroke = kind == ${Form.sprite}u
    ? vec4(words.y & 65535u, words.y >> 16, words.w & 65535u, words.w >> 16)
    : premultiplied(words.y);
  vForm = words.zw;
}`;
}

/** GLSL indexes samplers only by constants. */
function imageChoices(): string {
  const choice = (_: unknown, unit: number): string =>
    `if (unit == ${unit}u) return texelOf(images[${unit}], at);`;
  return Array.from({ length: MOST_IMAGES }, choice).join("\n  ");
}

export function shapeFragment(): string {
  return `${recordSource()}
uniform vec2 picture;
uniform vec2 density;
uniform usampler2D corners;
uniform sampler2D images[${MOST_IMAGES}];
flat in vec4 vPlace, vSize, vFill, vStroke;
flat in uvec2 vForm;
out vec4 color;

vec4 texelOf(sampler2D image, vec2 at) {
  return textureLod(image, at / vec2(textureSize(image, 0)), 0.0);
}

vec4 spriteAt(vec2 point, uint unit) {
  vec2 at = vStroke.xy + clamp((point / vSize.xy * 0.5 + 0.5) * vStroke.zw, vec2(0.5), vStroke.zw - 0.5);
  if ((vForm.x & ${Form.pixelated}u) != 0u) at = floor(at) + 0.5;
  ${imageChoices()}
  return vec4(0);
}

vec2 cornerAt(int index) {
  return uintBitsToFloat(texelFetch(corners, texelAt(index), 0).xy);
}

float toPolygon(vec2 point, int first, int count) {
  vec2 from = cornerAt(first + count - 1);
  float least = 1e30;
  bool inside = false;
  for (int index = 0; index < count; index++) {
    vec2 to = cornerAt(first + index);
    vec2 side = to - from;
    vec2 offset = point - from;
    vec2 gap = offset - side * clamp(dot(offset, side) / max(dot(side, side), 1e-20), 0.0, 1.0);
    least = min(least, dot(gap, gap));
    bool spans = (from.y <= point.y) != (to.y <= point.y);
    if (spans && (side.x * offset.y > side.y * offset.x) == (side.y > 0.0)) inside = !inside;
    from = to;
  }
  return inside ? -sqrt(least) : sqrt(least);
}

float toBox(vec2 point) {
  vec2 beyond = abs(point) - vSize.xy + vSize.z;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vSize.z;
}

// The share of a pixel in a band, from the distance to its nearer edge.
float coverage(float away, float width) {
  return clamp(0.5 - away * density.x, 0.0, min(1.0, width * density.x));
}

void main() {
  uint form = vForm.x;
  uint kind = form & ${Form.mask}u;
  if (kind == ${Form.triangle}u) {
    color = vFill;
    return;
  }
  vec2 offset = vec2(gl_FragCoord.x / density.x, picture.y - gl_FragCoord.y / density.y) - vPlace.xy;
  vec2 point = vec2(dot(offset, vPlace.zw), dot(offset, vec2(-vPlace.w, vPlace.z)));
  float away = kind == ${Form.polygon}u ? toPolygon(point, int(vForm.y), int(form >> 8)) : toBox(point);
  float filled = coverage(away, 2.0 * min(vSize.x, vSize.y));
  if (kind == ${Form.sprite}u) {
    color = spriteAt(point, form >> 8) * vFill.a * filled;
    return;
  }
  if ((form & ${Form.flatStart}u) != 0u && point.x < vSize.z - vSize.x) filled = 0.0;
  if ((form & ${Form.flatEnd}u) != 0u && point.x >= vSize.x - vSize.z) filled = 0.0;
  float toLine = abs(away);
  if ((form & ${Form.spoke}u) != 0u) toLine = min(toLine, length(point - vec2(clamp(point.x, 0.0, vSize.x), 0)));
  vec4 stroke = vStroke * coverage(toLine - 0.5 * vSize.w, vSize.w);
  color = stroke + vFill * filled * (1.0 - stroke.a);
}`;
}
