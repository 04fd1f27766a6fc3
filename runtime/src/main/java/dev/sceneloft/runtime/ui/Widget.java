package dev.sceneloft.runtime.ui;

import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.view.DrawList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One HUD element, laid out in screen units.
 *
 * @param scale screen units for each of the layer's
 * @param opacity with that of the elements above it
 */
public record Widget(
    int slot,
    UiElement element,
    @Nullable UiSlider slider,
    double x,
    double y,
    double width,
    double height,
    double scale,
    double opacity,
    double order) {

  public boolean contains(double px, double py) {
    return px >= x && px < x + width && py >= y && py < y + height;
  }

  /** A button lights up under the pointer. */
  public boolean isLitBy(Input.@Nullable Point pointer) {
    return element.button() && pointer != null && contains(pointer.x(), pointer.y());
  }

  /** Whether a node with these components is an element. */
  public static boolean isElement(Fields components) {
    return components.has(UiElement.TYPE.name()) || components.has(UiSlider.TYPE.name());
  }

  /** The HUD of a draw list on a screen of this size, back to front. */
  public static List<Widget> layOut(DrawList scene, double width, double height) {
    return layOut(scene.tree(), scene.trackedNodes(UiPlugin.class), width, height);
  }

  /** Lays out the elements that are shown, back to front. Their slots must be in tree order. */
  public static List<Widget> layOut(NodeTable tree, IntStream slots, double width, double height) {
    Map<Integer, Widget> placed = new LinkedHashMap<>();
    slots.forEach(slot -> {
      Widget frame = frameOf(tree, slot, placed, width, height);
      if (frame != null) {
        placed.put(slot, frame.child(slot, tree.data(slot).components()));
      }
    });
    return placed.values().stream().sorted(Comparator.comparingDouble(Widget::order)).toList();
  }

  /** The nearest element above a node, or else its layer's screen; null if it is hidden. */
  private static @Nullable Widget frameOf(
      NodeTable tree, int slot, Map<Integer, Widget> placed, double width, double height) {
    UiLayer layer = null;
    for (int at = slot; at != NodeTable.NONE; at = tree.parent(at)) {
      NodeData node = tree.data(at);
      UiLayer own = UiLayer.TYPE.in(node.components());
      if (layer == null && placed.containsKey(at)) {
        return placed.get(at);
      }
      if (!node.isEnabled() || !node.isVisible() || (own != null && !own.enabled())) {
        return null;
      }
      layer = layer == null ? own : layer;
    }
    UiLayer found = requireNonNullElseGet(layer, UiLayer::new);
    return new Widget(
        NodeTable.NONE,
        new UiElement(),
        null,
        0,
        0,
        width,
        height,
        height / found.designHeight(),
        1,
        found.order());
  }

  private Widget child(int childSlot, Fields components) {
    UiElement inner = UiElement.TYPE.read(components.fields(UiElement.TYPE.name()));
    boolean fills = inner.anchor() == UiElement.Anchor.FILL;
    double w = fills ? width : inner.width() * scale;
    double h = fills ? height : inner.height() * scale;
    double left = x + (width - w) * (inner.anchor().ordinal() % 3) / 2 + inner.x() * scale;
    double top =
        y + (height - h) * Math.floorDiv(inner.anchor().ordinal(), 3) / 2 + inner.y() * scale;
    return new Widget(
        childSlot,
        inner,
        UiSlider.TYPE.in(components),
        left,
        top,
        w,
        h,
        scale,
        opacity * inner.opacity(),
        order);
  }
}
