package dev.sceneloft.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.workspace.InWorkspace;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenamingTest extends InWorkspace {
  private List<String> rename(String name, String... ids) {
    workspace.active().edit("Rename", Renaming.of(nodes(ids), name));
    Tree tree = workspace.active().tree();
    return tree.subtree(tree.root()).skip(1).mapToObj(slot -> tree.data(slot).name()).toList();
  }

  @Test
  void severalNodesAreNumberedInTreeOrderPastTakenNames() {
    open(
        "{'id': 'a', 'name': 'A'}",
        "{'id': 'b', 'name': 'Torch 2'}",
        "{'id': 'c', 'name': 'C'}",
        "{'id': 'd', 'name': 'D', 'parent': 'c'}");

    assertThat(rename(" Torch ", "d", "c", "a"))
        .containsExactly("Torch 1", "Torch 2", "Torch 3", "Torch 4");
    assertThat(rename("Step_09", "a", "b", "c"))
        .containsExactly("Step_09", "Step_10", "Step_11", "Torch 4");
    assertThat(rename("Lamp", "d")).containsExactly("Step_09", "Step_10", "Step_11", "Lamp");
    assertThat(rename(" ", "a", "b")).containsExactly("Step_09", "Step_10", "Step_11", "Lamp");
    assertThat(workspace.history().steps()).hasSize(3);
  }

  @Test
  void wiresFollowEachNewName() {
    project.script("s", "defaults = { to = { noderef() } }");
    open(
        "{'id': 'a', 'name': 'A'}",
        "{'id': 'b', 'name': 'B'}",
        "{'id': 'c', 'name': 'C', "
            + TestProject.runningWith(
                "s", "'to': [{'node': 'b', 'name': 'B'}, {'node': 'a', 'name': 'A'}]")
            + "}");

    rename("Post", "a", "b");

    assertThat(References.in(value("c", List.of(Keys.SCRIPTS))))
        .extracting(Ref::name)
        .containsExactly("Post 2", "Post 1");
  }
}
