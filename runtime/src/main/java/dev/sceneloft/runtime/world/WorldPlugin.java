package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.scene.Tree;

/** A feature that runs in a game. */
public interface WorldPlugin extends EnginePlugin {
  /**
   * What a game starts from.
   *
   * @param assets waits for a file, and reports one that is broken
   * @param scene the first scene, which is at {@code scenePath}
   */
  record Setup(AssetCache assets, Tree scene, String scenePath) {}

  Simulation createSimulation(Setup setup);
}
