// Colors the pixels that lie just outside the selection mask.
uniform sampler2D mask;
uniform float width;

out vec4 color;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(mask, 0));
  vec2 at = gl_FragCoord.xy * texel;
  vec2 reach = texel * width;
  float near = texture(mask, at + reach).r + texture(mask, at - reach).r
      + texture(mask, at + vec2(reach.x, -reach.y)).r + texture(mask, at + vec2(-reach.x, reach.y)).r;
  color = vec4(1.0, 0.62, 0.15, min(near * 1.5, 1.0) * (1.0 - texture(mask, at).r));
}
