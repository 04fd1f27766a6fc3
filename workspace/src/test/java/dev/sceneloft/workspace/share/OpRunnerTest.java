package dev.sceneloft.workspace.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpRunnerTest extends InProject {
  private SharedTree start(String... nodes) {
    return new SharedTree(
        Collapse.unexpanded(project.withPatrol().scene(nodes).open().readScene(TestProject.SCENE)),
        Map.of(),
        0);
  }

  /** Applies ops as they come off the wire, where single quotes stand for double ones. */
  private OpRunner run(SharedTree tree, String... lines) {
    return run(
        tree,
        SharedEdit.decode(
            Stream.of(lines)
                .map(line -> JsonReader.parseObject(line.replace('\'', '"')))
                .toList()));
  }

  private OpRunner run(SharedTree tree, SharedEdit edit) {
    return OpRunner.run(tree, edit, project.open().registry());
  }

  private static NodeData node(SharedTree shared, String id) {
    return shared.tree().data(shared.tree().slotOf(id));
  }

  @Test
  void theWireFormatIsThatOfTheRelease() {
    List<Fields> lines =
        Stream.of(
                "{'op': 'relink', 'id': 'i', 'parts': {'i/a': 'b'}, 'seen': {}}",
                "{'op': 'insert', 'id': 'b', 'parent': 'i', 'after': 'x', 'value': {'name': 'B'}}",
                "{'op': 'move', 'id': 'b', 'parent': 'i/a', 'if': 'main'}",
                "{'op': 'remove', 'id': 'b', 'if': 'abc', 'wired': ['c']}",
                "{'op': 'put', 'path': ['lighting', 'shadows'], 'value': false}",
                "{'op': 'put', 'id': 't', 'path': ['a'], 'if': true, 'stroke': {'size': 1}}")
            .map(line -> JsonReader.parseObject(line.replace('\'', '"')))
            .toList();
    assertThat(SharedEdit.decode(lines).encode()).isEqualTo(lines);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'op': 'jump'}",
        "{'op': 'put', 'id': 'a'}",
        "{'op': 'move', 'id': 'a'}",
        "{'op': 'relink'}",
        "{'op': 'put', 'id': 'a', 'path': ['id'], 'value': 'b'}"
      })
  void aMalformedOpIsRefused(String line) {
    assertThatThrownBy(() -> run(start("{'id': 'a'}"), line)).isInstanceOf(MalformedMessage.class);
  }

  @Test
  void aComponentsReferencesFollowAPartThatAnotherUserUnpacks() {
    SharedTree start =
        start(
            "{'id': 'i', 'prefab': 'p.prefab.json'}",
            "{'id': 'early', " + Patrol.aimedAt("i/post") + "}");
    SharedTree unpacked =
        run(
                start,
                "{'op': 'relink', 'id': 'i', 'parts': {'i/post': 'free'}, 'seen': {'i': {'prefab': 'p.prefab.json'}}}",
                "{'op': 'put', 'id': 'i', 'path': ['prefab']}",
                "{'op': 'insert', 'id': 'free', 'parent': 'i'}")
            .result();
    SharedTree end =
        run(
                unpacked,
                "{'op': 'insert', 'id': 'late', 'parent': 'main', 'value': {"
                    + Patrol.aimedAt("i/post")
                    + "}}")
            .result();
    for (String id : List.of("early", "late")) {
      assertThat(Patrol.referencesOf(node(end, id))).extracting(Ref::node).containsOnly("free");
    }
  }

  @Test
  void undoingAnInsertLeavesANodeThatAnothersComponentRefersTo() {
    OpRunner insert =
        run(
            start("{'id': 'a', " + Patrol.with("") + "}"),
            "{'op': 'insert', 'id': 'b', 'parent': 'main'}");
    SharedTree wired =
        run(
                insert.result(),
                "{'op': 'put', 'id': 'a', 'path': ['components', 'Patrol', 'stops'], 'value': [{'at': {'node': 'b'}}]}")
            .result();
    assertThat(run(insert.result(), insert.inverse()).result().tree().slotOf("b"))
        .isEqualTo(NodeTable.NONE);
    assertThat(run(wired, insert.inverse()).result().tree().slotOf("b"))
        .isNotEqualTo(NodeTable.NONE);
  }

  @Test
  void twoUsersSetDifferentFieldsOfOneRecordAndEachUndoesAlone() {
    SharedTree start = start("{'id': 'a', " + Patrol.with("") + "}");
    Function<String, SharedEdit> setting =
        bounds -> {
          Tree edited =
              start("{'id': 'a', " + Patrol.with("'bounds': {" + bounds + "}") + "}").tree();
          return new SharedEdit(
              List.of(), SharedOps.of(Diff.between(start.tree(), edited), edited));
        };
    OpRunner first = run(start, setting.apply("'min': 1"));
    SharedTree both = run(first.result(), setting.apply("'max': 2")).result();
    assertThat(
            Stream.of(both, run(both, first.inverse()).result())
                .map(tree -> Patrol.TYPE.in(node(tree, "a").components()).bounds()))
        .containsExactly(
            new Patrol.Bounds(1, 2, Ref.UNWIRED), new Patrol.Bounds(-5, 2, Ref.UNWIRED));
  }
}
