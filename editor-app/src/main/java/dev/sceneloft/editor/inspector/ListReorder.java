package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Moves a list's item by dragging its grip. A line shows where it will go, and Esc cancels. */
final class ListReorder {
  private static final Icon GRIP = new Icon("grip", "M4 5.5h8M4 8h8M4 10.5h8");

  private final Pane box;
  private final List<FieldEditor> rows;
  private final BiConsumer<Integer, Integer> move;
  private final Region line = Ui.styled(new Region(), "drop-line");
  private boolean held;

  /** {@code move} takes an item's index, and the one that it is to have. */
  ListReorder(Pane box, List<FieldEditor> rows, BiConsumer<Integer, Integer> move) {
    this.box = box;
    this.rows = rows;
    this.move = move;
    line.setManaged(false);
    line.setMouseTransparent(true);
    line.setVisible(false);
    box.getChildren().add(line);
  }

  Node grip(int index) {
    Label grip = Ui.explained(Ui.label("", "item-grip"), "Drag to reorder");
    grip.setGraphic(GRIP.view());
    grip.setMinWidth(Region.USE_PREF_SIZE);
    grip.setOnMousePressed(event -> {
      end();
      held = event.getButton() == MouseButton.PRIMARY;
      grip.requestFocus();
      event.consume();
    });
    grip.setOnMouseDragged(event -> {
      if (held) {
        showLine(gapAt(event));
      }
    });
    grip.setOnMouseReleased(event -> {
      boolean dragged = line.isVisible();
      end();
      int gap = gapAt(event);
      int to = gap > index ? gap - 1 : gap;
      if (dragged && to != index) {
        move.accept(index, to);
      }
    });
    grip.setOnKeyPressed(event -> {
      if (held) {
        if (event.getCode() == KeyCode.ESCAPE) {
          end();
        }
        event.consume();
      }
    });
    return grip;
  }

  /** How many rows have their middle above the pointer. */
  private int gapAt(MouseEvent event) {
    double y = box.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
    return (int)
        rows.stream().filter(row -> row.control().getBoundsInParent().getCenterY() < y).count();
  }

  private void showLine(int gap) {
    double y = gap == 0 ? 0 : rows.get(gap - 1).control().getBoundsInParent().getMaxY();
    line.resizeRelocate(0, y, box.getWidth(), 2);
    line.setVisible(true);
  }

  private void end() {
    held = false;
    line.setVisible(false);
  }
}
