package dev.sceneloft.runtime.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example that the manual shows, with nothing but the runtime on the class path. */
class EmbeddingTest {

  @Test
  void theManualsExampleRuns(@TempDir Path folder) throws IOException, InterruptedException {
    String page = Files.readString(Path.of("../docs/embedding.md"));
    Path source = Files.writeString(folder.resolve("Windmill.java"), block(page, "java"));
    Process java =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "@../bin/jvm.options",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString(),
                "../samples/courtyard")
            .redirectErrorStream(true)
            .start();
    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
        .isEqualToNormalizingNewlines(block(page, "text"));
    assertThat(java.waitFor()).isZero();
  }

  private static String block(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}
