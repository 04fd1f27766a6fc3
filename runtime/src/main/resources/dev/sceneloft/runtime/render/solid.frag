// Coverage only, for the shadow map and the selection mask.
#ifdef CUTOUT
in vec2 place;
in vec4 paint;

uniform sampler2D colorMap;
uniform vec4 baseColor;
uniform vec3 metallicRoughnessCutoff;
#endif

out vec4 color;

void main() {
#if defined(CUTOUT) && defined(COLOR_MAP)
  if (baseColor.a * paint.a * texture(colorMap, place).a < metallicRoughnessCutoff.z) discard;
#endif
  color = vec4(1.0);
}
