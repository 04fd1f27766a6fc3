package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.render.EffectPass;
import dev.sceneloft.runtime.render.PassContext;
import dev.sceneloft.runtime.render.PassPlugin;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.view.EffectSource;
import dev.sceneloft.runtime.view.PreviewPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Emitters of sprites. */
public final class ParticlesPlugin
    implements WorldPlugin, LuaPlugin, DrawPlugin, PassPlugin, PreviewPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(ParticleSystem.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new Particles();
  }

  @Override
  public void declare(LuaApi.Builder api) {
    ParticlesApi.declare(api);
  }

  @Override
  public @Nullable EffectSource effectSource(Fields components, AssetCache assets) {
    ParticleSystem system = ParticleSystem.TYPE.in(components);
    if (system == null) {
      return null;
    }
    return (tree, slot, _) -> {
      Emission emission = tree.data(slot).live(Emission.class);
      return emission == null
          ? null
          : new ParticleCloud(
              system, emission, tree.id(slot).hashCode(), assets.image(system.image()));
    };
  }

  @Override
  public List<EffectPass<?>> createPasses(PassContext context) {
    return List.of(new ParticlePass(context));
  }

  @Override
  public boolean canPreview(Fields components) {
    return components.get(ParticleSystem.TYPE.name()) instanceof Fields;
  }

  @Override
  public void preview(Tree tree, int slot, double seconds, AssetCache assets, MutableTree copy) {
    ParticleSystem system =
        ParticleSystem.TYPE.read(tree.data(slot).components().fields(ParticleSystem.TYPE.name()));
    Matrix4d world = Transforms.world(tree, slot);
    // A burst is shown again and again.
    double time =
        system.emitting() && system.rate() > 0 ? seconds : seconds % (1.3 * system.lifetime());
    copy.setData(
        slot, copy.data(slot).withLive(Emission.start(system, world).after(time, system, world)));
  }
}
