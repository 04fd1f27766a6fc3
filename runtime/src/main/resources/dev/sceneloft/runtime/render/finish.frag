// Turns linear light into the picture's color, by the scene's PostProcess.
in vec2 clipPosition;

uniform sampler2D scene;
uniform sampler2D spill;
uniform float bloom;
uniform vec3 exposureSaturationVignette;

out vec4 color;

vec3 toneMapped(vec3 light) {
#if defined(FILMIC)
  // A toe and a shoulder, with middle grey near where it was.
  vec3 steep = pow(light, vec3(1.3));
  return steep / (steep + 0.42) * 1.05;
#elif defined(SOFT)
  // Unchanged up to the knee; above it, the brightest channel eases towards white.
  const float KNEE = 0.7;
  float peak = max(light.r, max(light.g, light.b));
  if (peak <= KNEE) return light;
  float eased = 1.0 - (1.0 - KNEE) * exp((KNEE - peak) / (1.0 - KNEE));
  return mix(light * eased / peak, vec3(eased), (peak - eased) / (peak - eased + 6.0));
#else
  return light;
#endif
}

void main() {
  vec3 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb * exposureSaturationVignette.x;
#ifdef BLOOM
  light += bloom * texture(spill, clipPosition * 0.5 + 0.5).rgb;
#endif
  light = mix(vec3(dot(light, vec3(0.2126, 0.7152, 0.0722))), light, exposureSaturationVignette.y);
  light = toneMapped(max(light, 0.0));
  light *= max(1.0 - 0.5 * exposureSaturationVignette.z * dot(clipPosition, clipPosition), 0.0);
  color = vec4(light, 1.0);
}
