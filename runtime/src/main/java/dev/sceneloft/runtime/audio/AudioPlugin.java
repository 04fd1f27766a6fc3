package dev.sceneloft.runtime.audio;

import dev.sceneloft.runtime.asset.AssetLoader;
import dev.sceneloft.runtime.asset.AssetPlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;

/** Sounds. */
public final class AudioPlugin implements WorldPlugin, LuaPlugin, AssetPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(AudioSource.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new Sounds(setup.assets());
  }

  @Override
  public void declare(LuaApi.Builder api) {
    AudioApi.declare(api);
  }

  @Override
  public List<AssetLoader<?>> assetLoaders() {
    return List.of(AssetLoader.of(Sound.class, Sound.SUFFIXES, Sound::decode));
  }
}
