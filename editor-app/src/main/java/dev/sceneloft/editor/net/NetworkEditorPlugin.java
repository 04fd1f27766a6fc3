package dev.sceneloft.editor.net;

import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.net.Networked;

/** Registers the icon of networked nodes. */
public final class NetworkEditorPlugin implements EditorPlugin {
  @Override
  public void register(EditorRegistrar registrar) {
    registrar.addIcon(Networked.TYPE, Icon.PEOPLE);
  }
}
