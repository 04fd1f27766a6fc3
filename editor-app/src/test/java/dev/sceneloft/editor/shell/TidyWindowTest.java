package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.problem.Message;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.Test;

class TidyWindowTest extends InWindow {
  private Bounds boundsOf(String selector) {
    Node node = user.find(selector, null);
    return User.see(() -> node.localToScene(node.getLayoutBounds()));
  }

  /** What JavaFX logs meanwhile fails it as the user leaves. */
  @Test
  void aShortConsoleKeepsItsToolbarClearAndListsStayQuiet() {
    project
        .json(
            ".sceneloft/layout.json",
            "{'docks': {'vertical': true, 'parts': [{'share': 0.99, 'tabs': ['Scene', 'Assets', 'Hierarchy']},"
                + " {'share': 0.01, 'tabs': ['Console'], 'selected': 'Console'}]}}")
        .scene();
    open();
    User.act(() ->
        IntStream.range(0, 40)
            .forEach(i -> user.workspace.console().add(Message.log(i + " long words".repeat(50)))));
    ListView<?> console = (ListView<?>) user.find("#console", null);
    user.await("the lines", () -> console.getItems().size() >= 40);
    VirtualFlow<?> flow = (VirtualFlow<?>) user.find("#console .virtual-flow", null);
    assertThat(User.see(() -> console.getItems().size() - flow.getLastVisibleCell().getIndex()))
        .isOne();
    assertThat(User.see(() -> flow.getLastVisibleCell().getBoundsInParent().getMaxY()))
        .isLessThanOrEqualTo(User.see(flow::getHeight) + 1);
    User.act(() -> console.getSelectionModel().selectLast());
    double toolbar = boundsOf("#console-search").getMaxY();
    assertThat(boundsOf("#console").getMinY()).isGreaterThanOrEqualTo(toolbar);
    assertThat(boundsOf("#console").getHeight()).isGreaterThanOrEqualTo(22);

    // The last letter and Enter come within one frame, as they do from a fast typist.
    user.press(KeyCode.CONTROL, KeyCode.P);
    TextField search = (TextField) user.find(".picker .text-field", null);
    User.act(() -> {
      search.setText("add cube");
      search.fireEvent(
          new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
    });
    assertThat(user.outline()).containsExactly("Cube");

    // The Console's refresh comes after the window has closed.
    User.act(() -> {
      console.getSelectionModel().clearSelection();
      user.workspace.console().clear();
      user.workspace.console().add(Message.warning("last words"));
      user.window.close();
    });
    user.await("the late refresh", () -> console.getItems().size() < 40);
  }

  @Test
  void aStyleThatJavaFxCannotApplyIsHeardOf() {
    project.scene();
    open();
    user.leave();
    Logger logger = Logger.getLogger("javafx");
    // This one is meant, so it stays out of the build's output.
    logger.setUseParentHandlers(false);
    try (JavaFxComplaints complaints = new JavaFxComplaints()) {
      User.act(() -> {
        Label label = new Label();
        label.setStyle("-fx-background-color: -color-nobody-defines");
        new Scene(new StackPane(label)).getRoot().applyCss();
      });
      assertThat(complaints.all()).anyMatch(line -> line.contains("-fx-background-color"));
    } finally {
      logger.setUseParentHandlers(true);
    }
  }
}
