package dev.sceneloft.editor.particles;

import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.particles.ParticleSystem;

/** Registers the icon of particle systems. */
public final class ParticlesEditorPlugin implements EditorPlugin {
  @Override
  public void register(EditorRegistrar registrar) {
    registrar.addIcon(ParticleSystem.TYPE, Icon.PARTICLES);
  }
}
