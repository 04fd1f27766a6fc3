package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.workspace.document.Selection;
import java.util.stream.IntStream;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LongHierarchyTest extends InWindow {
  @Test
  void deletingTheRowsInViewShowsTheNewEndWithNoGap() {
    project.scene(
        IntStream.range(0, 2000)
            .mapToObj(i -> "{'id': 'n" + i + "', 'name': 'N" + i + "'}")
            .toArray(String[]::new));
    open();
    user.click(user.row("N0"));
    user.press(KeyCode.END);
    int[] last = IntStream.range(1500, 2000).map(i -> user.slot("N" + i)).toArray();
    User.act(() -> user.workspace.active().select(Selection.of(last)));
    user.press(KeyCode.DELETE);

    VirtualFlow<?> flow = (VirtualFlow<?>) user.find("#hierarchy .virtual-flow", null);
    assertThat(User.see(() -> flow.getLastVisibleCell().getAccessibleText())).isEqualTo("N1499");
    assertThat(User.see(() -> flow.getLastVisibleCell().getBoundsInParent().getMaxY()))
        .isGreaterThanOrEqualTo(User.see(flow::getViewportLength) - 1);
  }
}
