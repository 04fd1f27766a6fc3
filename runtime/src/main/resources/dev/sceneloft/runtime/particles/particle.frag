// The color is multiplied by its opacity, so that one blend serves both smoke and fire.
in vec3 worldPosition;
in vec2 corner;
flat in vec4 tint;

uniform sampler2D colorMap;
uniform float glow;

out vec4 color;

void main() {
#ifdef COLOR_MAP
  vec4 sprite = tint * texture(colorMap, vec2(0.5 + corner.x, 0.5 - corner.y));
#else
  vec4 sprite = vec4(tint.rgb, tint.a * (1.0 - smoothstep(0.1, 0.5, length(corner))));
#endif
  float clear = clearness(worldPosition);
  color = glow > 0.0 ? vec4(sprite.rgb * glow * clear, 0.0) : vec4(mix(fogColorAndDensity.rgb, sprite.rgb, clear), 1.0);
  color *= sprite.a;
}
