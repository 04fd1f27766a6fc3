package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.assets.Asset;
import dev.sceneloft.workspace.assets.AssetBrowser;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.GridView;

/** The tiles of what is shown. Only those in sight exist, and only they are given thumbnails. */
final class AssetGrid extends StackPane {
  /** A picture's side. At the least, the tiles are the rows of a list. */
  static final int MIN_SIZE = 32;

  static final int MAX_SIZE = 192;

  private static final double ROW_HEIGHT = 22;
  private static final double ROW_WIDTH = 200;

  /** What a tile needs besides its picture. */
  private static final double MARGIN = 24;

  /** GridView keeps this much of its width for the scroll bar. */
  private static final double SCROLL_BAR = 18;

  private final AssetBrowser browser;
  private final Icons icons;
  private final Thumbnails thumbnails;
  private final AssetDrags drags;
  private final Consumer<Asset> open;
  private final GridView<Asset> view = new GridView<>();
  private final Label placeholder = Ui.paragraph("", "placeholder");
  private List<Asset> shown = List.of();
  private String folder = "";
  private double size = MIN_SIZE;
  private int columns = 1;

  AssetGrid(
      AssetBrowser browser,
      Icons icons,
      Thumbnails thumbnails,
      AssetDrags drags,
      Consumer<Asset> open) {
    this.browser = browser;
    this.icons = icons;
    this.thumbnails = thumbnails;
    this.drags = drags;
    this.open = open;
    setId("asset-grid");
    setMinSize(0, 0);
    setFocusTraversable(true);
    getChildren().addAll(view, placeholder);
    placeholder.setMouseTransparent(true);
    view.setMinSize(0, 0);
    view.setFocusTraversable(false);
    view.setHorizontalCellSpacing(0);
    view.setVerticalCellSpacing(0);
    view.setCellFactory(_ -> newTile());
    view.skinProperty().addListener(_ -> fitTiles());
    view.widthProperty().addListener(_ -> fitTiles());
    addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
    drags.install(this, browser::folder, () -> !browser.isFiltered());
    browser.changed.listen(this::refresh);
    Ui.onChange(this::scrollToLead, browser.revealed);
    Ui.onChange(this::refreshTiles, thumbnails.changed, icons.changed);
    thumbnails.drawFor(() ->
        tiles().filter(tile -> !tile.getItem().isFolder()).map(tile -> tile.getItem().path()));
  }

  void setSize(double side) {
    size = side;
    fitTiles();
    refreshTiles();
    browser.revealed.fire();
  }

  /** Moves the selection for an arrow or a paging key. False for any other. */
  boolean navigate(KeyEvent event) {
    int page = columns * Math.max(1, (int) (getHeight() / view.getCellHeight()));
    int places =
        switch (event.getCode()) {
          case LEFT -> -1;
          case RIGHT -> 1;
          case UP -> -columns;
          case DOWN -> columns;
          case PAGE_UP -> -page;
          case PAGE_DOWN -> page;
          case HOME -> Integer.MIN_VALUE;
          case END -> Integer.MAX_VALUE;
          default -> 0;
        };
    if (places != 0) {
      browser.step(places, event.isShiftDown());
    }
    return places != 0;
  }

  private boolean isList() {
    return size <= MIN_SIZE;
  }

  /** The tiles share out the spare width, which leaves their names more room. */
  private void fitTiles() {
    double width = view.getWidth() - SCROLL_BAR;
    int across = Math.max(1, (int) (width / (isList() ? ROW_WIDTH : size + MARGIN)));
    double height = isList() ? ROW_HEIGHT : size + MARGIN;
    Runnable fit =
        () -> {
          columns = across;
          view.setCellWidth(Math.max(1, Math.floor(width / across)));
          view.setCellHeight(height);
          flow().ifPresent(flow -> flow.setFixedCellSize(height));
        };
    if (across == columns && height == view.getCellHeight()) {
      fit.run();
    } else {
      refill(fit);
    }
  }

  /**
   * Makes a change while the view is empty, and keeps the same tiles at the top. Otherwise it would
   * scroll by the old height of its rows, and lay out from a row that it no longer has.
   */
  private void refill(Runnable change) {
    double tilesAbove = offset() / view.getCellHeight() * columns;
    scrollTo(0);
    view.getItems().clear();
    change.run();
    view.getItems().setAll(shown);
    scrollTo(tilesAbove / columns * view.getCellHeight());
  }

  /** How far it can scroll, in pixels. */
  private double range() {
    return Math.max(0, Math.ceilDiv(shown.size(), columns) * view.getCellHeight() - getHeight());
  }

