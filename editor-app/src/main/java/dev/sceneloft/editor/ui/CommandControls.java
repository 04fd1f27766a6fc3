package dev.sceneloft.editor.ui;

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
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** Menu items and buttons that run commands, and keep up with their titles and states. */
public final class CommandControls {
  private final Commands commands;
  private final List<Runnable> updates = new ArrayList<>();

  public CommandControls(Commands commands) {
    this.commands = commands;
  }

  /** Brings every control up to date. */
  public void refresh() {
    updates.forEach(Runnable::run);
  }

  /** Items for command ids, where "-" is a separator. A menu bar's shortcuts come from these. */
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
    String shortcut =
        command.shortcut().isEmpty()
            ? ""
            : "  (" + KeyCombination.valueOf(command.shortcut()).getDisplayText() + ")";
    Button button = Ui.iconButton(icon, command.title().get() + shortcut, () -> run(id));
    button.setId(id);
    updates.add(() -> {
      button.setDisable(!command.enabled().getAsBoolean());
      Ui.mark(button, "selected", isChecked(command));
    });
    return button;
  }

  private MenuItem item(String id) {
    Command command = commands.get(id);
    MenuItem item = command.checked() == null ? new MenuItem() : new CheckMenuItem();
    item.setId(id);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> run(id));
    if (!command.shortcut().isEmpty()) {
      item.setAccelerator(KeyCombination.valueOf(command.shortcut()));
    }
    updates.add(() -> {
      item.setText(command.title().get());
      item.setDisable(!command.enabled().getAsBoolean());
      if (item instanceof CheckMenuItem check) {
        check.setSelected(isChecked(command));
      }
    });
    return item;
  }

  private void run(String id) {
    commands.run(id);
    refresh();
  }

  private static boolean isChecked(Command command) {
    return command.checked() != null && command.checked().getAsBoolean();
  }
}
