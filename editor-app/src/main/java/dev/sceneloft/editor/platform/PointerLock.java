package dev.sceneloft.editor.platform;

import dev.sceneloft.runtime.input.Input;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Keeps the pointer in the middle of one node, and reports how the mouse moves meanwhile. */
public final class PointerLock {
  private final Supplier<@Nullable NativeInput> natives;
  private @Nullable Hold hold;

  private record Hold(
      NativeInput system, Node node, NativeInput.Place place, Consumer<Input.Point> movements) {}

  PointerLock(Supplier<@Nullable NativeInput> natives) {
    this.natives = natives;
  }

  /** Call it again and again: it follows the node, and tries anew if the system refused. */
  public void hold(Node node, Consumer<Input.Point> movements) {
    NativeInput system = natives.get();
    Point2D middle =
        new Point2D(node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
    Point2D onScreen = node.localToScreen(middle);
    if (system == null || onScreen == null) {
      return;
    }
    NativeInput.Place place =
        new NativeInput.Place(
            onScreen, node.localToScene(middle), node.getScene().getWindow().getOutputScaleX());
    if (hold == null || !isHeldBy(node) || !hold.place().equals(place)) {
      free();
      hold = system.holdPointer(place) ? new Hold(system, node, place, movements) : null;
    }
  }

  public boolean isHeldBy(Node node) {
    return hold != null && hold.node().equals(node);
  }

  /** Does nothing if another node holds the pointer. */
  public void free(Node node) {
    if (isHeldBy(node)) {
      free();
    }
  }

  boolean isHeld() {
    return hold != null;
  }

  void free() {
    if (hold != null) {
      hold.system().freePointer();
      hold = null;
    }
  }

  void moved(Input.Point by) {
    if (hold != null) {
      hold.movements().accept(by);
    }
  }
}
