package dev.sceneloft.workspace.particles;

import dev.sceneloft.runtime.particles.ParticleSystem;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.gizmo.GizmoBuilder;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;

/** Registers the preset and the gizmo of particle systems. */
public final class ParticlesWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addPreset(AddMenu.Group.EFFECTS, Preset.of("Particles", ParticleSystem.TYPE));
    registrar.addGizmo(ParticleSystem.TYPE, GizmoBuilder::fallbackIcon);
  }
}
