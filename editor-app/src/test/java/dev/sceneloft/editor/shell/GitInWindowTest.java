package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.testing.TestProject;
import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GitInWindowTest extends InWindow {
  private void git(String... lines) throws IOException, InterruptedException {
    for (String line : lines) {
      new TestGit(project.root()).run(line.split(" ", -1));
    }
  }

  @Test
  void aStashThatConflictsIsFlaggedAndResolvedAsMineByDefault()
      throws IOException, InterruptedException {
    project.scene("{'id': 'a'}").file(".gitattributes", "*.json merge=binary\n");
    git("init", "add -A", "commit -m Base");
    project.scene("{'id': 'a', 'name': 'Own'}");
    git("stash");
    project.scene("{'id': 'a', 'name': 'Team'}");
    git("commit -am Team");
    open();
    git("stash pop");
    user.click("#unmerged .button");
    user.find("#conflicts .radio-button", null);
    user.press(KeyCode.ENTER);
    user.await("the bar to go", () -> User.all("#unmerged .button", null).findAny().isEmpty());
    assertThat(project.read(TestProject.SCENE)).contains("Own").doesNotContain("Team");
  }
}
