package dev.sceneloft.editor.toolkit;

import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Fills a reference slot with the next node that is clicked, in the Scene view or the Hierarchy.
 */
public final class Eyedropper {
  private final ActiveScene active;
  private final Notices notices;
  private final Node window;
  private @Nullable Request request;

  private record Request(
      Document document, Selection selection, IntPredicate qualifies, IntConsumer then) {}

  public Eyedropper(ActiveScene active, Notices notices, Node window) {
    this.active = active;
    this.notices = notices;
    this.window = window;
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (request != null && event.getCode() == KeyCode.ESCAPE) {
            end();
            event.consume();
          }
        });
    active.changed.listen(() -> {
      if (request != null
          && !(request.document().equals(active.document())
              && request.selection().equals(active.selection()))) {
        end();
      }
    });
  }

  /** Starts it or, if it is on, ends it. */
  public void toggle(IntPredicate qualifies, IntConsumer then) {
    if (request != null) {
      end();
      return;
    }
    request = new Request(active.document(), active.selection(), qualifies, then);
    window.setCursor(Cursor.CROSSHAIR);
    notices.tell("Click a node in the Scene view or the Hierarchy. Esc cancels.");
  }

  /** Takes the first of some clicked nodes that qualifies. False if it is not on. */
  public boolean take(Supplier<IntStream> clicked) {
    Request current = request;
    if (current != null) {
      clicked
          .get()
          .filter(slot -> active.tree().contains(slot) && current.qualifies().test(slot))
          .findFirst()
          .ifPresentOrElse(
              slot -> {
                end();
                current.then().accept(slot);
              },
              () ->
                  notices.tell("Nothing there fits this slot. Click another node, or press Esc."));
    }
    return current != null;
  }

  private void end() {
    request = null;
    window.setCursor(null);
    notices.tell("");
  }
}
