package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class StructuredFieldsTest extends InWindow {
  private Patrol patrol(String name) {
    return Patrol.TYPE.read((Fields) user.value(name, List.of(Keys.COMPONENTS, "Patrol")));
  }

  private static boolean shows(String selector) {
    return User.see(() -> User.all(selector, null).findAny().isPresent());
  }

  private void enter(String selector, String text) {
    user.click(selector + " .text-field");
    user.press(KeyCode.CONTROL, KeyCode.A);
    user.type(text + "\n");
  }

  @Test
  void aRecordAppearsWhenItMattersAndEachOfItsFieldsIsAnOverrideOfItsOwn() {
    project
        .withPatrol()
        .prefab("p", "{'id': 'p', " + Patrol.with("'bounds': {'min': 1}") + "}")
        .scene(
            "{'id': 'a', 'name': 'A', 'prefab': 'prefabs/p.prefab.json'}",
            "{'id': 'b', 'name': 'B', " + Patrol.with("'bounds': {'min': 2}") + "}");
    open();
    user.click(user.row("A"));
    enter(field("laps"), "2.7");
    assertThat(patrol("A").laps()).isEqualTo(3);
    assertThat(shows(field("bounds"))).isFalse();
    user.click(field("bounded") + " .check-box .box");

    user.holding(KeyCode.CONTROL, () -> user.click(user.row("B")));
    enter(field("max"), "8");
    assertThat(List.of(patrol("A").bounds(), patrol("B").bounds()))
        .containsExactly(
            new Patrol.Bounds(1, 8, Ref.UNWIRED), new Patrol.Bounds(2, 8, Ref.UNWIRED));

    user.click(user.row("A"));
    user.click(user.at(field("max") + " .field-name", null), MouseButton.SECONDARY, 1);
    user.choose("Revert");
    user.await("the revert", () -> patrol("A").bounds().max() == 5);
    assertThat(patrol("A").bounds().min()).isEqualTo(1);
  }

  @Test
  void aListOfRecordsIsAddedToWiredReorderedAndShortened() {
    project
        .withPatrol()
        .scene("{'id': 'a', 'name': 'A', " + Patrol.with("") + "}", "{'id': 'b', 'name': 'B'}");
    open();
    user.click(user.row("A"));
    user.click(field("stops") + " .add-item");
    user.drag(user.row("B"), user.at(field("at") + " .slot", null));
    assertThat(shows(field("sound"))).isTrue();
    user.click(field("pace") + " .menu-button");
    user.choose("Run");
    assertThat(shows(field("sound"))).isFalse();
    Patrol.Stop wired = new Patrol.Stop(Ref.to("b", "B"), Patrol.Pace.RUN, "", "", List.of());

    user.click(field("stops") + " .add-item");
    user.click(field("stops") + " .item-menu");
    user.choose("Move Down");
    assertThat(patrol("A").stops()).containsExactly(new Patrol.Stop(), wired);
    user.click(field("stops") + " .item-menu");
    user.choose("Remove");
    assertThat(patrol("A").stops()).containsExactly(wired);
  }
}
