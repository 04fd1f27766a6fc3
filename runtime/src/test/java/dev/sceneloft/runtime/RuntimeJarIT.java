package dev.sceneloft.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Looks into the jars that an embedder gets. */
class RuntimeJarIT {
  private static final String JAR = "target/sceneloft-runtime.jar";

  @Test
  void luaJIsThereOnlyUnderOurOwnName() throws IOException {
    assertThat(entriesOf(JAR))
        .contains("dev/sceneloft/shaded/luaj/vm2/LuaValue.class")
        .noneMatch(name -> name.startsWith("org/luaj/vm2/"));
    try (JarFile jar = new JarFile(JAR)) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        String bytes = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
        assertThat(bytes.contains("org/luaj/")).as("%s uses the stock LuaJ", entry).isFalse();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({".jar, .class", "-sources.jar, .java", "-javadoc.jar, .html"})
  void eachJarHasTheEngineAndNotThePatcher(String jar, String suffix) throws IOException {
    assertThat(entriesOf("target/sceneloft-runtime" + jar))
        .contains("dev/sceneloft/runtime/world/World" + suffix)
        .noneMatch(name -> name.contains("LuaJPatcher"));
  }

  @Test
  void theJarIsANamedModule() {
    assertThat(ModuleFinder.of(Path.of(JAR)).find("dev.sceneloft.runtime")).isPresent();
  }

  private static List<String> entriesOf(String path) throws IOException {
    try (JarFile jar = new JarFile(path)) {
      return jar.stream().map(JarEntry::getName).toList();
    }
  }
}
