package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.render.DepthMap;
import dev.sceneloft.runtime.render.Guides;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.check.Wiring;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.Marker;
import dev.sceneloft.workspace.gizmo.SunDial;
import dev.sceneloft.workspace.gizmo.ValueHandle;
import dev.sceneloft.workspace.share.Sharing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws the gizmo, wires, markers and the axis widget over the picture, sharp at any scale. */
final class Overlay extends Canvas {
  private static final List<Color> AXIS_COLORS =
      List.of(Color.web("#f0555c"), Color.web("#86d13f"), Color.web("#4b93ff"));

  private static final Color SELECTED = Color.web("#ff9e26");
  private static final Color OUTGOING = Color.web("#4fe0d0");
  private static final Color INCOMING = Color.web("#f58ad8");
  private static final int MAX_WIRES = 300;
  private static final int MAX_LABELS = 12;
  private static final double BEHIND_OPACITY = 0.3;

  /** In metres: how far behind a surface an icon may be, and still count as on it. */
  private static final double MIN_SLACK = 0.25;

  private static final List<String> SIDES =
      List.of("Right", "Left", "Top", "Bottom", "Front", "Back");

  private final int index;
  private final ActiveScene active;
  private final Analysis analysis;
  private final Sharing sharing;
  private final ViewState state;
  private final Icons icons;
  private final ExtensionPoint<OverlayPainter> painters;
  private final Pen pen = new Pen(getGraphicsContext2D());

  Overlay(
      int index,
      ActiveScene active,
      Analysis analysis,
      Sharing sharing,
      ViewState state,
      Icons icons,
      ExtensionPoint<OverlayPainter> painters) {
    this.index = index;
    this.active = active;
    this.analysis = analysis;
    this.sharing = sharing;
    this.icons = icons;
    this.painters = painters;
    this.state = state;
  }

  void draw(@Nullable RenderRequest request, DepthMap depth) {
    getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
    if (request == null) {
      return;
    }
    Map<Boolean, List<Marker>> byBehind =
        state.picker(request).markers().stream()
            .collect(Collectors.partitioningBy(marker -> isBehind(marker, request.view(), depth)));
    requireNonNull(byBehind.get(true)).forEach(marker -> drawMarker(marker, BEHIND_OPACITY));
    requireNonNull(byBehind.get(false)).forEach(marker -> drawMarker(marker, 1));
    if (state.has(ViewState.Option.WIRES) && !active.selection().isEmpty()) {
      drawWires(request.view());
    }
    sharing.ghosts().forEach(person -> GhostMarks.draw(pen, request, person));
    painters.all().forEach(painter -> painter.paint(pen, request));
    Optional.ofNullable(state.activeTool()).ifPresent(tool -> tool.draw(pen, request.view()));
    Gizmo gizmo = state.gizmo(request);
    if (gizmo != null && !gizmo.handles().isEmpty()) {
      gizmo.handles().stream()
          .sorted(Comparator.comparing(Handle::grip).reversed())
          .forEach(this::drawHandle);
    }
    drawValueHandles(request);
    if (!state.readout.isEmpty() && state.isCurrent(index)) {
      Vector2d at =
          requireNonNullElseGet(
              state.grip == null ? null : request.view().project(state.grip), Vector2d::new);
      pen.label(
          state.readout,
          at.add(0, 34)
              .max(new Vector2d(90, 14))
              .min(new Vector2d(getWidth() - 90, getHeight() - 14)),
          Color.WHITE,
          12);
    }
    if (!state.box.isEmpty() && state.isCurrent(index)) {
      pen.rectangle(state.box.getFirst(), state.box.getLast(), AXIS_COLORS.getLast(), 0.15);
    }
    drawAxes(request.view());
    drawCaption(request);
    Optional.ofNullable(state.sunDial(index, request)).ifPresent(this::drawSun);
  }

  /** An icon on a floor, or inside its own lamp, is not behind it. */
  private static boolean isBehind(Marker marker, Viewpoint view, DepthMap depth) {
    Vector3d point = marker.position().toVector();
    double slack = Math.max(MIN_SLACK, Marker.RADIUS * view.pixelSizeAt(point) / 2);
    return marker.at() != null && depth.hides(point.fma(slack, view.towardsEye(point)));
  }

  /** Says which side a view along an axis is from, and how large the cells that it shows are. */
  private void drawCaption(RenderRequest request) {
    int axis = Guides.axisOf(request.view());
    Guides guides = request.guides();
    if (axis >= 0 && guides != null) {
      String side = SIDES.get(2 * axis + (request.view().forward().get(axis) < 0 ? 0 : 1));
      pen.label(
          side
              + (guides.grid() ? "  ·  " + SnapCommands.metres(guides.cellIn(request.view())) : ""),
          new Vector2d(getWidth() / 2, getHeight() - 14),
          Color.WHITESMOKE,
          11);
    }
  }

  private void drawSun(SunDial dial) {
    Color color = state.hotSun ? Color.WHITE : Pen.HIGHLIGHT;
    pen.disc(dial.centre(), SunDial.RADIUS + 4, Pen.SHADE.deriveColor(0, 1, 1, 0.45));
    pen.line(List.of(dial.centre(), dial.sun()), color, 1.2);
    pen.disc(dial.centre(), 2, color);
    pen.disc(dial.sun(), SunDial.SUN_RADIUS, Pen.SHADE);
    pen.icon(Icon.SUN, dial.sun(), color);
    if (state.hotSun) {
      pen.label(
          dial.readout(),
          dial.centre().add(-SunDial.RADIUS - 110, 0, new Vector2d()),
          Color.WHITE,
          12);
    }
  }

