package dev.sceneloft.editor.toolkit;

import dev.sceneloft.editor.platform.Keyboard;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.Sections;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Menu items and buttons that run commands, and keep up with their titles, states and keys. */
public final class CommandControls {
  public final ExtensionPoint<ToolbarButton> toolbarButtons = new ExtensionPoint<>();

  private final Commands commands;
  private final AddMenu addMenu;
  private final Icons icons;
  private final Keyboard keyboard;
  private final List<Update> updates = new ArrayList<>();
  private final Map<String, Optional<KeyCombination>> parsed = new HashMap<>();

  /** Searching the layout for every menu item would add a millisecond or two to each edit. */
  private final Map<KeyCombination, KeyCombination> pressed = new HashMap<>();

  /** What keeps one control up to date with its command. */
  private record Update(String command, Runnable action) {}

  public CommandControls(Commands commands, AddMenu addMenu, Icons icons, Keyboard keyboard) {
    this.keyboard = keyboard;
    this.addMenu = addMenu;
    this.icons = icons;
    commands.changed.listen(() -> updates.removeIf(update -> !commands.has(update.command())));
    this.commands = commands;
    commands.keymap().changed.listen(this::refresh);
    keyboard.changed.listen(pressed::clear);
    keyboard.changed.listen(this::refresh);
  }

  /** Brings every control up to date. */
  public void refresh() {
    updates.forEach(update -> update.action().run());
  }

  /** Makes some controls now, and anew whenever a plugin changes what they are made from. */
  public void rebuildOnChange(Runnable build, Signal... signals) {
    Set<Update> last = new HashSet<>();
    Runnable rebuild =
        () -> {
          updates.removeAll(last);
          last.clear();
          int first = updates.size();
          build.run();
          last.addAll(updates.subList(first, updates.size()));
        };
    rebuild.run();
    Ui.onChange(
        () -> {
          rebuild.run();
          refresh();
        },
        signals);
  }

  /** Keeps a row filled with a bar's buttons, and after them {@code trailing}. */
  public void fillToolbar(HBox row, ToolbarButton.Bar bar, Node... trailing) {
    rebuildOnChange(
        () -> {
          Sections<ToolbarButton> buttons = new Sections<>();
          toolbarButtons.all().stream()
              .filter(button -> button.bar() == bar && commands.has(button.command()))
              .forEach(button ->
                  buttons.add(button.command(), button, button.section(), button.before()));
          row.getChildren()
              .setAll(
                  buttons.<Node>layOut(
                      button -> button(button.command(), button.icon()),
                      () -> Ui.styled(new Region(), "gap")));
          row.getChildren().addAll(trailing);
        },
        toolbarButtons.changed,
        commands.changed);
  }

  /** Keeps a menu filled with {@link #addItems}. */
  public void fillAddMenu(ObservableList<MenuItem> items, boolean asChild) {
    rebuildOnChange(() -> items.setAll(addItems(asChild)), addMenu.changed, icons.changed);
  }

  /** The key that a command has now. One that makes no sense counts as none. */
  private Optional<KeyCombination> keyOf(String id) {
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

  private Optional<KeyCombination> asPressed(String id) {
    return keyOf(id).map(key -> pressed.computeIfAbsent(key, keyboard::asPressed));
  }

  /** What to press on this keyboard for a command or a way of flying; empty for nothing. */
  public String keyText(String id) {
    String key = commands.keymap().keyOf(id);
    return Keyboard.isPosition(key)
        ? keyboard.positionOf(key).map(keyboard::labelOf).orElse("")
        : asPressed(id).map(KeyCombination::getDisplayText).orElse("");
  }

  /** The id of the command that a key press stands for. */
  public Optional<String> commandFor(KeyEvent event) {
    return keyboard.readingsOf(event).stream()
        .flatMap(reading ->
            commands.all().stream()
                .map(Command::id)
                .filter(id -> keyOf(id).filter(key -> key.match(reading)).isPresent()))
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
    return addMenu.presets().stream()
        .map(preset -> {
          MenuItem item = item(AddMenu.commandId(preset, asChild));
          item.setGraphic(icons.ofNodeWith(preset.components()).view());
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
    updates.add(
        new Update(
            id,
            () -> {
              button.setDisable(!command.enabled().getAsBoolean());
              Ui.mark(button, "selected", isChecked(command));
            }));
    return button;
  }

  public void run(String id) {
    commands.run(id);
    refresh();
  }

  public MenuItem item(String id) {
    Command command = commands.get(id);
    MenuItem item = command.checked() == null ? new MenuItem() : new CheckMenuItem();
    item.setId(id);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> run(id));
    updates.add(
        new Update(
            id,
            () -> {
              item.setText(command.title().get());
              item.setAccelerator(asPressed(id).orElse(null));
              item.setDisable(!command.enabled().getAsBoolean());
              if (item instanceof CheckMenuItem check) {
                check.setSelected(isChecked(command));
              }
            }));
    return item;
  }

  private static boolean isChecked(Command command) {
    return command.checked() != null && command.checked().getAsBoolean();
  }
}
