package dev.sceneloft.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input past each stated limit is refused by name, in a process with little memory. */
class LimitsTest extends InProject {
  @ParameterizedTest
  @CsvSource({
    "bomb, '2,000,000 nodes', 128",
    "deep, '10,000 levels', 128",
    "nested, 64, 128",
    "large, 1 GiB, 128",
    "long, '2,000,000 nodes', 512"
  })
  void isRefused(String excess, String cause, int mebibytes)
      throws IOException, InterruptedException {
    switch (excess) {
      case "bomb" -> nest(30, 2);
      case "nested" -> nest(66, 1);
      case "deep" ->
          project.scene(
              IntStream.rangeClosed(0, 10_001)
                  .mapToObj(i ->
                      "{'id': 'n%d', 'parent': '%s'}".formatted(i, i == 0 ? "main" : "n" + (i - 1)))
                  .toArray(String[]::new));
      case "long" ->
          project.scene(
              IntStream.range(0, 2_000_000)
                  .mapToObj(i -> "{'id':'" + i + "'}")
                  .collect(Collectors.joining(",")));
      default -> {
        try (RandomAccessFile file =
            new RandomAccessFile(
                project.scene().root().resolve(TestProject.SCENE).toFile(), "rw")) {
          file.setLength(Limits.FILE_BYTES + 1);
        }
      }
    }
    Launch run = run(mebibytes, 1);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }

  /** The first heap cannot hold as many copies as the second allows. */
  @ParameterizedTest
  @ValueSource(ints = {128, 1024})
  void aPrefabThatSpawnsTwoOfItselfIsStoppedAndOtherScriptsGoOn(int mebibytes)
      throws IOException, InterruptedException {
    project
        .scene(
            "{'id': 'a', 'prefab': 'prefabs/cell.prefab.json'}",
            "{'id': 'b', " + TestProject.running("clock") + "}")
        .prefab("cell", "{'id': 'c', " + TestProject.running("cell") + "}")
        .script("cell", "function start() for _ = 1, 2 do spawn('cell') end end")
        .script("clock", "function start() after(0.6, function() log('still here') end) end");
    Launch run = run(mebibytes, 40);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("scripts/cell.lua", "memory").doesNotContain("clock");
    assertThat(run.out()).contains("still here");
  }

  private Launch run(int mebibytes, int frames) throws IOException, InterruptedException {
    return Launch.of(
        project.root().resolveSibling("home"),
        Map.of(),
        ProcessHandle.current().info().command().orElseThrow(),
        "@../bin/jvm.options",
        "-Xmx" + mebibytes + "m",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName(),
        "run",
        project.root(),
        "--headless",
        "--frames",
        frames);
  }

  private void nest(int levels, int copies) {
    project
        .scene("{'id': 'a', 'prefab': 'prefabs/p0.prefab.json'}")
        .prefab("p" + levels, "{'id': 'r'}");
    for (int level = 0; level < levels; level++) {
      String next = "'prefab': 'prefabs/p" + (level + 1) + ".prefab.json'}";
      project.prefab(
          "p" + level,
          Stream.concat(
                  Stream.of("{'id': 'r'}"),
                  IntStream.range(0, copies).mapToObj(i -> "{'id': 'c" + i + "', " + next))
              .toArray(String[]::new));
    }
  }
}
