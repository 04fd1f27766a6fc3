package dev.sceneloft.runtime.asset;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFileTest extends InProject {
  /** Release 0.1.0 wrote these, as a project and as an export named "Old Game". */
  private static final Path RELEASED = Path.of("src/test/resources/released-1");

  private static final Value ONE = Value.of(1);

  private Path data() {
    return project.root().resolveSibling("data");
  }

  private SaveFile saves(Project opened) {
    return new SaveFile(data(), opened, project.messages::add);
  }

  private void setBest(Project opened) {
    try (SaveFile saves = saves(opened)) {
      saves.set("best", ONE);
    }
  }

  private Value best(Project opened) {
    try (SaveFile saves = saves(opened)) {
      return saves.get("best");
    }
  }

  private Project rename() throws IOException {
    return Project.open(
        Files.move(project.root(), project.root().resolveSibling("renamed")), Components.builtIn());
  }

  /** A new project at the old path. File systems tell time in steps of several milliseconds. */
  private Project successor(Project old) throws IOException {
    do {
      Folders.delete(project.root());
      new TestProject(project.root());
    } while (Files.getAttribute(project.root(), "creationTime")
        .equals(Files.getAttribute(old.root(), "creationTime")));
    return project.open();
  }

  @Test
  void savedValuesComeBackInTheNextRun() {
    project
        .scene("{'id': 'a', " + running("s") + "}")
        .script(
            "s",
            """
            local last = save.get("run", { count = 0, list = {}, at = vec3() })
            log(last.count, table.concat(last.list, ","), last.at, save.get("gone"), (pcall(save.set, "bad", { print })))
            save.set("run", { count = last.count + 1, list = { 1, 2, 3 }, at = vec3(0.1) })
            save.set("gone", true)
            save.set("gone", nil)\
            """);
    assertThat(project.play(1)).containsExactly("0\t\tvec3(0, 0, 0)\tnil\tfalse");
    assertThat(project.play(1)).containsExactly("1\t1,2,3\tvec3(0.1, 0.1, 0.1)\tnil\tfalse");
  }

  @Test
  void copiesThatRunAtOnceKeepEachOthersKeysAndBringNoneBack() {
    setBest(project.open());
    List<SaveFile> copies = Stream.generate(() -> saves(project.open())).limit(3).toList();
    copies.forEach(copy -> assertThat(copy.get("best")).isEqualTo(ONE));
    copies.getFirst().set("best", null);
    IntStream.range(0, 90).forEach(i -> copies.get(i % 3).set("key" + i, ONE));
    copies.forEach(SaveFile::close);
    try (SaveFile next = saves(project.open())) {
      assertThat(IntStream.range(0, 90).mapToObj(i -> next.get("key" + i))).containsOnly(ONE);
      assertThat(next.get("best")).isNull();
    }
    assertThat(project.problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "{'id': 'first'}"})
  void valuesFollowARenamedProjectAndNotItsPath(String settings) throws IOException {
    setBest(project.json("project.json", settings).open());
    Project renamed = rename();
    assertThat(best(successor(renamed))).isNull();
    assertThat(best(renamed)).isEqualTo(ONE);
    assertThat(renamed.readText("project.json")).isEqualTo(settings.replace('\'', '"'));
  }

  @Test
  void aCloneReadsTheValuesOfItsId() throws IOException {
    setBest(project.json("project.json", "{'id': 'first'}").open());
    project = new TestProject(project.root().resolveSibling("clone"));
    assertThat(best(project.json("project.json", "{'id': 'first'}").open())).isEqualTo(ONE);
  }

  @Test
  void theReleasesValuesAreReadAndThenBelongToTheirProjectAlone() throws IOException {
    Files.copy(
        RELEASED.resolve("project-saves.json"),
        Files.createDirectories(data().resolve("saves"))
            .resolve(
                UUID.nameUUIDFromBytes(project.open().root().toString().getBytes(UTF_8))
                    + ".json"));
    assertThat(best(project.open().with(project.open().settings().withNewId()))).isNull();
    project
        .scene("{'id': 'a', " + running("s") + "}")
        .script(
            "s", "local run = save.get('run') log(save.get('name'), run.at, run.list[3], run.won)");
    assertThat(project.play(1)).containsExactly("Grüß\tvec3(1, 2, 0.1)\t3\ttrue");
    Project renamed = rename();
    assertThat(best(successor(renamed))).isNull();
    assertThat(best(renamed)).isEqualTo(Value.of(12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'name': 'Old Game'} | true",
        "{'name': 'New Name', 'id': 'Old Game'} | true",
        "{'name': 'Old Game', 'id': 'another'} | false"
      })
  void anExportGoesByItsIdOrElseByItsNameAsTheReleaseDid(String settings, boolean isTheSame)
      throws IOException {
    Folders.copy(RELEASED.resolve("games"), data().resolve("games"));
    project.json("project.json", settings);
    assertThat(best(Project.openExported(project.root(), Components.builtIn())))
        .isEqualTo(isTheSame ? Value.of(12) : null);
  }

  @Test
  void aFileThatBreaksMeanwhileIsReportedAndNotWrittenOver() throws IOException {
    setBest(project.open());
    Path file = SaveLocation.of(data(), project.open());
    try (SaveFile saves = saves(project.open())) {
      assertThat(saves.get("best")).isEqualTo(ONE);
      Files.writeString(file, "{broken");
      saves.set("other", ONE);
    }
    assertThat(file).hasContent("{broken");
    assertThat(project.problems()).singleElement().asString().contains(file.toString());
  }

  @Test
  void whatCouldNotBeWrittenGoesWithALaterWrite() throws IOException {
    setBest(project.open());
    Path file = SaveLocation.of(data(), project.open());
    try (SaveFile saves = saves(project.open())) {
      assertThat(saves.get("best")).isEqualTo(ONE);
      Files.writeString(file, "{broken");
      saves.set("best", Value.of(2));
      while (project.problems().isEmpty()) {
        saves.set("other", ONE);
      }
      Files.writeString(file, "{}");
    }
    assertThat(best(project.open())).isEqualTo(Value.of(2));
  }
}