  private void drawMarker(Marker marker, double opacity) {
    boolean selected = active.selection().contains(marker.slot());
    marker
        .outline()
        .forEach(line -> pen.line(line, selected ? SELECTED : Color.web("#ffffff", 0.55), 1));
    if (marker.at() != null) {
      getGraphicsContext2D().setGlobalAlpha(selected ? Math.sqrt(opacity) : opacity);
      pen.disc(marker.at(), Marker.RADIUS, Pen.SHADE);
      pen.icon(
          marker.component().isEmpty() ? Icon.NODE : icons.ofComponent(marker.component()),
          marker.at(),
          selected ? SELECTED : Color.WHITE);
      getGraphicsContext2D().setGlobalAlpha(1);
    }
  }

  /** From the selection to what it points at, and to it from what points at it. */
  private void drawWires(Viewpoint view) {
    Tree tree = active.tree();
    Selection selection = active.selection();
    // An instance is wired through its parts.
    IntPredicate chosen =
        slot ->
            selection.contains(slot)
                || (tree.data(slot).isInherited()
                    && selection.contains(tree.slotOf(Ids.head(tree.id(slot)))));
    List<Wiring.Link> links =
        analysis
            .links()
            .filter(link -> chosen.test(link.holder()) || chosen.test(link.target()))
            .limit(MAX_WIRES)
            .toList();
    for (Wiring.Link link : links) {
      List<Vector2dc> ends =
          view.project(
              Transforms.worldPosition(tree, link.holder()),
              Transforms.worldPosition(tree, link.target()));
      if (!ends.isEmpty() && ends.getFirst().distance(ends.getLast()) > 2 * Marker.RADIUS) {
        drawWire(
            ends.getFirst(),
            ends.getLast(),
            chosen.test(link.holder()) ? OUTGOING : INCOMING,
            links.size() <= MAX_LABELS ? link.label() : "");
      }
    }
  }

  /** It bows to one side, so that two nodes which point at each other show both wires. */
  private void drawWire(Vector2dc from, Vector2dc to, Color color, String label) {
    double length = from.distance(to);
    Vector2d bow =
        to.sub(from, new Vector2d()).perpendicular().normalize(Math.min(0.5 * length, 160));
    DoubleFunction<Vector2dc> at = t -> from.lerp(to, t, new Vector2d()).fma(t * (1 - t), bow);
    double end = 1 - Marker.RADIUS / length;
    List<Vector2dc> curve =
        IntStream.rangeClosed(0, 24).mapToObj(i -> at.apply(end * i / 24)).toList();
    pen.edgedLine(curve, color, 1.8);
    pen.disc(from, 3.5, color);
    pen.head(curve.get(curve.size() - 2), curve.getLast(), color);
    if (!label.isEmpty() && length > 70) {
      pen.label(label, at.apply(0.55), color, 11);
    }
  }

  private void drawHandle(Handle handle) {
    boolean hot = handle.isLike(state.hot);
    if (!hot && !state.readout.isEmpty()) {
      return;
    }
    Color color =
        hot ? Pen.HIGHLIGHT : handle.axis() < 0 ? Color.WHITESMOKE : AXIS_COLORS.get(handle.axis());
    Vector2dc tip = handle.points().getLast();
    if (handle.grip() != Handle.Grip.PLANE) {
      pen.edgedLine(handle.points(), color, hot ? 3.5 : 2.5);
    }
    switch (handle.grip()) {
      case PLANE -> pen.polygon(handle.points(), color, hot ? 0.8 : 0.45);
      case ARROW -> pen.head(handle.points().getFirst(), tip, color);
      case STRETCH, EVEN ->
          pen.rectangle(tip.sub(5, 5, new Vector2d()), tip.add(5, 5, new Vector2d()), color, 1);
      case FREE -> {
        pen.disc(tip, 6.5, Pen.SHADE);
        pen.disc(tip, 5, color);
      }
      case RING -> {}
    }
  }

  private void drawValueHandles(RenderRequest request) {
    List<ValueHandle> handles = state.valueHandles(request);
    for (int i = 0; i < handles.size(); i++) {
      Vector2d at = request.view().project(handles.get(i).position().toVector());
      if (at != null) {
        pen.disc(at, 6, Pen.SHADE);
        pen.disc(at, 4.5, i == state.hotValueHandle ? Pen.HIGHLIGHT : SELECTED);
      }
    }
  }

  private void drawAxes(Viewpoint view) {
    pen.disc(
        AxisKnob.centre(view), AxisKnob.discRadius(view), Pen.SHADE.deriveColor(0, 1, 1, 0.45));
    for (AxisKnob knob : AxisKnob.in(view)) {
      Color color = AXIS_COLORS.get(knob.axis());
      if (knob.sign() < 0) {
        pen.disc(knob.at(), 0.75 * AxisKnob.radius(view), color.deriveColor(0, 0.8, 0.7, 0.8));
      } else {
        pen.line(List.of(AxisKnob.centre(view), knob.at()), color, 2);
        pen.disc(knob.at(), AxisKnob.radius(view), color);
        pen.text(
            String.valueOf("XYZ".charAt(knob.axis())),
            knob.at(),
            Color.BLACK,
            Font.font(null, FontWeight.BOLD, AxisKnob.radius(view) + 2));
      }
    }
  }
}
