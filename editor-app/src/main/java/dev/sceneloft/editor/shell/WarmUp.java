package dev.sceneloft.editor.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;

/**
 * A short session that touches what a first one does, from which a package's start-up cache is
 * made.
 */
final class WarmUp {
  private final EditorWindow window;
  private final Deque<Step> steps = new ArrayDeque<>();

  private record Step(BooleanSupplier ready, Runnable action) {}

  private WarmUp(EditorWindow window) {
    this.window = window;
  }

  static void run(EditorWindow window) {
    WarmUp session = new WarmUp(window);
    session.add(
        () ->
            window.workspace().active().document().path() != null
                && window.viewport().shown() != null,
        "selectAll",
        "duplicate",
        "undo",
        "play");
    session.add(() -> window.game().shown() != null, "stop", "quit");
    new AnimationTimer() {
      @Override
      public void handle(long now) {
        Step next = session.steps.peek();
        if (next == null) {
          stop();
        } else if (next.ready().getAsBoolean()) {
          session.steps.remove().action().run();
        }
      }
    }.start();
  }

  private void add(BooleanSupplier ready, String... commands) {
    for (String command : commands) {
      steps.add(new Step(ready, () -> window.commands().run(command)));
    }
  }
}
