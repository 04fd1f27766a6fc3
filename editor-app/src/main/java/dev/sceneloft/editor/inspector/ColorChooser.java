package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** A square of saturation and brightness, a bar of hues, a hex field and some swatches. */
final class ColorChooser extends VBox {
  private static final double WIDTH = 216;
  private static final double HEIGHT = 140;
  private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");
  private static final List<String> SWATCHES =
      List.of(
          "#ffffff", "#cccccc", "#808080", "#333333", "#000000", "#8a5a34", "#d9c29a", "#ffd9a8",
          "#cfe3ff", "#e5484d", "#f76b15", "#ffc53d", "#7cb342", "#2e7d4f", "#12a5b8", "#3e63dd",
          "#8e4ec6", "#e93d82");

  private final Consumer<Color> picked;
  private final Pane square = Ui.styled(new Pane(), "color-square");
  private final Pane hues = Ui.styled(new Pane(), "color-hues");
  private final Circle spot = Ui.styled(new Circle(5), "color-mark");
  private final Rectangle hueMark = Ui.styled(new Rectangle(-2, 0, 4, 14), "color-mark");
  private final TextField hex = Ui.grow(Ui.styled(new TextField(), "color-hex"));

  // A gray has no hue, so the three are kept apart from the color.
  private double hue;
  private double saturation;
  private double brightness;

  ColorChooser(Color start, Consumer<Color> picked, Node... buttons) {
    this.picked = picked;
    getStyleClass().add("color-chooser");
    area(square, HEIGHT, spot, (x, y) -> pick(hue, x, 1 - y));
    area(hues, 14, hueMark, (x, _) -> pick(360 * x, saturation, brightness));
    hues.setBackground(
        Background.fill(
            gradient(
                1,
                0,
                IntStream.rangeClosed(0, 6)
                    .mapToObj(i -> Color.hsb(60 * i, 1, 1))
                    .toArray(Color[]::new))));
    FlowPane swatches = Ui.styled(new FlowPane(), "color-swatches");
    swatches.setPrefWrapLength(WIDTH);
    SWATCHES.forEach(code -> swatches.getChildren().add(swatch(Color.web(code))));
    hex.setPrefColumnCount(1);
    hex.setAccessibleText("The color in hex");
    HBox last = Ui.row("line", hex);
    last.getChildren().addAll(buttons);
    getChildren().addAll(square, hues, swatches, last);
    show(start);
    hex.setText(hexOf(start));
    hex.textProperty().addListener((_, _, text) -> typed(text));
  }

  static String hexOf(Color color) {
    return "#" + color.toString().substring(2, 8);
  }

  /** Whether the hex field spells a color. */
  boolean isValid() {
    return HEX.matcher(hex.getText().strip()).matches();
  }

  void focus() {
    hex.requestFocus();
    hex.selectAll();
  }

  private void typed(String text) {
    Ui.mark(hex, "danger", !isValid());
    if (isValid() && !text.equals(hexOf(color()))) {
      Color color = Color.web("#" + text.strip().replace("#", ""));
      show(color);
      picked.accept(color);
    }
  }

  private Node swatch(Color color) {
    Rectangle swatch = Ui.styled(new Rectangle(20, 16, color), "color-sample");
    swatch.setOnMousePressed(
        _ -> pick(color.getHue(), color.getSaturation(), color.getBrightness()));
    return swatch;
  }

  private void pick(double newHue, double newSaturation, double newBrightness) {
    show(newHue, newSaturation, newBrightness);
    hex.setText(hexOf(color()));
    picked.accept(color());
  }

  private Color color() {
    return Color.hsb(hue, saturation, brightness);
  }

  private void show(Color color) {
    show(color.getHue(), color.getSaturation(), color.getBrightness());
  }

  private void show(double newHue, double newSaturation, double newBrightness) {
    hue = newHue;
    saturation = newSaturation;
    brightness = newBrightness;
    square.setBackground(
        new Background(
            new BackgroundFill(gradient(1, 0, Color.WHITE, Color.hsb(hue, 1, 1)), null, null),
            new BackgroundFill(gradient(0, 1, Color.TRANSPARENT, Color.BLACK), null, null)));
    spot.setCenterX(saturation * WIDTH);
    spot.setCenterY((1 - brightness) * HEIGHT);
    hueMark.setTranslateX(hue / 360 * WIDTH);
  }

  /** {@code move} takes the pointer's place, from 0 to 1 each way. */
  private static void area(Pane area, double height, Node mark, BiConsumer<Double, Double> move) {
    area.setPrefSize(WIDTH, height);
    area.setMaxWidth(WIDTH);
    mark.setManaged(false);
    mark.setMouseTransparent(true);
    area.getChildren().add(mark);
    EventHandler<MouseEvent> follow =
        event ->
            move.accept(
                Math.clamp(event.getX() / WIDTH, 0, 1), Math.clamp(event.getY() / height, 0, 1));
    area.setOnMousePressed(follow);
    area.setOnMouseDragged(follow);
  }

  private static LinearGradient gradient(double right, double down, Color... colors) {
    List<Stop> stops =
        IntStream.range(0, colors.length)
            .mapToObj(i -> new Stop(i / (colors.length - 1.0), colors[i]))
            .toList();
    return new LinearGradient(0, 0, right, down, true, CycleMethod.NO_CYCLE, stops);
  }
}
