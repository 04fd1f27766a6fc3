package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.CommitField;
import java.util.Set;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.CodeArea;

/** Runs commands by their keys. What is typed into a field or a script belongs to it. */
final class Shortcuts {
  private static final Set<String> HISTORY = Set.of("undo", "redo");

  private Shortcuts() {}

  static void install(Parent window, CommandControls controls) {
    window.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        _ -> {
          if (window.getScene().getFocusOwner() instanceof CommitField field && !field.isHover()) {
            window.requestFocus();
          }
        });
    // A field takes these keys for itself, even with nothing typed to take back.
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getTarget() instanceof CommitField field
              && !field.isModified()
              && !isPlain(event)) {
            controls
                .commandFor(event)
                .filter(HISTORY::contains)
                .ifPresent(id -> {
                  event.consume();
                  field.leave();
                  controls.run(id);
                });
          }
        });
    window.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event ->
            controls
                .commandFor(event)
                .ifPresent(id -> {
                  boolean typing =
                      event.getTarget() instanceof TextInputControl
                          || event.getTarget() instanceof CodeArea;

                  // The menus show the keys, and must not act on them too.
                  event.consume();
                  if (!typing || (!isPlain(event) && controls.isGlobal(id))) {
                    controls.run(id);
                  }
                }));
  }

  private static boolean isPlain(KeyEvent event) {
    return !event.isShortcutDown() && !event.isControlDown() && !event.getCode().isFunctionKey();
  }
}
