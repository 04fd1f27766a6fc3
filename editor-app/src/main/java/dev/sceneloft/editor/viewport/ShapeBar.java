package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.MeshSelection;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The tools for the selected map mesh or terrain, which float over the Scene view. */
final class ShapeBar extends VBox {
  private final Shaping shaping;
  private final HBox forMesh;
  private final HBox forTerrain;
  private final HBox forBrush;
  private final MenuButton layers = Ui.styled(new MenuButton(), "flat");

  ShapeBar(CommandControls controls, ViewState state) {
    shaping = state.shaping;
    forMesh = Ui.row("floating");
    Arrays.stream(MeshSelection.Sort.values())
        .forEach(sort ->
            forMesh
                .getChildren()
                .add(named(controls, ShapeCommands.idOf(sort), ShapeCommands.titleOf(sort))));
    forMesh
        .getChildren()
        .addAll(
            Ui.styled(new Region(), "gap"),
            named(controls, "shape.extrude", "Extrude"),
            named(controls, "shape.inset", "Inset"),
            named(controls, "shape.delete", "Delete"),
            named(controls, "shape.material", "Material…"));
    forTerrain = Ui.row("floating");
    Arrays.stream(Brush.Action.values())
        .forEach(action ->
            forTerrain
                .getChildren()
                .add(named(controls, ShapeCommands.idOf(action), ShapeCommands.titleOf(action))));
    IntStream.range(0, Heightfield.LAYERS)
        .forEach(layer ->
            layers
                .getItems()
                .add(
                    Ui.menuItem(
                        "Layer " + (layer + 1), () -> state.change(() -> shaping.layer = layer))));
    layers.setFocusTraversable(false);
    Label metres = Ui.label("", "amount");
    // By its logarithm, so that small brushes are as easy to set as large ones.
    Slider size =
        slider(
            0,
            Math.log(128),
            Math.log(shaping.radius),
            value -> state.change(() -> shaping.radius = Math.exp(value)));
    metres
        .textProperty()
        .bind(
            size.valueProperty()
                .map(value -> Math.round(2 * Math.exp(value.doubleValue())) + " m"));
    forBrush =
        Ui.row(
            "floating",
            Ui.label("Size", "muted"),
            size,
            metres,
            Ui.label("Strength", "muted"),
            slider(0.02, 1, shaping.strength, value -> shaping.strength = value),
            layers);
    getChildren().addAll(forMesh, forTerrain, forBrush);
    getStyleClass().add("shape-bar");
    setFillWidth(false);
    setPickOnBounds(false);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMinSize(0, 0);
    StackPane.setAlignment(this, Pos.TOP_LEFT);
  }

  void refresh() {
    Ui.show(forMesh, shaping.mesh() != null);
    Ui.show(forTerrain, shaping.field() != null);
    Ui.show(forBrush, shaping.tool() instanceof Brush.Action);
    Ui.show(layers, shaping.tool() == Brush.Action.PAINT);
    layers.setText("Layer " + (shaping.layer + 1));
  }

  private static Button named(CommandControls controls, String id, String text) {
    Button button = controls.button(id, Icon.NODE);
    button.setGraphic(null);
    button.setText(text);
    button.setId(id.replace('.', '-'));
    button.setMinWidth(USE_PREF_SIZE);
    return button;
  }

  private static Slider slider(double least, double most, double value, DoubleConsumer onChange) {
    Slider slider = Ui.styled(new Slider(least, most, value), "small");
    slider.setFocusTraversable(false);
    slider.valueProperty().addListener((_, _, now) -> onChange.accept(now.doubleValue()));
    return slider;
  }
}
