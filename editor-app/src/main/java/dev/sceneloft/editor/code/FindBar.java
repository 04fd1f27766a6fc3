package dev.sceneloft.editor.code;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Pos;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.fxmisc.richtext.CodeArea;

/** Find and replace in one script. The text is taken as it is typed, never as a pattern. */
final class FindBar extends HBox {
  private final CodeArea code;
  private final TextField find = Ui.searchField("find", "Find", this::findHere);
  private final TextField replace = Ui.grow(new TextField());
  private final ToggleButton matchCase = Ui.toggle("Aa", null, "Match case", this::findHere);
  private final Label count = Ui.label("", "muted");

  FindBar(CodeArea code) {
    this.code = code;
    replace.setId("replace");
    replace.setPromptText("Replace with");
    replace.setPrefColumnCount(1);
    replace.setOnAction(_ -> replaceOne());
    count.setMinWidth(USE_PREF_SIZE);
    find.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            step(event.isShiftDown());
            event.consume();
          }
        });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            close();
            event.consume();
          }
        });
    getChildren()
        .addAll(
            find,
            matchCase,
            count,
            Ui.iconButton(Icon.UP, "Previous (Shift+Enter)", () -> step(true)),
            Ui.iconButton(Icon.EXPANDED, "Next (Enter)", () -> step(false)),
            replace,
            Ui.button("Replace", this::replaceOne),
            Ui.button("All", this::replaceAll),
            Ui.iconButton(Icon.CLOSE, "Close (Esc)", this::close));
    getStyleClass().add("strip");
    setAlignment(Pos.CENTER_LEFT);
    Ui.show(this, false);
  }

  void open() {
    Ui.show(this, true);
    if (!code.getSelectedText().isEmpty() && !code.getSelectedText().contains("\n")) {
      find.setText(code.getSelectedText());
    }
    find.requestFocus();
    find.selectAll();
  }

  private void close() {
    Ui.show(this, false);
    code.requestFocus();
  }

  private Matcher matcher() {
    return Pattern.compile(
            find.getText(),
            Pattern.LITERAL
                | (matchCase.isSelected() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE))
        .matcher(code.getText());
  }

  private List<MatchResult> matches() {
    return find.getText().isEmpty() ? List.of() : matcher().results().toList();
  }

  private void findHere() {
    select(code.getSelection().getStart(), 0);
  }

  private void step(boolean back) {
    select(back ? code.getSelection().getStart() : code.getSelection().getEnd(), back ? -1 : 0);
  }

  /** Selects the first match from a place on, or a neighbour of it, going round at the ends. */
  private void select(int from, int shift) {
    List<MatchResult> all = matches();
    count.setText(find.getText().isEmpty() ? "" : "None");
    if (!all.isEmpty()) {
      int index =
          Math.floorMod(
              all.stream().filter(match -> match.start() < from).count() + shift, all.size());
      code.selectRange(all.get(index).start(), all.get(index).end());
      code.requestFollowCaret();
      count.setText((index + 1) + " of " + all.size());
    }
  }

  private void replaceOne() {
    if (matches().stream()
        .anyMatch(
            match -> code.getSelection().equals(new IndexRange(match.start(), match.end())))) {
      code.replaceSelection(replace.getText());
    }
    step(false);
  }

  private void replaceAll() {
    int found = matches().size();
    if (found > 0) {
      int caret = code.getSelection().getStart();
      code.replaceText(matcher().replaceAll(Matcher.quoteReplacement(replace.getText())));
      code.moveTo(Math.min(caret, code.getLength()));
      code.requestFollowCaret();
    }
    count.setText(found + " replaced");
  }
}
