package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.assets.Asset;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.OverrunStyle;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;

/** A file or folder in the grid: its picture over its name or, at the smallest size, beside it. */
final class AssetTile extends GridCell<Asset> {
  /** An icon takes this share of a picture's side. */
  private static final double ICON_SHARE = 0.55;

  private final ImageView picture = new ImageView();
  private final IconView icon = Icon.FILE.view();
  private final IconView badge = Icon.FILE.view();
  private final StackPane plate = Ui.styled(new StackPane(badge), "kind-badge");
  private final StackPane face = new StackPane(icon, picture, plate);
  private final Consumer<AssetTile> onItem;

  AssetTile(Consumer<AssetTile> onItem) {
    this.onItem = onItem;
    getStyleClass().add("asset-tile");
    setMnemonicParsing(false);
    setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    face.setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);

    plate.setManaged(false);
    plate.resize(Icon.SIZE + 2, Icon.SIZE + 2);
    setOnMouseEntered(_ -> setTooltip(getItem() == null ? null : Ui.tooltip(getItem().path())));
  }

  @Override
  protected void updateItem(@Nullable Asset asset, boolean empty) {
    super.updateItem(asset, empty);
    setGraphic(asset == null ? null : face);
    setTooltip(null);
    onItem.accept(this);
  }

  void show(Icon kind, @Nullable Image thumbnail, double side, boolean asRow) {
    icon.show(kind);
    icon.setVisible(thumbnail == null);
    icon.setScaleX(asRow ? 1 : ICON_SHARE * side / Icon.SIZE);
    icon.setScaleY(icon.getScaleX());
    picture.setImage(thumbnail);
    picture.setFitWidth(side);
    picture.setFitHeight(side);
    face.setPrefSize(side, side);
    setContentDisplay(asRow ? ContentDisplay.LEFT : ContentDisplay.TOP);
    Ui.mark(this, "row", asRow);
    badge.show(kind);
    plate.setVisible(thumbnail != null && !asRow);
    plate.relocate(side - plate.getWidth(), side - plate.getHeight());
    // Under a picture there is little room, and the icon says what the extension would.
    String name = Ids.last(getItem().path());
    setText(asRow || getItem().isFolder() || kind.equals(Icon.FILE) ? name : Project.stem(name));
    setAccessibleText(name);
  }
}
