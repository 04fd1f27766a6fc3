package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.prefab.ModelPrefabPlugin;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.view.ModelPoser;
import dev.sceneloft.runtime.view.PreviewPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Clips. */
public final class AnimationPlugin
    implements WorldPlugin, LuaPlugin, ModelPrefabPlugin, DrawPlugin, PreviewPlugin {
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

  /** A skinned part follows the nodes that are its bones; a whole model follows its Animator. */
  @Override
  public @Nullable ModelPoser modelPoser(Fields components, Model model, int part) {
    if (part >= 0) {
      boolean skinned =
          model.nodes().get(part).parts().stream().anyMatch(each -> each.skin() != null);
      return skinned ? (tree, slot) -> Rig.place(tree, slot, model, part) : null;
    }
    if (!(components.get(Animator.TYPE.name()) instanceof Fields)) {
      return null;
    }
    return (tree, slot) -> {
      Playback playback = tree.data(slot).live(Playback.class);
      return playback == null ? null : model.nodeMatrices(playback.pose(model, model.restPose()));
    };
  }

  @Override
  public boolean canPreview(Fields components) {
    return !Animator.TYPE.read(components.fields(Animator.TYPE.name())).clip().isEmpty();
  }

  @Override
  public void preview(Tree tree, int slot, double seconds, AssetCache assets, MutableTree copy) {
    ClipPreview.write(tree, slot, seconds, assets, copy);
  }
}
