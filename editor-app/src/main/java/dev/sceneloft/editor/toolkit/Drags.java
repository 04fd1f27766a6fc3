package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.icons.Icon;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Drag and drop within the window. A target under the pointer has the pseudo-class {@code drop-ok}
 * or {@code drop-refused}.
 */
public final class Drags {
  private static final double LABEL_OFFSET = 14;

  private final Pane layer;
  private final Label ghost = Ui.label("", "drag-ghost");
  private @Nullable Payload payload;
  private @Nullable Node over;
  private @Nullable Runnable drop;

  /** {@code layer} must cover the window, and be the parent of every source and target. */
  public Drags(Pane layer) {
    this.layer = layer;
    ghost.setManaged(false);
    ghost.setMouseTransparent(true);
    layer.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::move);
    layer.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (payload != null) {
            move(event);
            Runnable action = drop;
            end();
            if (action != null) {
              action.run();
            }
          }
        });
    layer.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (payload != null && event.getCode() == KeyCode.ESCAPE) {
            end();
          }
        });
  }

  public void target(Node node, DropTarget target) {
    node.getProperties().put(DropTarget.class, target);
  }

  /** Starts a drag; call it from a drag-detected handler. */
  public void start(Payload dragged, Icon icon, String text) {
    end();
    payload = dragged;
    ghost.setText(text);
    ghost.setGraphic(icon.view());
    ghost.setVisible(false);
    layer.getChildren().add(ghost);
    ghost.applyCss();
    ghost.autosize();
  }

  private void move(MouseEvent event) {
    Payload dragged = payload;
    if (dragged == null) {
      return;
    }
    ghost.relocate(event.getSceneX() + LABEL_OFFSET, event.getSceneY() + LABEL_OFFSET);
    ghost.setVisible(true);
    Node node = event.getPickResult().getIntersectedNode();
    while (node != null && targetOf(node) == null) {
      node = node.getParent();
    }
    if (!Objects.equals(node, over)) {
      leave();
    }
    over = node;
    if (node != null) {
      drop =
          node.isDisabled()
              ? null
              : requireNonNull(targetOf(node))
                  .offer(dragged, node.sceneToLocal(event.getSceneX(), event.getSceneY()));
      Ui.mark(node, "drop-ok", drop != null);
      Ui.mark(node, "drop-refused", drop == null);
    }
    Ui.mark(ghost, "drop-ok", drop != null);
    event.consume();
  }

  private void leave() {
    if (over != null) {
      Ui.mark(over, "drop-ok", false);
      Ui.mark(over, "drop-refused", false);
      requireNonNull(targetOf(over)).leave();
    }
    over = null;
    drop = null;
  }

  private void end() {
    leave();
    payload = null;
    layer.getChildren().remove(ghost);
  }

  private static @Nullable DropTarget targetOf(Node node) {
    return node.hasProperties() ? (DropTarget) node.getProperties().get(DropTarget.class) : null;
  }
}
