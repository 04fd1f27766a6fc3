package dev.sceneloft.editor.plugin;

import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import java.util.List;
import java.util.stream.Stream;

/** The plugins that a window opens with. Those of the engine come with the project's registry. */
public record Plugins(List<WorkspacePlugin> workspace, List<EditorPlugin> editor) {
  /** These and one more feature's. */
  public Plugins with(WorkspacePlugin workspacePlugin, EditorPlugin editorPlugin) {
    return new Plugins(
        Stream.concat(workspace.stream(), Stream.of(workspacePlugin)).toList(),
        Stream.concat(editor.stream(), Stream.of(editorPlugin)).toList());
  }
}