  private double offset() {
    return range() * flow().map(VirtualFlow::getPosition).orElse(0.0);
  }

  private void scrollTo(double offset) {
    flow()
        .ifPresent(flow -> flow.setPosition(range() == 0 ? 0 : Math.clamp(offset / range(), 0, 1)));
  }

  private Optional<VirtualFlow<?>> flow() {
    return view.getChildrenUnmodifiable().stream()
        .filter(VirtualFlow.class::isInstance)
        .<VirtualFlow<?>>map(flow -> (VirtualFlow<?>) flow)
        .findFirst();
  }

  /** Those in sight, in order. */
  private Stream<AssetTile> tiles() {
    return getScene() == null
        ? Stream.empty()
        : view.lookupAll(".asset-tile").stream()
            .map(AssetTile.class::cast)
            .filter(tile -> tile.getItem() != null && tile.getParent().isVisible())
            .sorted(Comparator.comparingInt(AssetTile::getIndex));
  }

  private void refresh() {
    if (!browser.shown().equals(shown)) {
      refill(() -> shown = browser.shown());
    }
    if (!browser.folder().equals(folder)) {
      folder = browser.folder();
      scrollToTop();
    }
    placeholder.setText(
        browser.isFiltered() ? "No file matches." : "This folder is empty. Drop files here.");
    placeholder.setVisible(shown.isEmpty());
    refreshTiles();
  }

  void scrollToTop() {
    scrollTo(0);
  }

  private void scrollToLead() {
    Asset lead = browser.lead();
    if (lead != null) {
      int row = shown.indexOf(lead) / columns;
      double top = row * view.getCellHeight();
      scrollTo(Math.min(top, Math.max(offset(), top + view.getCellHeight() - getHeight())));
    }
  }

  private void refreshTiles() {
    view.lookupAll(".asset-tile").forEach(tile -> refresh((AssetTile) tile));
  }

  private void refresh(AssetTile tile) {
    Asset asset = tile.getItem();
    Ui.mark(tile, "chosen", asset != null && browser.isSelected(asset));
    if (asset == null) {
      tile.setText(null);
      tile.setAccessibleText(null);
    } else if (asset.isFolder()) {
      tile.show(Icon.FOLDER, null, isList() ? 20 : size, isList());
    } else {
      tile.show(
          icons.ofFile(asset.path()), thumbnails.of(asset.path()), isList() ? 20 : size, isList());
    }
    Ui.mark(tile, "folder", asset != null && asset.isFolder());
  }

  private AssetTile newTile() {
    AssetTile tile = new AssetTile(this::refresh);
    BooleanSupplier isFolder = () -> tile.getItem() != null && tile.getItem().isFolder();
    drags.install(
        tile,
        () -> isFolder.getAsBoolean() ? tile.getItem().path() : browser.folder(),
        () -> isFolder.getAsBoolean() || !browser.isFiltered());
    tile.setOnDragDetected(event -> {
      if (event.isPrimaryButtonDown() && tile.getItem() != null) {
        if (!browser.isSelected(tile.getItem())) {
          browser.toggle(tile.getItem());
        }
        drags.start(browser.selected());
      }
    });
    tile.setOnMouseClicked(event -> {
      Asset asset = tile.getItem();
      if (asset != null
          && event.getButton() == MouseButton.PRIMARY
          && event.isStillSincePress()
          && !event.isShortcutDown()
          && !event.isShiftDown()) {
        browser.select(List.of(asset));
        if (event.getClickCount() == 2) {
          open.accept(asset);
        }
      }
    });
    return tile;
  }

  /** A press on one of several keeps them all, so that they can be dragged or given a menu. */
  private void press(MouseEvent event) {
    Node target =
        Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent)
            .filter(node -> node instanceof AssetTile || node instanceof ScrollBar)
            .findFirst()
            .orElse(this);
    if (target instanceof ScrollBar) {
      return;
    }
    requestFocus();
    Asset asset = target instanceof AssetTile tile ? tile.getItem() : null;
    boolean primary = event.getButton() == MouseButton.PRIMARY;
    if (asset == null) {
      if (!event.isShortcutDown() && !event.isShiftDown()) {
        browser.select(List.of());
      }
    } else if (primary && event.isShiftDown()) {
      browser.extendTo(asset);
    } else if (primary && event.isShortcutDown()) {
      browser.toggle(asset);
    } else if (!browser.isSelected(asset)) {
      browser.select(List.of(asset));
    }
  }
}
