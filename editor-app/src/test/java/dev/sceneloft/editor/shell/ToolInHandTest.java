package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class ToolInHandTest extends InWindow {
  private String notice() {
    return User.see(() -> user.workspace.notices().latest().describe());
  }

  private long count(String selector, String text) {
    return User.see(() -> User.all(selector, text).count());
  }

  @Test
  void aToolTakesTheKeyboardAndItsHintGoesWithItAndTheMenuOffersWhatFits() {
    project.scene(
        "{'id': 'wall', 'components': {'MapMesh': {'size': [2, 2, 2]}}}",
        "{'id': 'ball', 'position': [4, 0, 0], 'components': {'Mesh': {}}}");
    open();
    user.click(user.row("wall"));
    user.press(KeyCode.SHIFT, KeyCode.DIGIT5);
    user.press(KeyCode.CONTROL, KeyCode.A);
    assertThat(user.selected()).containsExactly("wall");

    user.press(KeyCode.SHIFT, KeyCode.Z);
    assertThat(notice()).contains("pivot");
    user.press(KeyCode.ESCAPE);
    assertThat(notice()).isEmpty();
    user.press(KeyCode.SHIFT, KeyCode.Z);
    User.act(() -> user.workspace.notices().tell("Saved"));
    user.press(KeyCode.ESCAPE);
    assertThat(notice()).isEqualTo("Saved");

    user.click(user.seen(4, 0, 0), MouseButton.SECONDARY, 1);
    user.find(".label", "Add Here");
    assertThat(count(".label", "Solids")).isZero();
    user.press(KeyCode.ESCAPE);
    user.click(user.seen(0, 1, 0), MouseButton.SECONDARY, 1);
    user.choose("Solids", "Subtract");
    assertThat(notice()).contains("overlaps no map mesh");
  }

  @Test
  void aMaterialsTabHasNoPlaceLayerOrLighting() {
    project.scene("{'id': 'a'}");
    project.nodes(
        "m.material.json", "{'id': 'm', 'name': 'm', 'components': {'Material': {}, 'Mesh': {}}}");
    open();
    user.click(user.asset("m.material.json"), MouseButton.PRIMARY, 2);
    user.find(field("roughness"), null);
    user.picture();
    for (String name : new String[] {"position", "layer", "sunDirection", "tags"}) {
      assertThat(count(field(name), null)).as(name).isZero();
    }
    assertThat(User.see(user.window.viewport()::gizmo)).isNull();
    assertThat(User.see(user.window.viewport()::sunDial)).isNull();
  }
}
