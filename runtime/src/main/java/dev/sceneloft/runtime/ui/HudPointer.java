package dev.sceneloft.runtime.ui;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.input.Buttons;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.NodeEvent;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells HUD elements of the pointer, and lets it drag sliders. */
final class HudPointer implements Simulation {
  private boolean hasElements;
  private @Nullable Node hovered;
  private @Nullable Node pressed;

  @Override
  public boolean appliesTo(NodeData node) {
    return Widget.isElement(node.components());
  }

  @Override
  public List<Behaviour> create(Node node) {
    hasElements = true;
    return List.of();
  }

  @Override
  public List<WorldSystem> attach(World world) {
    return List.of(new WorldSystem("ui", WorldSystem.Point.PRE_UPDATE, () -> update(world)));
  }

  private void update(World world) {
    Input input = world.input();
    if (!hasElements || !input.hasMouse()) {
      return;
    }
    List<Node> nodes =
        world.inTreeOrder(
            Stream.of(UiElement.TYPE, UiSlider.TYPE).flatMap(type -> world.findWith(type.name())));
    Map<Node, Widget> widgets = new LinkedHashMap<>();
    for (Widget widget :
        Widget.layOut(
            world.table(),
            nodes.stream().mapToInt(node -> world.table().slotOf(node.path())),
            input.screen().x(),
            input.screen().y())) {
      widgets.put(requireNonNull(world.byPath(world.table().id(widget.slot()))), widget);
    }
    Node over = null;
    for (Map.Entry<Node, Widget> entry : widgets.entrySet()) {
      Widget widget = entry.getValue();
      if (!input.isMouseLocked()
          && widget.opacity() > 0
          && widget.contains(input.mouse().x(), input.mouse().y())) {
        // A panel shields what it covers, unless it is a part of that.
        boolean shields =
            over != null
                && widget.element().panel() > 0
                && !world.table().isWithin(widget.slot(), world.table().slotOf(over.path()));
        over = takesPointer(entry.getKey(), widget) ? entry.getKey() : shields ? null : over;
      }
    }
    hover(over);
    String left = Buttons.MOUSE.getFirst();
    pressed = input.wasPressed(left) ? over : pressed;
    if (pressed != null) {
      slide(pressed, widgets.get(pressed), input.mouse().x());
    }
    if (input.wasReleased(left)) {
      if (over != null && over.equals(pressed)) {
        over.send(NodeEvent.Pointer.CLICKED);
      }
      pressed = null;
    }
  }

  /** A plain label on a button must not take the button's clicks. */
  private static boolean takesPointer(Node node, Widget widget) {
    return widget.element().button()
        || (widget.slider() != null && widget.slider().interactive())
        || node.behaviours().stream()
            .anyMatch(behaviour ->
                Arrays.stream(NodeEvent.Pointer.values()).anyMatch(behaviour::listensFor));
  }

  private void hover(@Nullable Node over) {
    Node before = hovered;
    hovered = over;
    if (!Objects.equals(before, over)) {
      if (before != null) {
        before.send(NodeEvent.Pointer.HOVER_END);
      }
      if (over != null) {
        over.send(NodeEvent.Pointer.HOVER_START);
      }
    }
  }

  private static void slide(Node node, @Nullable Widget widget, double x) {
    UiSlider slider = widget == null ? null : widget.slider();
    if (widget != null && slider != null && slider.interactive() && widget.width() > 0) {
      node.setField(
          UiSlider.TYPE.name(),
          "value",
          Value.of(
              slider.min()
                  + (slider.max() - slider.min())
                      * Math.clamp((x - widget.x()) / widget.width(), 0, 1)));
    }
  }
}
