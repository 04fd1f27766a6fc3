package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.plugin.Panel;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.extension.Registration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import software.coley.bentofx.Bento;
import software.coley.bentofx.building.ControlsBuilding;
import software.coley.bentofx.building.HeaderFactory;
import software.coley.bentofx.control.Header;
import software.coley.bentofx.dockable.Dockable;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerBranch;
import software.coley.bentofx.layout.container.DockContainerLeaf;

/** The panels, in tabs that can be dragged into any arrangement, which can be stored. */
final class Docks {

  final BorderPane view = new BorderPane();

  private final Bento bento = new Bento();
  private final Map<String, Dockable> panels = new LinkedHashMap<>();

  /** For each panel, the one whose tabs it joins if the layout has no place for it. */
  private final Map<String, String> neighbors = new LinkedHashMap<>();

  Docks() {
    ControlsBuilding controls = bento.controlsBuilding();
    HeaderFactory standard = controls.getHeaderFactory();
    controls.setHeaderFactory((panel, pane) -> {
      Header header = standard.newHeader(panel, pane);
      // Bento folds a panel away at a click on its own tab, which mostly happens by accident.
      header.addEventFilter(
          MouseEvent.MOUSE_CLICKED,
          event -> {
            reveal(panel.getIdentifier());
            event.consume();
          });
      return header;
    });
  }

  /** Once the panels have been arranged, it appears at once, and the others stay where they are. */
  Registration add(Panel added) {
    String title = added.title();
    if (panels.containsKey(title)) {
      throw new IllegalArgumentException("there is already a panel called " + title);
    }
    confine(added.content());
    Dockable panel = bento.dockBuilding().dockable(title);
    panel.setTitle(title);
    panel.setIconFactory(_ -> added.icon().view());
    panel.setNode(added.content());
    panel.setClosable(false);
    panel.setCanBeDroppedToNewWindow(false);
    panels.put(title, panel);
    neighbors.put(title, added.beside());
    rearrange();
    return () -> {
      neighbors.remove(title);
      rearrange();
      panels.remove(title);
    };
  }

  /** A panel that does not fit would push its tabs out of sight, and print over its own toolbar. */
  private static void confine(Region content) {
    content.setMinHeight(0);
    if (content instanceof BorderPane pane && pane.getCenter() != null) {
      BorderPane.setAlignment(pane.getCenter(), Pos.TOP_LEFT);
    }
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(content.widthProperty());
    clip.heightProperty().bind(content.heightProperty());
    content.setClip(clip);
  }

  private void rearrange() {
    if (view.getCenter() != null) {
      arrange(arrangement());
    }
  }

  /** The panel that is in front of the tabs that hold this one. */
  String inFrontOf(String title) {
    DockContainerLeaf leaf = requireNonNull(panels.get(title)).getContainer();
    return leaf == null || leaf.getSelectedDockable() == null
        ? title
        : leaf.getSelectedDockable().getIdentifier();
  }

  void reveal(String title) {
    requireNonNull(panels.get(title)).inContainer((leaf, panel) -> leaf.selectDockable(panel));
  }

  /** See {@link DockLayout#fit}. */
  void arrange(Fields stored) {
    Fields layout = DockLayout.fit(stored, neighbors);
    panels.values().forEach(panel -> panel.inContainer((leaf, same) -> leaf.removeDockable(same)));
    view.setCenter(fill(bento.dockBuilding().root(), layout));
  }

  Fields arrangement() {
    return describe((DockContainer) view.getCenter(), 1);
  }

  private DockContainerBranch fill(DockContainerBranch branch, Fields layout) {
    branch.setOrientation(
        layout.flag(DockLayout.VERTICAL, false) ? Orientation.VERTICAL : Orientation.HORIZONTAL);
    List<Fields> parts = DockLayout.partsOf(layout);
    parts.forEach(part ->
        branch.addContainer(
            part.has(DockLayout.PARTS) ? fill(bento.dockBuilding().branch(), part) : leaf(part)));
    double[] dividers = DockLayout.sharesOf(parts).limit(parts.size() - 1L).toArray();
    Arrays.parallelPrefix(dividers, Double::sum);
    branch.setDividerPositions(dividers);
    return branch;
  }

  private DockContainerLeaf leaf(Fields layout) {
    DockContainerLeaf leaf = bento.dockBuilding().leaf();
    leaf.setSide(Side.TOP);
    leaf.setMinSize(120, 90);
    layout
        .texts(DockLayout.TABS)
        .forEach(title -> leaf.addDockable(requireNonNull(panels.get(title))));
    leaf.getDockables().stream()
        .filter(panel -> panel.getIdentifier().equals(layout.text(DockLayout.SELECTED)))
        .findFirst()
        .ifPresent(leaf::selectDockable);
    return leaf;
  }

  private static Fields describe(DockContainer container, double share) {
    if (!(container instanceof DockContainerBranch branch)) {
      Dockable selected = ((DockContainerLeaf) container).getSelectedDockable();
      return DockLayout.tabs(
              share,
              container.getDockables().stream().map(Dockable::getIdentifier).toArray(String[]::new))
          .with(DockLayout.SELECTED, selected == null ? null : Value.of(selected.getIdentifier()));
    }
    double[] edges =
        DoubleStream.concat(
                DoubleStream.concat(
                    DoubleStream.of(0), Arrays.stream(branch.getDividerPositions())),
                DoubleStream.of(1))
            .toArray();
    List<DockContainer> children = branch.getChildContainers();
    return DockLayout.split(
        branch.getOrientation() == Orientation.VERTICAL,
        share,
        IntStream.range(0, children.size())
            .mapToObj(i -> describe(children.get(i), Numbers.round(edges[i + 1] - edges[i], 3)))
            .toArray(Fields[]::new));
  }
}
