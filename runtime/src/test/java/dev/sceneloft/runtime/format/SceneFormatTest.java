package dev.sceneloft.runtime.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFormatTest extends InProject {
  private static final String CANONICAL =
      """
      {
        "format": 1,
        "uid": "u",
        "lighting": {
          "fogDensity": 0.1
        },
        "studio": [76561198012345679, "\\ud800"],
        "nodes": [
          {
            "id": "r",
            "name": "Tür 🙂"
          },
          {
            "id": "a",
            "position": [0.1, -2, 0.00001],
            "tags": ["x", "y"],
            "components": {
              "Future": {
                "list": [1, null]
              },
              "Mesh": {
                "shape": "sphere",
                "later": true
              }
            },
            "scripts": {
              "scripts/z.lua": {},
              "scripts/a.lua": {
                "params": {
                  "speed": 0,
                  "target": {"node": "r", "name": "Tür 🙂"}
                }
              }
            }
          },
          {
            "id": "gone",
            "parent": "a",
            "prefab": "prefabs/missing.prefab.json",
            "scale": [1, 1, 1],
            "overrides": {
              "part": {
                "visible": true
              }
            }
          },
          {
            "id": "flag",
            "parent": "gone/part"
          }
        ]
      }
      """;

  @Test
  void anUntouchedFileSavesByteForByte() {
    assertThat(project.saved(project.file(TestProject.SCENE, CANONICAL).load()))
        .isEqualTo(CANONICAL);
  }

  @Test
  void aHandEditedFileGivesTheCanonicalOne() {
    String typed =
        "\uFEFF"
            + """
            {'nodes': [{'name': 'Tür 🙂', 'id': 'r', 'position': [0, -0.0, 0]},
             {'parent': 'gone/part', 'id': 'flag', 'enabled': true,},
             {'id': 'gone', 'overrides': {'part': {'visible': true}}, 'scale': [1.0, 1, 1], 'prefab': 'prefabs/missing.prefab.json', 'parent': 'a'},
             {'id': 'a', 'parent': 'r', 'tags': ['x', 'y',], 'position': [1e-1, -2.00, 1E-5],
              'components': {'Mesh': {'later': true, 'shape': 'SPHERE', 'glow': 0}, 'Future': {'list': [1, null]}},
              'scripts': {'scripts/z.lua': {'enabled': true, 'params': {}}, 'assets://scripts/a.lua': {'params': {'target': {'name': 'Tür 🙂', 'node': 'r'}, 'speed': 0}}}},
            ], 'studio': [76561198012345679, '\\uD800'], 'lighting': {'shadows': true, 'fogDensity': 0.1}, 'uid': 'u'}
            """
                .replace("\n", "\r\n");
    assertThat(project.saved(project.json(TestProject.SCENE, typed).load())).isEqualTo(CANONICAL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'id': 'main'}                                           | duplicate id "main", first used on line 1
          {'id': 'a', 'name': 'A', 'name': 'B'}                    | duplicate key "name"
          {'id': 'a', 'parent': 'nobody'}                          | unknown parent "nobody"
          {'id': 'a', 'parent': 'main/part'}                       | unknown parent "main/part"
          {'id': 'a', 'parent': 'b'}, {'id': 'b', 'parent': 'a'}   | parent cycle: a -> b -> a
          {'id': 'a/b'}                                            | must not contain /
          {'name': 'A'}                                            | a node needs an "id"
          {'id': 'a', 'position': [1, 2]}                          | "position" must be three numbers
          {'id': 'a', 'position': [1e999, 0, 0]}                   | must be finite
          {'id': 'a', 'position': [NaN, 0, 0]}                     | must be finite
          {'id': 'a', 'enabled': 'yes'}                            | must be true or false
          {'id': 'a', 'components': {'Mesh': {'shape': 'cone'}}}   | one of cube, sphere
          {'id': 'a', 'scripts': ['a.lua']}                        | "scripts" must be an object
          {'id': 'a', 'prefab': 'prefabs\\door.prefab.json'}       | must use /
          {'id': 'a', 'prefab': 'prefabs\\unit.prefab.json'}       | must use /
          {'id': 'a'} /* why */                                    | "note"
          {'id': 'a' 'name': 'A'}                                  | broken JSON
          """)
  void aFaultNamesFileLineAndCause(String node, String cause) {
    assertThatThrownBy(project.scene(node)::load)
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("scenes/main.scene.json:2: ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\\\door", "\\turret", "\\npc", "\\ball"})
  void aBackslashInAPathIsAdvisedAgainstThoughJsonTakesIt(String rest) {
    project.scene("{'id': 'a', 'scripts': {'scripts" + rest + ".lua': {}}}").play(1);
    assertThat(project.problems()).singleElement().asString().contains("must use /", "scripts\\");
  }

  @Test
  void aNewerFormatIsNamedEvenWhenItsKeyComesLast() {
    project.json(TestProject.SCENE, "{'nodes': {'all': 'different'}, 'format': 7}");
    assertThatThrownBy(project::load)
        .hasMessageContaining("main.scene.json")
        .hasMessageContaining("format 7 is newer");
  }

  @Test
  void depthIsLimited() {
    IntFunction<String[]> chain =
        depth ->
            IntStream.rangeClosed(1, depth)
                .mapToObj(i ->
                    "{'id': 'n" + i + "', 'parent': '" + (i == 1 ? "main" : "n" + (i - 1)) + "'}")
                .toArray(String[]::new);
    assertThat(project.scene(chain.apply(10_000)).load().size()).isEqualTo(10_001);
    assertThatThrownBy(project.scene(chain.apply(10_001))::load).hasMessageContaining("10,000");
  }

  @Test
  void anOversizedFileIsRefusedUnread() throws IOException {
    try (RandomAccessFile sparse =
        new RandomAccessFile(project.scene().root().resolve(TestProject.SCENE).toFile(), "rw")) {
      sparse.setLength(Limits.FILE_BYTES + 1);
    }
    assertThatThrownBy(project::load).hasMessageContaining("1 GiB");
  }

  @Test
  void pathsStayInTheProjectAndKeepTheirCase() throws IOException {
    Project open = project.scene().open();
    Path outside = Files.writeString(project.root().resolveSibling("outside.lua"), "");
    Files.createSymbolicLink(project.root().resolve("link.lua"), outside);
    assertThat(open.find("assets://scenes/./main.scene.json")).exists();
    for (String path : List.of("../outside.lua", outside.toString(), "link.lua")) {
      assertThatThrownBy(() -> open.find(path)).hasMessageContaining("leaves the project");
    }
    assertThatThrownBy(() -> open.find("Scenes/main.scene.json"))
        .hasMessageContaining("letter case differs from scenes/main.scene.json");
  }

  /** A disk that fills up half way through. */
  @Test
  void aFailedWriteLeavesTheOldFileWholeAndNothingElse() throws IOException {
    Path file = project.file("scenes/old.txt", "old").root().resolve("scenes/old.txt");
    assertThatThrownBy(() ->
            AtomicFile.write(
                file,
                "old.txt",
                out -> {
                  out.write('n');
                  throw new IOException("No space left on device");
                }))
        .hasMessage("old.txt: cannot be saved: No space left on device");
    assertThat(file).hasContent("old");
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertThat(files).containsExactly(file);
    }
  }
}
