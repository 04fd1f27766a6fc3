package dev.sceneloft.workspace.scatter;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.List;

/** Makes scatters, and adds to what they grow. */
public final class ScatterEdits {
  private static final List<String> ITEMS = Keys.component(Scatter.TYPE.name(), Scatter.ITEMS);

  private ScatterEdits() {}

  public static boolean canScatter(String path) {
    return Kind.Asset.hasSuffix(path, Scatter.SUFFIXES);
  }

  /**
   * A new node that grows some files. If a terrain is selected, it goes under that, and so moves
   * with it.
   */
  public static Edit create(int selected, List<String> paths) {
    return draft -> {
      NodeTable tree = draft.tree();
      boolean onTerrain =
          selected != NodeTable.NONE && tree.data(selected).components().has(Terrain.TYPE.name());
      Fields fields =
          Fields.EMPTY.with(Scatter.GROUND, onTerrain ? ValueEdits.wireTo(tree, selected) : null);
      Selection made =
          requireNonNull(
              TreeEdits.add(
                      new Preset("Scatter", Fields.of(Scatter.TYPE.name(), fields)),
                      onTerrain ? selected : tree.root(),
                      Vec3.ZERO)
                  .writeTo(draft));
      addItems(made.lead(), paths).writeTo(draft);
      return made;
    };
  }

  /** Files that it has already are passed over. */
  public static Edit addItems(int slot, List<String> paths) {
    return ValueEdits.change(
        Selection.of(slot),
        ITEMS,
        old -> {
          List<Value> items = new ArrayList<>(requireNonNullElse(Value.itemsOf(old), List.of()));
          for (String path : paths) {
            if (items.stream()
                .noneMatch(item ->
                    item instanceof Fields fields && path.equals(fields.text(Scatter.ASSET)))) {
              items.add(Fields.of(Scatter.ASSET, Value.of(path)));
            }
          }
          return Value.list(items);
        });
  }
}
