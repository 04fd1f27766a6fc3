// The sky and the fog, in linear light, for every fragment shader.
uniform vec3 eye;
uniform vec4 fogColorAndDensity;
uniform vec3 horizon;
uniform vec3 top;
uniform vec3 ground;
uniform sampler2D panorama;
uniform float panoramaTurn;

// A cubic that is close to the sRGB curve, and far cheaper than a power.
vec3 linear(vec3 color) {
  return color * (0.02 + color * (0.66 + color * 0.32));
}

// What lies in a direction, as a surface of some roughness mirrors it.
vec3 skyAt(vec3 direction, float roughness) {
#ifdef PANORAMA
  vec2 place = vec2(atan(direction.x, -direction.z) / 6.2831853 + 0.5 + panoramaTurn,
      acos(clamp(direction.y, -1.0, 1.0)) / 3.1415927);
  return textureLod(panorama, place, roughness * (log2(float(textureSize(panorama, 0).x)) - 2.0)).rgb;
#else
  float sharpness = (direction.y > 0.0 ? 3.0 : 9.0) * (1.0 - 0.7 * roughness);
  vec3 far = direction.y > 0.0 ? top : ground;
  return linear(mix(far, horizon, exp(-abs(direction.y) * sharpness)));
#endif
}

// How much of a point's light comes through the fog.
float clearness(vec3 point) {
#ifdef FOG
  return exp(-fogColorAndDensity.w * distance(eye, point));
#else
  return 1.0;
#endif
}
