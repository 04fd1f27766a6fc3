package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.EditCommands;
import dev.sceneloft.workspace.edit.Preset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Menu items and buttons that run commands, and keep up with their titles, states and keys. */
public final class CommandControls {
  private final Commands commands;
  private final List<Runnable> updates = new ArrayList<>();
  private final Map<String, Optional<KeyCombination>> parsed = new HashMap<>();

  public CommandControls(Commands commands) {
    this.commands = commands;
    commands.keymap().changed.listen(this::refresh);
  }

  /** Brings every control up to date. */
  public void refresh() {
    updates.forEach(Runnable::run);
  }

  /** The key that a command or a way of flying has now. One that makes no sense counts as none. */
  public Optional<KeyCombination> keyOf(String id) {
    return parsed.computeIfAbsent(
        commands.keymap().keyOf(id),
        key -> {
          try {
            return Optional.of(KeyCombination.valueOf(key));
          } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
          }
        });
  }

  /** A key as menus spell it; empty for none. */
  public String keyText(String id) {
    return keyOf(id).map(KeyCombination::getDisplayText).orElse("");
  }

  /** The id of the command that a key press stands for. */
  public Optional<String> commandFor(KeyEvent event) {
    return commands.all().stream()
        .map(Command::id)
        .filter(id -> keyOf(id).filter(key -> key.match(event)).isPresent())
        .findFirst();
  }

  /** Whether a command's key works while text is typed. */
  public boolean isGlobal(String id) {
    return commands.isGlobal(id);
  }

  /** Items for command ids, where "-" is a separator. */
  public List<MenuItem> items(String... ids) {
    return Arrays.stream(ids)
        .map(id -> id.equals("-") ? new SeparatorMenuItem() : item(id))
        .toList();
  }

  public Menu menu(String title, List<MenuItem> items) {
    Menu menu = new Menu(title);
    menu.getItems().setAll(items);
    return menu;
  }

  /** An item for each kind of node that can be added. */
  public List<MenuItem> addItems(boolean asChild) {
    return Preset.all().stream()
        .map(preset -> {
          MenuItem item = item(EditCommands.addId(preset, asChild));
          item.setGraphic(
              Ui.iconOf(NodeData.plain("", Fields.of(Keys.COMPONENTS, preset.components())))
                  .view());
          return item;
        })
        .toList();
  }

  public Button button(String id, Icon icon) {
    Command command = commands.get(id);
    Button button = Ui.iconButton(icon, "", () -> run(id));
    button.setId(id);
    button.setAccessibleText(command.name());
    button.setOnMouseEntered(_ ->
        button.setTooltip(
            Ui.tooltip(
                command.title().get() + (keyText(id).isEmpty() ? "" : "  (" + keyText(id) + ")"))));
    updates.add(() -> {
      button.setDisable(!command.enabled().getAsBoolean());
      Ui.mark(button, "selected", isChecked(command));
    });
    return button;
  }

  public void run(String id) {
    commands.run(id);
    refresh();
  }

  private MenuItem item(String id) {
    Command command = commands.get(id);
    MenuItem item = command.checked() == null ? new MenuItem() : new CheckMenuItem();
    item.setId(id);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> run(id));
    updates.add(() -> {
      item.setText(command.title().get());
      item.setAccelerator(keyOf(id).orElse(null));
      item.setDisable(!command.enabled().getAsBoolean());
      if (item instanceof CheckMenuItem check) {
        check.setSelected(isChecked(command));
      }
    });
    return item;
  }

  private static boolean isChecked(Command command) {
    return command.checked() != null && command.checked().getAsBoolean();
  }
}
