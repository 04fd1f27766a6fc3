package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import java.util.Optional;
import java.util.stream.Stream;

/** What files from Assets make in a scene. Prefabs and scripts need no entry here. */
public final class AssetDrops {
  public final ExtensionPoint<AssetPreset> presets = new ExtensionPoint<>();
  public final ExtensionPoint<AssetAssignment> assignments = new ExtensionPoint<>();

  public Optional<AssetPreset> presetFor(String path) {
    return presets.all().stream().filter(preset -> preset.accepts().test(path)).findFirst();
  }

  /** What dropping a file on a node would do: all that has a use for it there. */
  public Optional<AssetAssignment.Offer> offer(Tree tree, int slot, String path) {
    return slot == NodeTable.NONE
        ? Optional.empty()
        : assignments.all().stream()
            .flatMap(assignment -> Stream.ofNullable(assignment.offer(tree, slot, path)))
            .reduce((first, next) ->
                new AssetAssignment.Offer(
                    first.label(),
                    draft -> {
                      first.edit().writeTo(draft);
                      return next.edit().writeTo(draft);
                    }));
  }
}
