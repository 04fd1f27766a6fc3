package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.FloatingBar;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.geometry.Opening;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import dev.sceneloft.workspace.geometry.SolidEdits;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.joml.Vector2d;

/**
 * The settings of the Room, Cut and Clip tools, which float over the Scene view while one is in
 * hand.
 */
final class ToolBars {
  private final ShapeToolModel model;
  private final SceneView view;
  private final Notices notices;

  ToolBars(ShapeToolModel model, SceneView view, Notices notices) {
    this.model = model;
    this.view = view;
    this.notices = notices;
  }

  FloatingBar room() {
    CommitField thickness =
        metres(
            "room-thickness",
            value -> model.setRoom(new ShapeToolModel.RoomSettings(value, model.room().ceiling())));
    CheckBox ceiling = spaced(Ui.explained(new CheckBox("Ceiling"), "Closes new rooms at the top"));
    ceiling.setOnAction(_ ->
        model.setRoom(
            new ShapeToolModel.RoomSettings(model.room().thickness(), ceiling.isSelected())));
    HBox row =
        Ui.row(
            "floating",
            Ui.label("Wall thickness", "muted"),
            thickness,
            Ui.label("m", "muted"),
            ceiling);
    return new FloatingBar(
        row,
        () -> {
          Ui.show(row, model.tool() == Block.ROOM);
          thickness.show(NumberEntry.show(model.room().thickness()));
          ceiling.setSelected(model.room().ceiling());
        });
  }

  FloatingBar cut(CommandControls controls) {
    List<CommitField> sizes =
        List.of(
            metres("cut-width", value -> setOpening(0, value)),
            metres("cut-height", value -> setOpening(1, value)));
    HBox row = ShapeBars.toolRow(controls, Opening.Shape.values());
    row.getChildren()
        .addAll(
            Ui.styled(new Region(), "gap"),
            sizes.getFirst(),
            Ui.label("×", "muted"),
            sizes.getLast(),
            Ui.label("m", "muted"));
    return new FloatingBar(
        row,
        () -> {
          Ui.show(row, model.tool() instanceof Opening.Shape);
          if (model.tool() instanceof Opening.Shape shape) {
            IntStream.range(0, 2)
                .forEach(i -> sizes.get(i).show(NumberEntry.show(model.openingSize(shape).get(i))));
          }
        });
  }

  FloatingBar clip(ClipTool tool) {
    HBox row = Ui.row("floating", Ui.label("Keep", "muted"));
    ToggleGroup group = new ToggleGroup();
    for (SolidEdits.Keep keep : SolidEdits.Keep.values()) {
      RadioButton choice = spaced(new RadioButton(ShapeTool.titleOf(keep)));
      choice.setToggleGroup(group);
      choice.setSelected(keep == tool.keep);
      choice.setOnAction(_ -> tool.keep = keep);
      row.getChildren().add(choice);
    }
    return new FloatingBar(row, () -> Ui.show(row, tool.equals(view.activeTool())));
  }

  private static <T extends Control> T spaced(T choice) {
    choice.setFocusTraversable(false);
    HBox.setMargin(choice, new Insets(3, 6, 3, 6));
    return choice;
  }

  private void setOpening(int axis, double metres) {
    if (model.tool() instanceof Opening.Shape shape) {
      model.setOpeningSize(
          shape, new Vector2d(model.openingSize(shape)).setComponent(axis, metres));
    }
  }

  private CommitField metres(String id, DoubleConsumer set) {
    CommitField field =
        new CommitField(
            text -> {
              double value = NumberEntry.parse(text);
              if (value < 0.001) {
                throw new BadInput("a size must be 0.001 m at least");
              }
              set.accept(value);
            },
            notices::refuse);
    field.setId(id);
    field.setPrefColumnCount(3);
    // The bars give the keyboard back to the view after a click, which a field must keep.
    field.setOnMouseClicked(_ -> field.requestFocus());
    return field;
  }
}
