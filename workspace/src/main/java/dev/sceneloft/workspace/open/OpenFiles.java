package dev.sceneloft.workspace.open;

import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import java.util.List;
import java.util.stream.Stream;

/** Everything that has a tab, of any kind. */
public final class OpenFiles {
  private final Scenes scenes;
  private final Scripts scripts;

  public OpenFiles(Scenes scenes, Scripts scripts) {
    this.scenes = scenes;
    this.scripts = scripts;
  }

  public Scenes scenes() {
    return scenes;
  }

  public Scripts scripts() {
    return scripts;
  }

  public List<OpenFile<?>> all() {
    return Stream.<OpenFile<?>>concat(scenes.all().stream(), scripts.all().stream()).toList();
  }

  /** Closes a document or a script. The caller has asked about unsaved changes. */
  public void close(OpenFile<?> file) {
    switch (file) {
      case Document document -> scenes.close(document);
      case ScriptBuffer buffer -> scripts.close(buffer);
    }
  }
}
