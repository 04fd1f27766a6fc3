in vec3 worldPosition;
in vec4 tint;

uniform vec4 fadeCentreAndRate;

out vec4 color;

void main() {
  float fade = 1.0 - distance(worldPosition, fadeCentreAndRate.xyz) * fadeCentreAndRate.w;
  color = vec4(tint.rgb, tint.a * clamp(fade * 1.5, 0.0, 1.0));
}
