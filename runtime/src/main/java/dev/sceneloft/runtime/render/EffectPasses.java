package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.view.Effect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The passes that plugins have made for one renderer, by the class of effect that each draws. */
final class EffectPasses {
  private final PassContext context;
  private final Set<PassPlugin> asked = new HashSet<>();
  private final Map<Class<?>, EffectPass<?>> passes = new HashMap<>();

  EffectPasses(PassContext context) {
    this.context = context;
  }

  void draw(RenderRequest request, Effect effect) {
    if (!passes.containsKey(effect.getClass())) {
      createPasses(request.scene().assetCache().registry());
    }
    EffectPass<?> pass = passes.get(effect.getClass());
    if (pass == null) {
      throw new IllegalStateException("no plugin has a pass for " + effect.getClass().getName());
    }
    draw(pass, request, effect);
  }

  private static <T extends Effect> void draw(
      EffectPass<T> pass, RenderRequest request, Effect effect) {
    pass.draw(request, pass.type().cast(effect));
  }

  private void createPasses(Registry registry) {
    for (PassPlugin plugin : registry.plugins(PassPlugin.class)) {
      if (asked.add(plugin)) {
        plugin.createPasses(context).forEach(pass -> passes.put(pass.type(), pass));
      }
    }
  }
}
