import { BY_CAMERA, FROM_CORNER, PAINT_SHIFT } from "../backend/marks.js";

/** How many textures one draw reads. WebGL 2 has at least 16 units, but each is a branch for every pixel. */
export const UNITS = 8;

export const PAINTS_A_ROW = 128;
export const TEXELS_A_PAINT = 3;
/** What a shape has in place of a texture unit. */
export const [FILL, CIRCLE] = [-1, -2];

/**
 * A paint's three texels are:
 * - `source`: a picture's rectangle in its bitmap, or a shape's colour;
 * - `detail`: a texture unit and its bitmap's size; or `FILL`; or `CIRCLE` and its outer and inner radius;
 * - `box`: its anchor in fractions, and its size if that is not the mark's.
 *
 * `axisOf` is a series, since a GPU's own sine may be off by a pixel in 2,000, and a tile's quarter turn must be exact.
 * Text is put on whole pixels. No varying is flat: Safari rewrites the vertices of any draw that has one.
 */
export const VERTEX_SOURCE = `#version 300 es
layout(location=0) in vec2 corner;
layout(location=1) in vec4 place;
layout(location=2) in float turns;
layout(location=3) in vec4 color;
layout(location=4) in int style;
uniform highp sampler2D paints;
uniform vec2 middle;
uniform vec2 camera;
uniform bool snap;
out vec2 uv;
out vec4 tint;
out vec3 detail;

vec2 turn(vec2 point, vec2 axis) {
  return vec2(point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x);
}

vec2 axisOf(float turns) {
  float quarters = round(4. * turns);
  float a = (4. * turns - quarters) * 1.57079633;
  float b = a * a;
  vec2 axis = vec2(
    1. - b / 2. * (1. - b / 12. * (1. - b / 30. * (1. - b / 56.))),
    a * (1. - b / 6. * (1. - b / 20. * (1. - b / 42.))));
  if ((int(quarters) & 1) != 0) axis = vec2(-axis.y, axis.x);
  return (int(quarters) & 2) != 0 ? -axis : axis;
}

void main() {
  int paint = style >> ${PAINT_SHIFT};
  ivec2 cell = ivec2(paint % ${PAINTS_A_ROW} * ${TEXELS_A_PAINT}, paint / ${PAINTS_A_ROW});
  vec4 source = texelFetch(paints, cell, 0);
  detail = texelFetch(paints, cell + ivec2(1, 0), 0).xyz;
  vec4 box = texelFetch(paints, cell + ivec2(2, 0), 0);
  vec2 size = box.z > 0. ? box.zw : place.zw;
  vec2 offset = (style & ${FROM_CORNER}) != 0 ? vec2(0) : -box.xy * size;
  vec2 point = offset + corner * size;
  vec2 origin = place.xy;
  tint = color;
  if (detail.x < 0.) {
    uv = point;
    tint *= source;
  } else {
    uv = (source.xy + corner * source.zw) / detail.yz;
    if (box.z > 0.) origin = floor(origin + offset + .501) - offset;
    else if (snap) origin = floor(origin + offset + .001) - offset;
  }
  tint.rgb *= tint.a;
  point = origin + turn(point, axisOf(turns)) - middle;
  if ((style & ${BY_CAMERA}) != 0) point = turn(point, camera);
  gl_Position = vec4(point.x / middle.x, -point.y / middle.y, 0, 1);
}`;

/** Finds a unit by halves. A sampler's index must be a constant. */
function sample(from: number, to: number): string {
  if (to - from === 1) return `pixel = textureLod(textures[${from}], at, 0.);`;
  const half = (from + to) / 2;
  return `if (detail.x < ${half - 0.5}) { ${sample(from, half)} } else { ${sample(half, to)} }`;
}

/** Texels stay square, and are blended only across the one pixel where two meet. */
const SHARPEN = `
  vec2 texel = uv * detail.yz;
  vec2 edge = round(texel);
  at = (edge + clamp((texel - edge) / fwidth(texel), -.5, .5)) / detail.yz;`;

export const fragmentSource = (pixelArtSampler: boolean): string => `#version 300 es
precision highp float;
uniform sampler2D textures[${UNITS}];
in vec2 uv;
in vec4 tint;
in vec3 detail;
out vec4 result;

void main() {
  vec2 at = uv;${pixelArtSampler ? SHARPEN : ""}
  vec4 pixel = vec4(1);
  if (detail.x > ${FILL + 0.5}) {
    ${sample(0, UNITS)}
  } else if (detail.x < ${CIRCLE + 0.5}) {
    vec2 inside = clamp(detail.yz - length(uv) + .5, 0., 1.);
    pixel = vec4(inside.x - inside.y);
  }
  result = pixel * tint;
}`;
