package dev.sceneloft.workspace.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.rewrite.Usages;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MediaTest extends InWorkspace {
  private DrawList drawn() {
    ui.await(() ->
        !new DrawList(
                workspace.active().tree(),
                ViewOverrides.PLAIN,
                workspace.editorAssets().assetCache())
            .assetCache()
            .isIncomplete());
    return new DrawList(
        workspace.active().tree(), ViewOverrides.PLAIN, workspace.editorAssets().assetCache());
  }

  @Test
  void aModelThatChangesOnDiskReachesItsMeshesAndInstancesAndKeepsOverrides() {
    TestMedia media = new TestMedia(project).model("a.gltf", TestMedia.TILE);
    open(
        "{'id': 'one', 'components': {'Mesh': {'model': 'a.gltf'}}}",
        "{'id': 'm', 'prefab': 'a.gltf', 'overrides': {'Tile': {'position': [5, 0, 0]}}}");
    assertThat(drawn().bounds().across(0, 0)).isEqualTo(-1);
    media.model(
        "a.gltf",
        "{'name': 'Base', 'children': [1, 2]}, {'name': 'New'}, {'name': 'Tile', 'mesh': 0, 'scale': [2, 1, 1]}");
    look();
    ui.await(() -> workspace.active().tree().slotOf("m/New") != NodeTable.NONE);
    assertThat(List.of(drawn().bounds().across(0, 0), drawn().bounds().across(0, 1)))
        .containsExactly(-2.0, 7.0);
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void aModelIsNeverWrittenTo() {
    new TestMedia(project).model("a.gltf", TestMedia.TILE);
    open("{'id': 'm', 'prefab': 'a.gltf'}");
    assertThatThrownBy(() -> workspace.prefabs().open(workspace.active().tree().slotOf("m"), false))
        .hasMessageContaining("make a variant");
    workspace.prefabs().apply(List.of(), PrefabLevel.of(workspace.active().tree(), "m/Tile"));
    assertThat(workspace.notices().latest().text()).contains("make a variant");
  }

  @Test
  void movedMediaAreFollowedByScenesAndMaterials() throws IOException {
    new TestMedia(project).model("a.gltf", TestMedia.TILE).image("t.png", 0, 0, 0, 0);
    project.json(
        "m.material.json",
        "{'nodes': [{'id': 'r', 'components': {'Material': {'colorMap': 't.png'}}}]}");
    open(
        "{'id': 'm', 'prefab': 'a.gltf', 'overrides': {'Tile': {'components': {'Mesh': {'material': 'm.material.json'}}}}}");
    for (String path : List.of("a.gltf", "t.png", "m.material.json")) {
      workspace.assetEdits().move(path, "art/" + path);
      settle();
      look();
    }
    save();
    assertThat(project.read(TestProject.SCENE)).contains("art/a.gltf", "art/m.material.json");
    assertThat(project.read("art/m.material.json")).contains("art/t.png");
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks())).isEmpty();
  }

  @Test
  void aModelAndItsTextureAreOnlyMovedTogether() throws IOException {
    new TestMedia(project)
        .model("m/a.gltf", TestMedia.TILE, TestMedia.TEXTURED, "t.png")
        .image("m/t.png", 0, 0, 0, 0);
    open();
    assertThat(Usages.of(project.open(), List.of("m/t.png"), Map.of(), new Progress()))
        .extracting(Message::file)
        .containsExactly("m/a.gltf");
    for (String path : List.of("m/a.gltf", "m/t.png")) {
      workspace.assetEdits().move(path, "other/" + Ids.last(path));
      settle();
      assertThat(workspace.notices().latest().text())
          .contains("m/a.gltf would no longer find m/t.png");
      workspace.notices().tell("");
    }
    workspace.assetEdits().move("m", "art/m");
    settle();
    assertThat(project.open().files("")).contains("art/m/a.gltf", "art/m/t.png");
  }

  @Test
  void checkNamesBrokenMediaAWrongKindOfFileAndAnUnknownClip() {
    new TestMedia(project).model("a.gltf", TestMedia.TILE);
    open();
    project
        .file("bad.png", "text")
        .scene(
            "{'id': 'm', 'components': {'Mesh': {'model': 'a.gltf'}, 'Animator': {'clip': 'walk'}, 'AudioSource': {'clip': 'a.gltf'}}}");
    assertThat(
            Checker.check(project.open(), DefaultWorkspacePlugins.checks()).stream()
                .map(Message::describe))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("bad.png"),
            line -> assertThat(line).contains("a.gltf is not one of .wav .ogg"),
            line -> assertThat(line).contains("unknown clip \"walk\"", "slide"));
  }
}
