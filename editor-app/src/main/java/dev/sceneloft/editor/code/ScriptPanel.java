package dev.sceneloft.editor.code;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.FileTabs;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.SavePrompts;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.disk.FileSaver;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.open.Scripts;
import dev.sceneloft.workspace.task.Background;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The open scripts, in tabs. */
public final class ScriptPanel extends BorderPane {
  private final LuaApi api;
  private final Commands commands;
  private final CommandControls controls;
  private final Scripts scripts;
  private final Background background;
  private final FileTabs tabs;
  private final HBox strip;
  private final Map<ScriptBuffer, ScriptEditor> editors = new HashMap<>();
  private final Label placeholder =
      Ui.label("Double-click a script in Assets to edit it here.", "placeholder");
  private @Nullable ScriptEditor active;

  public ScriptPanel(
      LuaApi api,
      Commands commands,
      CommandControls controls,
      Scripts scripts,
      FileSaver saver,
      Background background,
      Navigator navigator,
      SavePrompts savePrompts,
      Icons icons) {
    this.api = api;
    this.commands = commands;
    this.controls = controls;
    this.scripts = scripts;
    this.background = background;
    tabs = new FileTabs("script-tabs", savePrompts::close, icons);
    add("script.find", "Find and Replace in Script", "Shortcut+F", ScriptEditor::find);
    add("script.complete", "Complete in Script", "Ctrl+Space", ScriptEditor::complete);
    add("script.comment", "Comment Lines in Script", "Shortcut+Slash", ScriptEditor::toggleComment);
    add(
        "script.external",
        "Open Script in External Editor",
        "",
        editor ->
            saver.save(
                editor.buffer,
                () -> navigator.openExternally(editor.buffer.title(), editor.line())));
    strip =
        Ui.row(
            "strip",
            tabs,
            controls.button("script.find", Icon.SEARCH),
            controls.button("script.external", Icon.EXTERNAL));
    sceneProperty().addListener((_, _, _) -> controls.refresh());
    Ui.follow(this::refresh, scripts.changed);
  }

  /** The script that has the keyboard, if one does. */
  public Optional<ScriptBuffer> focused() {
    return Optional.ofNullable(active)
        .filter(ScriptEditor::isFocusWithin)
        .map(editor -> editor.buffer);
  }

  /** Shows a line of a script; 0 is no line in particular. */
  public void open(String path, int line) {
    scripts.open(path, buffer -> show(buffer).goTo(line));
  }

  private void add(String id, String name, String shortcut, Consumer<ScriptEditor> action) {
    commands.addGlobal(
        Command.of(id, name, shortcut, () -> action.accept(requireNonNull(active)))
            .when(() -> active != null && getScene() != null));
  }

  private ScriptEditor show(ScriptBuffer buffer) {
    ScriptEditor editor =
        editors.computeIfAbsent(buffer, _ -> new ScriptEditor(api, background, buffer));
    active = editor;
    refresh();
    return editor;
  }

  private void refresh() {
    List<ScriptBuffer> open = scripts.all();
    editors.keySet().retainAll(open);
    if (active == null || !open.contains(active.buffer)) {
      active = null;
      if (!open.isEmpty()) {
        show(open.getLast());
      }
    }
    tabs.show(open, active == null ? null : active.buffer, buffer -> show(buffer).goTo(0));
    setTop(active == null ? null : strip);
    setCenter(active == null ? placeholder : active);
    controls.refresh();
  }
}
