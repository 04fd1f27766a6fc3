package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.document.OpenFile;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class FirstStepsTest extends InWindow {

  @Test
  void aNewScriptIsAttachedAndTakesTheKeyboard() {
    project.script("lib/newton", "return {}").scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.click("#add-script");
    user.type("new\n");
    user.find(".heading", "New Script");
    user.type("Gem");
    user.find("#new-script-path", "scripts/gem.lua");
    user.type("\n");
    awaitTheScriptEditor();
    user.type("--mine\n");
    save();
    user.await("the script", () -> project.read("scripts/gem.lua").contains("--mine"));
    assertThat(project.saved(user.workspace.active().tree())).contains("scripts/gem.lua");
  }

  @Test
  void inAScriptTheWindowsKeysWorkAndTheScenesDoNot() {
    project.script("s", "").scene("{'id': 'a'}");
    open();
    user.click(user.row("a"));
    user.press(KeyCode.CONTROL, KeyCode.O);
    user.type("s.lua\n");
    awaitTheScriptEditor();
    user.press(KeyCode.CONTROL, KeyCode.D);
    user.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.E);
    user.find(".heading", "Export Game");
    assertThat(user.outline()).containsExactly("a");
  }

  @Test
  void exportForgetsAFolderThatItRefused() {
    project.scene();
    open();
    user.choose("File", "Export Game…");
    String suggested = folder();
    user.type("/\n");
    user.find(".question .muted", null);
    user.press(KeyCode.ESCAPE);
    user.choose("File", "Export Game…");
    assertThat(folder()).isEqualTo(suggested);
  }

  @Test
  void exportShowsWhatWillShipWithUnsavedEditsCounted() {
    project
        .file(".gitignore", "private/")
        .script("s", "")
        .script("spare", "")
        .file("private/dlc.lua", "")
        .file("private/used.lua", "")
        .scene("{'id': 'a', " + TestProject.running("s") + "}");
    open();
    User.act(() ->
        user.workspace
            .scripts()
            .open("scripts/s.lua", script -> script.setText("require('../private/used')")));
    user.await(
        "the edit", () -> user.workspace.openFiles().all().stream().anyMatch(OpenFile::isDirty));
    user.choose("File", "Export Game…");
    user.find(
        ".question .label", "Files that ship: 4. Of those, named by nothing: 1. Left out: 1.");
    List.of("private/used.lua", "excluded, but needed", "nothing names it", "left out")
        .forEach(text -> user.find("#manifest .label", text));
  }

  private String folder() {
    return User.see(((TextField) user.find("#folder", null))::getText);
  }

  private void awaitTheScriptEditor() {
    user.await(
        "the script to have the keyboard",
        () -> user.window.stage().getScene().getFocusOwner() instanceof CodeArea);
  }
}
