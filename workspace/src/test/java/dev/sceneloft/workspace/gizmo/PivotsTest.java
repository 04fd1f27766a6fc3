package dev.sceneloft.workspace.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.InWorkspace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PivotsTest extends InWorkspace {
  private static final String TURNED =
      "'position': [1, 2, 3], 'rotation': [10, 40, 0], 'scale': [2, 1, -3]";
  private static final Vector3dc TARGET = new Vector3d(4, 0, -1);

  private Tree tree() {
    return workspace.active().tree();
  }

  private List<Vector3d> vertices() {
    List<Vector3d> all = new ArrayList<>();
    new DrawList(tree(), ViewOverrides.PLAIN, workspace.editorAssets().assetCache())
        .forEachVertex(_ -> true, (vertex, _) -> all.add(new Vector3d(vertex)));
    return all;
  }

  private void movePivotOf(String... ids) {
    workspace
        .active()
        .edit(
            Pivots.LABEL,
            extensions
                .gizmos()
                .pivots
                .move(nodes(ids), _ -> TARGET, workspace.editorAssets().assetCache()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'components': {}| a",
        "'components': {'MapMesh': {'shape': 'stairs', 'size': [2, 3, 4]}}| a",
        "'components': {'Mesh': {}}| a Pivot",
        "'components': {'MapMesh': {}, 'PointLight': {}}| a Pivot",
        "'prefab': 'prefabs/p.prefab.json'| a Pivot"
      })
  void shapesAndChildrenStayWhereTheyAreInOneUndoStep(String content, String holder) {
    project.prefab("p", "{'id': 'p'}", "{'id': 'part', 'components': {'Mesh': {}}}");
    open(
        "{'id': 'group', 'rotation': [0, 30, 0], 'scale': [2, 2, 2]}",
        "{'id': 'a', 'name': 'a', 'parent': 'group', " + TURNED + ", " + content + "}",
        "{'id': 'child', 'parent': 'a', 'position': [0, 1, 0], 'components': {'Mesh': {}}}");
    Tree before = tree();
    List<Vector3d> shapes = vertices();
    movePivotOf("a");
    int lead = workspace.active().selection().lead();
    assertThat(tree().data(lead).name()).isEqualTo(holder);
    assertThat(Transforms.worldPosition(tree(), lead).distance(TARGET)).isLessThan(1e-6);
    assertThat(vertices())
        .isNotEmpty()
        .zipSatisfy(shapes, (now, then) -> assertThat(now.distance(then)).isLessThan(1e-4));
    run("undo");
    assertThat(tree()).isEqualTo(before);
  }

  @Test
  void aParentAndItsChildBothGetTheirPivots() {
    open(
        "{'id': 'a', 'components': {'MapMesh': {}}}",
        "{'id': 'b', 'parent': 'a', 'position': [0, 2, 0], 'components': {'MapMesh': {}}}");
    List<Vector3d> shapes = vertices();
    movePivotOf("a", "b");
    assertThat(nodes("a", "b").slots().mapToObj(slot -> Transforms.worldPosition(tree(), slot)))
        .containsOnly(new Vector3d(TARGET));
    assertThat(vertices()).isEqualTo(shapes);
  }

  @ParameterizedTest
  @CsvSource({"i/part, is part of a prefab", "flat, has a scale of 0"})
  void whatCannotKeepItsShapeIsRefused(String id, String why) {
    project.prefab("p", "{'id': 'p'}", "{'id': 'part', 'components': {'Mesh': {}}}");
    open("{'id': 'i', 'prefab': 'prefabs/p.prefab.json'}", "{'id': 'flat', 'scale': [1, 0, 1]}");
    movePivotOf(id);
    assertThat(workspace.notices().latest().text()).contains(why);
    assertThat(workspace.active().document().isDirty()).isFalse();
  }
}
