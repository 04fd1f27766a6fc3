package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.assets.Asset;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.io.File;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Drags out of Assets, and drops on its folders: of files, of nodes and from the desktop. */
public final class AssetDrags {
  private final Context context;
  private final ActiveScene active;
  private final AssetEdits assetEdits;
  private final Prefabs prefabs;

  public AssetDrags(Context context, ActiveScene active, AssetEdits assetEdits, Prefabs prefabs) {
    this.context = context;
    this.active = active;
    this.assetEdits = assetEdits;
    this.prefabs = prefabs;
  }

  void start(List<Asset> assets) {
    if (!assets.isEmpty()) {
      List<String> paths = Asset.pathsOf(assets);
      Asset first = assets.getFirst();
      context
          .drags()
          .start(
              Payload.of(paths),
              first.isFolder() ? Icon.FOLDER : context.icons().ofFile(first.path()),
              AssetEdits.nameOf(paths));
    }
  }

  /** {@code takesFiles} says whether the project's own files can be moved there now. */
  void install(Node node, Supplier<String> folder, BooleanSupplier takesFiles) {
    context
        .drags()
        .target(
            node,
            (payload, _) ->
                active.isEditable() && (payload.paths().isEmpty() || takesFiles.getAsBoolean())
                    ? offer(payload, folder.get())
                    : null);
    node.setOnDragOver(event -> {
      if (event.getDragboard().hasFiles()) {
        event.acceptTransferModes(TransferMode.COPY);
        Ui.mark(node, "drop-ok", true);
      }
      event.consume();
    });
    node.setOnDragExited(_ -> Ui.mark(node, "drop-ok", false));
    node.setOnDragDropped(event -> {
      assetEdits.copyIn(
          event.getDragboard().getFiles().stream().map(File::toPath).toList(), folder.get());
      event.setDropCompleted(true);
      event.consume();
    });
  }

  private @Nullable Runnable offer(Payload payload, String folder) {
    if (payload instanceof Payload.Nodes(Selection nodes)) {
      return nodes.size() == 1
          ? () -> prefabs.save(nodes.lead(), folder.isEmpty() ? Prefabs.FOLDER : folder)
          : null;
    }
    return AssetActions.canMove(payload.paths(), folder)
        ? () -> assetEdits.moveInto(payload.paths(), folder)
        : null;
  }
}
