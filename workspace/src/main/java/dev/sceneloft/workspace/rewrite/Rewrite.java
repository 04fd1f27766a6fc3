package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.Map;

/** One change to how things are named, to be made wherever a project names them. */
public interface Rewrite {
  /** Changes nothing. */
  Rewrite NONE =
      new Rewrite() {
        @Override
        public Rewrite inverse() {
          return this;
        }
      };

  Rewrite inverse();

  /** What an entry or an override stores. {@code place} is its file and id path. */
  default Fields node(String place, Fields node) {
    return node;
  }

  /** A script's source. It is asked before any file has moved. */
  default String script(Project project, String source) {
    return source;
  }

  default ProjectSettings settings(ProjectSettings settings) {
    return settings;
  }

  /** Old names that a string in a script or a param may still mean, each with its new name. */
  default Map<String, String> doubts() {
    return Map.of();
  }

  /** The rewritten file; this very one if nothing in it changes. */
  default SceneFile applyTo(SceneFile file) {
    List<SceneFile.Entry> entries =
        file.entries().stream().map(entry -> applyTo(file.name(), entry)).toList();
    return entries.equals(file.entries())
        ? file
        : new SceneFile(file.name(), file.header(), entries);
  }

  default SceneFile.Entry applyTo(String file, SceneFile.Entry entry) {
    String place = file + "#" + entry.id();
    Fields fields = node(place, entry.fields());
    if (fields.has(Keys.OVERRIDES)) {
      fields =
          fields.with(
              Keys.OVERRIDES,
              fields
                  .fields(Keys.OVERRIDES)
                  .map((target, override) -> node(Ids.join(place, target), (Fields) override)));
    }
    return fields.equals(entry.fields())
        ? entry
        : new SceneFile.Entry(entry.id(), entry.parent(), fields, entry.line());
  }
}
