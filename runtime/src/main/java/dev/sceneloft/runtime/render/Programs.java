package dev.sceneloft.runtime.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each pair of shaders with each set of defines, compiled when it is first used. */
final class Programs {
  private final Map<Key, Program> programs = new HashMap<>();

  private record Key(Shaders shaders, List<String> defines) {}

  Program use(String vertexShader, String fragmentShader, List<String> defines) {
    return use(Shaders.builtIn(vertexShader, fragmentShader), defines);
  }

  Program use(Shaders shaders, List<String> defines) {
    return programs
        .computeIfAbsent(new Key(shaders, defines), _ -> new Program(shaders, defines))
        .use();
  }
}
