package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.event.EventType;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Lays out one, two or four views, and knows which of them the pointer is in or was last in. */
final class SplitViews extends StackPane implements AutoCloseable {
  static final List<Integer> COUNTS = List.of(1, 2, 4);

  /** Fires when a view changes, and when their number does. */
  final Signal changed = new Signal();

  /** Fires when another view becomes the current one. */
  final Signal switched = new Signal();

  private final List<ViewPane> panes = new ArrayList<>();
  private final IntFunction<ViewPane> factory;
  private int current;

  SplitViews(IntFunction<ViewPane> factory) {
    this.factory = factory;
    setMinSize(0, 0);
    // A file that is dragged here sends its events to where the drag began.
    EventHandler<MouseEvent> follow = this::followPointer;
    sceneProperty()
        .addListener((_, before, now) -> {
          if (before != null) {
            before.removeEventFilter(MouseEvent.ANY, follow);
          }
          if (now != null) {
            now.addEventFilter(MouseEvent.ANY, follow);
          }
        });
  }

  List<ViewPane> all() {
    return panes;
  }

  ViewPane current() {
    return panes.get(current);
  }

  boolean hasFocus() {
    return panes.stream().anyMatch(pane -> pane.surface().isFocused());
  }

  /** Views that go give up their render threads. */
  void setCount(int count) {
    boolean focused = hasFocus();
    while (panes.size() > count) {
      panes.removeLast().surface().close();
    }
    while (panes.size() < count) {
      ViewPane pane = factory.apply(panes.size());
      pane.surface().changed.listen(changed::fire);
      panes.add(pane);
    }
    current = current < count ? current : 0;
    getChildren().clear();
    getChildren().add(count == 1 ? current().surface() : count == 2 ? row(0) : quarters());
    if (focused) {
      // A split pane only takes in its items once it has a skin.
      applyCss();
      current().surface().requestFocus();
    }
    changed.fire();
  }

  private SplitPane row(int first) {
    return split(panes.get(first).surface(), panes.get(first + 1).surface());
  }

  private SplitPane quarters() {
    SplitPane upper = row(0);
    SplitPane lower = row(2);
    lower
        .getDividers()
        .getFirst()
        .positionProperty()
        .bindBidirectional(upper.getDividers().getFirst().positionProperty());
    SplitPane rows = split(upper, lower);
    rows.setOrientation(Orientation.VERTICAL);
    return rows;
  }

  private static SplitPane split(Node first, Node second) {
    return Ui.styled(new SplitPane(first, second), "split-views");
  }

  /** A drag that began in a view stays with it. */
  private void followPointer(MouseEvent event) {
    EventType<? extends MouseEvent> type = event.getEventType();
    if (panes.size() > 1
        && (type.equals(MouseEvent.MOUSE_MOVED)
            || type.equals(MouseEvent.MOUSE_PRESSED)
            || type.equals(MouseEvent.MOUSE_DRAGGED))) {
      int holding = indexOf(event.getTarget());
      int index = holding >= 0 ? holding : indexOf(event.getPickResult().getIntersectedNode());
      if (index >= 0 && index != current) {
        current = index;
        switched.fire();
      }
    }
  }

  private int indexOf(@Nullable EventTarget target) {
    for (Node node = target instanceof Node first ? first : null;
        node != null;
        node = node.getParent()) {
      for (ViewPane pane : panes) {
        if (pane.surface().equals(node)) {
          return pane.index();
        }
      }
    }
    return -1;
  }

  @Override
  public void close() {
    panes.forEach(pane -> pane.surface().close());
  }
}
