package dev.sceneloft.workspace.edit;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.task.Progress;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacingTest extends Editing {
  private static String cube(String id, String position, String more) {
    return "{'id': '"
        + id
        + "', 'position': ["
        + position
        + "], 'components': {'Mesh': {}}"
        + more
        + "}";
  }

  private Arrangement arranging(String... ids) {
    return new Arrangement(new DrawList(tree(), Components.builtIn()), nodes(ids));
  }

  @Test
  void droppedNodesRestOnWhatIsBelowOrOnTheGroundAndSunkenOnesRise() {
    open(
        cube("table", "0, 1, 0", ", 'scale': [4, 2, 4]"),
        cube("high", "1, 9, 0", ""),
        cube("sunken", "-1, 2, 0", ""),
        cube("beside", "9, 5, 0", ", 'rotation': [0, 0, 45]"));
    apply(arranging("high", "sunken", "beside").dropToFloor(new Progress()));
    assertThat(Stream.of("high", "sunken", "beside").map(id -> worldPosition(id).y))
        .containsExactly(2.5, 2.5, 0.70711);
  }

  @Test
  void aligningAndDistributingGoByTheShapesSides() {
    open(
        cube("a", "0, 0, 0", ""),
        cube("b", "1, 3, 0", ", 'scale': [2, 4, 1]"),
        cube("c", "10, 7, 0", ", 'scale': [3, 1, 1]"));
    apply(arranging("a", "b", "c").align(1, 0));
    apply(arranging("a", "b", "c").distribute(0));
    assertThat(Stream.of("a", "b", "c").map(id -> Vec3.of(worldPosition(id))))
        .containsExactly(Vec3.ZERO, new Vec3(4.5, 1.5, 0), new Vec3(10, 0, 0));
  }

  @Test
  void repeatingADuplicateBuildsASpiralStair() {
    open(cube("step", "2, 0, 0", ""));
    Duplication duplication = new Duplication();
    apply(duplication.duplicate(nodes("step")));
    int copy = document.selection().lead();
    apply(
        Edit.of(draft -> {
          PoseEdits.turn(draft, copy, new Vector3d(), new Vector3d(0, 1, 0), Math.PI / 2);
          PoseEdits.shift(draft, copy, new Vector3d(0, 1, 0));
        }));
    apply(duplication.repeat(document.selection()));
    apply(duplication.repeat(document.selection()));
    assertThat(tree().data(document.selection().lead()).own())
        .extracting(
            own -> own.get(Keys.POSITION),
            own -> own.get(Keys.ROTATION),
            own -> own.text(Keys.NAME))
        .containsExactly(new Vec3(0, 3, 2), new Vec3(0, 270, 0), "step 4");
  }

  @Test
  void aGroupStandsInTheMiddleAtThePlaceOfItsFirstMember() {
    open(
        cube("a", "0, 0, 0", ""),
        cube("b", "2, 0, 0", ""),
        cube("c", "9, 9, 9", ""),
        cube("d", "4, 2, 0", ""));
    apply(TreeEdits.group(nodes("d", "b")));
    assertThat(tree().subtree(tree().root()).mapToObj(slot -> tree().data(slot).name()))
        .containsExactly("Main", "a", "Group", "b", "d", "c");
    assertThat(Pose.of(tree(), document.selection().lead()).position())
        .isEqualTo(new Vec3(3, 1, 0));
    assertThat(worldPosition("d")).isEqualTo(new Vector3d(4, 2, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "foe, a b",
    "tag:foe, a",
    "name:FOE, b",
    "mesh, c",
    "script:patrol, b",
    "component:light foe, ''",
    "x:y, ''"
  })
  void aFilterLooksAtNamesTagsComponentsAndScripts(String typed, String found) {
    open(
        "{'id': 'a', 'tags': ['foe']}",
        "{'id': 'b', 'name': 'Foe', " + running("patrol") + "}",
        cube("c", "0, 0, 0", ""));
    assertThat(
            tree()
                .subtree(tree().root())
                .mapToObj(tree()::data)
                .filter(node -> new NodeFilter(typed).test(node, NodeFilter.wordsOf(node)))
                .map(NodeData::id)
                .collect(Collectors.joining(" ")))
        .isEqualTo(found);
  }

  @Test
  void turningAboutAPointRoundsWhatItMoves() {
    open(cube("a", "2, 0.1234567, 0", ""));
    apply(
        Edit.of(draft ->
            PoseEdits.turn(draft, slot("a"), new Vector3d(), new Vector3d(0, 1, 0), Math.PI / 6)));
    assertThat(Pose.of(tree(), slot("a")).position()).isEqualTo(new Vec3(1.73205, 0.1234567, -1));
  }
}
