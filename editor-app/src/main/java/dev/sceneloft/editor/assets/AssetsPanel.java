package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Payload;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.project.Prefabs;
import dev.sceneloft.workspace.project.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The project's files. Nodes dropped here become prefabs, and files are dragged out to be used. */
public final class AssetsPanel extends BorderPane {
  private final Context context;
  private final Workspace workspace;
  private final TreeView<Entry> tree = new TreeView<>();
  private final Set<String> folded = new HashSet<>();

  private List<List<String>> shown = List.of();

  private record Entry(String path, boolean isFolder) {
    Icon icon() {
      return isFolder ? Icon.FOLDER : Ui.iconOfFile(path);
    }

    boolean opens() {
      return !isFolder && icon() != Icon.FILE;
    }
  }

  public AssetsPanel(Context context) {
    this.context = context;
    workspace = context.workspace();
    tree.setId("assets");
    tree.setShowRoot(false);
    tree.setFixedCellSize(22);
    tree.setCellFactory(_ -> new FileCell());
    tree.setOnKeyPressed(event -> {
      TreeItem<Entry> item = tree.getSelectionModel().getSelectedItem();
      if (event.getCode() == KeyCode.ENTER && item != null) {
        open(item.getValue());
      }
      // Delete here must not take the nodes that are selected elsewhere.
      if (event.getCode() == KeyCode.DELETE) {
        event.consume();
      }
    });
    setCenter(tree);
    Ui.follow(this::rebuild, workspace.assets().changed);
  }

  private void rebuild() {
    List<List<String>> listing =
        List.of(workspace.assets().folders(), workspace.assets().files(""));
    if (listing.equals(shown)) {
      return;
    }
    shown = listing;
    Map<String, TreeItem<Entry>> folders = new HashMap<>();
    TreeItem<Entry> root = new TreeItem<>(new Entry("", true));
    folders.put("", root);
    for (String path : workspace.assets().folders()) {
      TreeItem<Entry> folder = new TreeItem<>(new Entry(path, true));
      folder.setExpanded(!folded.contains(path));
      folder
          .expandedProperty()
          .addListener((_, _, expanded) -> {
            if (expanded) {
              folded.remove(path);
            } else {
              folded.add(path);
            }
          });
      folders.put(path, folder);
      folders.getOrDefault(Ids.owner(path), root).getChildren().add(folder);
    }
    for (String path : workspace.assets().files("")) {
      folders
          .getOrDefault(Ids.owner(path), root)
          .getChildren()
          .add(new TreeItem<>(new Entry(path, false)));
    }
    tree.setRoot(root);
  }

  private void open(Entry entry) {
    if (entry.opens()) {
      context.opener().open(entry.path(), 0);
    }
  }

  private MenuItem[] menuFor(@Nullable Entry entry) {
    List<MenuItem> items = new ArrayList<>();
    if (entry != null && entry.opens()) {
      items.add(
          Ui.menuItem(entry.icon() == Icon.PREFAB ? "Edit on Its Own" : "Open", () -> open(entry)));
    }
    if (entry != null && entry.icon() == Icon.PREFAB) {
      items.add(
          Ui.menuItem(
              "Add to Scene",
              () ->
                  workspace
                      .prefabs()
                      .place(entry.path(), workspace.document().tree().root(), null)));
    }
    if (!items.isEmpty()) {
      items.add(new SeparatorMenuItem());
    }
    items.add(Ui.menuItem("New Script…", () -> context.commands().run("newScript")));
    items.add(Ui.menuItem("Refresh", workspace.assets()::refresh));
    return items.toArray(MenuItem[]::new);
  }

  private final class FileCell extends TreeCell<Entry> {
    FileCell() {
      setPrefWidth(0);
      setMnemonicParsing(false);
      setOnMouseClicked(event -> {
        if (event.getButton() == MouseButton.PRIMARY
            && event.getClickCount() == 2
            && getItem() != null) {
          open(getItem());
        }
      });
      setOnContextMenuRequested(event -> Ui.popUp(event, menuFor(getItem())));
      setOnDragDetected(_ -> {
        if (getItem() != null && !getItem().isFolder()) {
          context.drags().start(new Payload.Asset(getItem().path()), getItem().icon(), getText());
        }
      });
      context
          .drags()
          .target(
              this,
              (payload, _) -> {
                String folder =
                    getItem() != null && getItem().isFolder() ? getItem().path() : Prefabs.FOLDER;
                return payload instanceof Payload.Nodes(Selection nodes)
                        && nodes.size() == 1
                        && workspace.isEditable()
                    ? () -> workspace.prefabs().save(nodes.lead(), folder)
                    : null;
              });
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      setText(entry == null ? null : Ids.last(entry.path()));
      setGraphic(entry == null ? null : entry.icon().view());
    }
  }
}
