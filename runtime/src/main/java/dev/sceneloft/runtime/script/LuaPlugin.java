package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.plugin.EnginePlugin;

/** A feature that scripts can use. */
public interface LuaPlugin extends EnginePlugin {
  /** The reference, the stubs, completion and the isolation analysis all follow from this. */
  void declare(LuaApi.Builder api);
}
