package dev.sceneloft.editor.audio;

import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.audio.AudioWorkspacePlugin;

/** Registers the icons of sounds, and their preview in Assets. */
public final class AudioEditorPlugin implements EditorPlugin {
  @Override
  public void register(EditorRegistrar registrar) {
    Workspace workspace = registrar.workspace();
    registrar.addIcon(AudioSource.TYPE, Icon.SOUND);
    registrar.addAssetKind("Sounds", AudioWorkspacePlugin::isSound, Icon.SOUND);
    registrar.addAssetPreview(new SoundAssetPreview(workspace.editorAssets(), workspace.notices()));
  }
}
