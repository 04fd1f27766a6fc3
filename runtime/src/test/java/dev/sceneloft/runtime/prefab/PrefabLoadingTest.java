package dev.sceneloft.runtime.prefab;

import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrefabLoadingTest extends InProject {

  private static String instance(String id, String prefab, String more) {
    return "{'id': '" + id + "', 'prefab': 'prefabs/" + prefab + ".prefab.json'" + more + "}";
  }

  private static Fields fields(Tree tree, String path) {
    return tree.data(tree.resolve(path)).fields();
  }

  @Test
  void outerFilesWinKeyByKeyAndOverridesSurviveASave() {
    project
        .prefab(
            "gun",
            "{'id': 'gun'}",
            "{'id': 'tip', 'components': {'Mesh': {}}, "
                + runningWith("tip", "'a': 1, 'b': 1, 'c': 1")
                + "}",
            "{'id': 'sight'}")
        .prefab(
            "tank",
            "{'id': 'tank'}",
            instance(
                "g",
                "gun",
                ", 'overrides': {'tip': {" + runningWith("tip", "'b': 2, 'c': 2") + "}}"))
        .prefab("blind", instance("v", "tank", ", 'overrides': {'g/sight': {'removed': true}}"))
        .scene(
            instance(
                "t",
                "blind",
                ", 'overrides': {'g/tip': {'components': {'Mesh': null}, "
                    + runningWith("tip", "'c': 3")
                    + "}, 'lost': {'name': 'Kept'}}"));
    Tree tree = project.load();
    assertThat(tree.subtree(tree.root()).mapToObj(tree::id))
        .containsExactly("main", "t", "t/g", "t/g/tip");
    assertThat(tree.resolve("t/v/g/tip")).isEqualTo(tree.slotOf("t/g/tip"));
    assertThat(JsonWriter.inline(fields(tree, "t/g/tip")))
        .isEqualTo(
            "{'components': {}, 'scripts': {'scripts/tip.lua': {'params': {'a': 1, 'b': 2, 'c': 3}}}}"
                .replace('\'', '"'));
    String saved = project.saved(tree);
    assertThat(saved).contains("\"Kept\"", "\"Mesh\": null").doesNotContain("\"b\"");
    assertThat(project.saved(project.file(TestProject.SCENE, saved).load())).isEqualTo(saved);
  }

  @Test
  void aWireIsRelativeToTheFileThatWroteIt() {
    project
        .prefab(
            "tank",
            "{'id': 'tank', "
                + runningWith(
                    "s",
                    "'own': {'node': 'gun'}, 'root': {'node': 'tank'}, 'set': {'node': 'gun', 'name': 'Gun'}")
                + "}",
            "{'id': 'gun'}")
        .scene(
            "{'id': 'gun'}",
            instance("t", "tank", ", " + runningWith("s", "'set': {'node': 'gun'}")));
    Fields params =
        (Fields) fields(project.load(), "t").at(List.of("scripts", "scripts/s.lua", "params"));
    assertThat(References.in(params)).extracting(Ref::node).containsExactly("t/gun", "t", "gun");
    assertThat(((Ref) params.get("set")).name()).isNull();
  }

  @Test
  void aMovedPrefabIsFoundByItsUid() {
    project
        .json("elsewhere/new.prefab.json", "{'uid': 'u1', 'nodes': [{'id': 'r'}, {'id': 'part'}]}")
        .scene(instance("i", "old", ", 'prefabUid': 'u1'"));
    assertThat(project.load().slotOf("i/part")).isNotNegative();
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void aPrefabInsideItselfIsReportedWithItsChain() {
    project
        .prefab("a", "{'id': 'a'}", instance("inB", "b", ""))
        .prefab("b", "{'id': 'b'}", instance("inA", "a", ""))
        .scene(instance("i", "a", ""));
    Tree tree = project.load();
    assertThat(tree.data(tree.slotOf("i/inB/inA")).instance().source()).isNull();
    assertThat(project.problems())
        .singleElement()
        .asString()
        .contains("prefabs/a.prefab.json -> prefabs/b.prefab.json -> prefabs/a.prefab.json");
  }

  @Test
  void aSmallFileCannotAskForAHugeTree() {
    project.prefab("p0", "{'id': 'r'}").scene(instance("i", "p40", ""));
    for (int i = 1; i <= 40; i++) {
      project.prefab(
          "p" + i,
          "{'id': 'r'}",
          instance("a", "p" + (i - 1), ""),
          instance("b", "p" + (i - 1), ""));
    }
    assertThatThrownBy(project::load).hasMessageContaining("2,000,000");
  }

  @Test
  void nestingIsLimited() {
    project.prefab("p1", "{'id': 'r'}");
    for (int i = 2; i <= 65; i++) {
      project.prefab("p" + i, "{'id': 'r'}", instance("a", "p" + (i - 1), ""));
    }
    assertThat(project.scene(instance("i", "p64", "")).load().size()).isEqualTo(65);
    assertThatThrownBy(project.scene(instance("i", "p65", ""))::load)
        .hasMessageContaining("limit of 64");
  }
}
