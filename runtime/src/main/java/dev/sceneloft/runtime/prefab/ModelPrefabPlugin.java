package dev.sceneloft.runtime.prefab;

import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.value.Fields;

/** A feature that gives components to the root of every model that is placed as a prefab. */
public interface ModelPrefabPlugin extends EnginePlugin {
  /** The components by name, as a file would hold them; empty for none. */
  Fields modelRootComponents(Model model, String path);
}
