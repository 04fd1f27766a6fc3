package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.settings.Preferences;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Which sections are folded. It goes by component or script, and is kept in the preferences. */
final class SectionFolds {
  private static final String KEY = "foldedSections";

  final Signal changed = new Signal();

  private final Preferences preferences;
  private final Background background;

  SectionFolds(Preferences preferences, Background background) {
    this.preferences = preferences;
    this.background = background;
  }

  boolean isFolded(String section) {
    return preferences.values().texts(KEY).contains(section);
  }

  void setFolded(List<String> sections, boolean folded) {
    Set<String> all = new TreeSet<>(preferences.values().texts(KEY));
    sections.forEach(folded ? all::add : all::remove);
    preferences.set(KEY, Value.texts(List.copyOf(all)), background);
    changed.fire();
  }
}
