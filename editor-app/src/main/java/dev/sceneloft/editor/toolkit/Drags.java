package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.icons.Icon;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Cell;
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
  private boolean shortcutDown;
  private int count;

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
            // With the keyboard left in Assets, Delete would mean the file and not the new node.
            if (action != null && over != null && !payload.paths().isEmpty()) {
              focus(over);
            }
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
            event.consume();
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
    count++;
    ghost.setText(text);
    ghost.setGraphic(icon.view());
    ghost.setVisible(false);
    layer.getChildren().add(ghost);
    ghost.applyCss();
    ghost.autosize();
  }

  /** How many drags have started, which tells one from the next. */
  public int count() {
    return count;
  }

  /** Whether Ctrl, or Cmd on macOS, is held in a drag that is under way. */
  public boolean isShortcutDown() {
    return payload != null && shortcutDown;
  }

  /** A cell's keys are those of its list. */
  private static void focus(Node target) {
    Stream.iterate(target, Objects::nonNull, Node::getParent)
        .filter(node ->
            !(target instanceof Cell<?>)
                || (node.isFocusTraversable() && !(node instanceof Cell<?>)))
        .findFirst()
        .ifPresent(Node::requestFocus);
  }

  private void move(MouseEvent event) {
    Payload dragged = payload;
    if (dragged == null) {
      return;
    }
    ghost.relocate(event.getSceneX() + LABEL_OFFSET, event.getSceneY() + LABEL_OFFSET);
    ghost.setVisible(true);
    shortcutDown = event.isShortcutDown();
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
      ghost.setVisible(!requireNonNull(targetOf(node)).drawsDragged());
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
