// Sun, ambient and point lights, and fog. Colours come in linear and leave as sRGB.
in vec3 worldPosition;
in vec3 worldNormal;
flat in vec4 surface;

uniform vec3 eye;
uniform vec3 towardsSun;
uniform vec3 sunLight;
uniform vec3 ambient;
uniform vec3 fogColor;
uniform float fogDensity;
uniform int lightCount;
uniform vec4 lightPlaceAndRange[MOST_LIGHTS];
uniform vec3 lightColor[MOST_LIGHTS];
uniform sampler2DShadow shadowMap;
uniform mat4 toShadow;
uniform float shadowTexel;  // In metres; 0 without shadows.

out vec4 color;

float sunVisibility(vec3 normal) {
  vec3 at = (toShadow * vec4(worldPosition + normal * shadowTexel * 2.0, 1.0)).xyz * 0.5 + 0.5;
  if (any(greaterThan(abs(at - 0.5), vec3(0.5)))) return 1.0;
  vec2 halfTexel = 0.5 / vec2(textureSize(shadowMap, 0));
  return 0.5 * (texture(shadowMap, vec3(at.xy + halfTexel, at.z))
      + texture(shadowMap, vec3(at.xy - halfTexel, at.z)));
}

void main() {
  vec3 normal = normalize(worldNormal);
  float sun = max(dot(normal, towardsSun), 0.0);
  if (shadowTexel > 0.0) sun *= sunVisibility(normal);
  vec3 light = ambient * (0.8 + 0.25 * normal.y + 0.1 * normal.x) + sunLight * sun + surface.a;
  for (int i = 0; i < lightCount; i++) {
    vec3 toLight = lightPlaceAndRange[i].xyz - worldPosition;
    float away = max(length(toLight), 1e-4);
    float fade = max(1.0 - away / lightPlaceAndRange[i].w, 0.0);
    light += lightColor[i] * fade * fade * max(dot(normal, toLight) / away, 0.0);
  }
  vec3 lit = mix(fogColor, surface.rgb * light, exp(-fogDensity * distance(eye, worldPosition)));
  color = finish(lit);
}
