package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.workspace.settings.SettingsDraft;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The body of the Project Settings dialog. */
final class SettingsView extends VBox {
  private final SettingsDraft draft;
  private final GridPane grid = Ui.styled(new GridPane(), "matrix");
  private final Button add = new Button("Add Layer", Icon.ADD.view());

  SettingsView(SettingsDraft draft, List<String> scenes) {
    super(10);
    this.draft = draft;
    MenuButton entry = Ui.grow(new MenuButton(draft.entryScene));
    entry.setMnemonicParsing(false);
    scenes.forEach(path ->
        entry
            .getItems()
            .add(
                Ui.menuItem(
                    path,
                    () -> {
                      draft.entryScene = path;
                      entry.setText(path);
                    })));
    add.setOnAction(_ -> {
      draft.addLayer();
      layOut();
      grid.lookup("#layer-" + (draft.layers.size() - 1)).requestFocus();
    });
    ScrollPane scroller = new ScrollPane(grid);
    scroller.setPrefViewportHeight(230);
    getChildren()
        .addAll(
            Ui.row("field", Ui.label("Entry Scene", "field-name"), entry),
            Ui.paragraph(
                "Layers, and which of them collide. Renaming a layer updates every scene and prefab.",
                "muted"),
            scroller,
            add);
    layOut();
  }

  private void layOut() {
    grid.getChildren().clear();
    add.setDisable(draft.layers.size() == ProjectSettings.MAX_LAYERS);
    for (int row = 0; row < draft.layers.size(); row++) {
      SettingsDraft.Layer layer = draft.layers.get(row);
      TextField name = new TextField(layer.name);
      name.setId("layer-" + row);
      name.setPrefColumnCount(10);
      name.textProperty().addListener((_, _, text) -> layer.name = text.strip());
      Button remove =
          Ui.iconButton(
              Icon.TRASH,
              "Remove this layer",
              () -> {
                draft.layers.remove(layer);
                layOut();
              });
      name.setDisable(row == 0);
      remove.setDisable(row == 0);
      grid.addRow(row + 1, Ui.label(Integer.toString(row), "muted"), name, remove);
      grid.add(Ui.label(Integer.toString(row), "muted"), row + 3, 0);
      for (int column = 0; column <= row; column++) {
        SettingsDraft.Layer other = draft.layers.get(column);
        CheckBox collides = new CheckBox();
        collides.setId("collide-" + row + "-" + column);
        collides.setSelected(draft.collides(layer, other));
        collides.setOnAction(_ -> draft.setCollides(layer, other, collides.isSelected()));
        grid.add(collides, column + 3, row + 1);
      }
    }
  }
}
