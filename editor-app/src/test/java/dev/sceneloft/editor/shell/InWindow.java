package dev.sceneloft.editor.shell;

import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.value.Vec3;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;

/** A test that has the editor open on its project. */
@Tag("window")
abstract class InWindow extends InProject {
  User user;

  final void open() {
    user = new User(project.open(), Renderer::new);
  }

  @AfterEach
  final void leave() {
    if (user != null) {
      user.leave();
    }
  }

  final boolean isDirty() {
    return User.see(() -> user.workspace.active().document().isDirty());
  }

  final void save() {
    user.press(KeyCode.CONTROL, KeyCode.S);
    user.await("the save", () -> !user.workspace.active().document().isDirty());
  }

  /** The selector of a field's row in the Inspector. */
  static String field(String name) {
    return "#field-" + name;
  }

  /** Adds the starter project's character. */
  final void placePlayer(Vec3 at) {
    int before = user.outline().size();
    User.act(() ->
        user.workspace
            .prefabs()
            .place("prefabs/player.prefab.json", user.workspace.active().tree().root(), at));
    user.await("the player", () -> user.workspace.active().tree().size() > before + 1);
  }
}
