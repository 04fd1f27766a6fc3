package dev.sceneloft.workspace.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Step;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MaterialEditsTest extends InWorkspace {
  private static final String STONE = "materials/stone.material.json";

  private MaterialEdits materials;

  @BeforeEach
  void openScene() {
    project.nodes(STONE, "{'id': 'm', 'components': {'Material': {'roughness': 0.9}}}");
    project.file("materials/bad.material.json", "{");
    open(
        "{'id': 'a', 'components': {'Mesh': {'material': '" + STONE + "'}}}",
        "{'id': 'b', 'components': {'Mesh': {'material': '" + STONE + "'}, 'Material': {}}}");
    materials =
        new MaterialEdits(
            workspace.currentProject(),
            workspace.scenes(),
            workspace.assets(),
            workspace.background());
    materials.values(STONE);
    settle();
  }

  private double drawnRoughness() {
    return workspace.currentProject().get().assets().get(Material.class, STONE).roughness();
  }

  private Gesture dragTo(double roughness) {
    Gesture drag = materials.begin(STONE, "Set Roughness");
    drag.update(
        MaterialEdits.change(
            Material.TYPE.descriptor().field("roughness"), _ -> Value.of(roughness)));
    return drag;
  }

  @Test
  void lookingOpensNoTabAndAnOwnMaterialHidesTheFile() {
    Tree tree = workspace.active().tree();

    assertThat(materials.values(STONE).get("roughness")).isEqualTo(Value.of(0.9));
    assertThat(workspace.scenes().all()).hasSize(1);
    assertThat(materials.usedBy(tree.data(tree.slotOf("a")))).containsExactly(STONE);
    assertThat(materials.usedBy(tree.data(tree.slotOf("b")))).isEmpty();
  }

  @Test
  void aDragIsDrawnAtOnceAndCancellingLeavesNoStep() {
    Gesture drag = dragTo(0.2);
    assertThat(drawnRoughness()).isEqualTo(0.2);

    drag.cancel();

    assertThat(drawnRoughness()).isEqualTo(0.9);
    assertThat(workspace.history().steps()).isEmpty();
  }

  @Test
  void theScenesTabUndoesAndRedoesBothInOrder() {
    moveA(1);
    dragTo(0.2).finish();
    moveA(2);
    assertThat(workspace.history().steps())
        .extracting(Step::label)
        .containsExactly("Set", "Set Roughness", "Set");

    workspace.history().travel(-2);
    assertThat(List.of(xOfA(), drawnRoughness())).containsExactly(1.0, 0.9);
    run("redo");
    assertThat(List.of(xOfA(), drawnRoughness())).containsExactly(1.0, 0.2);
    run("undo");
    moveA(3);
    assertThat(workspace.history().redoStep()).isNull();
    assertThat(workspace.history().steps()).hasSize(2);
  }

  @Test
  void anEditIsSavedWithTheSceneAndSurvivesACrash() throws IOException {
    dragTo(0.2).finish();

    assertThat(workspace.scenes().withEditedInPlace(workspace.active().document()))
        .extracting(Document::title)
        .containsExactly(STONE, TestProject.SCENE);
    crashAndRecover();
    assertThat(drawnRoughness()).isEqualTo(0.2);
  }

  @Test
  void aFileThatCannotBeReadSaysWhy() {
    materials.values("materials/bad.material.json");
    settle();

    assertThat(materials.values("materials/bad.material.json")).isNull();
    assertThat(materials.fault("materials/bad.material.json")).contains("bad.material.json");
  }
}
