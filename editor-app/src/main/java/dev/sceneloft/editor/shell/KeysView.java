package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.platform.Keyboard;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.Keymap;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The body of the Keyboard Shortcuts dialog: click a key, then press the new one. */
final class KeysView extends VBox {
  private final CommandControls controls;
  private final Keymap keymap;
  private final Keyboard keyboard;
  private final ListView<Keymap.Binding> list = new ListView<>();
  private final Label remark = Ui.paragraph("Click a key, then press the new one.", "muted");
  private final TextField search = Ui.searchField("keys-search", "Search", this::filter);
  private Keymap.@Nullable Binding waiting;

  KeysView(Commands commands, CommandControls controls, Keyboard keyboard) {
    super(8);
    this.keyboard = keyboard;
    this.controls = controls;
    keymap = commands.keymap();
    list.setId("keys");
    list.setFixedCellSize(28);
    list.setPrefHeight(310);
    list.setCellFactory(_ -> new KeyCell());
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    getChildren()
        .addAll(
            Ui.row(
                "buttons",
                search,
                Ui.button(
                    "Reset All",
                    () -> {
                      keymap.choose(Fields.EMPTY);
                      list.refresh();
                    })),
            list,
            remark);
    filter();
    Platform.runLater(search::requestFocus);
  }

  private void filter() {
    Predicate<String> matches = Ui.matcher(search.getText());
    list.getItems()
        .setAll(
            keymap.bindings().stream()
                .filter(
                    binding -> matches.test(binding.title() + " " + controls.keyText(binding.id())))
                .sorted(Comparator.comparing(Keymap.Binding::title))
                .toList());
  }

  private void press(KeyEvent event) {
    Keymap.Binding binding = waiting;
    if (binding == null) {
      return;
    }
    event.consume();
    if (event.getCode() == KeyCode.ESCAPE) {
      await(null);
    } else if (!event.getCode().isModifierKey() && event.getCode() != KeyCode.ALT_GRAPH) {
      (binding.isForFlying() ? positionOf(event) : shortcutOf(event))
          .ifPresent(key -> bind(binding, key));
    }
  }

  /** Keys that were stored by name are respelt, so that one in use is seen to be taken. */
  private Optional<String> positionOf(KeyEvent event) {
    keymap.bindings().stream()
        .filter(Keymap.Binding::isForFlying)
        .forEach(way ->
            keyboard
                .positionOf(keymap.keyOf(way.id()))
                .ifPresent(position -> keymap.bind(way.id(), Keyboard.keyAt(position))));
    return Optional.of(keyboard.positionOf(event))
        .filter(position -> position != KeyCode.UNDEFINED)
        .map(Keyboard::keyAt);
  }

  /** A press can have several spellings, and one that is in use is the one to take over. */
  private Optional<String> shortcutOf(KeyEvent event) {
    return controls
        .commandFor(event)
        .map(keymap::keyOf)
        .or(() -> keyboard.readingsOf(event).stream().findFirst().map(KeysView::spell));
  }

  private static String spell(KeyEvent event) {
    return (event.isShortcutDown() ? "Shortcut+" : event.isControlDown() ? "Ctrl+" : "")
        + (event.isAltDown() ? "Alt+" : "")
        + (event.isShiftDown() ? "Shift+" : "")
        + event.getCode().getName();
  }

  private void bind(Keymap.Binding binding, String key) {
    remark.setText(
        keymap
            .bind(binding.id(), key)
            .map(loser -> loser.title() + " had that key, and now has none.")
            .orElse(binding.title() + " has been changed."));
    await(null);
  }

  private void await(Keymap.@Nullable Binding binding) {
    waiting = binding;
    list.refresh();
    requestFocus();
  }

  private final class KeyCell extends ListCell<Keymap.Binding> {
    @Override
    protected void updateItem(Keymap.@Nullable Binding binding, boolean empty) {
      super.updateItem(binding, empty);
      setPrefWidth(0);
      setGraphic(binding == null ? null : row(binding));
    }

    private Node row(Keymap.Binding binding) {
      String key = controls.keyText(binding.id());
      Button button =
          Ui.styled(
              Ui.button(
                  binding.equals(waiting) ? "Press a key…" : key.isEmpty() ? "None" : key,
                  () -> await(binding)),
              "key");
      Ui.mark(button, "unfilled", key.isEmpty());
      Button clear = Ui.iconButton(Icon.CLOSE, "No key", () -> bind(binding, ""));
      clear.setVisible(!key.isEmpty());
      return Ui.row("line", Ui.grow(Ui.label(binding.title())), button, clear);
    }
  }
}
