// Turns linear light into the picture's colour, by the scene's PostProcess.
uniform vec3 exposureSaturationVignette;
uniform vec3 pictureSize;

vec4 finish(vec3 light) {
  vec3 exposed = light * exposureSaturationVignette.x;
  vec3 graded = mix(vec3(dot(exposed, vec3(0.2126, 0.7152, 0.0722))), exposed, exposureSaturationVignette.y);
  vec2 fromCentre = gl_FragCoord.xy / pictureSize.xy - 0.5;
  graded *= max(1.0 - 2.0 * exposureSaturationVignette.z * dot(fromCentre, fromCentre), 0.0);
  return vec4(pow(clamp(graded, 0.0, 1.0), vec3(1.0 / 2.2)), 1.0);
}
