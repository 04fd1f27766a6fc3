package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Has the edited prefabs and materials stand in for their files, wherever those are used. */
final class UnsavedAssets {
  private final Workspace workspace;
  private Map<String, Version> prefabs = Map.of();
  private Map<String, Material> materials = Map.of();

  /** Catching up with another prefab makes no new version, so two cannot set each other off. */
  private record Version(Document document, long number) {}

  UnsavedAssets(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The unsaved documents whose paths end in a suffix, by path. */
  Map<String, Revision> edited(String suffix) {
    return documents(suffix)
        .collect(Collectors.toMap(Document::title, Document::revision, (first, _) -> first));
  }

  void update() {
    updatePrefabs();
    updateMaterials();
  }

  private void updatePrefabs() {
    Map<String, Version> before = prefabs;
    Map<String, Version> now = new HashMap<>();
    documents(SceneFile.PREFAB_SUFFIX)
        .forEach(document ->
            now.putIfAbsent(document.title(), new Version(document, document.version())));
    if (!now.equals(before)) {
      prefabs = now;
      Set<String> changed = new HashSet<>(before.keySet());
      changed.addAll(now.keySet());
      changed.removeIf(path -> Objects.equals(before.get(path), now.get(path)));
      Map<String, Revision> revisions = edited(SceneFile.PREFAB_SUFFIX);
      workspace.advance(last -> last.withUnsaved(revisions, changed));
    }
  }

  private void updateMaterials() {
    Map<String, Material> now = new HashMap<>();
    edited(Material.SUFFIX)
        .forEach((path, revision) -> {
          Fields root = workspace.epoch().fileOf(revision, path).entries().getFirst().fields();
          Optional.ofNullable(Material.TYPE.in(root.fields(Keys.COMPONENTS)))
              .ifPresent(material -> now.put(path, material));
        });
    if (!now.equals(materials)) {
      materials = now;
      workspace.project().media().setUnsavedMaterials(now);
      workspace.editorAssets().takeIn();
    }
  }

  private Stream<Document> documents(String suffix) {
    return workspace.scenes().all().stream()
        .filter(document ->
            document.path() != null && document.title().endsWith(suffix) && document.isDirty());
  }
}
