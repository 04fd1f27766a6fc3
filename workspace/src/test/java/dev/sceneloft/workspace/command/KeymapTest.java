package dev.sceneloft.workspace.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeymapTest {
  @Test
  void aKeyThatTheUserChoseWinsOverANewCommandsDefault() {
    Keymap keymap = new Keymap();
    keymap.choose(Fields.of("group", Value.of("M")));
    keymap.add(new Keymap.Binding("ruler", "Ruler", "M"));
    keymap.add(new Keymap.Binding("group", "Group", "Shortcut+G"));
    assertThat(List.of(keymap.keyOf("ruler"), keymap.keyOf("group"))).containsExactly("", "M");

    keymap.bind("group", "Shortcut+G");
    assertThat(keymap.keyOf("ruler")).isEqualTo("M");
  }
}
