package dev.sceneloft.editor.plugin;

import dev.sceneloft.editor.assets.AssetsPanel;
import dev.sceneloft.editor.inspector.InspectorPanel;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.viewport.GamePanel;
import dev.sceneloft.editor.viewport.ViewportPanel;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.extension.Registrations;

/** The parts of one window that {@link EditorPlugin}s add to. */
public record EditorExtensions(
    Workspace workspace,
    Context context,
    ViewportPanel sceneView,
    GamePanel gameView,
    InspectorPanel inspector,
    AssetsPanel assets,
    ExtensionPoint<Panel> panels) {
  /** Closing the result removes the plugin. */
  public Registration install(EditorPlugin plugin) {
    return Registrations.collect(owned -> plugin.register(new EditorRegistrar(this, owned)));
  }
}
