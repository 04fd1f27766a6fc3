package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.prefab.ModelPrefabPlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;

/** Clips. */
public final class AnimationPlugin implements WorldPlugin, LuaPlugin, ModelPrefabPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Animator.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new Animation(setup.assets());
  }

  @Override
  public void declare(LuaApi.Builder api) {
    AnimationApi.declare(api);
  }

  @Override
  public Fields modelRootComponents(Model model, String path) {
    return model.clips().isEmpty()
        ? Fields.EMPTY
        : Fields.of(Animator.TYPE.name(), Fields.of("model", Value.of(path)));
  }
}
