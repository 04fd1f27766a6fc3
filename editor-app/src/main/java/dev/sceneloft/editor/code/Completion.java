package dev.sceneloft.editor.code;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.workspace.reference.Suggestion;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** The list of names that fit what is being typed. It opens by itself after a dot or a colon. */
final class Completion {
  private static final Pattern BEFORE_CARET = Pattern.compile("(\\w*[.:])?(\\w*)$");
  private static final int ROW_HEIGHT = 22;
  private static final int MAX_ROWS = 8;

  private final CodeArea code;
  private final LuaApi api;
  private final Popup popup = new Popup();
  private final ListView<Suggestion> list = new ListView<>();

  Completion(CodeArea code, LuaApi api) {
    this.api = api;
    this.code = code;
    list.setId("completions");
    list.setFixedCellSize(ROW_HEIGHT);
    list.setFocusTraversable(false);
    list.setCellFactory(_ -> new SuggestionCell());
    Label help = Ui.paragraph("", "muted");
    help.textProperty().bind(list.getSelectionModel().selectedItemProperty().map(Suggestion::help));
    popup.getContent().add(Ui.styled(new VBox(list, help), "completions"));
    popup.setAutoHide(true);
    // A pop-up sees keys before its owner does; all but these go on to the text.
    popup.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    code.addEventHandler(
        KeyEvent.KEY_TYPED,
        event -> {
          if (event.getCharacter().equals(".") || event.getCharacter().equals(":")) {
            Platform.runLater(this::openAfterName);
          }
        });
    code.caretPositionProperty()
        .addListener((_, _, _) -> {
          if (popup.isShowing()) {
            Platform.runLater(this::narrow);
          }
        });
  }

  void open() {
    List<Suggestion> found = Suggestion.completing(api, typed().group(), code.getText());
    list.getItems().setAll(found);
    list.setPrefHeight(ROW_HEIGHT * Math.min(found.size(), MAX_ROWS) + 2);
    list.getSelectionModel().selectFirst();

    if (found.isEmpty()) {
      popup.hide();
    } else if (!popup.isShowing()) {
      code.layout();
      code.getCaretBounds()
          .ifPresent(
              caret -> popup.show(code.getScene().getWindow(), caret.getMinX(), caret.getMaxY()));
    }
    showSelected();
  }

  /** True if the key was the list's. */
  boolean press(KeyEvent event) {
    if (!popup.isShowing()) {
      return false;
    }
    switch (event.getCode()) {
      case DOWN -> list.getSelectionModel().selectNext();
      case UP -> list.getSelectionModel().selectPrevious();
      case ENTER, TAB -> accept(list.getSelectionModel().getSelectedItem());
      case ESCAPE, LEFT, RIGHT, HOME, END -> {
        popup.hide();
        return false;
      }
      default -> {
        return false;
      }
    }
    showSelected();
    event.consume();
    return true;
  }

  /** Scrolling styles the rows, and a hidden pop-up has lost the theme's colors. */
  private void showSelected() {
    if (popup.isShowing()) {
      list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - MAX_ROWS / 2));
    }
  }

  private void openAfterName() {
    int caret = code.getCaretPosition();
    if (caret > 1
        && typed().group().matches("[A-Za-z_].*")
        && Collections.disjoint(code.getStyleOfChar(caret - 2), List.of("comment", "string"))) {
      open();
    }
  }

  /** A name that is typed out in full needs no list, and Enter then ends the line. */
  private void narrow() {
    if (popup.isShowing()) {
      open();
      if (typed().group().isEmpty()
          || list.getItems().stream().anyMatch(item -> item.name().equals(typed().group(2)))) {
        popup.hide();
      }
    }
  }

  private MatchResult typed() {
    return nameEnding(code.getText(code.getCurrentParagraph()).substring(0, code.getCaretColumn()));
  }

  /** The name at the end of some text: what it is a member of in group 1, and itself in group 2. */
  static MatchResult nameEnding(String text) {
    return BEFORE_CARET.matcher(text).results().findFirst().orElseThrow();
  }

  private void accept(@Nullable Suggestion chosen) {
    popup.hide();
    if (chosen != null) {
      int end = code.getCaretPosition();
      code.replaceText(
          end - typed().group(2).length(), end, chosen.name() + (chosen.isCall() ? "(" : ""));
    }
  }

  private final class SuggestionCell extends ListCell<Suggestion> {
    SuggestionCell() {
      setPrefWidth(0);
      setMnemonicParsing(false);
      setOnMouseClicked(_ -> accept(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Suggestion item, boolean empty) {
      super.updateItem(item, empty);
      setText(item == null ? null : item.usage());
    }
  }
}
