package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import java.util.List;

/** A feature with file types of its own. */
public interface AssetPlugin extends EnginePlugin {
  /** Where two loaders accept a path, that of the later plugin reads it. */
  List<AssetLoader<?>> assetLoaders();
}
