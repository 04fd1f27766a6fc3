package dev.sceneloft.editor.code;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** Enter, Tab and comments, which work on whole lines. */
final class Indenting {
  private static final String STEP = "  ";
  private static final Pattern OPENS_BLOCK =
      Pattern.compile(".*(\\b(then|do|else|repeat)|\\bfunction\\b[^()]*\\([^()]*\\)|[{(])\\s*");
  private static final Pattern CLOSES_BLOCK =
      Pattern.compile(" +(end\\)?|else|elseif .*|until .*|[})],?)");

  private final CodeArea code;

  Indenting(CodeArea code) {
    this.code = code;
  }

  void press(KeyEvent event) {
    if (event.isShortcutDown()
        || (event.getCode() != KeyCode.ENTER && event.getCode() != KeyCode.TAB)) {
      return;
    }
    if (event.getCode() == KeyCode.ENTER) {
      breakLine();
    } else if (event.isShiftDown()) {
      changeLines(line -> line.replaceFirst("^( {1,2}|\t)", ""));
    } else if (code.getSelectedText().contains("\n")) {
      changeLines(line -> line.isEmpty() ? line : STEP + line);
    } else {
      code.replaceSelection(STEP);
    }
    event.consume();
  }

  void toggleComment() {
    IndexRange lines = selectedLines();
    boolean commented =
        code.getText(lines)
            .lines()
            .allMatch(line -> line.isBlank() || line.strip().startsWith("--"));
    changeLines(
        line -> commented ? line.replaceFirst("-- ?", "") : line.replaceFirst("(?=\\S)", "-- "));
  }

  private void breakLine() {
    int row = code.getCurrentParagraph();
    String before = code.getText(row).substring(0, code.getCaretColumn());
    String above = row == 0 ? "" : code.getText(row - 1);
    // A closing word that still stands as deep as its block's lines steps back out.
    if (code.getSelection().getLength() == 0
        && CLOSES_BLOCK.matcher(before).matches()
        && before.startsWith(STEP)
        && indentOf(before).equals(indentAfter(above))) {
      int caret = code.getCaretPosition();
      code.deleteText(row, 0, row, STEP.length());
      code.moveTo(caret - STEP.length());
      before = before.substring(STEP.length());
    }
    code.replaceSelection("\n" + indentAfter(before));
    code.requestFollowCaret();
  }

  private static String indentAfter(String line) {
    return indentOf(line) + (OPENS_BLOCK.matcher(line).matches() ? STEP : "");
  }

  private static String indentOf(String line) {
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  private void changeLines(UnaryOperator<String> change) {
    IndexRange lines = selectedLines();
    String changed =
        Arrays.stream(code.getText(lines).split("\n", -1))
            .map(change)
            .collect(Collectors.joining("\n"));
    code.replaceText(lines, changed);
    code.selectRange(lines.getStart(), lines.getStart() + changed.length());
  }

  private IndexRange selectedLines() {
    String text = code.getText();
    IndexRange selection = code.getSelection();
    int end = text.indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
    return new IndexRange(
        text.lastIndexOf('\n', selection.getStart() - 1) + 1, end < 0 ? text.length() : end);
  }
}
