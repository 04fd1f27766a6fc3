package dev.sceneloft.runtime.ui;

import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Vec3;

/** A rectangle of the HUD. */
@Help("A panel, an image, a text or a button, placed within its parent element or the screen.")
public record UiElement(
    @Help("The corner, edge or centre that it shares with its parent. Fill covers the parent.")
        Anchor anchor,
    @Help("To the right of the anchor.") double x,
    @Help("Down from the anchor.") double y,
    @Help("In the layer's units.") @Range(min = 0) @ShowIf(field = "anchor", isNot = "fill")
        double width,
    @Help("In the layer's units.") @Range(min = 0) @ShowIf(field = "anchor", isNot = "fill")
        double height,
    @Help("Any Unicode text. Long lines wrap.") String text,
    @Help("In the layer's units.") @Range(min = 1, max = 500) @ShowIf(field = "text", isNot = "")
        double textSize,
    @Help("The text's color.") @Rgb @ShowIf(field = "text", isNot = "") Vec3 textColor,
    @Help("Where the text stands.") @ShowIf(field = "text", isNot = "") Align align,
    @Help("The panel's color.") @Rgb @ShowIf(field = "panel", isNot = "0") Vec3 color,
    @Help("The panel's opacity; 0 is no panel.") @Range(min = 0, max = 1) double panel,
    @Help("A picture, stretched over it.") @AssetPath(".png .jpg .jpeg") String image,
    @Help("Applies to the elements below it too.") @Range(min = 0, max = 1) double opacity,
    @Help("Whether it lights up under the pointer.") boolean button) {
  public static final ComponentType<UiElement> TYPE = new ComponentType<>(UiElement.class);

  /** The first nine are in reading order, three to a row. */
  public enum Anchor {
    TOP_LEFT,
    TOP,
    TOP_RIGHT,
    LEFT,
    CENTER,
    RIGHT,
    BOTTOM_LEFT,
    BOTTOM,
    BOTTOM_RIGHT,
    FILL
  }

  /** Where lines of text stand. */
  public enum Align {
    LEFT,
    CENTER,
    RIGHT
  }

  public UiElement() {
    this(
        Anchor.CENTER,
        0,
        0,
        240,
        48,
        "",
        24,
        Vec3.ONE,
        Align.CENTER,
        new Vec3(0.1, 0.12, 0.16),
        0,
        "",
        1,
        false);
  }
}
