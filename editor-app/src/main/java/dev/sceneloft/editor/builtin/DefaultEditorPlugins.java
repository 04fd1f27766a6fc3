package dev.sceneloft.editor.builtin;

import dev.sceneloft.editor.animation.AnimationEditorPlugin;
import dev.sceneloft.editor.audio.AudioEditorPlugin;
import dev.sceneloft.editor.geometry.GeometryEditorPlugin;
import dev.sceneloft.editor.graphics.GraphicsEditorPlugin;
import dev.sceneloft.editor.net.NetworkEditorPlugin;
import dev.sceneloft.editor.particles.ParticlesEditorPlugin;
import dev.sceneloft.editor.physics.PhysicsEditorPlugin;
import dev.sceneloft.editor.plugin.Plugins;
import dev.sceneloft.editor.scatter.ScatterEditorPlugin;
import dev.sceneloft.editor.ui.UiEditorPlugin;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import java.util.List;

/** The built-in features. Where the order shows, as among new menus, it is this one. */
public final class DefaultEditorPlugins {
  public static final Plugins ALL =
      new Plugins(
          DefaultWorkspacePlugins.ALL,
          List.of(
              new GraphicsEditorPlugin(),
              new PhysicsEditorPlugin(),
              new GeometryEditorPlugin(),
              new ScatterEditorPlugin(),
              new ParticlesEditorPlugin(),
              new AudioEditorPlugin(),
              new AnimationEditorPlugin(),
              new UiEditorPlugin(),
              new NetworkEditorPlugin()));

  private DefaultEditorPlugins() {}
}
