package dev.sceneloft.editor.assets;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.assets.Asset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** The project's folders. The selected one is open in the grid. */
final class FolderTree extends TreeView<String> {
  static final String ROOT_TITLE = "Project";

  private final AssetDrags drags;
  private final Consumer<String> open;
  private final BiConsumer<ContextMenuEvent, List<Asset>> menu;
  private final Set<String> folded = new TreeSet<>();
  private final Map<String, TreeItem<String>> items = new HashMap<>();
  private List<String> folders = List.of();

  /** While it is set, a change of selection is not the user's. */
  private boolean following;

  FolderTree(
      AssetDrags drags, Consumer<String> open, BiConsumer<ContextMenuEvent, List<Asset>> menu) {
    this.drags = drags;
    this.open = open;
    this.menu = menu;
    setId("asset-folders");
    setFixedCellSize(22);
    setMinSize(0, 0);
    setCellFactory(_ -> new FolderCell());
    getSelectionModel()
        .selectedItemProperty()
        .addListener((_, _, item) -> {
          if (item != null && !following) {
            open.accept(item.getValue());
          }
        });
  }

  List<String> folded() {
    return List.copyOf(folded);
  }

  /** For before the folders are shown. */
  void fold(List<String> paths) {
    folded.addAll(paths);
  }

  void show(List<String> paths, String opened) {
    following = true;
    if (getRoot() == null || !paths.equals(folders)) {
      rebuild(paths);
    }
    TreeItem<String> item = items.get(opened);
    if (item != null && !item.equals(getSelectionModel().getSelectedItem())) {
      getSelectionModel().select(item);
      if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getCellCount() > 0) {
        flow.scrollTo(getRow(item));
      }
    }
    following = false;
  }

  private void rebuild(List<String> paths) {
    folders = paths;
    items.clear();
    TreeItem<String> root = itemFor("");
    paths.stream()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .forEach(
            path -> items.getOrDefault(Ids.owner(path), root).getChildren().add(itemFor(path)));
    if (!paths.isEmpty()) {
      folded.retainAll(items.keySet());
    }
    getSelectionModel().clearSelection();
    setRoot(root);
  }

  private TreeItem<String> itemFor(String path) {
    TreeItem<String> item = new TreeItem<>(path);
    items.put(path, item);
    item.setExpanded(!folded.contains(path));
    item.expandedProperty()
        .addListener((_, _, expanded) -> {
          if (expanded) {
            folded.remove(path);
          } else {
            folded.add(path);
          }
        });
    return item;
  }

  private final class FolderCell extends TreeCell<String> {
    private final Node icon = Icon.FOLDER.view();

    FolderCell() {
      setPrefWidth(0);
      setMnemonicParsing(false);
      // The open folder's row also leads back to it from a search.
      setOnMouseClicked(event -> {
        if (isSelected() && event.getButton() == MouseButton.PRIMARY) {
          open.accept(path());
        }
      });
      setOnContextMenuRequested(event -> menu.accept(event, asAssets()));
      setOnDragDetected(_ -> drags.start(asAssets()));
      drags.install(this, this::path, () -> true);
    }

    private String path() {
      return requireNonNullElse(getItem(), "");
    }

    private List<Asset> asAssets() {
      return path().isEmpty() ? List.of() : List.of(new Asset(path(), true));
    }

    @Override
    protected void updateItem(@Nullable String path, boolean empty) {
      super.updateItem(path, empty);
      setText(path == null ? null : path.isEmpty() ? ROOT_TITLE : Ids.last(path));
      setGraphic(path == null ? null : icon);
    }
  }
}
