package dev.sceneloft.runtime.game;

import dev.sceneloft.runtime.animation.AnimationPlugin;
import dev.sceneloft.runtime.audio.AudioPlugin;
import dev.sceneloft.runtime.geometry.GeometryPlugin;
import dev.sceneloft.runtime.graphics.GraphicsPlugin;
import dev.sceneloft.runtime.net.NetworkPlugin;
import dev.sceneloft.runtime.particles.ParticlesPlugin;
import dev.sceneloft.runtime.physics.PhysicsPlugin;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.scatter.ScatterPlugin;
import dev.sceneloft.runtime.ui.UiPlugin;
import java.util.List;

/** The built-in features. Where the order shows, as among a node's behaviours, it is this one. */
public final class DefaultPlugins {
  public static final List<EnginePlugin> ALL =
      List.of(
          new GraphicsPlugin(),
          new PhysicsPlugin(),
          new UiPlugin(),
          new AnimationPlugin(),
          new ParticlesPlugin(),
          new AudioPlugin(),
          new GeometryPlugin(),
          new ScatterPlugin(),
          new NetworkPlugin());

  private DefaultPlugins() {}
}
