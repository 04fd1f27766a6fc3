package dev.sceneloft.runtime.ui;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Overlay;
import dev.sceneloft.runtime.view.OverlayPlugin;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Paints a HUD over a finished picture. Java2D shapes the text, with the system's fonts. */
final class HudPainter implements OverlayPlugin.Layout {
  private static final double CORNER = 14;
  private static final int MAX_TEXT_LENGTH = 10_000;

  private final Project project;
  private final Consumer<Message> messages;
  private final Map<String, Optional<BufferedImage>> images = new HashMap<>();

  /** The pointer only counts by the buttons that it lights, so moving it seldom repaints. */
  private record Hud(HudPainter painter, List<Widget> widgets, List<Widget> lit)
      implements Overlay {
    @Override
    public void paint(int[] pixels, int width, int height, double scale) {
      painter.paint(this, pixels, width, height, scale);
    }
  }

  /** An image that cannot be read is reported once, and left out. */
  HudPainter(Project project, Consumer<Message> messages) {
    this.project = project;
    this.messages = messages;
  }

  @Override
  public @Nullable Overlay layOut(
      DrawList scene, double width, double height, Input.@Nullable Point pointer) {
    List<Widget> widgets = Widget.layOut(scene, width, height);
    return widgets.isEmpty()
        ? null
        : new Hud(
            this, widgets, widgets.stream().filter(widget -> widget.isLitBy(pointer)).toList());
  }

  private void paint(Hud hud, int[] pixels, int width, int height, double scale) {
    DirectColorModel colors = new DirectColorModel(32, 0xff0000, 0xff00, 0xff, 0xff000000);
    WritableRaster raster =
        Raster.createPackedRaster(
            new DataBufferInt(pixels, width * height),
            width,
            height,
            width,
            colors.getMasks(),
            null);
    Graphics2D pen = new BufferedImage(colors, raster, false, null).createGraphics();
    pen.scale(scale, scale);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    hud.widgets().forEach(widget -> paint(pen, widget, hud.lit().contains(widget)));
    pen.dispose();
  }

  private void paint(Graphics2D pen, Widget widget, boolean lit) {
    UiElement element = widget.element();
    pen.setComposite(AlphaComposite.SrcOver.derive((float) widget.opacity()));
    fill(pen, widget, 1, color(element.color(), element.panel()));
    if (!element.image().isEmpty()) {
      images
          .computeIfAbsent(element.image(), this::read)
          .ifPresent(image ->
              pen.drawImage(
                  image,
                  new AffineTransform(
                      widget.width() / image.getWidth(),
                      0,
                      0,
                      widget.height() / image.getHeight(),
                      widget.x(),
                      widget.y()),
                  null));
    }
    if (widget.slider() != null) {
      fill(pen, widget, widget.slider().fraction(), color(widget.slider().color(), 1));
    }
    fill(pen, widget, 1, color(Vec3.ONE, lit ? 0.18 : 0));
    if (!element.text().isEmpty()) {
      write(pen, widget);
    }
  }

  private static void fill(Graphics2D pen, Widget widget, double part, Color color) {
    if (color.getAlpha() > 0) {
      double corner =
          widget.element().anchor() == UiElement.Anchor.FILL ? 0 : CORNER * widget.scale();
      pen.setColor(color);
      pen.fill(
          new RoundRectangle2D.Double(
              widget.x(), widget.y(), widget.width() * part, widget.height(), corner, corner));
    }
  }

  private static void write(Graphics2D pen, Widget widget) {
    UiElement element = widget.element();
    float size = (float) (element.textSize() * widget.scale());
    double inset = element.panel() > 0 ? size / 2 : 0;
    double room = Math.max(widget.width() - 2 * inset, size);
    List<TextLayout> lines = new ArrayList<>();
    for (String paragraph :
        element
            .text()
            .substring(0, Math.min(element.text().length(), MAX_TEXT_LENGTH))
            .split("\n", -1)) {
      AttributedString text =
          new AttributedString(
              paragraph.isEmpty() ? " " : paragraph,
              Map.of(TextAttribute.FONT, new Font(Font.SANS_SERIF, Font.BOLD, 1).deriveFont(size)));
      LineBreakMeasurer breaker =
          new LineBreakMeasurer(text.getIterator(), pen.getFontRenderContext());
      Stream.generate(() -> breaker.nextLayout((float) room))
          .takeWhile(Objects::nonNull)
          .forEach(lines::add);
    }
    double lineHeight = lines.getFirst().getAscent() + lines.getFirst().getDescent();
    double y =
        widget.y()
            + (widget.height() - lineHeight * lines.size()) / 2
            + lines.getFirst().getAscent();
    for (TextLayout line : lines) {
      float x =
          (float)
              (widget.x()
                  + inset
                  + (room - line.getVisibleAdvance()) * element.align().ordinal() / 2);
      // A shadow keeps text readable over any scene.
      pen.setColor(color(Vec3.ZERO, 0.45));
      line.draw(pen, x + size / 16, (float) y + size / 16);
      pen.setColor(color(element.textColor(), 1));
      line.draw(pen, x, (float) y);
      y += lineHeight;
    }
  }

  private Optional<BufferedImage> read(String path) {
    try {
      BufferedImage image = ImageIO.read(project.find(path).toFile());
      if (image == null) {
        throw new BadInput(path, 0, "not an image");
      }
      return Optional.of(image);
    } catch (IOException | RuntimeException failure) {
      messages.accept(
          failure instanceof BadInput bad
              ? bad.report()
              : Message.error("the image cannot be read: " + failure.getMessage()).at(path, 0));
      return Optional.empty();
    }
  }

  private static Color color(Vec3 rgb, double alpha) {
    Vec3 safe = rgb.map(channel -> Math.clamp(channel, 0, 1));
    return new Color((float) safe.x(), (float) safe.y(), (float) safe.z(), (float) alpha);
  }
}
