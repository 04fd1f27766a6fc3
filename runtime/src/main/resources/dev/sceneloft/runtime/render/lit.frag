// Sun, ambient, point and spot lights, and fog. Without MATERIAL the surface is a plain, matt color.
in vec3 worldPosition;
#ifdef CORNER
flat in vec3 worldNormal;
#else
in vec3 worldNormal;
#endif
flat in vec4 surface;

uniform vec3 towardsSun;
uniform vec3 sunLight;
uniform vec3 ambient;
uniform int lightCount;
uniform vec4 lightPlaceAndRange[MAX_LIGHTS];
uniform vec4 lightColorAndInner[MAX_LIGHTS];  // The cosines of a cone's two half angles.
uniform vec4 lightAxisAndOuter[MAX_LIGHTS];
uniform sampler2DShadow shadowMap;
uniform mat4 toShadow;
uniform float shadowTexel;  // In metres.

#ifdef MATERIAL
in vec2 place;
in vec4 paint;

uniform vec4 baseColor;
uniform vec3 metallicRoughnessCutoff;
uniform vec3 emissive;
uniform vec3 layerColor[4];
uniform sampler2D colorMap;
uniform sampler2D roughnessMap;
uniform sampler2D normalMap;
uniform sampler2D emissiveMap;
#endif

out vec4 color;

vec3 normal;
vec3 towardsEye;
vec3 diffuse;
vec3 mirror;
float roughness;

// Schlick's share of light that a surface mirrors, from the cosine that it is seen at.
float grazing(float cosine) {
  float rest = 1.0 - clamp(cosine, 0.0, 1.0);
  return rest * rest * rest * rest * rest;
}

float sunVisibility(vec3 facing) {
  vec3 at = (toShadow * vec4(worldPosition + facing * shadowTexel * 2.0, 1.0)).xyz * 0.5 + 0.5;
  if (any(greaterThan(abs(at - 0.5), vec3(0.5)))) return 1.0;
  vec2 halfTexel = 0.5 / vec2(textureSize(shadowMap, 0));
  return 0.5 * (texture(shadowMap, vec3(at.xy + halfTexel, at.z))
      + texture(shadowMap, vec3(at.xy - halfTexel, at.z)));
}

// How much of a light from one direction reaches the eye: Lambert, and a GGX highlight.
vec3 reflected(vec3 towardsLight) {
  float facing = max(dot(normal, towardsLight), 0.0);
#ifdef MATERIAL
  vec3 halfway = normalize(towardsLight + towardsEye);
  float seen = max(dot(normal, towardsEye), 1e-3);
  float width = max(roughness * roughness, 0.01);
  float aligned = max(dot(normal, halfway), 0.0);
  float off = aligned * aligned * (width * width - 1.0) + 1.0;
  float unhidden = 0.5 / mix(2.0 * facing * seen, facing + seen, width);
  vec3 fresnel = mix(mirror, vec3(1.0), grazing(dot(halfway, towardsEye)));
  return facing * (diffuse + fresnel * min(width * width / (off * off) * unhidden, 200.0));
#else
  return facing * diffuse;
#endif
}

#ifdef NORMAL_MAP
// The directions of the map's axes come from how the place changes across the screen.
vec3 bumped(vec3 facing) {
  vec3 dx = dFdx(worldPosition);
  vec3 dy = dFdy(worldPosition);
  vec2 px = dFdx(place);
  vec2 py = dFdy(place);
  float turn = sign(px.x * py.y - py.x * px.y);
  vec3 right = (dx * py.y - dy * px.y) * turn;
  vec3 down = (dy * px.x - dx * py.x) * turn;
  vec3 bump = texture(normalMap, place).xyz * 2.0 - 1.0;
  if (turn == 0.0) return facing;
  return normalize(bump.x * normalize(right - facing * dot(facing, right))
      - bump.y * normalize(down - facing * dot(facing, down)) + bump.z * facing);
}
#endif

// A software renderer runs both sides of a branch, but does leave a loop. So the lamps in range are
// found first, as bits, and only those are worked out.
vec3 fromLamps() {
  int near = 0;
  for (int i = 0; i < lightCount; i++) {
    vec3 toLight = lightPlaceAndRange[i].xyz - worldPosition;
    near |= int(dot(toLight, toLight) < lightPlaceAndRange[i].w * lightPlaceAndRange[i].w) << i;
  }
  vec3 light = vec3(0.0);
  for (; near != 0; near &= near - 1) {
    int i = (floatBitsToInt(float(near & -near)) >> 23) - 127;
    vec3 toLight = lightPlaceAndRange[i].xyz - worldPosition;
    float away = max(length(toLight), 1e-4);
    float fade = 1.0 - away / lightPlaceAndRange[i].w;
    float cone = smoothstep(lightAxisAndOuter[i].w, lightColorAndInner[i].w, dot(-toLight / away, lightAxisAndOuter[i].xyz));
    light += lightColorAndInner[i].rgb * fade * fade * cone * reflected(toLight / away);
  }
  return light;
}

void main() {
  vec3 facing = normalize(worldNormal);
#ifdef MATERIAL
  facing *= gl_FrontFacing ? 1.0 : -1.0;
#endif
  vec4 base = vec4(surface.rgb, 1.0);
  vec3 own = vec3(0.0);
  float metallic = 0.0;
  normal = facing;
#ifdef MATERIAL
#ifdef LAYERED
  // The four maps are a terrain's layers, and the vertex color is the share of each.
  base.rgb *= (paint.r * layerColor[0] * texture(colorMap, place).rgb
      + paint.g * layerColor[1] * texture(roughnessMap, place).rgb
      + paint.b * layerColor[2] * texture(normalMap, place).rgb
      + paint.a * layerColor[3] * texture(emissiveMap, place).rgb);
#else
  base *= baseColor * paint;
#endif
  metallic = metallicRoughnessCutoff.x;
  roughness = metallicRoughnessCutoff.y;
  own = emissive;
  towardsEye = normalize(eye - worldPosition);
#endif
#ifdef COLOR_MAP
  base *= texture(colorMap, place);
#endif
#ifdef ROUGHNESS_MAP
  roughness *= texture(roughnessMap, place).g;
  metallic *= texture(roughnessMap, place).b;
#endif
#ifdef NORMAL_MAP
  normal = bumped(facing);
#endif
#ifdef EMISSIVE_MAP
  own *= texture(emissiveMap, place).rgb;
#endif
#ifdef CUTOUT
  if (base.a < metallicRoughnessCutoff.z) discard;
#endif
#ifndef BLEND
  base.a = 1.0;
#endif
#ifdef UNLIT
  color = base;
#else
  diffuse = base.rgb * (1.0 - metallic);
  mirror = mix(vec3(0.04), base.rgb, metallic);
  vec3 light = own + base.rgb * surface.a + diffuse * ambient * (0.8 + 0.25 * normal.y + 0.1 * normal.x);
#ifdef MATERIAL
  float sheen = grazing(dot(normal, towardsEye)) * (1.0 - roughness);
  light += mix(mirror, vec3(1.0), sheen) * skyAt(reflect(-towardsEye, normal), roughness);
#endif
#ifdef SHADOWS
  light += sunLight * reflected(towardsSun) * sunVisibility(facing);
#else
  light += sunLight * reflected(towardsSun);
#endif
#ifdef LIGHTS
  light += fromLamps();
#endif
  color = vec4(min(mix(fogColorAndDensity.rgb, light, clearness(worldPosition)), 60000.0), base.a);
#endif
}
