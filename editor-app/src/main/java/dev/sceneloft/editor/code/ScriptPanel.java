package dev.sceneloft.editor.code;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.FileTabs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.ScriptBuffer;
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
  private final Context context;
  private final Workspace workspace;
  private final FileTabs tabs;
  private final HBox strip;
  private final Map<ScriptBuffer, ScriptEditor> editors = new HashMap<>();
  private final Label placeholder =
      Ui.label("Double-click a script in Assets to edit it here.", "placeholder");
  private @Nullable ScriptEditor active;

  public ScriptPanel(Context context) {
    this.context = context;
    workspace = context.workspace();
    tabs = new FileTabs(context, "script-tabs");
    add("script.find", "Find and Replace in Script", "Shortcut+F", ScriptEditor::find);
    add("script.complete", "Complete in Script", "Ctrl+Space", ScriptEditor::complete);
    add("script.comment", "Comment Lines in Script", "Shortcut+Slash", ScriptEditor::toggleComment);
    add(
        "script.external",
        "Open Script in External Editor",
        "",
        editor ->
            workspace
                .saver()
                .save(
                    editor.buffer,
                    () -> context.openExternally(editor.buffer.title(), editor.line())));
    strip =
        Ui.row(
            "strip",
            tabs,
            context.controls().button("script.find", Icon.SEARCH),
            context.controls().button("script.external", Icon.EXTERNAL));
    sceneProperty().addListener((_, _, _) -> context.controls().refresh());
    Ui.follow(this::refresh, workspace.scripts().changed);
  }

  /** The script that has the keyboard, if one does. */
  public Optional<ScriptBuffer> focused() {
    return Optional.ofNullable(active)
        .filter(ScriptEditor::isFocusWithin)
        .map(editor -> editor.buffer);
  }

  /** Shows a line of a script; 0 is no line in particular. */
  public void open(String path, int line) {
    workspace.scripts().open(path, buffer -> show(buffer).goTo(line));
  }

  private void add(String id, String name, String shortcut, Consumer<ScriptEditor> action) {
    context
        .commands()
        .addGlobal(
            Command.of(id, name, shortcut, () -> action.accept(requireNonNull(active)))
                .when(() -> active != null && getScene() != null));
  }

  private ScriptEditor show(ScriptBuffer buffer) {
    ScriptEditor editor = editors.computeIfAbsent(buffer, _ -> new ScriptEditor(context, buffer));
    active = editor;
    refresh();
    return editor;
  }

  private void refresh() {
    List<ScriptBuffer> open = workspace.scripts().all();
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
    context.controls().refresh();
  }
}
