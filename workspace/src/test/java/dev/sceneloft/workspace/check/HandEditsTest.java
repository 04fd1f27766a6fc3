package dev.sceneloft.workspace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sample, as other programs and people save it, plays as the clean one does. */
class HandEditsTest extends InProject {
  private List<Object> outcome() {
    List<Object> seen =
        new ArrayList<>(Checker.check(project.open(), DefaultWorkspacePlugins.checks()));
    List<Tree> last = new ArrayList<>();
    seen.addAll(
        project.replay(60, "{'frame': 5, 'down': ['a']}", world -> last.add(world.snapshot())));
    Tree tree = last.getLast();
    tree.subtree(tree.root()).forEach(slot -> seen.add(Pose.of(tree, slot)));
    seen.add(project.saved(project.load(project.open().settings().entryScene())));
    return seen;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "byte-order mark",
        "CRLF",
        "CR",
        "tabs",
        "trailing commas",
        "no last line break",
        "trailing blanks"
      })
  void givesTheSameResult(String form) {
    project.copy("courtyard", "");
    List<Object> clean = outcome();
    for (String path :
        project.open().files("").stream()
            .filter(path -> path.matches(".*\\.(lua|json)"))
            .toList()) {
      String text = project.read(path);
      project.file(
          path,
          switch (form) {
            case "byte-order mark" -> "\uFEFF" + text;
            case "CRLF" -> text.replace("\n", "\r\n");
            case "CR" -> text.replace("\n", "\r");
            case "tabs" -> text.replaceAll("(?m)^ +", "\t");
            case "trailing commas" ->
                path.endsWith(".json") ? text.replaceAll("(\\n *[}\\]])", ",$1") : text;
            case "no last line break" -> text.strip();
            default -> text.replace("\n", " \t\n");
          });
    }
    assertThat(outcome()).isEqualTo(clean);
  }
}
