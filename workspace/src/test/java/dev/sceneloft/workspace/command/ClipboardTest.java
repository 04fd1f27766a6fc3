package dev.sceneloft.workspace.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.check.Wiring;
import dev.sceneloft.workspace.edit.ClipboardContent;
import dev.sceneloft.workspace.edit.Editing;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClipboardTest extends InWorkspace {
  private static final List<String> TO = Keys.param("scripts/s.lua", "to");

  private String target(int slot) {
    return ((Ref) workspace.active().tree().data(slot).fields().at(TO)).node();
  }

  @Test
  void pastedWiresLeadToTheCopiesInAnySceneAndThoseThatLeadOutsideStay() {
    project.nodes("scenes/other.scene.json", "{'id': 'root'}", "{'id': 'b'}");
    open(
        "{'id': 'p', 'position': [5, 0, 0]}",
        Editing.wired("a", ", 'parent': 'p'", "b"),
        Editing.wired("b", "", "out"),
        "{'id': 'out'}");
    workspace.active().select(nodes("a", "b"));
    run("copy");
    assertThat(
            project
                .file("prefabs/copied.prefab.json", clipboard)
                .load("prefabs/copied.prefab.json")
                .size())
        .isEqualTo(3);
    for (String scene : List.of(TestProject.SCENE, "scenes/other.scene.json")) {
      show(scene);
      run("paste");
      int[] copies = workspace.active().selection().tops(workspace.active().tree());
      assertThat(target(copies[0]))
          .isEqualTo(workspace.active().tree().id(copies[1]))
          .isNotEqualTo("b");
      assertThat(target(copies[1])).isEqualTo("out");
      assertThat(Transforms.worldPosition(workspace.active().tree(), copies[0]).x).isEqualTo(5);
    }
  }

  @Test
  void deletingSaysWhoUsedANodeAndUndoOrPasteBringsTheWiresBack() {
    open(Editing.wired("a", ", 'name': 'Turret'", "b"), "{'id': 'b', 'name': 'Player'}");
    for (String back : List.of("undo", "paste")) {
      workspace.active().select(nodes("b"));
      run("cut");
      assertThat(workspace.notices().latest().text()).startsWith("Player was used by Turret (to)");
      run(back);
      assertThat(new Wiring(workspace.active().tree()).links())
          .singleElement()
          .extracting(link -> workspace.active().tree().data(link.target()).name())
          .isEqualTo("Player");
    }
  }

  @Test
  void anInstanceIsPastedWithItsOverridesButNeverIntoItsOwnPrefab() {
    project.prefab("p", "{'id': 'p'}", "{'id': 'gun'}", "{'id': 'hat'}");
    open(
        "{'id': 'i', 'prefab': 'prefabs/p.prefab.json', 'overrides': {'gun': {'note': 'loaded'}, 'hat': {'removed': true}}}");
    workspace.active().select(nodes("i"));
    run("copy");
    run("paste");
    Tree tree = workspace.active().tree();
    assertThat(
            tree.children(workspace.active().selection().lead())
                .mapToObj(slot -> tree.data(slot).own().text(Keys.NOTE)))
        .containsExactly("loaded");
    show("prefabs/p.prefab.json");
    run("paste");
    assertThat(workspace.notices().latest().text()).startsWith("a prefab cannot contain itself");
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void aPastedComponentHasTheCopiedValuesOnAnInstanceToo() {
    project.prefab("p", "{'id': 'p', 'components': {'Mesh': {'glow': 3}}}");
    open(
        "{'id': 'a', 'components': {'Mesh': {'shape': 'sphere'}}}",
        "{'id': 'b'}",
        "{'id': 'i', 'prefab': 'prefabs/p.prefab.json'}");
    clipboard =
        ClipboardContent.ofPart(
                workspace.active().tree().data(nodes("a").lead()), Keys.COMPONENTS, "Mesh")
            .text(Components.builtIn());
    workspace.active().select(nodes("b", "i"));
    run("paste");
    assertThat(
            Stream.of("a", "b", "i")
                .map(id -> Mesh.TYPE.in((Fields) value(id, List.of(Keys.COMPONENTS))))
                .distinct())
        .hasSize(1);
    clipboard = "a shopping list";
    run("paste");
    assertThat(workspace.notices().latest().text()).contains("holds no nodes");
  }
}
