package dev.sceneloft.runtime.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each pair of shaders with each set of features, compiled when it is first used. */
final class Programs {
  private final Map<List<Object>, Program> programs = new HashMap<>();

  Program use(String vertexShader, String fragmentShader, List<String> features) {
    return programs
        .computeIfAbsent(
            List.of(vertexShader, fragmentShader, features),
            _ -> new Program(vertexShader, fragmentShader, features))
        .use();
  }
}
