in vec3 worldPosition;
in vec4 tint;

uniform vec4 fadeCentreAndRate;
uniform float exposure;

out vec4 color;

void main() {
  float fade = 1.0 - distance(worldPosition, fadeCentreAndRate.xyz) * fadeCentreAndRate.w;
  // It is blended in linear light, where a faint line would look much stronger than it is meant.
  color = vec4(linear(tint.rgb) / max(exposure, 0.01), pow(tint.a * clamp(fade * 1.5, 0.0, 1.0), 1.5));
}
