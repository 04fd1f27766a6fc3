package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.DropTarget;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.edit.AssetAssignment;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.gizmo.Snapping;
import dev.sceneloft.workspace.picking.Picking;
import dev.sceneloft.workspace.placing.DropPreview;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.placing.Prop;
import dev.sceneloft.workspace.placing.Props;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Files that are dragged into the Scene view, which shows what a drop would do before it does. */
final class ViewportDrops {
  private static final String ALIGN = "alignToSurface";

  private static final Icon ALIGN_ICON =
      new Icon("align-surface", "M1.5 14.5l13-7M5.5 12.3L3.3 8.2l5.3-2.8l2.2 4.1M6 6.8L3.6 2.3");

  /** Fires when {@link #preview} is another. */
  final Signal changed = new Signal();

  private final Context context;
  private final ActiveScene active;
  private final Props props;
  private final AssetDrops assetDrops;
  private final ExtensionPoint<SceneDrop> drops;

  /** The drag that is, or last was, over a surface. */
  private @Nullable Carried carried;

  private @Nullable Tree preview;

  /** What the preview was made from. */
  private @Nullable Tree previewed;

  /** The node that the preview shows a material or the like on. */
  private int dressed = NodeTable.NONE;

  ViewportDrops(
      Context context,
      ActiveScene active,
      Props props,
      AssetDrops assetDrops,
      ExtensionPoint<SceneDrop> drops,
      Background background) {
    this.context = context;
    this.active = active;
    this.props = props;
    this.assetDrops = assetDrops;
    this.drops = drops;
    context
        .commands()
        .add(
            Command.of(
                    ALIGN,
                    "Align Drops to Surface",
                    "Shift+U",
                    () -> {
                      context.preferences().set(ALIGN, Value.of(!isAligned()), background);
                      context.controls().refresh();
                    })
                .checkedWhen(this::isAligned)
                .inMenu(MenuPath.of("View").inSection(1).inFrontOf("snap.steps")));
    context
        .controls()
        .toolbarButtons
        .add(new ToolbarButton(ToolbarButton.Bar.SCENE_VIEW, ALIGN, ALIGN_ICON).inSection(0));
  }

  /** Has a surface take drops. {@code state} must answer for the picture on that surface. */
  void install(Region surface, ViewState state) {
    context
        .drags()
        .target(
            surface,
            new DropTarget() {
              @Override
              public @Nullable Runnable offer(Payload payload, Point2D at) {
                return active.isEditable() ? ViewportDrops.this.offer(payload, state, at) : null;
              }

              @Override
              public boolean drawsDragged() {
                return preview() != null;
              }

              @Override
              public void leave() {
                if (carried != null) {
                  carried.placement = null;
                }
                show(null);
              }
            });
  }

  /** The tree to draw in place of the active one, or null. It has nodes that the other lacks. */
  @Nullable Tree preview() {
    return active.tree().equals(previewed) ? preview : null;
  }

  /** Where a node goes that is added at a point of a picture. */
  Placement placementAt(ViewState state, double x, double y) {
    RenderRequest request = state.shown();
    Picking.Hit hit =
        request == null
            ? null
            : Picking.pick(
                request.scene(), request.view().rayThrough(x, y), active.tree()::contains);
    Snapping snapping = state.snapping();
    boolean snaps = snapping.inSteps() || context.drags().isShortcutDown();
    return (request == null || hit == null
            ? Placement.at(state.pointAt(x, y))
            : Placement.on(request.scene(), hit))
        .with(snaps ? snapping.grid() : 0, isAligned());
  }

  private boolean isAligned() {
    return context.preferences().values().flag(ALIGN, false);
  }

  private @Nullable Runnable offer(Payload payload, ViewState state, Point2D at) {
    if (payload instanceof Payload.Asset(String path) && !Prefabs.canPlace(path)) {
      Runnable action = offerToPlugins(path, state.shown(), at);
      if (action != null) {
        show(null);
        return action;
      }
      if (assetDrops.presetFor(path).isEmpty()) {
        return offerToNode(path, state.nodeAt(at.getX(), at.getY()));
      }
    }
    if (carried == null || !carried.isCurrent()) {
      carried = new Carried(payload);
    }
    return carried.offer(placementAt(state, at.getX(), at.getY()));
  }

  private @Nullable Runnable offerToPlugins(
      String path, @Nullable RenderRequest request, Point2D at) {
    return request == null
        ? null
        : drops.all().stream()
            .flatMap(drop ->
                Stream.ofNullable(
                    drop.offer(path, request.view(), new Vector2d(at.getX(), at.getY()))))
            .findFirst()
            .orElse(null);
  }

  private @Nullable Runnable offerToNode(String path, int slot) {
    AssetAssignment.Offer offer = assetDrops.offer(active.tree(), slot, path).orElse(null);
    if (offer == null) {
      show(null);
      return null;
    }
    if (slot != dressed || preview() == null) {
      dressed = slot;
      showUnlessRefused(() -> DropPreview.of(active.tree(), offer.edit()));
    }
    return () -> active.edit(offer.label(), offer.edit());
  }

  private void showUnlessRefused(Supplier<Tree> tree) {
    try {
      show(tree.get());
    } catch (BadInput _) {
      // The drop says why.
      show(null);
    }
  }

  private void show(@Nullable Tree tree) {
    if (!Objects.equals(tree, preview)) {
      preview = tree;
      previewed = tree == null ? null : active.tree();
      changed.fire();
    }
  }

  /** The files of one drag that become nodes. They are read once, while it goes on. */
  private final class Carried {
    /** Null while the pointer is elsewhere. */
    @Nullable Placement placement;

    private final int drag = context.drags().count();
    private final List<String> paths;
    private List<Prop> read = List.of();
    private @Nullable DropPreview inTree;

    Carried(Payload payload) {
      paths = props.among(payload.paths());
      if (!paths.isEmpty()) {
        props.read(
            paths,
            found -> {
              read = found;
              draw();
            });
      }
    }

    boolean isCurrent() {
      return drag == context.drags().count();
    }

    @Nullable Runnable offer(Placement wanted) {
      placement = wanted;
      draw();
      return paths.isEmpty() ? null : () -> drop(wanted);
    }

    /** The preview stands until the nodes are there. */
    private void drop(Placement wanted) {
      placement = wanted;
      draw();
      placement = null;
      carried = null;
      props.add(paths, wanted, () -> show(null));
    }

    private void draw() {
      Placement wanted = placement;
      if (wanted != null && !read.isEmpty()) {
        showUnlessRefused(() -> {
          if (inTree == null || !inTree.isOf(active.tree())) {
            inTree = new DropPreview(active.tree(), read);
          }
          return inTree.at(wanted);
        });
      }
    }
  }
}
