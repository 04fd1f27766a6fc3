package dev.sceneloft.workspace.audio;

import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.runtime.audio.Sound;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.edit.AssetPreset;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.gizmo.GizmoBuilder;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;

/** Registers the preset, the gizmo and the asset drop of sounds. */
public final class AudioWorkspacePlugin implements WorkspacePlugin {
  public static boolean isSound(String path) {
    return Kind.Asset.hasSuffix(path, Sound.SUFFIXES);
  }

  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addPreset(AddMenu.Group.EFFECTS, Preset.of("Sound", AudioSource.TYPE).hovering());
    registrar.addGizmo(AudioSource.TYPE, GizmoBuilder::fallbackIcon);
    registrar.addAssetPreset(
        new AssetPreset(
            "Sound", "Add to Scene", AudioWorkspacePlugin::isSound, AudioSource.TYPE, "clip"));
  }
}
