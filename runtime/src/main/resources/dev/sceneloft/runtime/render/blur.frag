// One step of bloom: four samples around a point, from a picture of another size.
in vec2 clipPosition;

uniform sampler2D source;
uniform float exposure;

out vec4 color;

vec3 tap(vec2 offset) {
  vec3 light = texture(source, clipPosition * 0.5 + 0.5 + offset / vec2(textureSize(source, 0))).rgb;
#ifdef FIRST
  // Only what is brighter than white spills, and one glint must not flood the picture.
  light = clamp(light * exposure - 1.0, 0.0, 16.0);
#endif
  return light;
}

void main() {
  color = vec4((tap(vec2(-1, -1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1)) + tap(vec2(1, 1))) / 4.0, 1.0);
}
