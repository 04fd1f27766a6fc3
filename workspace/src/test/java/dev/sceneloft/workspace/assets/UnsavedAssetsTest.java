package dev.sceneloft.workspace.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Document;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnsavedAssetsTest extends InWorkspace {
  private static final String DOOR = "prefabs/door.prefab.json";
  private static final List<String> SPEED = Keys.param("scripts/door.lua", "speed");

  @BeforeEach
  void openALevel() {
    project
        .script(
            "door", "defaults = { speed = 1 }\nfunction start() log('speed ' .. params.speed) end")
        .script("spawner", "function start() spawn('" + DOOR + "') end")
        .prefab("door", "{'id': 'door', " + TestProject.running("door") + "}")
        .prefab("house", "{'id': 'house'}", "{'id': 'd', 'prefab': '" + DOOR + "'}");
    open(
        "{'id': 'a', 'prefab': '" + DOOR + "'}",
        "{'id': 'h', 'prefab': 'prefabs/house.prefab.json'}",
        "{'id': 's', 'rotation': [0, 1, 0], 'scale': [2, 2, 2], "
            + TestProject.running("spawner")
            + "}");
  }

  private void editTheDoorInPlace() {
    workspace.active().select(nodes("a"));
    run("prefab.editInPlace");
    set("door", SPEED, Value.of(7));
  }

  private List<String> playedLog() {
    workspace.launcher().start();
    ui.await(() -> workspace.play().frame() != null && workspace.console().messages().size() == 3);
    return workspace.console().messages().stream().map(Message::text).toList();
  }

  @Test
  void unsavedEditsShowInEveryInstanceAndGoWithTheirTab() {
    editTheDoorInPlace();
    run("prefab.back");
    assertThat(List.of(value("a", SPEED), value("h/d", SPEED))).containsOnly(Value.of(7));
    assertThat(workspace.active().document().isDirty()).isFalse();
    workspace.openFiles().close(workspace.scenes().find(DOOR).orElseThrow());
    settle();
    assertThat(value("h/d", SPEED)).isNull();
  }

  @Test
  void playWhileEditingInPlacePlaysTheLevelWithTheEditsAndThenGoesBack() {
    editTheDoorInPlace();
    assertThat(playedLog()).containsExactly("speed 7", "speed 7", "speed 7");
    workspace.play().stop();
    assertThat(workspace.active().document().path()).isEqualTo(DOOR);
    assertThat(project.read(DOOR)).doesNotContain("speed");
  }

  @Test
  void savingTheLevelTakesAlongWhatWasEditedInPlace() {
    editTheDoorInPlace();
    run("prefab.back");
    assertThat(workspace.scenes().withEditedInPlace(workspace.active().document()))
        .extracting(Document::path)
        .containsExactly(DOOR, TestProject.SCENE);
  }

  @Test
  void aRecoveredPrefabIsStillEditedInPlaceThroughEveryLevel() throws IOException {
    workspace.active().select(nodes("h"));
    run("prefab.editInPlace");
    workspace.active().select(nodes("d"));
    run("prefab.editInPlace");
    set("door", SPEED, Value.of(7));

    crashAndRecover();

    assertThat(
            workspace
                .scenes()
                .withEditedInPlace(workspace.scenes().find(TestProject.SCENE).orElseThrow()))
        .extracting(Document::path)
        .containsExactly(DOOR, TestProject.SCENE);
  }

  @Test
  void anUnsavedMaterialStandsInForItsFile() {
    workspace.assetEdits().createMaterial("materials", "stone", workspace.scenes()::open);
    settle();
    String path = workspace.active().document().title();
    Supplier<Vec3> color =
        () -> workspace.currentProject().get().assets().get(Material.class, path).color();
    Vec3 saved = color.get();
    set(
        workspace.active().tree().id(workspace.active().tree().root()),
        Keys.component("Material", "color"),
        new Vec3(1, 0, 0));
    assertThat(color.get()).isEqualTo(new Vec3(1, 0, 0));
    run("undo");
    assertThat(color.get()).isEqualTo(saved);
  }

  @Test
  void saveAsPrefabLeavesRotationAndScaleWithTheInstance() {
    workspace.active().select(nodes("s"));
    run("saveAsPrefab");
    assertThat(project.read("prefabs/s.prefab.json")).doesNotContain("rotation", "scale");
    assertThat(List.of(value("s", List.of(Keys.ROTATION)), value("s", List.of(Keys.SCALE))))
        .containsExactly(new Vec3(0, 1, 0), new Vec3(2, 2, 2));
  }
}
