package dev.sceneloft.workspace.assets;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Has the edited prefabs and materials stand in for their files, wherever those are used. */
public final class UnsavedAssets {
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final EditorAssets editorAssets;
  private Map<String, Version> prefabs = Map.of();
  private Map<String, Material> materials = Map.of();
  private boolean reloadIsDue;

  /** Catching up with another prefab makes no new version, so two cannot set each other off. */
  private record Version(Document document, long number) {}

  public UnsavedAssets(CurrentProject currentProject, Scenes scenes, EditorAssets editorAssets) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.editorAssets = editorAssets;
  }

  public void update() {
    updatePrefabs();
    updateMaterials();
  }

  private void updatePrefabs() {
    Map<String, Version> before = prefabs;
    Map<String, Version> now = new HashMap<>();
    scenes
        .unsaved(SceneFile.PREFAB_SUFFIX)
        .forEach(document ->
            now.putIfAbsent(document.title(), new Version(document, document.version())));
    if (!now.equals(before)) {
      prefabs = now;
      Set<String> changed = new HashSet<>(before.keySet());
      changed.addAll(now.keySet());
      changed.removeIf(path -> Objects.equals(before.get(path), now.get(path)));
      Map<String, Revision> revisions = scenes.unsavedRevisions(SceneFile.PREFAB_SUFFIX);
      currentProject.advance(last -> last.withUnsaved(revisions, changed));
    }
  }

  private void updateMaterials() {
    Map<String, Material> now = new HashMap<>();
    scenes
        .unsaved(Material.SUFFIX)
        .forEach(document -> {
          String path = document.title();
          // The tree has what a drag has done so far.
          Revision revision = new Revision(document.tree(), document.revision().epoch());
          Fields root = currentProject.epoch().fileOf(revision, path).entries().getFirst().fields();
          Optional.ofNullable(Material.TYPE.in(root.fields(Keys.COMPONENTS)))
              .ifPresent(material -> now.put(path, material));
        });
    boolean changed = !now.equals(materials);
    if (changed) {
      materials = now;
      currentProject.get().assets().setUnsavedMaterials(now);
      reloadIsDue = true;
    }
    // Thumbnails can wait for the end of a drag.
    if (reloadIsDue && scenes.all().stream().noneMatch(Document::isDragging)) {
      reloadIsDue = false;
      editorAssets.reload();
    } else if (changed) {
      editorAssets.renew();
    }
  }
}
