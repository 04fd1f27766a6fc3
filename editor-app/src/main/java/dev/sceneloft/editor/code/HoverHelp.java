package dev.sceneloft.editor.code;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.workspace.reference.Suggestion;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.fxmisc.richtext.model.TwoDimensional;

/** Explains the name under a resting pointer, or else the fault on its line. */
final class HoverHelp {

  private HoverHelp() {}

  /** {@code faults} gives what is wrong on a line, counted from 1. */
  static void install(CodeArea code, LuaApi api, IntFunction<Optional<String>> faults) {
    Tooltip tip = Ui.tooltip("");
    code.setMouseOverTextDelay(Duration.ofMillis(400));
    code.addEventHandler(
        MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN,
        event -> {
          TwoDimensional.Position at =
              code.offsetToPosition(event.getCharacterIndex(), TwoDimensional.Bias.Forward);
          nameAt(code.getText(at.getMajor()), at.getMinor())
              .flatMap(name -> Suggestion.explaining(api, name, code.getText()))
              .map(found -> found.usage() + "\n" + found.help())
              .or(() -> faults.apply(at.getMajor() + 1))
              .ifPresent(text -> {
                tip.setText(text);
                tip.show(
                    code, event.getScreenPosition().getX(), event.getScreenPosition().getY() + 14);
              });
        });
    code.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, _ -> tip.hide());
    code.addEventFilter(KeyEvent.KEY_PRESSED, _ -> tip.hide());
  }

  /** The word at a column, with what it is a member of. */
  private static Optional<String> nameAt(String line, int column) {
    int end = column;
    while (end < line.length() && Character.isJavaIdentifierPart(line.charAt(end))) {
      end++;
    }
    return Optional.of(Completion.nameEnding(line.substring(0, end)).group())
        .filter(name -> !name.isEmpty());
  }
}
