package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.plugin.Panel;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.Keymap;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.settings.ExternalEditor;
import dev.sceneloft.workspace.settings.Preferences;
import dev.sceneloft.workspace.task.Background;
import java.util.Comparator;
import java.util.Locale;

/** The palette, the panels, and the user's own settings. */
final class WindowCommands {
  private final Context context;
  private final CurrentProject currentProject;
  private final Background background;
  private final Preferences preferences;
  private final Docks docks;

  WindowCommands(
      Context context, CurrentProject currentProject, Background background, Docks docks) {
    this.context = context;
    this.currentProject = currentProject;
    this.background = background;
    this.docks = docks;
    preferences = context.preferences();
  }

  void register(ExtensionPoint<Panel> panels) {
    Commands commands = context.commands();
    panels.follow(panel ->
        commands.addGlobal(
            Command.of(
                    "panel." + panel.title(),
                    "Show " + panel.title(),
                    "",
                    () -> docks.reveal(panel.title()))
                .titled(panel::title)
                .inMenu(MenuPath.of("Window").inSection(0))));
    commands.addGlobal(
        Command.of("resetLayout", "Reset Layout", "", () -> docks.arrange(Fields.EMPTY)));
    commands.addGlobal(Command.of("palette", "Command Palette…", "Shortcut+P", this::showPalette));
    commands.addGlobal(
        Command.of("lightTheme", "Light Theme", "", this::switchTheme)
            .checkedWhen(() -> Theme.chosenIn(preferences) == Theme.LIGHT));
    commands.addGlobal(
        Command.of(
            "keys",
            "Keyboard Shortcuts…",
            "",
            () ->
                context
                    .dialogs()
                    .tell(
                        "Keyboard Shortcuts",
                        new KeysView(
                            context.commands(), context.controls(), context.input().keyboard()))));
    commands.addGlobal(Command.of("externalEditor", "External Editor…", "", this::askForEditor));
    commands.addGlobal(
        Command.of(
            "about",
            "About Sceneloft",
            "",
            () ->
                context
                    .dialogs()
                    .tell(
                        "Sceneloft " + Installation.version(),
                        Ui.paragraph(
                            "A 3D scene editor with instant Play.\n\nThis project is in "
                                + currentProject.get().root()))));
    Keymap keymap = commands.keymap();
    keymap.choose(preferences.values().fields(Preferences.KEYS));
    keymap.changed.listen(() -> preferences.set(Preferences.KEYS, keymap.chosen(), background));
  }

  private void showPalette() {
    CommandControls controls = context.controls();
    Picker.show(
        docks.view,
        "Search commands",
        "No command matches.",
        () ->
            context.commands().all().stream()
                .filter(command -> !command.id().equals("palette"))
                .sorted(
                    Comparator.comparing((Command command) -> !command.enabled().getAsBoolean())
                        .thenComparing(Command::name))
                .map(command ->
                    new Picker.Choice(
                        Icon.COLLAPSED,
                        command.name(),
                        () ->
                            command.enabled().getAsBoolean()
                                ? controls.keyText(command.id())
                                : "not available now",
                        () -> controls.run(command.id()))));
  }

  private void switchTheme() {
    Theme next = Theme.chosenIn(preferences) == Theme.LIGHT ? Theme.DARK : Theme.LIGHT;
    preferences.set(Preferences.THEME, Value.of(next.name().toLowerCase(Locale.ROOT)), background);
    next.applyTo(docks.view.getScene());
  }

  private void askForEditor() {
    context
        .dialogs()
        .prompt(
            "External Editor",
            "The command that opens a file, such as  code --goto {file}:{line}",
            requireNonNullElse(
                preferences.values().text(Preferences.EXTERNAL_EDITOR),
                ExternalEditor.systemDefault()),
            "Save",
            typed -> preferences.set(Preferences.EXTERNAL_EDITOR, Value.of(typed), background));
  }
}
