package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.FloatingBar;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.MeshSelection;
import dev.sceneloft.workspace.geometry.Opening;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The tools for the selected map mesh or terrain, which float over the Scene view. */
public final class ShapeBars {
  private ShapeBars() {}

  static List<FloatingBar> of(CommandControls controls, ShapeToolModel model) {
    HBox forMesh = toolRow(controls, MeshSelection.Sort.values());
    forMesh
        .getChildren()
        .addAll(
            Ui.styled(new Region(), "gap"),
            button(controls, "shape.extrude", "Extrude"),
            button(controls, "shape.inset", "Inset"),
            button(controls, "shape.bridge", "Bridge"),
            button(controls, "shape.delete", "Delete"),
            button(controls, "shape.material", "Material…"));
    HBox forTerrain = toolRow(controls, Brush.Action.values());
    return List.of(
        new FloatingBar(
            forMesh,
            () ->
                Ui.show(
                    forMesh,
                    model.mesh() != null
                        && !(model.tool() instanceof Block
                            || model.tool() instanceof Opening.Shape))),
        new FloatingBar(forTerrain, () -> Ui.show(forTerrain, model.terrain() != null)),
        brushBar(model));
  }

  static HBox toolRow(CommandControls controls, Enum<?>[] tools) {
    return Ui.row(
        "floating",
        Arrays.stream(tools)
            .map(tool -> button(controls, ShapeTool.idOf(tool), ShapeTool.titleOf(tool)))
            .toArray(Node[]::new));
  }

  private static FloatingBar brushBar(ShapeToolModel model) {
    MenuButton layers = Ui.styled(new MenuButton(), "flat");
    layers.setFocusTraversable(false);
    IntStream.range(0, Heightfield.LAYERS)
        .forEach(layer ->
            layers
                .getItems()
                .add(
                    Ui.menuItem(
                        "Layer " + (layer + 1),
                        () -> model.setBrush(model.brush().withLayer(layer)))));
    BrushSlider size = new BrushSlider(metres -> model.setBrush(model.brush().withRadius(metres)));
    Slider strength =
        slider(
            0.02,
            1,
            model.brush().strength(),
            value -> model.setBrush(model.brush().withStrength(value)));
    HBox row = Ui.row("floating", size, Ui.label("Strength", "muted"), strength, layers);
    return new FloatingBar(
        row,
        () -> {
          Ui.show(row, model.tool() instanceof Brush.Action);
          size.show(model.brush().radius());
          Ui.show(layers, model.tool() == Brush.Action.PAINT);
          layers.setText("Layer " + (model.brush().layer() + 1));
        });
  }

  /** A command's button for a floating bar. */
  public static Button button(CommandControls controls, String id, String text) {
    Button button = controls.button(id, Icon.NODE);
    button.setGraphic(null);
    button.setText(text);
    button.setId(id.replace('.', '-'));
    button.setMinWidth(Region.USE_PREF_SIZE);
    return button;
  }

  static Slider slider(double min, double max, double value, DoubleConsumer onChange) {
    Slider slider = Ui.styled(new Slider(min, max, value), "small");
    slider.setFocusTraversable(false);
    slider.valueProperty().addListener((_, _, now) -> onChange.accept(now.doubleValue()));
    return slider;
  }
}
