package dev.sceneloft.workspace;

import static dev.sceneloft.workspace.edit.Shapes.STAIRS;
import static dev.sceneloft.workspace.edit.Shapes.heights;
import static dev.sceneloft.workspace.edit.Shapes.meshIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.geometry.GeometryData;
import dev.sceneloft.runtime.geometry.TerrainCodec;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.settings.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What release 0.1.0 stored must open whole. That release made the files in {@code released-1}. */
class ReleasedFilesTest extends InWorkspace {
  private static final Path RELEASED = Path.of("src/test/resources/released-1");

  @BeforeEach
  void copyTheProject() throws IOException {
    Folders.delete(project.root());
    Folders.copy(RELEASED.resolve("project"), project.root());
    start();
  }

  private void checkItPlaysAsItDid() throws IOException {
    assertThat(project.replay(5, Files.readString(RELEASED.resolve("input.jsonl")), _ -> {}))
        .containsExactly("Keep 2.0", "Keep 3.0", "Keep 5.0");
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void aProjectAndItsRecordedInputPlayUnchanged() throws IOException {
    checkItPlaysAsItDid();
    assertThat(problems()).isEmpty();
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void savingMigratesTheGeometry() throws IOException {
    save();
    show("prefabs/pillar.prefab.json");
    save();
    assertThat(project.open().files("").stream().filter(GeometryData::isNamedBy))
        .containsExactly("terrain/main-valley-853d07.terrain.json");
    checkItPlaysAsItDid();
  }

  @Test
  void aJournalIsRecoveredWithItsGeometry() throws IOException {
    Folders.copy(
        RELEASED.resolve("recovery"), LocalFolder.prepare(project.open(), LocalFolder.JOURNALS));
    recover();
    assertThat(workspace.scripts().all().getFirst().text()).endsWith("-- unsaved\n");
    save();
    restart();
    assertThat(meshIn(workspace, "keep")).isEqualTo(STAIRS);
    assertThat(heights(workspace, "valley", 8, 16)).containsExactly(1f, 2f);
    assertThat(value("probe", List.of(Keys.POSITION))).isEqualTo(new Vec3(1, 2, 3));
  }

  @Test
  void preferencesAreRead() {
    Fields values = new Preferences(RELEASED.resolve("data")).values();
    assertThat(values.text(Preferences.THEME)).isEqualTo("light");
    assertThat(values.fields(Preferences.KEYS).text("duplicate")).isEqualTo("Shortcut+K");
  }

  @Test
  void aDamagedGeometryFileIsRefusedByName() {
    Random random = new Random(5);
    for (String path : project.open().files("").stream().filter(GeometryData::isNamedBy).toList()) {
      for (int round = 0; round < 40; round++) {
        byte[] file = project.open().readBytes(path);
        int at = random.nextInt(file.length - 6);
        file[at] = (byte) ~file[at];
        byte[] damaged = round % 2 == 0 ? file : Arrays.copyOf(file, at);
        assertThatThrownBy(() -> new TerrainCodec().read(damaged, path))
            .isInstanceOf(BadInput.class)
            .hasMessageContaining(path);
      }
    }
  }
}
